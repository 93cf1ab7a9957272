"""`rolecall label`: who did what to whom, for each line of text or each tokenised sentence."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer

from components.annotations import Scheme
from components.errors import RolecallError
from pipeline.labelling.requests import Answers, Request, find_files, read_requests, typed
from pipeline.omissions import print_omissions


def label(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE",
            help="Text, labelled line by line, or annotated files. Standard input by default, or as -.",
        ),
    ] = None,
    text: Annotated[
        list[str] | None, typer.Option(metavar="<str>", help="Label this instead of files.")
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="DIR|URL", help="A published model or TF Serving; the bundled model by default."
        ),
    ] = None,
    scheme: Annotated[
        Scheme | None, typer.Option(case_sensitive=False, help="PropBank, unless the input names frames.")
    ] = None,
    output: Annotated[
        Literal["pretty", "jsonl", "conll", "html", "allennlp"] | None,
        typer.Option("--format", case_sensitive=False, help="Pretty in a terminal, and jsonl elsewhere."),
    ] = None,
    tokens: Annotated[
        bool,
        typer.Option("--tokens", help="Lines are tokens between spaces, with predicates in square brackets."),
    ] = False,
) -> None:
    """Find the predicates of a text, their senses and their arguments."""
    if text and files:
        raise RolecallError(
            f"Give --text or files, not both. If {files[0]!r} is part of the text, quote it all."
        )
    texts = [typed(own, "--text", tokens) for own in text or ()]
    paths = [] if texts else find_files(files or ["-"], tokens)

    from pipeline import Labeler
    from pipeline.labelling.answers import Answerer
    from pipeline.labelling.outputs import FORMATS

    labeler = Labeler.load(model, scheme)
    answer = Answerer(labeler.model, scheme, labeler.frames)
    render = FORMATS[output or ("pretty" if sys.stdout.isatty() else "jsonl")]
    tally: Counter[str] = Counter()
    _write(render(_with_progress(_with_refusals(answer(texts or _requests(paths, tokens)), tally))))
    if tally["refused"]:
        raise RolecallError(
            f"{tally['refused']:,} of {tally.total():,} inputs were refused, and their results are empty. "
            "Mend the places named above."
        )


def _requests(paths: list[Path | None], tokens: bool) -> Iterator[Request | None]:
    for path in paths:
        omissions: Counter[str] = Counter()
        if not path and sys.stdin.isatty():
            print("Type a line and press Enter. Ctrl-D ends.", file=sys.stderr)
        yield from read_requests(path, tokens, omissions)
        yield None
        print_omissions(path, omissions)


def _with_refusals(answers: Answers, tally: Counter[str]) -> Answers:
    for request, sentence in answers:
        tally["refused" if request.error else "labelled"] += 1
        if request.error:
            print(f"error: {request.error}", file=sys.stderr)
        yield request, sentence


def _with_progress(answers: Answers) -> Answers:
    """Only while results go to a file: a counter would garble a terminal or a pager."""
    from tqdm import tqdm

    to_file = sys.stdout.seekable() and not sys.stdout.isatty()
    return tqdm(answers, unit=" texts", delay=2, leave=False, disable=not (to_file and sys.stderr.isatty()))


def _write(pieces: Iterable[str]) -> None:
    for piece in pieces:
        try:
            sys.stdout.buffer.write(piece.encode(errors="replace"))  # UTF-8, whatever the locale
            sys.stdout.buffer.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again on exit
            if isinstance(error, BrokenPipeError):
                return
            raise RolecallError(
                f"Cannot write the results ({error.strerror}). Send them elsewhere."
            ) from None
