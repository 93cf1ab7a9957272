"""Training that starts from a published model."""

from dataclasses import replace
from pathlib import Path

import pytest

from components import formats
from components.corpora import starter
from components.dev_predictions import DevSet
from components.errors import RolecallError
from components.evaluation import Evaluation
from components.examples import read_frames, read_split
from components.networks import new_network
from components.records import batches
from components.vocabulary import Vocabulary
from pipeline import Labeler
from pipeline.config import load_config
from pipeline.local_run import run_pipeline, summarise


def renamed(path, target):
    """The sentences with ARGM-TMP under a name that no model has seen."""

    def rename(predicate):
        arguments = (replace(a, role="WHEN") if a.role == "ARGM-TMP" else a for a in predicate.arguments)
        return replace(predicate, arguments=tuple(arguments))

    formats.write(
        target, (replace(s, predicates=tuple(map(rename, s.predicates))) for s in formats.read(path))
    )
    return target


def test_learns_a_new_label_and_keeps_its_sources_credit(published, tmp_path):
    corpus = starter.propbank()
    values = {
        "root": tmp_path,
        "features.start_from": published,
        "data.train": renamed(corpus.train[0], tmp_path / "train.jsonl"),
        "data.dev": renamed(corpus.dev[0], tmp_path / "dev.jsonl"),
    }
    config = load_config(overrides=["training.epochs=3", "training.learning_rate=0.02"], values=values)
    result = summarise(run_pipeline(config))
    assert result["scores"]["dev"]["labels"]["WHEN"]["correct"] > 0
    parse = Labeler.load(result["model"])("The farmer sold the boat yesterday.")
    assert {argument.role for argument in parse.predicates[0].arguments} == {"ARG0", "ARG1", "WHEN"}
    assert "starter corpus" in Path(result["model"], "assets.extra/README.md").read_text()


def test_before_training_it_answers_as_the_published_model_does(trained, published, tmp_path):
    # Training on the test split brings words, senses and frames' roles that the model lacks.
    corpora = starter.propbank(), starter.framenet()
    values = {"root": tmp_path, "features.start_from": published, "features.min_word_count": 1}
    values |= {"data.train": [c.test[0] for c in corpora], "data.dev": [c.dev[0] for c in corpora]}
    config = load_config(values=values)
    made = {name: artifact.path for name, artifact in run_pipeline(config, "Transform").items()}
    old, new = Vocabulary.load(trained["tensors"].path), Vocabulary.load(made["tensors"])
    assert len(new.words) > len(old.words) and new.words[: len(old.words)] == old.words

    dev = batches(made["tensors"], "dev", list(new.schemes), 400).as_numpy_iterator()
    dev = DevSet(read_split(made["examples"], "dev"), dev, new, read_frames(made["examples"]))
    scores = Evaluation.load(trained["verdict"].path).scores.values()
    f1 = dev.f1(new_network(config.network, made["tensors"], start=published))
    # A few dev words now have rows of their own, untrained, where they were unknown before.
    assert f1 == pytest.approx(sum(own["dev"]["overall"]["f1"] for own in scores) / 2, abs=3)


def test_the_networks_shape_cannot_change(published):
    with pytest.raises(RolecallError, match=r"network\.units is fixed"):
        load_config(overrides=["network.units=64"], values={"features.start_from": published})
