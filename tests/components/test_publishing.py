"""Publishing versions, the server's configuration beside them, and rolling back."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from google.protobuf import text_format
from tensorflow_serving.config.model_server_config_pb2 import ModelServerConfig
from typer.testing import CliRunner

from components import publishing
from components.errors import RolecallError
from components.evaluation import Evaluation
from components.inference import REQUEST_SIZE
from components.model_card import EXTRAS, SAVED_MODEL, ModelCard
from components.stages import pusher
from pipeline.cli import app


@pytest.fixture
def serving(tmp_path):
    return tmp_path / "runs" / "serving"


@pytest.fixture
def push(tmp_path, serving):
    """Runs Pusher on an export that is only a card, and returns its artifact."""

    def push(trained, name="news"):
        work = tmp_path / name / trained
        (work / SAVED_MODEL / EXTRAS).mkdir(parents=True)
        (work / SAVED_MODEL / "saved_model.pb").write_text(trained)
        ModelCard(name=name, trained=trained).save(work / SAVED_MODEL)
        rival = publishing.rival(serving / name, trained)
        Evaluation(scores={}, rival=rival and ModelCard.load(rival).trained).save(work)
        pusher.run(work, work, work, str(serving / name))
        return work

    return push


def rollback(folder):
    return CliRunner().invoke(app, ["rollback", str(folder)], catch_exceptions=False).output


def listed(serving):
    config = text_format.Parse((serving / "models.config").read_text(), ModelServerConfig())
    return {own.name: (own.base_path, own.model_platform) for own in config.model_config_list.config}


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_server_is_told_of_every_model_that_has_a_version(serving, push):
    (serving / "empty").mkdir(parents=True)
    models = ["news", "db-lstm-framenet-1.7", "a+b", "config", "lock", "partial"]
    with ThreadPoolExecutor(len(models)) as pool:
        list(pool.map(lambda name: push("a", name), models))
    assert listed(serving) == {name: (f"/models/{name}", "tensorflow") for name in models}


def test_compose_mounts_the_files_that_it_names_and_listens_on_loopback(serving, push):
    push("a")
    (service,) = yaml.safe_load((serving / "compose.yaml").read_text())["services"].values()
    flags = dict(flag.split("=") for flag in service["command"])
    assert service["image"].startswith("tensorflow/serving:")
    assert service["ports"] == ["127.0.0.1:8500:8500", "127.0.0.1:8501:8501"]
    assert service["volumes"] == [".:/models:ro"]
    assert (serving / Path(flags["--model_config_file"]).relative_to("/models")).is_file()
    text = (serving / Path(flags["--batching_parameters_file"]).relative_to("/models")).read_text()
    batching = [line for line in text.splitlines() if not line.startswith("#")]
    assert flags["--enable_batching"] == "true"
    assert {f"max_batch_size {{ value: {REQUEST_SIZE} }}", "pad_variable_length_inputs: true"} <= {*batching}
    assert not any("splitting" in line for line in batching)


def test_a_write_that_fails_leaves_the_configuration_whole(serving, push, monkeypatch):
    push("a")
    write_text = Path.write_text

    def fill_the_disk(path, text, **options):
        if "model_config_list" in text:
            write_text(path, text[:-20], **options)
            raise OSError("no space")
        return write_text(path, text, **options)

    monkeypatch.setattr(Path, "write_text", fill_the_disk)
    with pytest.raises(OSError, match="no space"):
        push("a", "other")
    assert list(listed(serving)) == ["news"]


@pytest.mark.parametrize("given", ["runs", "runs/serving", "runs/serving/news", "runs/serving/news/2"])
def test_rollback_serves_the_version_before_and_keeps_the_newest(tmp_path, serving, push, given):
    first, second = push("a"), push("b")
    assert "Version 1 is served" in rollback(tmp_path / given)
    assert publishing.resolve(serving) == serving / "news/1"
    assert (serving / "news/2.withdrawn/saved_model.pb").read_text() == "b"
    assert (publishing.is_current(first), publishing.is_current(second)) == (True, False)
    assert publishing.rival(serving / "news", "c") == serving / "news/1"


def test_a_number_is_never_used_again(serving, push):
    for trained in "abc":
        push(trained)
    rollback(serving)
    rollback(serving)
    assert publishing.published(push("d")) == serving / "news/4"
    rollback(serving)
    push("e")
    assert names(serving / "news") == ["1", "2.withdrawn", "3.withdrawn", "4.withdrawn", "5"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("", "several models"),
        ("absent", "no published model"),
        ("single", "no earlier version"),
        ("news/1", "only the newest version can be withdrawn, and that is 2"),
        ("news/3.withdrawn", "not a served version"),
        ("news", "model card is missing"),
    ],
)
def test_a_rollback_that_makes_no_sense_changes_nothing(serving, push, given, message):
    for trained, name in (("a", "news"), ("b", "news"), ("c", "news"), ("a", "single")):
        push(trained, name)
    rollback(serving / "news")
    shutil.rmtree(serving / "news/1" / EXTRAS)
    before = sorted(serving.rglob("[!.]*"))
    with pytest.raises(RolecallError, match=message):
        rollback(serving / given)
    assert sorted(serving.rglob("[!.]*")) == before
