"""From a user's files to batches: ExampleGen, StatisticsGen, ExampleValidator and Transform."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import formats, records
from components.corpora import starter
from components.errors import RolecallError
from components.examples import read_frames, read_split
from components.overlap import text_key
from components.stages.example_gen import hold_out
from components.statistics import Statistics
from components.tagging import flatten, from_tags
from components.vocabulary import Vocabulary
from pipeline.config import load_config
from pipeline.local_run import run_pipeline

TRAIN = list(formats.read(starter.propbank().train[0]))
DEV = list(formats.read(starter.propbank().dev[0]))


@pytest.fixture
def run(tmp_path):
    def run(until, *overrides, **splits):
        values = {"root": tmp_path / "runs"}
        for split, sentences in splits.items():
            values[f"data.{split}"] = tmp_path / f"{split}.jsonl"
            formats.write(values[f"data.{split}"], sentences)
        made = run_pipeline(load_config(overrides=overrides, values=values), until)
        return {name: artifact.path for name, artifact in made.items()}

    return run


def test_without_dev_whole_documents_are_held_out_by_seed(run):
    def documents(*overrides):
        examples = run("ExampleGen", *overrides, train=TRAIN)["examples"]
        train, dev = (read_split(examples, split) for split in ("train", "dev"))
        assert sorted(s.text for s in train + dev) == sorted(s.text for s in TRAIN)
        assert 10 <= len(dev) <= 70
        assert not {s.document for s in train} & {s.document for s in dev}
        return {s.document for s in dev}

    assert documents() != documents("data.seed=2")


@given(st.lists(st.integers(1, 40), min_size=1, max_size=12), st.integers(0, 9))
def test_a_split_leaves_something_on_both_sides(blocks_of_each, seed):
    sizes = {(str(name), block): 10 for name, blocks in enumerate(blocks_of_each) for block in range(blocks)}
    chosen = hold_out(sizes, 0.1, seed)
    assert chosen == hold_out(dict(reversed(sizes.items())), 0.1, seed)
    assert len(chosen) <= len(sizes) / 2
    assert chosen or len(sizes) == 1


def test_as_data_grows_dev_gains_no_document_that_was_trained_on():
    sizes = [((str(document), 0), 10) for document in range(3000)]
    before, after = hold_out(dict(sizes[:2000]), 0.1, 1), hold_out(dict(sizes), 0.1, 1)
    assert 160 < len(before) < 240
    assert before == after & dict(sizes[:2000]).keys()


def test_a_training_folder_may_hold_the_test_file_copies_of_its_text_and_the_root(tmp_path):
    formats.write(tmp_path / "train.jsonl", TRAIN)
    formats.write(tmp_path / "copies.jsonl", (replace(s, document=s.text) for s in DEV))
    formats.write(tmp_path / "test.jsonl", DEV)
    values = {"root": tmp_path / "runs", "data.train": tmp_path, "data.test": tmp_path / "test.jsonl"}
    first, second = (run_pipeline(load_config(values=values), "ExampleGen")["examples"] for _ in range(2))
    assert second.cached
    kept = read_split(first.path, "train") + read_split(first.path, "dev")
    assert sorted(s.text for s in kept) == sorted(s.text for s in TRAIN)


def test_dev_and_test_text_never_reaches_training_or_the_vocabulary(run):
    shouted = replace(
        DEV[0], text=DEV[0].text.upper(), tokens=tuple(replace(t, text=t.text.upper()) for t in DEV[0].tokens)
    )
    made = run(
        "Transform",
        "features.min_word_count=1",
        train=[*TRAIN, shouted, DEV[20]],
        dev=DEV[:15],
        test=DEV[15:],
    )
    assert [s.text for s in read_split(made["examples"], "train")] == [s.text for s in TRAIN]
    statistics = Statistics.load(made["statistics"])
    assert statistics.left_out["train"] == {"sentences whose text is also in dev or test": 2}
    taught = {word.lower() for s in TRAIN for word in s.words}
    new = [word.lower() for s in DEV[:15] for word in s.words if word.lower() not in taught]
    assert statistics.schemes["propbank"]["dev"].unknown_tokens == len(new) > 0
    assert not set(new) & set(Vocabulary.load(made["tensors"]).words)
    assert "also in dev or test (2)" in (made["findings"] / "findings.json").read_text()


def test_exemplars_are_optional_and_those_that_repeat_test_text_are_left_out(run, shared):
    source = f"data.source={shared / 'data/framenet-1.7/framenet_v17.tar.xz'}"
    examples = run("ExampleGen", "data.corpus=framenet-1.7", source, "data.exemplars=3")["examples"]
    train, dev, test = (read_split(examples, split) for split in ("train", "dev", "test"))
    assert 100 < sum(not sentence.exhaustive for sentence in train) <= 3 * 150
    assert not {text_key(s.text) for s in train} & {text_key(s.text) for s in dev + test}
    assert (len(dev), len(test), len(read_frames(examples))) == (387, 2420, 1221)


def test_records_hold_every_sentence_with_its_tags(trained):
    tensors, gold = trained["tensors"].path, read_split(trained["examples"].path, "train")
    vocabulary, seen = Vocabulary.load(tensors), []
    for batch in records.batches(tensors, "train", list(vocabulary.schemes), 120, seed=1).as_numpy_iterator():
        assert batch["lengths"].min() >= 0.8 * batch["lengths"].max() - 3
        seen += list(batch["numbers"])
        for scheme, own in vocabulary.schemes.items():
            sentences = [gold[number] for number in batch["numbers"]]
            expected = [flatten(p, scheme) for s in sentences if s.scheme == scheme for p in s.predicates]
            assert [
                list(from_tags(tags, [None] * len(tags), own.roles)) for tags in batch[scheme]["tags"]
            ] == expected
    assert sorted(seen) == list(range(len(gold))) != seen


def test_pretrained_vectors_reach_the_network_frozen(run, tmp_path):
    from components.networks import new_network

    (tmp_path / "glove.txt").write_text("zebra 0.4 -0.4\nthe -0.4 0.4\n")
    vectors = f"features.vectors={tmp_path / 'glove.txt'}"
    tensors = run("Transform", vectors)["tensors"]
    batch = next(records.batches(tensors, "dev", ["propbank"], 200).as_numpy_iterator())
    is_the = batch["words"] == Vocabulary.load(tensors).words.index("the")
    for tune in (False, True):
        overrides = ["network.word_size=0", "network.layers=1", f"network.tune_vectors={tune}"]
        encoder = new_network(
            load_config("zhou-xu", overrides=[vectors, *overrides]).network, tensors
        ).encoder
        assert is_the.any()
        np.testing.assert_allclose(encoder(batch), is_the[:, :, None] * [-0.4, 0.4], atol=1e-6)
        assert bool(encoder.trainable_weights) == tune


def test_a_framenet_corpus_without_frame_files_is_its_own_inventory(run):
    sentences = list(formats.read(starter.framenet().train[0]))
    made = run("Transform", train=sentences)
    own = Vocabulary.load(made["tensors"]).schemes["framenet"]
    allowed = {own.roles[role] for role in own.frame_roles[own.senses.index("Commerce_sell")]}
    train = read_split(made["examples"], "train")
    assert allowed == {
        a.role for s in train for p in s.predicates if p.sense == "Commerce_sell" for a in p.arguments
    }


@pytest.mark.parametrize(
    ("splits", "message"),
    [
        ({"train": [replace(s, predicates=()) for s in TRAIN]}, "training data has no propbank arguments"),
        ({"train": DEV, "dev": DEV}, "after leaving out 30 sentences whose text is also in dev"),
        ({"train": TRAIN, "dev": [replace(s, predicates=()) for s in DEV]}, "dev data has no propbank"),
    ],
)
def test_data_that_cannot_train_a_model_stops_the_run(run, splits, message):
    with pytest.raises(RolecallError, match=message):
        run("Transform", **splits)


def test_a_bad_line_is_named_through_beam(run, tmp_path):
    (tmp_path / "bad.jsonl").write_text(json.dumps({"text": "Fine.", "predicates": []}) + "\n{oops\n")
    with pytest.raises(RolecallError, match=r"^\S+bad.jsonl:2: this line is not JSON[^\[]*$"):
        run("ExampleGen", f"data.train={tmp_path / 'bad.jsonl'}")


def test_transform_starts_more_processes_only_when_asked(run, monkeypatch):
    def runner_for(options):
        raise RolecallError(f"{options.get_all_options()['direct_num_workers']} processes")

    run("ExampleValidator")
    monkeypatch.setattr("components.beam_options.PARALLEL_FROM_BYTES", 0)
    monkeypatch.setattr("components.beam_options.cores", lambda: 4)
    monkeypatch.setattr("components.beam.runner_for", runner_for)
    for options, expected in ("[]", "1 processes"), ("[--direct_num_workers=3]", "3 processes"):
        with pytest.raises(RolecallError, match=expected):
            run("Transform", f"beam_options={options}")
