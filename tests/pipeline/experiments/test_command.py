"""`rolecall experiment`: its scores against the Evaluator's, and its files over a stand-in for training."""

import csv
import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from components.errors import RolecallError
from components.evaluation import Evaluation
from pipeline import cli
from pipeline.artifacts import Artifact
from pipeline.experiments import running
from pipeline.experiments.definition import load_experiment

FILE = """
budget: {training.epochs: 2}
variations:
  narrow: {network.units: 10, label: "=1+1 | <b>$x$", paper: {test: 0.062}}
  broken: {network.units: 13}
  wide: {network.units: 30, paper: {test: 81}}
  again: {like: wide}
"""


@pytest.fixture
def trainings(monkeypatch, tmp_path):
    """The widths and seeds that were trained. Dev F1 is width plus seed, test is twice that, and 13 fails."""
    seen = []

    def run_stage(stage, config, made):
        units, seed = config.network.units, config.training.seed
        if stage.name == "Trainer":
            seen.append((units, seed))
        if units == 13:
            raise RolecallError("the loss became nan") if seed == 1 else MemoryError("no room")
        scores = {split: {"overall": {"f1": n * (units + seed)}} for n, split in ((1, "dev"), (2, "test"))}
        Evaluation(scores={"propbank": scores}).save(tmp_path)
        (tmp_path / "history.json").write_text(json.dumps([{"dev_f1": 1}] * seed))
        return Artifact(tmp_path, "")

    monkeypatch.setattr(running, "run_pipeline", lambda config, until: {})
    monkeypatch.setattr(running, "run_stage", run_stage)
    monkeypatch.setattr(running.gc, "collect", lambda: 0)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text(FILE)
    return seen


def test_a_failure_has_its_row_and_the_rest_have_mean_and_spread(trainings, tmp_path):
    result = CliRunner().invoke(cli.app, ["experiment", "mine.yaml", "--seeds", "1", "3"])
    assert str(result.exception).startswith("Failed: broken.")
    assert trainings == [(units, seed) for seed in (1, 3) for units in (10, 13, 30)]
    folder = tmp_path / "runs/experiments/mine"
    assert result.stdout.strip() == (folder / "results.md").read_text().strip()
    assert result.stdout.splitlines()[2:8] == [
        "| variation | dev F1 | test F1 | paper, test | problem |",
        "| --- | --: | --: | --: | --- |",
        r"| =1+1 \| \<b>\$x\$ | 12.00 ± 1.41 | 24.00 ± 2.83 | 0.062 |  |",
        "| broken |  |  |  | Seed 1 failed: the loss became nan Seed 3 failed: MemoryError: no room |",
        "| wide | 32.00 ± 1.41 | 64.00 ± 2.83 | 81.00 |  |",
        "| again | 32.00 ± 1.41 | 64.00 ± 2.83 |  |  |",
    ]
    first, second, *_ = csv.DictReader((folder / "results.csv").read_text().splitlines())
    assert (first["label"], first["test_f1"], first["test_sd"]) == ("'=1+1 | <b>$x$", "24.0", "2.83")
    assert (second["test_f1"], second["finished_seeds"]) == ("", "0")
    bars, curves = (
        set(ElementTree.parse(folder / n).getroot().itertext()) for n in ("scores.svg", "learning.svg")
    )
    assert {"=1+1 | <b>$x$", "24.00", "0.062", "64.00", "81.00", "failed"} <= bars
    assert {"=1+1 | <b>$x$", "wide"} <= curves


def test_a_part_has_a_folder_of_its_own(trainings, tmp_path):
    results = [
        json.loads(CliRunner().invoke(cli.app, ["experiment", "mine.yaml", "--only", name, "--json"]).stdout)
        for name in ("wide", "narrow")
    ]
    assert [[row["test_f1"] for row in result["variations"]] for result in results] == [[62], [22]]
    written = {str(path.parent) for path in (tmp_path / "runs").rglob("results.md")}
    assert written == {result["folder"] for result in results} and len(written) == 2


def test_bad_data_in_the_last_variation_stops_all_before_any_training(trainings, monkeypatch, tmp_path):
    def run_pipeline(config, until):
        if config.data.train:
            raise RolecallError("no such file")
        return {}

    monkeypatch.setattr(running, "run_pipeline", run_pipeline)
    (tmp_path / "mine.yaml").write_text(FILE + "  other: {data.train: missing}")
    result = CliRunner().invoke(cli.app, ["experiment", "mine.yaml"])
    assert (str(result.exception), trainings) == ("Variation other: no such file", [])


def test_scores_are_the_evaluators_and_the_model_is_local_runs(trained, tiny, tmp_path):
    (tmp_path / "mine.yaml").write_text("budget: {training.epochs: 1}\nvariations: {same: }")
    root = trained["model"].path.parents[2]
    settings = [*tiny, "data.corpus=[starter,framenet-starter]", "name=unpublished"]
    (outcome,) = running.run_experiment(
        load_experiment(str(tmp_path / "mine.yaml"), settings, {"root": root})
    )
    (run,) = outcome.runs
    assert run.model == str(trained["model"].path)
    for scheme, splits in Evaluation.load(trained["verdict"].path).scores.items():
        for split in ("dev", "test"):
            assert run.scores[scheme][split]["overall"] == splits[split]["overall"]
    assert not (root / "serving/unpublished").exists()
