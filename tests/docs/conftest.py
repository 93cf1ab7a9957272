"""What a reader of the manual is taken to have: small files under the names that it uses, and a server."""

import gzip
import json
import os
import shutil
import threading
from pathlib import Path

import pytest
import uvicorn

from components import formats
from components.corpora import starter
from pipeline.server.app import create_app
from pipeline.server.running import listen
from pipeline.server.versions import Versions

TEXT = "Mira sold the boat.\nThe farmer bought a horse.\n"


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made-up")
    sentences = list(formats.read(starter.propbank().train[0]))
    train, held_out = sentences[:40], sentences[40:43]
    frames = list(formats.read(starter.framenet().dev[0]))[:3]
    annotated = {"mine/train.jsonl": train, "my-field.jsonl": train}
    annotated |= dict.fromkeys(["gold.xml", "predicted.xml"], frames)
    for name in (
        *("held-out.conll", "test.conll", "gold.conll", "dev.conll", "ontonotes/test/a.v4_gold_conll"),
        ".cache/rolecall/propbank-ewt/0/dev.conll.gz",
    ):
        annotated[name] = held_out
    for name, own in annotated.items():
        formats.write(folder / name, own)
    shutil.copy(folder / "test.conll", folder / "TEST_FILE")
    shutil.copytree(starter.framenet().frames[0].parents[1], folder / "framenet_v17")

    trees = "".join(  # each word hangs on the one before it
        "".join(f"{n + 1}\t{word}\t_\tX\t_\t_\t{n}\tdep\t_\t_\n" for n, word in enumerate(own.words)) + "\n"
        for own in held_out
    )
    texts = dict.fromkeys(["story.txt", "articles.txt", "reviews.txt.gz", "news/a.txt"], TEXT)
    texts |= dict.fromkeys(
        ["dev.conllu", "packed/UD_English-EWT-r2.7/not-to-release/sources/a.conllu"], trees
    )
    texts |= {"dumps/a.jsonl.gz": json.dumps({"id": 1, "text": TEXT})}
    texts |= dict.fromkeys(["vectors.txt", "UD_ARCHIVE", "PROPBANK_ARCHIVE"], "")  # only ever named
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    shutil.make_archive(folder / "UD_English-EWT", "gztar", folder / "packed")
    return folder


@pytest.fixture
def home(made_up, published, trained, tmp_path, monkeypatch):
    """Makes a page's own folder. Each model that it names there has three versions of the published one."""

    def furnish(models):
        shutil.copytree(made_up, tmp_path, dirs_exist_ok=True)
        artifact = trained["model"].path
        shutil.copytree(artifact, tmp_path / "runs" / artifact.relative_to(artifact.parents[2]))
        for name in {"NAME", *models}:
            for version in "123":
                copy = tmp_path / "runs/serving" / name / version
                shutil.copytree(published, copy, copy_function=os.symlink)
        shutil.copy(published.parents[1] / "compose.yaml", tmp_path / "runs/serving")
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("no_proxy", "*")

    return furnish


@pytest.fixture(scope="module")
def loaded_once():
    """Every command loads its model, which takes longer than all the rest."""
    from components.inspection import probe
    from components.saved_model import LocalModel

    def once(load):
        kept = {}

        def cached(folder, *more, **named):
            key = (Path(folder) / "saved_model.pb").resolve()
            if key not in kept:
                kept[key] = load(key.parent, *more, **named)
            return kept[key]

        return cached

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(LocalModel, "load", once(LocalModel.load))
        patch.setattr(probe, "Probe", once(probe.Probe))
        yield


@pytest.fixture(scope="module")
def address(published, loaded_once):
    """Where the published model is served as NAME."""
    from pipeline.server.servable import load_version

    app = create_app("NAME", Versions(published, load_version), 2**24)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()
