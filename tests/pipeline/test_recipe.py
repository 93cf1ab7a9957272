"""A model's card tells how to make it again, and nothing of the machine that made it."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from components.model_card import EXTRAS, ModelCard, base_names
from components.model_readme import README_FILE, render_readme
from pipeline import local_run
from pipeline.config import PRESETS, load_config
from pipeline.recipe import model_settings, rebuild_command

CHANGES = [
    "name=mine",
    "export.quantize=true",
    "network.memory.links=sharpened",
    "training.clip_norm=null",
    "training.learning_rate=0.00001",
    "data.corpus=[starter,framenet-starter]",
]


def configured_by(command, monkeypatch):
    """What `local_run` makes of a command line."""
    seen = []
    monkeypatch.setattr(local_run, "run_pipeline", lambda config, *_: seen.append(config) or {})
    CliRunner().invoke(local_run.app, shlex.split(command.replace("\\\n", ""))[3:], catch_exceptions=False)
    return seen[0]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_command_gives_the_same_settings(preset, monkeypatch):
    config = load_config(preset, overrides=CHANGES)
    assert configured_by(rebuild_command(config), monkeypatch) == config
    assert "--set" not in rebuild_command(load_config(preset, overrides=["evaluation.min_f1=5", "root=x"]))


def test_odd_file_names_stay_text_and_lose_their_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "glove 50.txt").touch()
    files = {"data.train": ["it's, $(odd).conll", "*.jsonl"], "features.vectors": "glove 50.txt"}
    config = load_config("db-lstm", overrides=["features.syntax=[pos,lemmas]"], values=files)
    assert configured_by(rebuild_command(config), monkeypatch) == config
    assert tmp_path.name not in rebuild_command(config) + json.dumps(base_names(model_settings(config)))


@pytest.mark.parametrize(
    ("encoder", "shown"),
    [
        ("hf://FacebookAI/roberta-base", "`hf://FacebookAI/roberta-base`, under MIT"),
        ("bert_base_en", "`bert_base_en`, under the licence of its publisher"),
        ("{folder}/secret/mine/", "`mine`, under"),
        ("../secret/mine", "`mine`, under"),
    ],
)
def test_the_readme_names_the_encoder_but_not_its_place(encoder, shown, tmp_path, monkeypatch):
    (tmp_path / "secret/mine").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "secret")
    encoder = encoder.format(folder=tmp_path)
    config = load_config("compact", values={"features.encoder": encoder, "data.train": "/secret/a.conll"})
    settings, command = base_names(model_settings(config)), rebuild_command(config)
    page = render_readme(ModelCard(name="x", trained="", configuration=settings, command=command))
    assert shown in page
    assert "--train a.conll" in page
    assert "secret" not in page


def test_a_published_readme_has_the_cards_credits_scores_and_command(published):
    card, page = ModelCard.load(published), (published / EXTRAS / README_FILE).read_text(encoding="utf-8")
    (row,) = (line for line in page.splitlines() if line.startswith("| Argument F1, gold"))
    scores = [own["overall"]["f1"] for splits in card.scores.values() for own in splits.values()]
    assert [float(cell) for cell in row.split("|")[2:-1]] == scores
    assert card.credits
    assert all(text in page for text in (*card.credits, "--set network.units=32"))


def test_no_published_file_holds_a_path_of_this_machine(published):
    places = (Path(__file__).resolve().parents[2], published.parents[2], sys.prefix, "site-packages")
    files = {path.name: path.read_bytes() for path in published.rglob("*") if path.is_file()}
    assert "saved_model.pb" in files
    assert [(name, place) for name in files for place in places if str(place).encode() in files[name]] == []


@pytest.mark.parametrize("key", ["features.start_from", "distillation.teacher"])
@pytest.mark.parametrize("name", ["bundled", "first/7"])
def test_the_command_names_the_model_that_was_learnt_from(key, name, tmp_path, monkeypatch):
    version = tmp_path / "secret/first/7"
    (version / EXTRAS).mkdir(parents=True)
    (version / "saved_model.pb").touch()
    ModelCard(name="first", trained="", configuration=model_settings(load_config())).save(version)
    values = {key: name if name == "bundled" else str(version.parent), "root": tmp_path}
    config = load_config(values=values | ({"data.unlabelled": "a.txt"} if "teacher" in key else {}))
    command, settings = rebuild_command(config), base_names(model_settings(config))
    assert f"--set {key}={name}" in command and "secret" not in command + json.dumps(settings)
    section, setting = key.split(".")
    assert settings[section][setting] == name.removesuffix("/7")
    monkeypatch.chdir(tmp_path / "secret")
    assert base_names(model_settings(configured_by(command, monkeypatch))) == settings
