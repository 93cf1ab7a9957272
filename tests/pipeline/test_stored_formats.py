"""What earlier releases stored still opens and means the same, and what later ones store is refused."""

import json
import shutil
import tarfile
from contextlib import chdir
from pathlib import Path

import keras
import numpy as np
import pytest

from components import publishing, records
from components.dev_predictions import DevSet
from components.errors import RolecallError
from components.evaluation import Evaluation
from components.examples import read_frames, read_split
from components.graph.signatures import ServingModule
from components.model_card import EXTRAS, ModelCard
from components.networks import HISTORY_FILE, load_network, new_network
from components.saved_model import LocalModel
from components.statistics import Statistics
from components.traced_model import TracedModel
from components.vocabulary import Vocabulary
from models.checkpoint import restore_variables, save_variables
from models.spec import TrainingSpec
from models.training import train
from pipeline import Labeler, runner
from pipeline.artifacts import Artifact, Slot
from pipeline.config import load_config
from pipeline.stages import STAGES

ARCHIVES = sorted((Path(__file__).parents[1] / "fixtures").glob("root-*.tar.xz"))


class Stored:
    """One run of an unpacked archive."""

    def __init__(self, home, name):
        recorded = json.loads((home / "recorded.json").read_bytes())[name]
        self.home, self.labels = home, recorded["labels"]
        self.artifacts = {
            key: Artifact(home / own["path"], own["digest"], cached=True)
            for key, own in recorded["artifacts"].items()
        }
        self.paths = {key: own.path for key, own in self.artifacts.items()}
        self.published = home / "runs/serving" / name / "1"
        self.network = load_network(self.paths["model"], self.paths["tensors"])

    def dev_batches(self):
        schemes = list(self.labels)
        return records.batches(self.paths["tensors"], "dev", schemes, 10_000).as_numpy_iterator()

    def assert_labels_as_recorded(self, model):
        for scheme, recorded in self.labels.items():
            parses = Labeler(model, scheme)(own["text"] for own in recorded)
            answers, confidences = essentials(parse.to_json() for parse in parses)
            assert answers == essentials(recorded)[0] != []
            assert confidences == pytest.approx(essentials(recorded)[1], abs=2e-3)


def essentials(parses):
    """Later releases may add fields."""
    spans = [own for parse in parses for found in parse["predicates"] for own in (found, *found["arguments"])]
    answers = [(own.get("role") or own["sense"], own["start"], own["end"]) for own in spans]
    return answers, [own["confidence"] for own in spans]


@pytest.fixture(scope="module", params=ARCHIVES, ids=lambda path: path.name)
def runs(request, tmp_path_factory):
    pytest.importorskip("keras_hub")
    home = tmp_path_factory.mktemp("stored")
    with tarfile.open(request.param) as archive:
        archive.extractall(home, filter="data")
    return {name: Stored(home, name) for name in ("words", "pieces")}


@pytest.fixture(params=["words", "pieces"])
def stored(request, runs):
    return runs[request.param]


def test_a_published_model_gives_its_recorded_labels(stored):
    stored.assert_labels_as_recorded(LocalModel.load(stored.published, exact=True))


def test_a_trained_model_exported_today_gives_the_same_labels(runs):
    stored = runs["pieces"]
    module = ServingModule(stored.network, stored.paths["tensors"], quantize=True)
    stored.assert_labels_as_recorded(TracedModel(module))


def test_a_trained_model_gives_its_recorded_score_on_the_stored_records(stored):
    examples, vocabulary = stored.paths["examples"], Vocabulary.load(stored.paths["tensors"])
    dev = DevSet(read_split(examples, "dev"), stored.dev_batches(), vocabulary, read_frames(examples))
    history = json.loads((stored.paths["model"] / HISTORY_FILE).read_bytes())
    assert dev.f1(stored.network) == pytest.approx(max(epoch["dev_f1"] for epoch in history))


