"""`rolecall evaluate`: a published model's scores on gold files."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from components import formats
from components.annotations import Sentence
from components.errors import RolecallError
from components.formats.framenet_frames import find_frames
from pipeline.omissions import print_omissions
from pipeline.score_table import print_scores


def evaluate(
    gold: Annotated[list[Path], typer.Argument(help="Annotated files, folders or globs.")],
    model: Annotated[str | None, typer.Option(help="A folder or a URL; the bundled one by default.")] = None,
    frames: Annotated[Path | None, typer.Option(help="FrameNet's frames, if not the model's own.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    skip_unannotated: Annotated[
        bool,
        typer.Option("--skip-unannotated", help="Leave out FrameNet's UNANN sets, which mark no elements."),
    ] = False,
) -> None:
    """Score a model with gold predicates and, if it reads raw text, without them."""
    from components.examples import FRAMES_FILE
    from components.measuring import measure
    from components.model_card import EXTRAS
    from pipeline.loading import is_address, known_frames, load_model

    paths = formats.expand(gold)
    sentences: list[Sentence] = []
    omissions: Counter[str] = Counter()
    for path in paths:
        read = formats.read(path, omissions, unannotated=not skip_unannotated)
        sentences += formats.with_roles(path, formats.with_words(path, read))
    print_omissions(", ".join(map(str, gold)), omissions)
    if not any(sentence.predicates for sentence in sentences):
        raise RolecallError("The gold data has no predicates to score. Check that it is the right file.")
    inventory = None
    if sentences[0].scheme == "framenet":
        inventory = find_frames(paths, frames)
        if not inventory and is_address(model):
            raise RolecallError(
                "Scoring FrameNet needs its frames, and a server does not hand them out. Add --frames with "
                f"the release's folder, or with the model's {EXTRAS}/{FRAMES_FILE}."
            )
        inventory = inventory or known_frames(model)
    measured = measure(load_model(model, exact=True), sentences, inventory)
    print_scores(measured.scores, as_json, measured.figures)
