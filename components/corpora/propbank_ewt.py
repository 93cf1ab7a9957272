"""PropBank on the English Web Treebank: PropBank's skeletons, with Universal Dependencies' words put in."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from components.corpora.download import ARCHIVE_NAME, cache_folder, cached, download, unpack
from components.corpora.files import CorpusFiles
from components.errors import RolecallError, bad_input
from components.formats.columns import NO_WORD
from components.formats.lines import read_lines
from components.formats.streams import replacing

CREDIT = (
    "Roles labelled by the PropBank project, University of Colorado (Palmer, Gildea and Kingsbury 2005; "
    "O'Gorman et al. 2018). Words from Universal Dependencies English EWT r2.7 (Silveira et al. 2014). "
    "Both CC BY-SA 4.0."
)
SPLITS = ("train", "dev", "test")
Texts = Mapping[str, str]  # the content of files, by base name


class Source(NamedTuple):
    """A pinned release. GitHub does not promise stable archive bytes, so the pin is on what they hold."""

    name: str
    url: str
    landmark: str  # the folder of its documents, from its top folder
    documents: str  # a glob, from the landmark
    digest: str


SKELETONS = Source(
    "propbank-release",
    "https://github.com/propbank/propbank-release/archive/4abade0b53ce4a181e1d98b3518101c1a44d395a.tar.gz",
    "data/google/ewt",
    "*/00/*.gold_skel",
    "1aafc29c93c689b5c05e3c4d0e1f3d63bfef0cd31707649d552f3f70a4838907",
)
WORDS = Source(
    "UD_English-EWT",
    "https://github.com/UniversalDependencies/UD_English-EWT/archive/refs/tags/r2.7.tar.gz",
    "not-to-release/sources",
    "*/*.conllu",
    "7375b4d5350be27dc73f2f57bc9121c954105310bf1c74ff64110c0321fa9443",
)
_WANTED = r"data/google/ewt/|docs/evaluation/ewt\.|not-to-release/sources/"
_MERGE_VERSION = 1  # raise it when `_merge` would write something else


def locate(sources: Sequence[Path]) -> CorpusFiles:
    """The merged splits, from local archives or folders, or else from a download."""
    folder = _merged(sources)
    train, dev, test = ((folder / f"{split}.conll.gz",) for split in SPLITS)
    return CorpusFiles(train, dev, test, credit=CREDIT)


def raw_texts(sources: Sequence[Path]) -> dict[tuple[str, str], str]:
    """Each merged sentence as it was written, before tokenisation, by its document and part."""
    rows = json.loads((_merged(sources) / "texts.json").read_text(encoding="utf-8"))
    return {(document, part): text for document, part, text in rows}


def _merged(sources: Sequence[Path]) -> Path:
    name = f"propbank-ewt/{SKELETONS.digest[:12]}-{WORDS.digest[:12]}-{_MERGE_VERSION}"
    if not sources and (cache_folder() / name).is_dir():
        return cache_folder() / name
    # Named sources are checked even when the merge is cached, so that a wrong one is never taken for right.
    skeletons = _contents(SKELETONS, sources or [_download(SKELETONS, {})], {})
    words = _contents(WORDS, sources or [_download(WORDS, skeletons)], skeletons)
    return cached(name, partial(_merge, skeletons, words))


def _download(source: Source, lists: Texts) -> Path:
    def check(archive: Path) -> None:
        try:
            _contents(source, [archive], lists)
        except RolecallError as error:
            raise RolecallError(
                f"{source.url} did not give the pinned {source.name}, so the download was discarded. "
                "Try again, or fetch it yourself and pass --source."
            ) from error

    return download(source.url, f"{source.name}.tar.gz", check)


def _folders(sources: Sequence[Path]) -> Iterator[tuple[Path, Path]]:
    """Where to look, and what to call it: the folders first, since they cost no unpacking."""
    archives = []
    for source in map(Path, sources):
        if not source.exists():
            raise bad_input(source, None, "no such file or folder", "Check the path after --source")
        if source.is_dir():
            yield source, source
            archives += [
                path for path in _near(source, "*") if ARCHIVE_NAME.search(path.name) and path.is_file()
            ]
        elif ARCHIVE_NAME.search(source.name):
            archives.append(source)
    # Likely names first, so that another corpus's large archive is seldom opened.
    for archive in sorted(archives, key=lambda path: not re.search("propbank|ewt", path.name.lower())):
        yield unpack(archive, _WANTED), archive


def _near(folder: Path, pattern: str) -> list[Path]:
    return [path for depth in range(3) for path in sorted(folder.glob("*/" * depth + pattern))]


def _contents(source: Source, sources: Sequence[Path], lists: Texts) -> Texts:
    """The split lists and listed documents of the first copy of `source` that has the pinned digest."""
    problem = f"No source holds {source.name} ({', '.join(map(str, sources))})"
    for folder, origin in _folders(sources):
        for landmark in _near(folder, source.landmark):
            top = landmark.parents[source.landmark.count("/")]
            texts = _read(top.glob("docs/evaluation/ewt.*.txt"), {f"ewt.{split}" for split in SPLITS})
            listed = {name for split in SPLITS for name in _documents(lists or texts, split)}
            texts |= _read(landmark.glob(source.documents), listed)
            if digest(texts) == source.digest:
                return texts
            problem = f"{origin}: its {source.name} is not the pinned release, or its files were changed"
    raise RolecallError(f"{problem}. Fetch {source.url} and name it with --source.")


def _read(paths: Iterable[Path], stems: set[str]) -> dict[str, str]:
    return {
        path.name: "\n".join(line for _, line in read_lines(path)) for path in paths if path.stem in stems
    }


def _documents(lists: Texts, split: str) -> list[str]:
    """Base names, since the lists disagree with the sources on folders and with each other on suffixes."""
    entries = lists.get(f"ewt.{split}.txt", "").split()
    return [entry.rpartition("/")[2].removesuffix(".conllu") for entry in entries]


def digest(texts: Texts) -> str:
    return hashlib.sha256(json.dumps(texts, sort_keys=True).encode()).hexdigest()


def _merge(skeletons: Texts, words: Texts, folder: Path) -> None:
    texts = []
    for split in SPLITS:
        with replacing(folder / f"{split}.conll.gz") as stream:
            for name in _documents(skeletons, split):
                if skeleton := skeletons.get(f"{name}.gold_skel"):  # 29 listed documents were never annotated
                    for rows, text in _fill(skeleton, words[f"{name}.conllu"]):
                        stream.write("\n".join(rows) + "\n\n")
                        texts.append([*rows[0].split()[:2], text])
    (folder / "texts.json").write_text(json.dumps(texts), encoding="utf-8")


def _fill(skeleton: str, conllu: str) -> Iterator[tuple[list[str], str]]:
    """Each sentence's rows with their words, and its untokenised text."""
    for rows, lines in zip(_blocks(skeleton), _blocks(conllu), strict=True):
        forms = [line.split("\t")[1] for line in lines if line.partition("\t")[0].isdigit()]
        if len(forms) == len(rows):  # the sources disagree on one training sentence
            text = next(line for line in lines if line.startswith("# text = ")).removeprefix("# text = ")
            yield [row.replace(NO_WORD, form, 1) for row, form in zip(rows, forms, strict=True)], text


def _blocks(text: str) -> list[list[str]]:
    return [block.split("\n") for block in re.split(r"\n{2,}", text.strip())]
