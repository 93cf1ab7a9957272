"""`rolecall convert`: writes annotations in another layout, and says what that layout did not hold."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from components import formats
from components.annotations import Sentence
from components.errors import bad_input
from components.formats.losses import losses
from components.formats.streams import stem
from pipeline.omissions import print_omissions

_ENDINGS = ", ".join(layout.example for layout in formats.LAYOUTS.values())


def convert(
    source: Annotated[str, typer.Argument(metavar="IN", help="A file, a folder or a quoted glob.")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help=f"Ends in {_ENDINGS}; add .gz to compress.")],
    layout: Annotated[
        str | None, typer.Option(help=f"Write this, whatever OUT's name: {', '.join(formats.LAYOUTS)}.")
    ] = None,
) -> None:
    """Convert annotated files from any layout that Rolecall reads into one file."""
    layout = layout or formats.layout_for(target)
    paths = formats.expand([source])
    inputs = {file.resolve() for path in paths for file in (path, *formats.companions(path))}
    if target.resolve() in inputs:
        raise bad_input(target, None, "this file is also the input", "Write to another name or folder")
    omissions: Counter[str] = Counter()
    written = 0

    def sentences() -> Iterator[Sentence]:
        nonlocal written
        for path in paths:
            for sentence in formats.read(path, omissions):
                written += 1
                yield sentence
        if not written:
            raise bad_input(source, None, "there are no sentences here", "Check that it is the right file")

    formats.write(target, sentences(), layout)
    names = " and ".join(map(str, [target, *formats.companions(target)]))
    print(f"Wrote {written:,} sentences to {names}.", file=sys.stderr)
    print_omissions(source, omissions)
    if all(path.is_file() for path in paths):  # a pipe cannot be read twice
        for kind, count in losses(_originals(paths), formats.read(target)).most_common():
            print(f"Not kept in {formats.LAYOUTS[layout].title}: {kind} ({count:,})", file=sys.stderr)


def _originals(paths: list[Path]) -> Iterator[Sentence]:
    """The input again. A lone file's name, standing in for a document's, is nothing to lose."""
    stand_in = stem(paths[0]) if len(paths) == 1 else None
    for path in paths:
        for sentence in formats.read(path):
            yield replace(sentence, document="") if sentence.document == stand_in else sentence
