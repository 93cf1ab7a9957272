"""Reading and writing annotated files: the table of layouts, and the calls that choose among them."""

import importlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from components.annotations import Sentence
from components.errors import RolecallError, bad_input
from components.formats.columns import has_words
from components.formats.demands import with_roles, with_words
from components.formats.lines import read_lines
from components.formats.paths import companions, expand
from components.formats.props import saving_words
from components.formats.recognition import holds_annotations, recognise
from components.formats.streams import plain_name, replacing

__all__ = [
    "LAYOUTS",
    "companions",
    "expand",
    "has_words",
    "is_annotated",
    "layout_for",
    "read",
    "render",
    "with_roles",
    "with_words",
    "write",
]


class Layout(NamedTuple):
    """Its module here has the layout's name, and is imported when first needed."""

    title: str
    names: str  # a pattern for the names of files that are written in it
    example: str


LAYOUTS = {
    "jsonl": Layout("JSON Lines", r"\.(jsonl|ndjson)$", ".jsonl"),
    "unified": Layout("unified PropBank", r"\.conll$", ".conll"),
    "conll12": Layout("CoNLL-2012", r"(_conll|\.conll(20)?12)$", ".gold_conll"),
    "conll05": Layout("CoNLL-2005 joined columns", r"\.conll(20)?05$", ".conll05"),
    "props": Layout("CoNLL-2005 props", r"\.props$", ".props"),
    "conllu": Layout("CoNLL-U", r"\.conllup?$", ".conllu"),
    "bio": Layout("BIO columns", r"\.(bio|iob2?)$", ".bio"),
    "framenet": Layout("FrameNet XML", r"\.xml$", ".xml"),
}


def read(
    path: Path, omissions: Counter[str] | None = None, *, unannotated: bool = True
) -> Iterator[Sentence]:
    """Stream a file's sentences. Its content tells its layout; what is left out is counted by reason.

    `unannotated=False` leaves out FrameNet's `UNANN` sets.
    """
    path, omissions = Path(path), Counter() if omissions is None else omissions
    # XML declares its own encoding, so it is not opened as UTF-8 to be recognised.
    layout, lines = (
        ("framenet", iter(()))
        if _is_named(path, "framenet")
        else recognise(path, read_lines(path), omissions)
    )
    if layout == "framenet":
        yield from _module(layout).read(path, omissions, unannotated=unannotated)
    else:
        yield from _module(layout).parse(path, lines, omissions)


def write(path: Path, sentences: Iterable[Sentence], layout: str | None = None) -> None:
    """Replace `path` atomically. Props bring their words file. `losses` finds what a layout did not hold."""
    path = Path(path)
    layout = layout or layout_for(path)
    module = _module(layout)
    with ExitStack() as files:
        stream = files.enter_context(replacing(path))
        module.write(stream, saving_words(path, sentences, files) if layout == "props" else sentences)


def render(sentence: Sentence, layout: str = "unified") -> str:
    """One sentence's text, with its line ends, in any layout but XML."""
    return _module(layout).render(sentence)


def is_annotated(path: Path) -> bool:
    """Or else plain text. Layouts that we refuse count too, so that they get the reason."""
    names = "|".join([*(own.names for own in LAYOUTS.values()), r"\.(json|conll\w+)$"])
    return bool(re.search(names, plain_name(path).lower())) or (path.is_file() and holds_annotations(path))


def layout_for(path: Path) -> str:
    """The layout that a file of this name is written in."""
    for layout in LAYOUTS:
        if _is_named(path, layout):
            return layout
    endings = ", ".join(f"{layout.example} ({layout.title})" for layout in LAYOUTS.values())
    raise bad_input(path, None, "this name does not say which layout to write", f"End it in {endings}")


def _is_named(path: Path, layout: str) -> bool:
    return bool(re.search(LAYOUTS[layout].names, plain_name(path).lower()))


def _module(layout: str) -> ModuleType:
    if layout not in LAYOUTS:
        raise RolecallError(f"{layout!r} is not a layout. Choose from {', '.join(LAYOUTS)}.")
    return importlib.import_module(f"{__name__}.{layout}")
