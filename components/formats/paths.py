"""From the files, folders and globs that users name to the files that are read."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from components.errors import RolecallError
from components.formats.recognition import holds_annotations
from components.formats.streams import is_gzip, plain_name

# Layouts that we refuse are here too: a folder of them gets the reason, and none is passed over in silence.
_ANNOTATIONS = re.compile(r"[._](conll\w*|props|bio|iob2?|jsonl|ndjson|xml)$", re.IGNORECASE)
_PERHAPS_ANNOTATIONS = re.compile(r"^[^.]+$|\.(txt|tsv|json|train|dev|test)$", re.IGNORECASE)


def expand(patterns: Iterable[str | Path]) -> list[Path]:
    """The files to read, sorted. A words file and its props file are one entry: the props file."""
    found: dict[Path, Path] = {}
    for pattern in patterns:
        named = Path(os.path.expanduser(pattern))  # noqa: PTH111 (pathlib's raises for an unknown user)
        matches = [named] if os.path.exists(named) else _glob(named)  # noqa: PTH110 (likewise, for odd names)
        if not matches:
            raise RolecallError(f"{pattern}: no such file or folder. Check the path.")
        files = [file for match in matches for file in (_within(match) if match.is_dir() else [match])]
        if not files:
            raise RolecallError(
                f"{pattern}: no annotated files are in this folder. Name the files themselves, "
                "or end their names in .conll, _conll, .conllu, .props, .bio, .jsonl or .xml."
            )
        for file in files:
            file = partner(file, "words", "props") or file
            found.setdefault(file.resolve(), file)
    return sorted(found.values())


def _glob(pattern: Path) -> list[Path]:
    return [Path(match) for match in glob.glob(str(pattern), recursive=True)]  # noqa: PTH207


def _within(folder: Path) -> Iterator[Path]:
    visited = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        present = set(names)
        for name in names:
            path = Path(parent, name)
            # The same sentences would be read twice from a gzipped copy or from OntoNotes' automatic parses.
            twins = {plain_name(path), name.replace("auto_conll", "gold_conll")} - {name}
            if name.startswith(".") or twins & present:
                continue
            if _ANNOTATIONS.search(plain_name(path)) or (
                _PERHAPS_ANNOTATIONS.search(plain_name(path)) and path.is_file() and holds_annotations(path)
            ):
                yield path


def partner_names(path: Path, own: str, other: str) -> Iterator[Path]:
    """Where `x.words` may be, given `x.props`, or the reverse: beside it, or in the sibling folder."""
    base, dot, kind = plain_name(path).rpartition(".")
    if kind.lower() == own:
        name = base + dot + (other.upper() if kind.isupper() else other)
        folder = path.absolute().parent
        for parent in [path.parent, *([folder.with_name(other)] if folder.name == own else [])]:
            for suffix in (".gz", "") if is_gzip(path) else ("", ".gz"):
                yield parent / (name + suffix)


def partner(path: Path, own: str, other: str) -> Path | None:
    return next((name for name in partner_names(path, own, other) if name.is_file()), None)


def companions(path: Path) -> list[Path]:
    """The other files that reading `path` opens."""
    words = partner(path, "props", "words")
    return [words] if words else []
