"""Whole runs: the cache, the gate before publishing, and that nothing is lost or half kept."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from components import publishing
from components.corpora import starter
from components.errors import RolecallError
from components.stages import example_validator
from components.stages.evaluator import objections
from pipeline import cli
from pipeline.config import load_config
from pipeline.local_run import run_pipeline, summarise

STAGES = [
    *("ExampleGen", "StatisticsGen", "ExampleValidator", "Transform", "Trainer"),
    *("Evaluator", "Exporter", "InfraValidator", "Pusher"),
]
# Runs the command, and sends itself SIGKILL when the named stage has done all but commit its artifact.
KILLED_RUN = """
import os, runpy, signal, sys
from pipeline import artifacts
stage, content = sys.argv.pop(1), artifacts._content
def die(folder):
    if folder.suffix == ".partial" and folder.parent.name == stage:
        os.kill(os.getpid(), signal.SIGKILL)
    return content(folder)
artifacts._content = die
runpy.run_module("pipeline.local_run", run_name="__main__")
"""
ON_TWO_DEVICES = """
import runpy, tensorflow as tf
(cpu,) = tf.config.list_physical_devices("CPU")
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
runpy.run_module("pipeline.local_run", run_name="__main__")
"""


def command(root, settings, *start):
    return [
        sys.executable,
        *(start or ("-m", "pipeline.local_run")),
        "--root",
        root,
        "--json",
        "--set",
        *settings,
    ]


def history(root):
    (path,) = root.glob("artifacts/Trainer/*/history.json")
    return json.loads(path.read_text())


@pytest.fixture(scope="module")
def settings(tiny):
    return [*tiny, "network.find_predicates=false", "training.epochs=3"]


@pytest.fixture(scope="module")
def killed(tmp_path_factory, settings):
    """A root whose run was killed in every stage, and in the middle of training, before it finished."""
    root, log = tmp_path_factory.mktemp("killed"), ""
    for stage in STAGES:
        if stage == "Trainer":
            with subprocess.Popen(command(root, settings), stderr=subprocess.PIPE, text=True) as run:
                assert any(line.startswith("Epoch 1") for line in run.stderr)
                run.kill()
        run = subprocess.run(command(root, settings, "-c", KILLED_RUN, stage), capture_output=True, text=True)
        assert run.returncode == -signal.SIGKILL, run.stderr
        assert f"{stage}: running" in run.stderr
        assert bool(list(root.glob("serving/*/1"))) == (stage == "Pusher")
        log += run.stderr
    run = subprocess.run(command(root, settings), capture_output=True, text=True, check=True)
    return root, log + run.stderr, json.loads(run.stdout)


@pytest.fixture
def run(killed, settings):
    def run(*more, until=None, root=killed[0]):
        return run_pipeline(load_config(overrides=[*settings, *more], values={"root": root}), until)

    return run


def remade(made):
    return [stage for stage, cached in summarise(made)["cached"].items() if not cached]


def test_the_same_command_finishes_after_kill_9_in_any_stage(killed):
    root, log, result = killed
    assert result["model"] == str(root / "serving/db-lstm-starter/1")
    assert [path.name for path in (root / "serving/db-lstm-starter").iterdir()] == ["1"]
    assert result["scores"]["test"]["overall"]["f1"] > 30
    assert "Epoch 1" not in log and log.count("Epoch 3") == 1
    assert not list(root.rglob("*.partial")) and not list(root.rglob("*.scratch"))
    assert list(root.glob("artifacts/Trainer/*/logs/events.*"))
    assert "is a toy" in log and "--corpus propbank-ewt" in log
    assert not [line for line in log.splitlines() if "Warning" in line or "oneDNN" in line]


def test_resumed_training_ends_where_unbroken_training_does(killed, run, tmp_path):
    run(until="Trainer", root=tmp_path)
    assert [e["loss"] for e in history(killed[0])] == pytest.approx(
        [e["loss"] for e in history(tmp_path)], rel=1e-3
    )


def test_a_second_run_takes_every_stage_from_the_cache(run):
    made = run()
    assert list(summarise(made)["cached"]) == STAGES
    assert remade(made) == []


def test_evaluate_gives_the_saved_model_the_keras_models_scores(killed):
    root, _, result = killed
    arguments = ["evaluate", "--model", result["model"], str(starter.propbank().dev[0]), "--json"]
    scores = json.loads(CliRunner().invoke(cli.app, arguments).stdout)
    assert scores["labels"] == result["scores"]["dev"]["labels"]
    assert scores["overall"]["f1"] == round(max(epoch["dev_f1"] for epoch in history(root)), 2)


def test_a_new_learning_rate_retrains_and_a_worse_model_is_refused_or_rolled_back(
    killed, run, tmp_path, caplog
):
    root = shutil.copytree(killed[0], tmp_path / "root")
    folder, worse = root / "serving/db-lstm-starter", "training.learning_rate=0.002"
    made = run(worse, "evaluation.min_f1=0", root=root)
    assert remade(made) == ["Trainer", "Evaluator", "Exporter", "InfraValidator"]
    assert summarise(made)["model"] is None and publishing.resolve(folder).name == "1"
    assert "under the served model's" in caplog.text

    forced = (worse, "evaluation.min_f1=0", "evaluation.max_drop=100")
    assert summarise(run(*forced, root=root))["model"] == str(folder / "2")
    assert CliRunner().invoke(cli.app, ["rollback", str(folder)]).exit_code == 0
    assert summarise(run(*forced, root=root))["model"] is None and publishing.resolve(folder).name == "1"
    assert "was withdrawn" in caplog.text


def test_the_gate_names_each_objection():
    settings = load_config(overrides=["evaluation.min_f1=50", "evaluation.max_drop=1"]).evaluation
    assert not list(objections({"propbank": 60}, {"propbank": 61}, settings))
    floor, drop, scheme = objections({"propbank": 40}, {"propbank": 41.5, "framenet": None}, settings)
    assert "floor" in floor and "41.50" in drop and "labels framenet" in scheme


def test_a_data_files_content_counts_and_its_date_does_not(run, tmp_path):
    lines = starter.propbank().train[0].read_text().splitlines(keepends=True)
    data = tmp_path / "mine.jsonl"

    def remade_for(text):
        data.write_text(text)
        return remade(run(f"data.train={data}", "training.epochs=1", until="Trainer", root=tmp_path))

    assert remade_for("".join(lines[:60])) == STAGES[:5]
    assert remade_for("".join(lines[:60])) == []
    assert remade_for("".join(lines[1:60])) == STAGES[:5]


@pytest.mark.parametrize("damaged", ["train-*", "manifest.json"])
def test_a_damaged_artifact_is_made_again(run, tmp_path, damaged):
    whole = run(until="ExampleGen", root=tmp_path)["examples"]
    os.truncate(next(whole.path.glob(damaged)), 100)
    assert run(until="ExampleGen", root=tmp_path)["examples"] == whole


def test_a_damaged_published_version_is_replaced(killed, run, tmp_path):
    root = shutil.copytree(killed[0], tmp_path / "root")
    run(root=root)
    os.truncate(root / "serving/db-lstm-starter/1/saved_model.pb", 100)
    assert summarise(run(root=root))["model"] == str(root / "serving/db-lstm-starter/2")


def test_a_newer_artifact_is_refused_and_left_alone(run, tmp_path):
    manifest = run(until="ExampleGen", root=tmp_path)["examples"].path / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format_version": 99}))
    with pytest.raises(RolecallError, match="newer Rolecall"):
        run(until="ExampleGen", root=tmp_path)
    assert manifest.exists()


def test_two_runs_on_one_root_do_the_work_once(run, tmp_path, monkeypatch, caplog):
    run(until="StatisticsGen", root=tmp_path)
    work, calls = example_validator.run, []

    def slow(output, statistics):
        calls.append(output)
        for _ in range(300):  # until the other run has come to this stage
            if "Waiting" in caplog.text and "ExampleValidator" in caplog.text:
                break
            threading.Event().wait(0.1)
        work(output, statistics)

    monkeypatch.setattr(example_validator, "run", slow)
    with caplog.at_level("INFO", "pipeline.artifacts"), ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: run(until="ExampleValidator", root=tmp_path)["findings"], range(2))
    assert len(calls) == 1 and first.digest == second.digest and first.cached != second.cached


def test_a_run_does_not_publish_over_a_model_that_it_was_not_compared_with(run, published, tmp_path):
    from components.stages import pusher

    made = run()
    shutil.copytree(published, tmp_path / "model" / "1")
    with pytest.raises(RolecallError, match="changed while this one was being evaluated"):
        pusher.run(tmp_path, made["verdict"].path, made["export"].path, str(tmp_path / "model"))
    assert len(publishing.versions(tmp_path / "model")) == 1


def test_a_full_disk_publishes_and_keeps_nothing_partial(killed, run, tmp_path, monkeypatch):
    root = shutil.copytree(killed[0], tmp_path / "root", ignore=shutil.ignore_patterns("serving"))

    def copy_until_full(source, target, **_):
        if os.fspath(source).endswith(".pb"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return copy(source, target)

    copy = shutil.copyfile
    with (
        monkeypatch.context() as patch,
        pytest.raises(RolecallError, match=r"Pusher stopped: .*No space left"),
    ):
        patch.setattr(shutil, "copyfile", copy_until_full)
        run(root=root)
    assert not list(root.glob("serving/*/*")) and not list(root.rglob("*.partial"))
    made = run(root=root)
    assert remade(made) == ["Pusher"] and summarise(made)["model"].endswith("/1")


def test_a_nan_loss_stops_the_run_with_a_message(run, tmp_path):
    with pytest.raises(RolecallError, match=r"the loss became (nan|inf).*Lower training.learning_rate"):
        run("training.learning_rate=1e38", "training.schedule=constant", root=tmp_path)
    assert not list(tmp_path.glob("artifacts/Trainer/*/model.keras"))


def test_trains_on_several_devices(settings, tmp_path):
    more = ["training.bottom_learning_rate=0.03", "training.precision=mixed_bfloat16"]
    arguments = [*command(tmp_path, [*settings, *more], "-c", ON_TWO_DEVICES), "--until", "Trainer"]
    run = subprocess.run(arguments, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "2 device(s)" in run.stderr
    assert history(tmp_path)[-1]["dev_f1"] > 25


def test_a_mistake_gets_a_message_and_no_traceback(tmp_path):
    run = subprocess.run(command(tmp_path, ["training.epoch=3"]), capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (1, "")
    assert "Did you mean training.epochs?" in run.stderr and "Traceback" not in run.stderr
    assert not list(tmp_path.iterdir())
