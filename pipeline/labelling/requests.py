"""From raw lines, typed tokens and annotated files to what a model is asked to do."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from components import formats
from components.annotations import Predicate, Sentence, Span, lay_out
from components.errors import RolecallError, bad_input
from components.formats import jsonl
from components.formats.demands import lacks_roles
from components.formats.lines import Line, checked, numbered_batches, unchecked_lines
from components.formats.recognition import recognise
from components.formats.streams import plain_name
from components.rendering.highlights import printable
from models.limits import MAX_CHARACTERS, MAX_WORDS

Given = Literal["text", "tokens", "predicates"]
STDIN = "<stdin>"
EXAMPLE = "Mira [sold] the boat ."
# A mark, or else a word. A bracket that stands alone is a word.
_TYPED = re.compile(r"\[([^\s\[\]][^\[\]]*)(?<!\s)\](?!\S)|\S+")


@dataclass(frozen=True, slots=True)
class Request:
    """The model supplies whatever lies beyond `given`. One with an `error` only keeps its place."""

    given: Given
    sentence: Sentence
    place: str  # where a message should point
    error: str = ""

    def refusal(self, problem: str, remedy: str) -> RolecallError:
        return bad_input(self.place, None, problem, remedy)


Answers = Iterable[tuple[Request, Sentence]]


def refused(place: str, error: RolecallError, sentence: Sentence | None = None) -> Request:
    """Tokens stay, so that the output can be scored. It does not claim that none is a predicate."""
    rest = replace(sentence or Sentence("", ()), predicates=(), exhaustive=False)
    return Request("predicates", rest, place, printable(str(error)))


def _request(given: Given, sentence: Sentence, place: str) -> Request:
    if given == "text":
        checked(place, None, sentence.text, MAX_CHARACTERS)
    elif (count := len(sentence.tokens)) > MAX_WORDS:
        problem = f"this sentence has {count:,} words, and the limit is {MAX_WORDS:,}"
        return refused(place, bad_input(place, None, problem, "Split it"), sentence)
    return Request(given, sentence, place)


def find_files(names: list[str], tokens: bool) -> list[Path | None]:
    """The files in the order given, each seen to be of a kind that we read. None is standard input."""
    paths: list[Path | None] = []
    for name in names:
        try:
            paths += [None] if name == "-" else formats.expand([name])
        except RolecallError as error:
            hint = " To label these words themselves, put --text before them." if " " in name else ""
            raise RolecallError(f"{error}{hint}") from None
    for path in paths:
        if path and path.is_file():  # a pipe cannot be read twice
            next(read_requests(path, tokens, Counter()), None)
    return paths


def read_requests(path: Path | None, tokens: bool, omissions: Counter[str]) -> Iterator[Request | None]:
    """A request for each line of text or annotated sentence. None passes on a pause in the input."""
    if path and formats.is_annotated(path):
        try:
            yield from _annotated(path, omissions)
        except RolecallError as error:  # it may quote the file
            raise RolecallError(printable(str(error))) from None
    else:
        yield from _lines(path, tokens)


def _lines(path: Path | None, tokens: bool) -> Iterator[Request | None]:
    waits = not (path.is_file() if path else sys.stdin.buffer.seekable() and not sys.stdin.isatty())
    for batch in numbered_batches(path or STDIN, None if path else lambda: nullcontext(sys.stdin.buffer)):
        for number, text in batch:
            place = f"{path or STDIN}:{number}"
            try:
                yield typed(text, place, tokens)
            except RolecallError as error:
                yield refused(place, error)
        if waits:
            yield None


def typed(text: str, place: str, tokens: bool) -> Request:
    """Raw text or, with `tokens`, words between spaces, among them `[predicates]` or `[targets:Frame]`."""
    if not tokens:
        return _request("text", Sentence(text, ()), place)
    words: list[str] = []
    predicates = []
    for match in _TYPED.finditer(checked(place, None, text, MAX_CHARACTERS)):
        if match[1]:
            target, _, sense = match[1].rpartition(":")
            if not target or (target + sense).isdigit():  # as in `[sold]` and `[10:30]`
                target, sense = match[1], ""
            start = len(words)
            words += target.split()
            predicates.append(Predicate(start, (Span(start, len(words)),), sense.strip()))
        elif len(match[0]) > 1 and {"[", "]"} & set(match[0]):
            remedy = f'Put spaces around a mark, and none just inside it: "{EXAMPLE}"'
            raise bad_input(place, None, f"{match[0][:40]!r} is not a whole mark", remedy)
        else:
            words.append(match[0])
    return _request(
        "predicates" if predicates else "tokens", Sentence(*lay_out(words), tuple(predicates)), place
    )


def _annotated(path: Path, omissions: Counter[str]) -> Iterator[Request]:
    is_xml = plain_name(path).lower().endswith(".xml")  # it declares its own encoding
    passed_over: Counter[str] = Counter()
    layout, lines = ("framenet", iter(())) if is_xml else recognise(path, unchecked_lines(path), passed_over)
    if layout == "jsonl":
        omissions.update(passed_over)
        for number, text in lines:
            try:
                yield from _record(path, (number, checked(path, number, text)), omissions)
            except RolecallError as error:
                yield refused(f"{path}:{number}", error)
    elif not path.is_file():
        raise bad_input(path, None, "columns and XML cannot come through a pipe", "Save them to a file")
    else:
        for number, sentence in enumerate(formats.with_words(path, formats.read(path, omissions)), 1):
            place = f"{path}, sentence {number}"
            if lacks_roles(sentence):
                yield _request("tokens", replace(sentence, exhaustive=True), place)
            else:
                yield _request("predicates", sentence, place)


def _record(path: Path, line: Line, omissions: Counter[str]) -> Iterator[Request]:
    number, text = line
    given: Given = "predicates"
    with suppress(ValueError, RecursionError):  # `parse` says what is wrong
        record = json.loads(text)
        if isinstance(record, dict) and record.get("predicates") is None:
            given = "text" if record.get("tokens") is None else "tokens"
            # `parse` takes an unknown field without "predicates" for a misspelling; here it is an "id".
            text = json.dumps(record | {"predicates": []})
    for sentence in formats.with_words(path, jsonl.parse(path, [(number, text)], omissions)):
        yield _request(given, sentence, f"{path}:{number}")
