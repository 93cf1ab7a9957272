"""The formats of `rolecall label`. Each turns a stream of answers into a stream of text."""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from rich.console import Console

from components import formats
from components.errors import RolecallError
from components.formats import jsonl
from components.rendering import html
from components.rendering.highlights import UNPRINTABLE, printable
from components.rendering.sentences import split_sentences
from components.rendering.terminal import to_terminal
from pipeline.integrations.allennlp import to_allennlp
from pipeline.labelling.requests import Answers


def _pretty(answers: Answers) -> Iterator[str]:
    console = Console()
    colour = bool(console.color_system) and not console.no_color
    return (to_terminal(sentence, colour) for _, sentence in answers)


def _jsonl(answers: Answers) -> Iterator[str]:
    for request, sentence in answers:
        yield _json_line(jsonl.to_json(sentence) | ({"error": request.error} if request.error else {}))


def _allennlp(answers: Answers) -> Iterator[str]:
    for request, sentence in answers:
        try:
            yield _json_line(to_allennlp(sentence))
        except RolecallError as error:
            raise RolecallError(f"{request.place}: {error}") from None


def _json_line(record: dict[str, Any]) -> str:
    # JSON allows some characters that terminals obey, or that line readers take for the end of a line.
    return (
        UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(record, ensure_ascii=False))
        + "\n"
    )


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
    "allennlp": _allennlp,
}
