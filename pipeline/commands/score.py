"""`rolecall score`: compares predicted annotations with gold ones."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from components import formats, scoring
from components.annotations import Sentence
from pipeline.omissions import print_omissions
from pipeline.score_table import print_scores


def score(
    gold: Annotated[str, typer.Argument(help="The right answers: a file, a folder or a quoted glob.")],
    predicted: Annotated[str, typer.Argument(help="The same sentences in the same order, in any layout.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    frames: Annotated[
        Path | None, typer.Option(help="FrameNet's frame definitions, if they are not near GOLD.")
    ] = None,
    end_to_end: Annotated[
        bool,
        typer.Option("--end-to-end", help="The predicates are predicted too: charge for the extra ones."),
    ] = False,
) -> None:
    """Score predictions by the CoNLL-2005 rules for PropBank, or SemEval-2007's for FrameNet."""
    gold_paths, predicted_paths = formats.expand([gold]), formats.expand([predicted])
    gold_omissions: Counter[str] = Counter()
    predicted_omissions: Counter[str] = Counter()
    truths = chain.from_iterable(_read(path, gold_omissions) for path in gold_paths)
    guesses = chain.from_iterable(_read(path, predicted_omissions) for path in predicted_paths)
    first = list(islice(truths, 1))
    inventory = None
    if first and first[0].scheme == "framenet":
        from components.formats.framenet_frames import find_frames

        inventory = find_frames(gold_paths, frames)
    scores = scoring.score(chain(first, truths), guesses, inventory, end_to_end)
    for name, omissions in (gold, gold_omissions), (predicted, predicted_omissions):
        print_omissions(name, omissions)
    print_scores(scores, as_json)


def _read(path: Path, omissions: Counter[str]) -> Iterator[Sentence]:
    return formats.with_roles(path, formats.read(path, omissions))
