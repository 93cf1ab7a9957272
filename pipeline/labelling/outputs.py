"""The formats of `rolecall label`. Each turns a stream of answers into a stream of text."""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from rich.console import Console

from components import formats
from components.annotations import Sentence
from components.rendering import html
from components.rendering.highlights import UNPRINTABLE, printable
from components.rendering.sentences import split_sentences
from components.rendering.terminal import to_terminal
from pipeline.labelling.requests import Request

Answers = Iterable[tuple[Request, Sentence]]


def _pretty(answers: Answers) -> Iterator[str]:
    console = Console()
    colour = bool(console.color_system) and not console.no_color
    return (to_terminal(sentence, colour) for _, sentence in answers)


def _jsonl(answers: Answers) -> Iterator[str]:
    # JSON allows some characters that terminals obey, or that line readers take for the end of a line.
    for _, sentence in answers:
        line = formats.render(sentence, "jsonl").removesuffix("\n")
        yield UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", line) + "\n"


def _conll(answers: Answers) -> Iterator[str]:
    for number, (request, result) in enumerate(answers):
        result = replace(result, part=result.part or str(number))
        table = "".join(map(formats.render, split_sentences(result) if request.given == "text" else [result]))
        if sys.stdout.isatty():
            table = "\n".join("\t".join(map(printable, row.split("\t"))) for row in table.split("\n"))
        yield table


def _html(answers: Answers) -> Iterator[str]:
    return html.page(sentence for _, sentence in answers)


FORMATS: dict[str, Callable[[Answers], Iterator[str]]] = {
    "pretty": _pretty,
    "jsonl": _jsonl,
    "conll": _conll,
    "html": _html,
}
