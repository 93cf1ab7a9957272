"""Our JSON Lines: a sentence to a line, as `rolecall label` prints it and as the stages pass it on."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from components.annotations import Sentence
from components.errors import bad_input
from components.formats.json_reading import BadRecord, from_json
from components.formats.json_writing import Record, to_json
from components.formats.lines import Line
from components.formats.streams import stem

__all__ = ["from_json", "parse", "render", "to_json", "write"]


def parse(path: Path, lines: Iterable[Line], omissions: Counter[str]) -> Iterator[Sentence]:
    for number, line in lines:
        if not line or line.startswith(("#", "//", "```")):
            continue
        try:
            if line[0] == "[" or line == "{":
                raise BadRecord("this is a JSON list, or JSON spread over lines", "Write one {...} to a line")
            record = json.loads(line, object_pairs_hook=_without_repeats)
            if "\\ud" in line.lower():
                json.dumps(record, ensure_ascii=False).encode()  # refuses half of a surrogate pair
            sentence = from_json(record, omissions)
        except BadRecord as error:
            raise bad_input(path, number, *error.args) from None
        except (ValueError, RecursionError) as error:
            reason = (
                f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
            )
            remedy = "Write one whole JSON object to a line, with straight double quotes"
            raise bad_input(path, number, f"this line is not JSON ({reason})", remedy) from None
        yield sentence if sentence.document else replace(sentence, document=stem(path))


def _without_repeats(pairs: list[tuple[str, Any]]) -> Record:
    record = dict(pairs)
    if len(record) < len(pairs):
        name = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise BadRecord(f'"{name[:40]}" is given twice in one object', "Keep one")
    return record


def render(sentence: Sentence) -> str:
    return json.dumps(to_json(sentence), ensure_ascii=False) + "\n"


def write(stream: TextIO, sentences: Iterable[Sentence]) -> None:
    stream.writelines(map(render, sentences))
