"""The Web Treebank corpus: a miniature of it from a loopback server, and the real one from local archives."""

import gzip
import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from components.corpora import propbank_ewt
from components.errors import RolecallError
from components.formats import read

SKELETON = "a.xml 0 0 [WORD] VB * go go.01 (V*)\na.xml 0 1 [WORD] . * - - *\n\na.xml 1 0 [WORD] UH * - -"
CONLLU = "# text = Go!\n1-2\tGo!\n1\tGo\n1.1\tyou\n2\t!\n\n# text = Too long\n1\tToo\n2\tlong"
RELEASES = {
    "SKELETONS": {
        "data/google/ewt/email/00/a.xml.gold_skel": SKELETON,
        "docs/evaluation/ewt.train.txt": "email/00/unlabelled.xml",
        "docs/evaluation/ewt.dev.txt": "email/00/a.xml.conllu",
        "docs/evaluation/ewt.test.txt": "",
    },
    "WORDS": {"not-to-release/sources/email/a.xml.conllu": CONLLU},
}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLECALL_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A served folder with both miniature releases, packed and unpacked, to which the pins point."""
    folder = tmp_path / "site"
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name, files in RELEASES.items():
        for path, text in {**files, "data/google/ewt/email/00/unlisted.gold_skel": "unused"}.items():
            (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / name / path).write_text(text + "\n")
        shutil.make_archive(folder / name, "gztar", folder, name)
        digest = propbank_ewt.digest({path.rpartition("/")[2]: text for path, text in files.items()})
        url = f"http://127.0.0.1:{server.server_port}/{name}.tar.gz"
        monkeypatch.setattr(propbank_ewt, name, getattr(propbank_ewt, name)._replace(url=url, digest=digest))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield folder
    server.shutdown()
    server.server_close()


def dev_texts(sources):
    return [sentence.text for sentence in read(propbank_ewt.locate(sources).dev[0])]


def test_downloads_once(site):
    assert dev_texts([]) == ["Go !"]
    shutil.rmtree(site)
    assert propbank_ewt.raw_texts([]) == {("a.xml", "0"): "Go!"}


def test_a_failed_or_altered_download_is_not_kept(site):
    archive = site / "WORDS.tar.gz"
    good = archive.read_bytes()
    archive.unlink()
    with pytest.raises(RolecallError, match=r"Cannot download .*404.*--source"):
        dev_texts([])
    (site / "WORDS/not-to-release/sources/email/a.xml.conllu").write_text(CONLLU.replace("Go", "No"))
    shutil.make_archive(site / "WORDS", "gztar", site, "WORDS")
    with pytest.raises(RolecallError, match="discarded"):
        dev_texts([])
    archive.write_bytes(good)
    assert dev_texts([]) == ["Go !"]


def test_local_sources(site, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/splits.json").write_text("{}")
    others = [
        shutil.make_archive(tmp_path / "framenet", "zip", tmp_path, "other"),
        tmp_path / "other/splits.json",
    ]
    assert dev_texts([site]) == dev_texts([*others, site / "WORDS.tar.gz", site / "SKELETONS"]) == ["Go !"]
    with pytest.raises(RolecallError, match="No source holds UD_English-EWT"):
        dev_texts([*others, site / "SKELETONS"])
    (site / "SKELETONS/docs/evaluation/ewt.test.txt").write_text("email/00/a.xml")
    with pytest.raises(RolecallError, match="not the pinned release"):
        dev_texts([site / "SKELETONS", site / "WORDS"])


def test_the_real_merge_equals_the_reference(shared):
    reference = shared / "data/propbank-ewt"
    files = propbank_ewt.locate([reference / "sources"])
    for [path] in files.train, files.dev, files.test:
        with gzip.open(path) as ours, gzip.open(reference / path.name) as theirs:
            assert all(a.rstrip() == b.rstrip() for a, b in zip(ours, theirs, strict=True))
    texts = propbank_ewt.raw_texts([])
    assert len(texts) == 12542 + 1974 + 2062
    first = next(read(files.dev[0]))
    assert texts[first.document, first.part].replace(" ", "") == "".join(first.words)
