"""Experiment files: what each variation's configuration is, and what a mistake is told."""

import re
from pathlib import Path

import pytest

from components.errors import RolecallError
from pipeline.config import load_config
from pipeline.experiments.definition import load_experiment

BUDGET = "budget: {training.epochs: 2}\n"


def configs(experiment):
    return {variation.name: variation.config for variation in experiment.variations}


def paper_rows(shared, pattern):
    text = next((shared / "papers").glob("000_*.txt")).read_text()
    return [row.split("\t") for row in re.findall(rf"^(?:{pattern})\t.*", text, re.MULTILINE)]


def figures(variation):
    return [f"{variation.paper.dev:.2f}", f"{variation.paper.test:.2f}"]


def test_the_ladder_is_the_papers_table_3(shared):
    rungs = load_experiment("ladder").variations[:11]
    for rung, row in zip(rungs, paper_rows(shared, "Ran|Ewk")[:11], strict=True):
        net = rung.config.network
        vectors = {(True, 0): "Ewk", (False, 32): "Ran"}[rung.config.vectors.pretrain, net.word_size]
        shape = [vectors, net.layers, net.predicate_context, "ny"[net.region_mark], net.units]
        assert [*map(str, shape), *figures(rung)] == row


def test_the_six_convolutional_networks_are_its_table_2(shared):
    for variation, row in zip(load_experiment("cnn").variations, paper_rows(shared, r"CNN-\d"), strict=True):
        net, own = variation.config.network, variation.config.network.convolution
        shape = [own.context_units, own.argument_context, net.predicate_context, "ny"[net.region_mark]]
        assert [variation.name.upper(), *map(str, shape), *figures(variation)] == row


@pytest.mark.parametrize("names", [["ladder", "cnn"], ["dnc"]])
def test_shipped_variations_all_differ_but_train_alike(names):
    every = [config for name in names for config in configs(load_experiment(name)).values()]
    assert len(set(every)) == len(every)
    assert len({config.training.model_copy(update={"weight_decay": 0}) for config in every}) == 1


def test_a_variation_beats_the_command_which_beats_the_file(tmp_path, caplog):
    file = tmp_path / "mine.yaml"
    file.write_bytes(
        b"\xef\xbb\xbfbase:\r\n  preset: cnn\r\n  network:\r\n    units: 7\r\n"
        b"budget:\r\n  training:\r\n    epochs: 2\r\nvariations:\r\n  plain:\r\n"
        b"  wide:\r\n    network: {units: 9}\r\n  both:\r\n    like: wide\r\n"
        b"    preset: dnc\r\n    label: 2015"
    )
    experiment = load_experiment(str(file), ["network.units=8", "training.epochs=3"], seeds=[4, 5, 4])
    assert configs(experiment) == {
        name: load_config(preset, overrides=[f"network.units={units}", "training.epochs=3"])
        for name, preset, units in [("plain", "cnn", 8), ("wide", "cnn", 9), ("both", "dnc", 9)]
    }
    assert (experiment.budget, experiment.seeds) == ({"training.epochs": "3"}, (4, 5))
    assert "keep their own network.units: wide, both" in caplog.text


def test_other_data_takes_the_place_of_the_files():
    for config in configs(load_experiment("dnc", values={"data.train": [Path("mine")]})).values():
        assert (config.data.corpus, config.data.train) == ((), (Path("mine").absolute(),))


def test_unlabelled_text_goes_to_the_variations_that_read_it():
    own = configs(load_experiment("ladder", ["data.unlabelled=[a.txt]"]))
    assert [name for name in own if not own[name].data.unlabelled] == ["words", "context", "mark"]
    with pytest.raises(RolecallError, match="no variation reads"):
        load_experiment("dnc", ["data.unlabelled=[a.txt]"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            BUDGET + "variations: {a: , b: {network.unit: 3}}",
            r"(?s)variation b: .*Did you mean network.units",
        ),
        (BUDGET + "variations: {a: {training: {epochs: 9}}}", "a changes training.epochs"),
        (BUDGET + "variations: {a: {training.seed: 9}}", "Use --seeds"),
        (BUDGET + "variations: {a: {like: b}, b: }", "a is like 'b'"),
        (BUDGET + "variations: {a: {paper: {test: 810}}}", r"variations\.a\.paper\.test"),
        (BUDGET + "variations: {a b: }", "cannot name a variation"),
        (BUDGET + "variations:\n  a:\n  a:\n", "mine.yaml:4: .*'a' is given twice"),
        (BUDGET + "variations: {a: }\nseed: 3", "seed: extra"),
        (BUDGET, "variations: field required"),
        ("budget:\nvariations: {a: }", "Add training.epochs"),
    ],
)
def test_a_mistake_is_named_even_outside_the_chosen_variations(text, message, tmp_path):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(RolecallError, match=message):
        load_experiment(str(tmp_path / "mine.yaml"), only=["a"])


def test_a_wrong_name_gets_a_suggestion():
    with pytest.raises(RolecallError, match="Did you mean ladder"):
        load_experiment("lader")
    with pytest.raises(RolecallError, match="Did you mean one-pass"):
        load_experiment("dnc", only=["onepass"])
