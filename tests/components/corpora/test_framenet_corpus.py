"""Finding a release, and release 1.7 against its published counts."""

import json
import os
import shutil
from collections import Counter
from pathlib import Path

import pytest
from lxml import etree

from components.corpora import framenet
from components.corpora.framenet import locate
from components.errors import RolecallError
from components.formats.framenet import read, write
from components.formats.framenet_frames import read_frames
from components.overlap import text_key
from components.scoring.semeval import score


def make_release(root, number="1.7"):
    held_out = [*framenet._DEV.items(), *framenet._TEST.items()]
    documents = [f"fulltext/{corpus}__{name}" for corpus, names in held_out for name in names.split()]
    for name in [*documents, "fulltext/Own__a", "fulltext/._Own__a", "frame/Motion", "lu/lu1"]:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / f"{name}.xml").touch()
    (root / "README.txt").write_text(f"Release {number}")
    return root


def test_sources_may_be_folders_archives_or_other_corpora(tmp_path):
    root = make_release(tmp_path / "data/corpora/framenet_v17")
    older = make_release(tmp_path / "data/corpora/framenet_v15", "1.5")
    (other := tmp_path / "propbank").mkdir()
    archive = Path(shutil.make_archive(tmp_path / "release", "gztar", root.parent, root.name))
    for source in (root, root / "fulltext", tmp_path / "data", archive):
        files = locate("1.7", [other, older, source])
        assert [path.name for path in files.train + files.exemplars] == ["Own__a.xml", "lu1.xml"]
        assert (len(files.dev), len(files.test), len(files.frames)) == (8, 23, 1)
        assert "framenet_v17" in files.train[0].parts
    assert "non-commercial" in locate("1.5", [older]).credit


def test_wrong_or_incomplete_sources(tmp_path):
    root = make_release(tmp_path / "release", "1.5")
    with pytest.raises(RolecallError, match=r"is FrameNet 1.5, not 1.7.*--corpus framenet-1.5"):
        locate("1.7", [root])
    with pytest.raises(RolecallError, match="no such file"):
        locate("1.5", [tmp_path / "absent"])
    (root / "fulltext/KBEval__MIT.xml").unlink()
    with pytest.raises(RolecallError, match=r"KBEval__MIT.xml: this document of the standard split"):
        locate("1.5", [root])


@pytest.fixture
def nltk(tmp_path, monkeypatch):
    """NLTK with an empty data path and no downloader: its own refuses every server that a test can start."""
    module = pytest.importorskip("nltk")
    monkeypatch.setattr(module.data, "path", [str(tmp_path / "nltk_data")])
    monkeypatch.setattr(module, "download", None)
    monkeypatch.setenv("ROLECALL_CACHE", str(tmp_path / "cache"))
    return module


def test_nltk_data_path_unzipped_or_not(nltk, tmp_path):
    root = make_release(tmp_path / "nltk_data/corpora/framenet_v17")
    assert locate("1.7", []).train == (root / "fulltext/Own__a.xml",)
    shutil.make_archive(root, "zip", root.parent, root.name)
    shutil.rmtree(root)
    assert locate("1.7", []).train[0].is_file()


def test_an_interrupted_download_is_repeated_and_a_whole_one_is_not(nltk, monkeypatch):
    asked = []

    def download(package, folder, **options):
        asked.append(package)
        make_release(Path(folder, "corpora", package))
        if len(asked) == 1:
            raise ValueError("connection reset")

    monkeypatch.setattr(nltk, "download", download)
    with pytest.raises(RolecallError, match=r"connection reset.*--source"):
        locate("1.7", [])
    assert locate("1.7", []) == locate("1.7", [])
    assert asked == ["framenet_v17"] * 2


@pytest.fixture(scope="module")
def release(shared):
    return locate("1.7", [shared / "data/framenet-1.7/framenet_v17.tar.xz"])


@pytest.fixture(scope="module")
def held_out(release):
    omissions = Counter()
    return [sentence for path in release.test for sentence in read(path, omissions)], omissions


def test_standard_split(release, shared):
    splits = json.loads((shared / "data/framenet-1.7/splits.json").read_text())
    assert {name: {path.stem for path in getattr(release, name)} for name in splits} == {
        name: set(documents) for name, documents in splits.items()
    }
    assert (len(release.train), len(release.frames)) == (76, 1221)


def test_published_counts(release, held_out):
    sentences, omissions = held_out
    targets = sum(len(sentence.predicates) for sentence in sentences)
    assert (len(sentences), sum(sentence.exhaustive for sentence in sentences)) == (2420, 1354)
    assert targets + omissions["duplicate sets merged"] == 6728
    scores = score(sentences, sentences, read_frames(release.frames))
    assert (scores.overall.correct, scores.overall.f1) == (9996, 100)
    assert scores.variants["with_frame_points"].correct == 9996 + targets


def test_exemplars_that_repeat_test_text_are_recognised(release, held_out):
    keys = {text_key(sentence.text) for sentence in held_out[0]}
    assert sum(any(text_key(s.text) in keys for s in read(path)) for path in release.exemplars) == 30


def test_written_xml_fits_the_schema_and_reads_back(release, held_out, tmp_path):
    sentences = [*held_out[0][::10], *read(release.exemplars[0])]
    path = tmp_path / "written.xml"
    with path.open("w", encoding="utf-8") as stream:
        write(stream, sentences)
    etree.XMLSchema(file=release.test[0].parents[1] / "schema/fullText.xsd").assertValid(etree.parse(path))
    assert list(read(path)) == sentences


def test_point_totals_of_the_older_release():
    root = Path(os.environ.get("NLTK_DATA", "~/nltk_data"), "corpora/framenet_v15").expanduser()
    if not root.is_dir():
        pytest.skip("needs FrameNet 1.5 in NLTK_DATA")
    files = locate("1.5", [root])
    gold = [sentence for path in files.test for sentence in read(path)]
    scores = score(gold, gold, read_frames(files.frames))
    # The official totals, and what merging duplicate sets adds to them: see docs/framenet.md.
    assert scores.overall.correct == 6323 + 5.5
    assert scores.variants["with_frame_points"].correct == 10750 + 6.5
