"""From a JSON record, as a program wrote it or a person typed it, to a sentence."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, repeat
from typing import Any, get_args

from components.annotations import Predicate, Scheme, Sentence, Span, Token
from components.errors import RolecallError
from components.formats.alignment import Offsets, align
from components.formats.json_writing import COLUMNS, Record
from components.formats.roles import in_order, take_arguments

_SENTENCE_FIELDS = {"text", "predicates", "tokens", "offsets", "scheme", "document", "part", "exhaustive"}
_SENTENCE_FIELDS |= COLUMNS.keys()
_SPAN_FIELDS = {"text", "start", "end", "span", "confidence"}
_PREDICATE_FIELDS = _SPAN_FIELDS | {"sense", "lemma", "head", "pieces", "arguments"}
_ARGUMENT_FIELDS = _SPAN_FIELDS | {"role"}
_KINDS = {str: "a string", int: "a whole number", list: "a list", bool: "true or false"}
MAX_SEARCHED = 100_000  # characters of a text whose spans come without offsets


class BadRecord(RolecallError):
    """A fault in one record; `jsonl.parse` adds the file and the line."""

    def __init__(self, problem: str, remedy: str = "See docs/formats.md for the fields") -> None:
        super().__init__(problem, remedy)

    def __str__(self) -> str:
        return "{}. {}.".format(*self.args)


def from_json(record: Record, omissions: Counter[str] | None = None) -> Sentence:
    """The sentence of a record, which is checked throughout. Unknown fields are counted in `omissions`."""
    _check_fields(record, _SENTENCE_FIELDS, "predicates", omissions)
    words = _items(record, "tokens", str) if record.get("tokens") is not None else None
    if words is None and record.get("text") is None:
        raise BadRecord('this record has neither "text" nor "tokens"')
    text = _field(record, "text", str, " ".join(words or ()))
    predicates = _items(record, "predicates", dict)
    for predicate in predicates:
        _check_fields(predicate, _PREDICATE_FIELDS, "arguments", omissions)
        for argument in _items(predicate, "arguments", dict):
            _check_fields(argument, _ARGUMENT_FIELDS, "role", omissions)
    if words is None:
        offsets = _split(text, predicates)
        words = [text[start:end] for start, end in offsets]
    else:
        offsets = _token_offsets(record, text, words)
    scheme = _field(record, "scheme", str, "propbank").lower()
    if scheme not in get_args(Scheme):
        raise BadRecord(f'"scheme" is {scheme!r}', 'Write "propbank" or "framenet"')
    places = _Places(text, offsets)
    found = sorted((_predicate(entry, places, omissions) for entry in predicates), key=lambda p: p.head)
    return Sentence(
        text,
        _tokens(record, words, offsets),
        tuple(found),
        scheme,
        document=_name(record, "document"),
        part=_name(record, "part"),
        exhaustive=_field(record, "exhaustive", bool, True),
    )


def _check_fields(record: Record, known: set[str], vital: str, omissions: Counter[str] | None) -> None:
    if type(record) is not dict:
        raise BadRecord("this is not a JSON object", "Write one {...} to a line")
    for name in sorted(record.keys() - known):
        if vital not in record:  # a misspelling, or another tool's format: it must not read as empty
            raise BadRecord(f'"{name[:40]}" is an unknown field, and "{vital}" is missing')
        if omissions is not None:
            omissions[f'unknown field "{name[:40]}" left out'] += 1


def _field(record: Record, name: str, kind: type, default: Any = None) -> Any:
    value = record.get(name)
    if type(value) is kind:
        return value
    if value is None and default is not None:
        return default
    if kind is int and (whole := re.fullmatch(r"(\d{1,9})(\.0)?", str(value))):  # as data frames save it
        return int(whole[1])
    raise BadRecord(
        f'"{name}" must be {_KINDS[kind]}, not {"missing" if value is None else repr(value)[:40]}'
    )


def _name(record: Record, name: str) -> str:
    return str(record[name]) if type(record.get(name)) is int else _field(record, name, str, "")


def _items(record: Record, name: str, kind: Any, size: int | None = None) -> list[Any]:
    items = _field(record, name, list, [])
    for item in items:
        if not isinstance(item, kind):
            raise BadRecord(f'"{name}" cannot hold {repr(item)[:40]}')
    if items and size is not None and len(items) != size:
        raise BadRecord(f'"{name}" has {len(items)} items, and needs {size}')
    return items


def _token_offsets(record: Record, text: str, words: Sequence[str]) -> list[Offsets]:
    if record.get("offsets") is None:
        if (offsets := align(text, words)) is None:
            raise BadRecord('"tokens" do not spell "text"', 'Correct them, or remove "tokens"')
        return offsets
    pairs = _items(record, "offsets", list)
    if len(pairs) != len(words) or any([type(border) for border in pair] != [int, int] for pair in pairs):
        raise BadRecord('"offsets" must hold a [start, end] for each token')
    borders = [0, *(border for pair in pairs for border in pair), len(text)]
    if borders != sorted(borders):
        raise BadRecord('"offsets" must be in order and within "text"')
    return [(start, end) for start, end in pairs]


def _tokens(record: Record, words: Sequence[str], offsets: Sequence[Offsets]) -> tuple[Token, ...]:
    *names, governors, other = (_items(record, n, kind, len(words)) for n, (_, kind) in COLUMNS.items())
    if any(governor is not None and not 0 <= governor < len(words) for governor in governors):
        raise BadRecord(f'"governors" must be token numbers from 0 to {len(words) - 1}')
    if any(type(cell) is not str for row in other for cell in row.values()):
        raise BadRecord('the values in "other" must be strings')
    starts, ends = (start for start, _ in offsets), (end for _, end in offsets)
    columns: list[Iterable[Any]] = [column or repeat("") for column in names]
    columns += governors or repeat(None), [tuple(row.items()) for row in other] or repeat(())
    return tuple(map(Token, words, starts, ends, *columns))


def _split(text: str, predicates: Sequence[Record]) -> list[Offsets]:
    """Tokens for a record without any: cut at white space, at punctuation and at the ends of its spans."""
    borders = {0, len(text)}
    for predicate in predicates:
        for entry in predicate, *_items(predicate, "pieces", dict), *_items(predicate, "arguments", dict):
            borders.update(_characters(entry, text))
    for index, character in enumerate(text):
        if character.isspace() or unicodedata.category(character)[0] in "PS":
            borders.update((index, index + 1))
    return [(start, end) for start, end in pairwise(sorted(borders)) if not text[start].isspace()]


def _characters(entry: Record, text: str) -> Offsets:
    """Where an entry is in the text: by its offsets, or else by its own text."""
    if "span" in entry:
        raise BadRecord('"span" counts tokens, and this record has none', 'Add "tokens"')
    if "start" not in entry and "end" not in entry:
        return _find(_field(entry, "text", str).strip(), text)
    start, end = _field(entry, "start", int), _field(entry, "end", int)
    remedy = 'Count characters from 0, so that text[start:end] is the span; "span" counts tokens'
    covered = text[start:end]
    if not 0 <= start < end <= len(text) or covered.isspace():
        raise BadRecord(f"{start} to {end} holds no word of this text of {len(text)} characters", remedy)
    if (own := _field(entry, "text", str, covered)) != covered and own.split() != covered.split():
        raise BadRecord(f"{start} to {end} is {covered[:40]!r}, but its text is {own[:40]!r}", remedy)
    return end - len(covered.lstrip()), start + len(covered.rstrip())


def _find(phrase: str, text: str) -> Offsets:
    remedy = 'Give its "start" and "end"'
    if len(text) > MAX_SEARCHED:
        raise BadRecord(f"a text of over {MAX_SEARCHED:,} characters is not searched for a span", remedy)
    found, start = [], -1
    while phrase and (start := text.find(phrase, start + 1)) >= 0:
        found.append((start, start + len(phrase)))
    # Whole words first: "he" is not ambiguous in "he sold the boat".
    found = [(a, b) for a, b in found if not re.search(r"\w", text[a - 1 : a] + text[b : b + 1])] or found
    if len(found) != 1:
        raise BadRecord(f"{phrase[:40]!r} is in the text {len(found)} times", remedy)
    return found[0]


class _Places:
    """Turns the places that entries give into spans of tokens."""

    def __init__(self, text: str, offsets: Sequence[Offsets]) -> None:
        self.text, self.offsets = text, offsets
        self.starts = {start: index for index, (start, _) in enumerate(offsets)}
        self.ends = {end: index for index, (_, end) in enumerate(offsets, 1)}

    def span(self, entry: Record) -> Span:
        if "span" in entry:
            pair = _items(entry, "span", int, 2)
            if not pair or not 0 <= pair[0] < pair[1] <= len(self.offsets):
                problem = f'"span" is {pair}, in a sentence of {len(self.offsets)} tokens'
                raise BadRecord(problem, "Write [first token, last token + 1], counting from 0")
            start, end = self.offsets[pair[0]][0], self.offsets[pair[1] - 1][1]
            if (entry.get("start", start), entry.get("end", end)) != (start, end):
                raise BadRecord('"span" disagrees with "start" and "end"', "Keep one of them")
            entry = {"text": entry.get("text"), "start": start, "end": end}
        start, end = _characters(entry, self.text)
        if start not in self.starts or end not in self.ends:
            problem = f"{self.text[start:end][:40]!r}, characters {start} to {end}, cuts through a token"
            raise BadRecord(problem, 'Correct it, or remove "tokens"; to count tokens, write "span": [0, 2]')
        return Span(self.starts[start], self.ends[end])


def _predicate(entry: Record, places: _Places, omissions: Counter[str] | None) -> Predicate:
    spans = sorted(map(places.span, [entry, *_items(entry, "pieces", dict)]))
    head = spans[0].start if entry.get("head") is None else places.starts.get(_field(entry, "head", int))
    if head is None:
        raise BadRecord(f'no token starts at character {entry["head"]}, which is the "head"')
    pieces = [
        (_field(argument, "role", str).strip(), places.span(argument), _confidence(argument))
        for argument in _items(entry, "arguments", dict)
    ]
    if not all(role for role, _, _ in pieces):
        raise BadRecord('a "role" is empty', "Name it, or remove the argument")
    own, arguments = take_arguments(in_order(pieces), omissions)
    sense, lemma = _field(entry, "sense", str, ""), _field(entry, "lemma", str, "")
    return Predicate(head, own or tuple(spans), sense, lemma, arguments, _confidence(entry))


def _confidence(entry: Record) -> float | None:
    confidence = entry.get("confidence")
    if confidence is not None and type(confidence) not in (int, float):
        raise BadRecord(f'"confidence" must be a number, not {repr(confidence)[:40]}')
    return confidence
