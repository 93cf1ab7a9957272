"""Runs that read unlabelled text: for word vectors, and for a teacher."""

import json

import numpy as np
import pytest
import tensorflow as tf

from components import examples
from components.errors import RolecallError
from components.feeding import Feed
from components.inference import label_tokens
from components.overlap import text_key
from components.stages.teacher import sample
from components.unlabelled import read_unlabelled
from components.vocabulary import Vocabulary
from components.word_vectors import VECTORS_FILE
from pipeline.config import load_config
from pipeline.loading import load_model
from pipeline.local_run import run_pipeline

OWN = [f"The {who} sold {what}." for who in ("zebra", "okapi", "gnu") for what in ("hay", "a boat", "salt")]


@pytest.fixture(scope="module")
def run(trained, published, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unlabelled")
    dev, test = (examples.read_split(trained["examples"].path, split)[0].text for split in ("dev", "test"))
    lines = [*OWN[2:], "", dev.upper(), f"{OWN[0]} {test} {OWN[1]}", OWN[3]]
    (folder / "text.txt").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    values = {"root": folder, "data.unlabelled": folder / "text.txt", "distillation.teacher": str(published)}
    config = load_config(overrides=["vectors.pretrain=true", "vectors.size=8"], values=values)
    return config, {name: artifact.path for name, artifact in run_pipeline(config, "Transform").items()}


def test_text_is_split_into_sentences_and_loses_those_of_dev_and_test(run):
    found = [text_key(" ".join(words)) for words in read_unlabelled(run[1]["text"])]
    assert sorted(found) == sorted(map(text_key, [*OWN, OWN[3]]))


def test_vectors_cover_words_that_only_the_text_has(run):
    words = Vocabulary.load(run[1]["tensors"]).vector_words
    table = np.load(run[1]["tensors"] / VECTORS_FILE)
    assert table.shape == (len(words), 8) and table[words.index("okapi")].any()


def test_the_teacher_labels_each_sentence_once_as_it_would_by_hand(run, published):
    taught = examples.read_split(run[1]["taught"], "train")
    assert sorted(text_key(sentence.text) for sentence in taught) == sorted(map(text_key, OWN))
    assert any(sentence.predicates for sentence in taught)

    def labels(sentences):
        return [[(p.head, p.sense, [a.spans for a in p.arguments]) for p in s.predicates] for s in sentences]

    assert labels(taught) == labels(label_tokens(load_model(published), taught, "propbank", find=True))


def test_a_larger_sample_holds_a_smaller_one(run):
    assert sample(run[1]["text"], 100)[:8] == sample(run[1]["text"], 8)


def test_taught_sentences_take_turns_and_gold_ones_do_not(run):
    config, made = run
    gold = json.loads((made["statistics"] / "statistics.json").read_text())
    gold = gold["schemes"]["propbank"]["train"]["sentences"]
    training = config.training.model_copy(update={"exemplar_turns": 3})
    feed = Feed(made["tensors"], ["propbank"], 10**6, True, training, tf.distribute.get_strategy(), gold)
    seen = [n for epoch in (1, 2, 3) for batch in feed._dataset(epoch) for n in batch["numbers"].numpy()]
    assert np.bincount(seen).tolist() == [3] * gold + [1] * len(OWN)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["data.unlabelled=a.txt"], "nothing reads data.unlabelled"),
        (["distillation.teacher=bundled"], "needs text to label"),
        (["vectors.pretrain=true", "features.encoder=hf://a/b"], "takes the place of"),
    ],
)
def test_settings_that_would_do_nothing_are_refused(overrides, message):
    with pytest.raises(RolecallError, match=message):
        load_config(overrides=overrides)
