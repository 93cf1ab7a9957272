"""`rolecall serve` in its own process, and the commands and `Labeler` with a server's address."""

import json
import shutil
import socket
import subprocess
import sys
import time

import pytest
import requests
from typer.testing import CliRunner

from components import publishing
from components.corpora import starter
from pipeline import Labeler
from pipeline.cli import app
from pipeline.server import extents

TEXTS = ["🙂 Zoë sold the boat. She bought a café.", "", "Hi", "The farmer bought a horse."]


def rolecall(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def spans(parse):
    return parse.sentence.tokens, [
        (p.sense, [(a.role, a.text) for a in p.arguments]) for p in parse.predicates
    ]


@pytest.mark.parametrize("scheme", ["propbank", "framenet"])
def test_a_remote_labeler_equals_a_local_one(served, scheme, monkeypatch):
    remote, local = Labeler.load(served.root, scheme), Labeler(served.model, scheme)
    assert list(remote(TEXTS)) == list(local(TEXTS))
    for words, predicates in ((["She", "sold", "it"], [1]), (["She", "sold", "it"], None), ([], [])):
        assert remote.label_tokens(words, predicates) == local.label_tokens(words, predicates)
    monkeypatch.setattr(extents, "MAX_EXAMPLES", 1)
    assert list(map(spans, remote(TEXTS))) == list(map(spans, local(TEXTS)))


def test_evaluate_through_a_server(served, published, tmp_path, monkeypatch):
    propbank, framenet = starter.propbank().dev[0], shutil.copy(starter.framenet().dev[0], tmp_path)
    assert "Add --frames" in str(rolecall("evaluate", framenet, "--model", served.url).exception)
    frames = ["--frames", published / "assets.extra" / "frames.json"]
    remote = [
        rolecall("evaluate", *gold, "--json", "--model", served.url)
        for gold in ([propbank], [framenet, *frames])
    ]
    monkeypatch.setattr("pipeline.loading.load_model", lambda _, exact: served.model)
    for gold, result in zip((propbank, framenet), remote, strict=True):
        assert json.loads(result.stdout)["overall"]["correct"] > 0
        assert result.stdout == rolecall("evaluate", gold, "--json", "--model", published).stdout


def test_serve_explains_why_it_cannot_start(published, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, message in (
            (["--model", published], "Choose another --port"),
            (["--model", published, "--name", "a/b"], "cannot stand in an address"),
            (["--model", tmp_path], "no published model"),
            (["--model", f"http://127.0.0.1:{taken.getsockname()[1]}"], "Name its folder"),
        ):
            assert message in str(rolecall("serve", "--port", taken.getsockname()[1], *arguments).exception)


def test_the_command_listens_on_loopback_and_follows_its_folder(published, tmp_path):
    folder = tmp_path / "model"
    folder.mkdir()
    publishing.add_version(published, folder)
    command = [sys.executable, "-c", "from pipeline.cli import main; main()", "serve", "--port", "0"]
    with subprocess.Popen([*command, "--model", folder], stdout=subprocess.PIPE, text=True) as server:
        try:
            line = server.stdout.readline().strip()
            assert line.startswith("Serving tiny, version 1, at http://127.0.0.1:")
            url = f"{line.split()[-1]}/v1/models/tiny"
            damaged = shutil.copytree(published, tmp_path / "damaged")
            next(damaged.glob("variables/*.data*")).write_bytes(b"cut short")
            damaged.rename(folder / "9")
            shutil.copytree(published, tmp_path / "good").rename(folder / "2")
            for _ in range(600):
                answer = requests.post(f"{url}:predict", json={"instances": ["She sold it."]})
                assert answer.json()["predictions"][0]["predicate_texts"] == ["sold"]
                if answer.headers["Model-Version"] == "2":
                    break
                time.sleep(0.3)
            states = [(s["version"], s["state"]) for s in requests.get(url).json()["model_version_status"]]
            assert states == [("2", "AVAILABLE"), ("9", "END")]
        finally:
            server.terminate()