def test_adapting_puts_each_published_weight_in_its_place(stored):
    """A SavedModel's weights are taken by their order, and those of model.keras by their layers' names."""
    config = load_config(values={"features.start_from": stored.published})
    adapted = new_network(config.network, stored.paths["tensors"], start=config.features.start_from)

    def taken(network):
        return [*network.encoder.weights, *network.trainable_weights]

    for ours, theirs in zip(taken(adapted), taken(stored.network), strict=True):
        rounding = 1 / 127 if np.prod(ours.shape) >= 2**15 and stored.network.pretrained else 0
        np.testing.assert_allclose(ours, theirs, atol=rounding * np.abs(theirs).max(), err_msg=ours.path)


def test_artifacts_are_whole_and_readable(stored):
    for artifact in stored.artifacts.values():
        assert Slot(stored.home / "runs", *artifact.path.parts[-2:]).find() == artifact
    counts = Statistics.load(stored.paths["statistics"]).schemes.values()
    assert sum(own["train"].sentences for own in counts) == len(read_split(stored.paths["examples"], "train"))
    assert Evaluation.load(stored.paths["verdict"]).scores == ModelCard.load(stored.published).scores
    with chdir(stored.home):  # the archive's paths are relative
        assert publishing.is_current(stored.paths["publication"])


def test_training_goes_on_from_a_checkpoint(runs):
    stored = runs["pieces"]
    folder, card = stored.home / "checkpoints/pieces", ModelCard.load(stored.published)
    network, spec = (
        type(stored.network).from_config(stored.network.get_config()),
        card.configuration["training"],
    )

    class Resumed(keras.callbacks.Callback, Exception):
        def on_epoch_begin(self, epoch, logs=None):
            self.epoch = epoch
            raise self

    def batches(number):
        return ((batch,) for batch in stored.dev_batches())

    with pytest.raises(Resumed) as resumed:
        train(network, TrainingSpec(**spec), batches, 1, lambda: 0, folder, callbacks=[Resumed()])
    assert resumed.value.epoch == 5
    np.testing.assert_equal(
        network.get_weights(), keras.saving.load_model(folder / "last.keras").get_weights()
    )
    # Adam's two moments have one shape, but only the second is never negative.
    state = resumed.value.model.optimizer.variables
    assert min(np.min(own) for own in state if "velocity" in own.name) >= 0
    assert min(np.min(own) for own in state if "momentum" in own.name) < 0


def test_a_newer_model_is_refused_by_whatever_opens_it(runs, tmp_path):
    folder = shutil.copytree(runs["words"].published, tmp_path / "1")
    (folder / EXTRAS / "model_card.json").write_text('{"format_version": 99}')
    for opening in (
        lambda: Labeler.load(folder),
        lambda: load_config(values={"features.start_from": folder}),
        lambda: publishing.rival(tmp_path, "other weights"),
    ):
        with pytest.raises(RolecallError, match=r"has format 99, and we read up to \d+\. Upgrade"):
            opening()


def test_a_newer_manifest_is_refused_whatever_its_fields(tmp_path):
    slot = Slot(tmp_path, "Trainer", "0" * 20)
    slot.path.mkdir(parents=True)
    (slot.path / "manifest.json").write_text('{"format_version": 99}')
    with pytest.raises(RolecallError, match="newer Rolecall: it has format 99"):
        slot.find()


def test_a_newer_checkpoint_stops_the_run_with_a_message(tmp_path, monkeypatch):
    path, variables = tmp_path / "last.npz", [keras.Variable(1.0)]
    with monkeypatch.context() as patch:
        patch.setattr("models.checkpoint.FORMAT_VERSION", 99)
        save_variables(path, variables)
    monkeypatch.setattr(runner, "_cached_or_made", lambda *_: restore_variables(path, variables))
    with pytest.raises(RolecallError, match=r"last\.npz has format 99.*Upgrade"):
        runner.run_stage(STAGES[0], load_config(), {})


def test_a_card_finds_its_own_tagger_or_else_names_the_package(tmp_path):
    card = ModelCard(name="model", trained="", tagger="en_core_web_sm")
    assert card.find_tagger(tmp_path) == "en_core_web_sm"
    (tmp_path / EXTRAS / "tagger").mkdir(parents=True)
    assert card.find_tagger(tmp_path) == str(tmp_path / EXTRAS / "tagger")
