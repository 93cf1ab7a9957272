"""`rolecall runs` and `rolecall clean`, on a root that release 0.1.0 wrote."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import types
from contextlib import suppress
from pathlib import Path

import pytest
from filelock import FileLock
from typer.testing import CliRunner

from components import publishing
from components.model_card import ModelCard
from pipeline import cleaning, cli
from pipeline.artifacts import Slot
from pipeline.config import load_config
from pipeline.fingerprints import folder_hashes
from pipeline.inventory import Inventory
from pipeline.runner import run_stage
from pipeline.stages import Stage

EVERYTHING = ("--older-than", "0", "--keep-versions", "2", "--yes")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    home = tmp_path_factory.mktemp("released")
    with tarfile.open(Path(__file__).parents[1] / "fixtures/root-0.1.0.tar.xz") as archive:
        archive.extractall(home, filter="data")
    return home


@pytest.fixture
def root(unpacked, tmp_path):
    """Its two models are served, and were last used in 1970."""
    return shutil.copytree(unpacked / "runs", tmp_path / "runs")


@pytest.fixture
def slots(unpacked, root):
    recorded = json.loads((unpacked / "recorded.json").read_bytes())
    return {
        name: {key: Slot(root, *Path(own["path"]).parts[-2:]) for key, own in run["artifacts"].items()}
        for name, run in recorded.items()
    }


def rolecall(command, root, *options):
    return CliRunner().invoke(cli.app, [command, "--root", str(root), *options])


def removed(root, *options):
    """The folders of the store and the versions that lost anything."""
    before = folder_hashes(root)
    result = rolecall("clean", root, *options)
    assert result.exit_code == 0, result.exception
    return {root.joinpath(*name.split("/")[:3]) for name, _ in before.items() - folder_hashes(root).items()}


def listed(root):
    return json.loads(rolecall("runs", root, "--json").stdout)["runs"]


def age(folder):
    for path in (folder, *folder.rglob("*")):
        os.utime(path, (0, 0))


def write(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("content")
    age(path.parent)
    return path


def artifact(root, stage, key, **inputs):
    slot = Slot(root, stage, key * 20)
    with (
        slot.locked(),
        slot.writing({"inputs": {n: own.find().digest for n, own in inputs.items()}}) as folder,
    ):
        (folder / "result").write_text(key)
    age(root)
    return slot


def publish(root, *weights):
    for trained in weights:
        version = publishing.add_version(root / "serving/words/1", root / "serving/words")
        ModelCard.load(version).model_copy(update={"trained": trained}).save(version)


def test_runs_lists_what_the_cards_say(root, slots):
    runs = listed(root)
    assert [(run["preset"], run["data"], run["state"]) for run in runs] == [
        ("db-lstm", ["starter", "framenet-starter"], "served"),
        ("compact", ["starter"], "served"),
    ]
    version = root / "serving/pieces/1"
    assert runs[1]["versions"] == [str(version)] and Path(runs[1]["report"]).is_file()
    scores = ModelCard.load(version).scores["propbank"]
    assert runs[1]["scores"] == {"propbank": {split: own["overall"]["f1"] for split, own in scores.items()}}
    own = [slots["pieces"][name].path for name in ("model", "verdict", "export", "clearance", "publication")]
    files = [path for folder in (*own, version) for path in folder.rglob("*") if path.is_file()]
    assert runs[1]["bytes"] == sum(len(path.read_bytes()) for path in files)
    assert "pieces/1" in rolecall("runs", root).stdout


def test_runs_tells_each_state(root, slots):
    publish(root, "second", "third")
    publishing.withdraw(root / "serving/words/3")
    shutil.rmtree(root / "serving/pieces")
    write(Slot(root, "Trainer", "a" * 20).scratch / "checkpoints/last.npz")
    states = {(run["state"], *(Path(own).name for own in run["versions"])) for run in listed(root)}
    assert states == {
        *(("published", "1"), ("served", "2"), ("withdrawn", "3.withdrawn")),
        *(("unpublished",), ("stopped",)),
    }
    verdict = slots["pieces"]["verdict"].path / "evaluation.json"
    verdict.write_text(json.dumps(json.loads(verdict.read_text()) | {"refusal": "Too low."}))
    assert "refused" in {run["state"] for run in listed(root)}


def test_published_models_are_listed_without_their_artifacts(root):
    before = {run["preset"]: (run["data"], run["scores"]) for run in listed(root)}
    shutil.rmtree(root / "artifacts")
    assert {run["preset"]: (run["data"], run["scores"]) for run in listed(root)} == before


def test_served_models_and_all_that_made_them_stay(root):
    assert removed(root, *EVERYTHING) == set()


def test_by_default_only_leftovers_and_cheap_unused_artifacts_go_and_only_with_yes(root, slots):
    shutil.rmtree(root / "serving/pieces")
    stopped, failed = Slot(root, "Trainer", "a" * 20), Slot(root, "Trainer", "b" * 20)
    for path in (stopped.scratch / "checkpoints", stopped.partial, failed.scratch / "logs"):
        write(path / "file")
    draft = write(root / "serving/.words.partial/file")
    write(root / "artifacts/Trainer/notes.partial/mine.txt")
    artifact(root, "BulkInferrer", "c")
    unused, recent = artifact(root, "Transform", "d"), artifact(root, "Transform", "e")
    recent.find()
    assert removed(root) == set()
    assert "unused" in rolecall("clean", root).stdout
    assert removed(root, "--yes") == {unused.path, stopped.partial, failed.scratch, draft}


def test_an_old_unpublished_run_goes_whole_and_is_called_costly(root, slots):
    shutil.rmtree(root / "serving/pieces")
    assert "costly" in rolecall("clean", root, "--older-than", "30").stdout
    assert removed(root, "--older-than", "1000000", "--yes") == set()
    assert removed(root, "--older-than", "30", "--yes") == {slot.path for slot in slots["pieces"].values()}


def test_what_a_rollback_and_the_evaluator_need_stays(root, slots):
    publish(root, "second", "third", "same", "same", "withdrawn")
    folder = root / "serving/words"
    publishing.withdraw(folder / "6")
    assert removed(root, "--keep-versions", "4", "--yes") == {folder / "1"}
    assert removed(root, *EVERYTHING) == {folder / "2", *(slot.path for slot in slots["words"].values())}
    assert sorted(path.name for path in folder.iterdir()) == ["3", "4", "5", "6.withdrawn"]
    assert rolecall("clean", root, "--keep-versions", "1").exit_code == 2


def test_a_version_that_a_rollback_has_brought_back_since_the_plan_stays(root):
    publish(root, "second", "third")
    (removal,) = cleaning.plan(Inventory(root), keep=2)
    publishing.withdraw(root / "serving/words/3")
    assert not cleaning.remove(removal) and (root / "serving/words/1").exists()


def test_a_version_that_another_name_links_to_stays(root):
    publish(root, "second", "third")
    (root / "serving/live").mkdir()
    (root / "serving/live/1").symlink_to(root / "serving/words/1")
    assert removed(root, *EVERYTHING) == set()


def test_an_artifact_that_is_used_or_held_since_the_plan_stays(root):
    used, held = artifact(root, "Transform", "a"), artifact(root, "Transform", "b")
    removals = cleaning.plan(Inventory(root))
    used.find()
    with held.locked():
        assert list(map(cleaning.remove, removals)) == [False, False]
    assert used.find() and held.find()


def test_a_stage_keeps_what_it_reads_while_it_runs_and_after_it_is_stopped(root, monkeypatch):
    source = artifact(root, "ExampleGen", "a")
    read, unused = artifact(root, "Transform", "b", examples=source), artifact(root, "Transform", "c")
    publish(root, "second", "third")
    seen = {}

    def run(output, scratch):
        write(scratch / "checkpoint")
        write(output / "half")
        age(root)  # it has been running for long
        seen.update(run=listed(root)[-1], removed=removed(root, *EVERYTHING))
        raise KeyboardInterrupt

    monkeypatch.setitem(sys.modules, "slow", types.SimpleNamespace(run=run, __spec__=None))
    with suppress(KeyboardInterrupt):
        stage = Stage("Trainer", "slow", "model", ("tensors",))
        run_stage(stage, load_config("dnc", values={"root": root}), {"tensors": read.find()})
    assert (seen["run"]["state"], seen["run"]["preset"], seen["removed"]) == ("running", "dnc", {unused.path})
    age(root)
    assert removed(root, "--yes") == set()
    assert removed(root, "--older-than", "1", "--yes") > {source.path, read.path}


def test_a_running_stage_that_does_not_say_what_it_reads_keeps_everything(root):
    unused, running = artifact(root, "Transform", "a"), Slot(root, "Trainer", "b" * 20)
    write(running.partial / "half")
    with FileLock(running.lock):
        assert removed(root, *EVERYTHING) == set()
    assert removed(root, *EVERYTHING) == {unused.path, running.partial}


@pytest.mark.parametrize("command", ["runs", "clean"])
def test_other_folders_and_newer_roots_are_refused(root, slots, tmp_path, command):
    write(tmp_path / "artifacts/build/output.partial/file")
    for folder in (tmp_path, tmp_path / "absent", root / "artifacts", root / "serving"):
        assert "this is not the root of any run" in str(rolecall(command, folder).exception)
    (slots["words"]["model"].path / "manifest.json").write_text('{"format_version": 99}')
    assert "newer Rolecall" in str(rolecall(command, root).exception)


def test_damage_does_not_stop_the_list_or_cost_a_model(root, slots):
    (root / "serving/words/1/assets.extra/model_card.json").write_text("{")
    (slots["pieces"]["model"].path / "manifest.json").write_text("{")
    assert len(listed(root)) == 3
    assert "cannot tell what" in str(rolecall("clean", root, *EVERYTHING).exception)
    assert not removed(root, "--yes") & {run["model"].path for run in slots.values()}


def test_neither_command_loads_a_heavy_library(root):
    script = """
import sys
from pipeline.cli import app
for command in ("runs", "clean"):
    app([command, "--root", sys.argv[1]], standalone_mode=False)
assert not {"tensorflow", "keras", "apache_beam", "numpy"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script, root], check=True)
