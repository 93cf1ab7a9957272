"""From an input line to a text and the fields that pass through, and from there to an output line."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from components.annotations import Sentence
from components.bulk.blocks import Line
from components.formats import jsonl
from components.formats.lines import MAX_LINE
from models.limits import MAX_CHARACTERS

OUR_FIELDS = {"source_file", "source_line", "text", "predicates", "tokens", "offsets", "scheme"}
SHOWN_BYTES = 10_000  # of a rejected line; its file and number lead to the rest
_DECODER = json.JSONDecoder(parse_int=float)  # `int` refuses thousands of digits
_BEFORE_NAME, _BEFORE_VALUE = re.compile(r'\s*[{,]\s*(?=")'), re.compile(r"\s*:\s*")


class Record(NamedTuple):
    text: str
    fields: Mapping[str, str]  # values as they were written, since parsing would round numbers


class Reject(NamedTuple):
    reason: str  # one of a few, for counting
    detail: str


def parse(line: Line, text_field: str) -> Record | Reject | None:
    """None is a blank line."""
    if len(line.content) > MAX_LINE:
        return Reject("over the limit", f"The line has over {MAX_LINE:,} bytes. Split it.")
    try:
        content = line.content.decode()
        if "\0" in content:  # as in UTF-16
            raise UnicodeError
    except UnicodeError:
        return Reject("not UTF-8", "Save the file as UTF-8. A gzip file's name must end in .gz.")
    if not content.strip():
        return None
    record = _parse_json(content, text_field) if line.is_json else Record(content, {})
    if isinstance(record, Record) and len(record.text) > MAX_CHARACTERS:
        detail = (
            f"The text has {len(record.text):,} characters, and the limit is {MAX_CHARACTERS:,}. Split it."
        )
        return Reject("over the limit", detail)
    return record


def _parse_json(content: str, text_field: str) -> Record | Reject:
    remedy = "Write one whole {...} to a line."
    try:
        values = _DECODER.decode(content)
        if not isinstance(values, dict):
            return Reject("not JSON", f"This is not an object. {remedy}")
        members = list(_members(content))
    except (ValueError, RecursionError) as error:
        where = (
            f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else "Too deep"
        )
        return Reject("not JSON", f"{where}. {remedy}")
    if len(members) > len(values):
        return Reject("not JSON", "A field is given twice. Keep one.")
    if not isinstance(text := values.get(text_field), str):
        return Reject("no text", f'There is no string in "{text_field}". Add it, or name the text field.')
    return Record(text, {name: value for name, value in members if not name == text_field == "text"})


def _members(content: str) -> Iterator[tuple[str, str]]:
    """The names in a valid JSON object, and the source text of their values."""
    end = 0
    while opening := _BEFORE_NAME.match(content, end):
        name, end = _DECODER.raw_decode(content, opening.end())
        colon = _BEFORE_VALUE.match(content, end)
        assert colon
        _, end = _DECODER.raw_decode(content, colon.end())
        yield name, content[colon.end() : end]


def render_result(line: Line, record: Record, sentence: Sentence) -> bytes:
    """A passed field that has one of our names gets `input_` before it, as often as makes it unique."""
    passed = ""
    for name, value in record.fields.items():
        if name in OUR_FIELDS:
            while name in record.fields:
                name = f"input_{name}"
        passed += f"{json.dumps(name, ensure_ascii=False)}: {value}, "
    return _render(line, jsonl.to_json(sentence), passed)


def render_reject(line: Line, reject: Reject) -> bytes:
    shown = line.content[:SHOWN_BYTES].decode(errors="backslashreplace")
    return _render(line, reject._asdict() | {"content": shown})


def _render(line: Line, fields: Mapping[str, Any], passed: str = "") -> bytes:
    ours = json.dumps({"source_file": line.file, "source_line": line.number, **fields}, ensure_ascii=False)
    # Half of a surrogate pair goes out as it came in: as a JSON escape.
    return f"{{{passed}{ours[1:]}\n".encode(errors="backslashreplace")
