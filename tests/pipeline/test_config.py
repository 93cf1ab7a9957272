"""Presets, files and overrides, and what a mistake in them is told."""

from pathlib import Path

import pytest

from components.errors import RolecallError
from pipeline.config import PRESETS, load_config, setting_keys


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_is_valid_and_trains_on_the_starter_by_default(preset):
    assert load_config(preset).serving.name == f"{preset}-starter"


def test_the_papers_presets_have_the_papers_numbers():
    lstm, dnc = load_config("zhou-xu"), load_config("towne-kalita").network
    assert (lstm.network.layers, lstm.network.units, lstm.network.word_size) == (8, 128, 32)
    assert lstm.training.learning_rate == pytest.approx(lstm.training.bottom_learning_rate * 1e-3)
    assert (dnc.layers, dnc.units, dnc.output, dnc.miss_penalty) == (8, 300, "multilabel", 13)


def test_overrides_beat_the_file_which_beats_the_preset(tmp_path):
    file = tmp_path / "run.yaml"
    file.write_bytes(
        b"\xef\xbb\xbfpreset: dnc\r\nnetwork:\r\n  units: 7\r\n  layers: 3\r\n"
        b"training:\r\n  learning_rate: 1e-4\r\ndata:\r\n"
    )
    config = load_config(file=file, overrides=["network.units = 9", "name=007", "data.train=[a.conll, b]"])
    assert (config.network.tagger, config.network.layers, config.network.units) == ("dnc", 3, 9)
    assert (config.training.learning_rate, config.name, config.data.corpus) == (1e-4, "007", ())
    assert config.data.train == (Path("a.conll").resolve(), Path("b").resolve())


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("training.learning_rat=1", "Did you mean training.learning_rate"),
        ("trainig.epochs=1", "Did you mean training.epochs"),
        ("epochs=1", "Did you mean training.epochs"),
        ("preset=db_lstm", "Did you mean db-lstm"),
        ("training.epochs=many", "training.epochs is 'many'"),
        ("training.learning_rate=nan", "finite"),
        ("training.epochs", "not key=value"),
        ("network.predicate_context=4", "must be odd"),
        ("name=../up", "name is '../up'"),
        ("data.corpus=ewt", "choose from starter"),
        ("data.dev=dev.conll", "add --train"),
        ("root=gs://bucket/runs", "cannot be a URL"),
        ("features.encoder=/no/such", "not a folder"),
        ("data.source=here", "add --corpus"),
        ("features.vectors=missing.txt", "not a file"),
    ],
)
def test_a_mistake_is_named_before_any_work(override, message):
    with pytest.raises(RolecallError, match=message):
        load_config(overrides=[override])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("training:\n\tepochs: 3\n", "run.yaml:2: this is not YAML"),
        ("training:\n  epochs: 3\ntraining:\n  seed: 3\n", "run.yaml:3: .*'training' is given twice"),
        ("- epochs\n", "not a set of keys"),
    ],
)
def test_a_bad_file_is_named_by_line(text, message, tmp_path):
    (tmp_path / "run.yaml").write_text(text)
    with pytest.raises(RolecallError, match=message):
        load_config(file=tmp_path / "run.yaml")


def test_a_file_may_have_dotted_keys_and_empty_sections(tmp_path):
    (tmp_path / "run.yaml").write_text("training.epochs: 5\nnetwork:\n  memory:\n    # slots: 3\n")
    assert load_config(file=tmp_path / "run.yaml") == load_config(overrides=["training.epochs=5"])


def test_unrelated_data_is_published_under_other_names():
    paths = ["german/train.conll.gz", "english/*.conll", "my news.jsonl"]
    names = [load_config(values={"data.train": path}).serving.name for path in paths]
    assert names == ["db-lstm-german", "db-lstm-english", "db-lstm-my-news"]


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parents[2] / "docs/configuration.md").read_text()
    assert [key for key in setting_keys() if f"`{key}`" not in manual] == []
