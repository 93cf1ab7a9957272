"""`rolecall inspect`: a page of what a model's forget gates or memory do over a sentence or a corpus."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from components.annotations import Scheme
from components.errors import RolecallError, bad_input
from components.formats.streams import replacing
from pipeline.labelling.requests import find_files, typed


def inspect(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="FILE", help="Text or annotated files, as for label.")
    ] = None,
    text: Annotated[list[str] | None, typer.Option(metavar="<str>", help="Inspect this instead.")] = None,
    tokens: Annotated[
        bool, typer.Option("--tokens", help="Lines are tokens, with predicates in square brackets.")
    ] = False,
    model: Annotated[
        str | None, typer.Option(metavar="DIR", help="A published model; the bundled model by default.")
    ] = None,
    scheme: Annotated[
        Scheme | None, typer.Option(case_sensitive=False, help="PropBank, unless the input names frames.")
    ] = None,
    parses: Annotated[
        list[Path] | None, typer.Option(help="CoNLL-U with the same words: a file, folder or glob.")
    ] = None,
    show: Annotated[int, typer.Option(min=0, max=1000, help="Predicates to draw word by word.")] = 8,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="The HTML page to write.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the numbers as one JSON object.")] = False,
) -> None:
    """Draw a model's forget gates by layer, or a DNC's reads and writes."""
    if bool(text) == bool(files):
        raise RolecallError("Give either --text or files. If the text has several words, quote it all.")
    if not out and not as_json:
        raise RolecallError("Name the page to write, as in -o inside.html, or ask for --json.")
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise bad_input(out, None, "the page is HTML", "End its name in .html")
    texts = [typed(own, "--text", tokens) for own in text or ()]
    paths = find_files(files or [], tokens)

    from components.inspection.page import render_page
    from components.inspection.parses import read_parses
    from components.inspection.summary import summarise
    from components.model_card import ModelCard
    from components.quiet import import_quietly
    from pipeline.inspecting import activities, file_requests
    from pipeline.labelling.answers import Answerer
    from pipeline.loading import known_frames, model_folder

    folder, trees = model_folder(model), read_parses(parses or ())
    probe = import_quietly("components.inspection.probe").Probe(folder)
    answer = Answerer(probe.model, scheme, known_frames(folder))
    summary = summarise(activities(texts or file_requests(paths, tokens), answer, probe, trees), show)
    if parses and not summary.parsed_predicates:
        raise RolecallError(
            "No parse has the same words as a sentence here. Tokenise both alike, or inspect the parses."
        )
    if parses and (unparsed := summary.predicates - summary.parsed_predicates):
        print(f"{unparsed:,} of {summary.predicates:,} predicates have no parse.", file=sys.stderr)
    if out:
        with replacing(out) as page:
            page.write(render_page(summary, ModelCard.load(folder).name, probe.spec))
        print(f"Wrote {out}", file=sys.stderr)
    if as_json:
        print(json.dumps(summary.to_json()))
