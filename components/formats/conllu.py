"""CoNLL-U, plain or with Universal PropBank's columns: its comments, rows and sentences."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from components.annotations import Sentence
from components.errors import bad_input
from components.formats import columns, conllu_roles, conllu_words
from components.formats.columns import Column, Row, Table
from components.formats.conllu_roles import ROLE_COLUMNS
from components.formats.conllu_words import WORD_COLUMNS
from components.formats.demands import lacks_roles
from components.formats.lines import Line
from components.formats.streams import stem

LOOK_AHEAD = 1000  # sentences, among which a file that does not declare its columns shows its roles
_NOTE = re.compile(r"#\s*(?:(global\.columns|newdoc id|text|propbank)\s*=|(sent_id)\b\s*=?)\s*(.*)", re.I)
_NOT_ALL_MARKED = ("no-up", "diff-number-tokens", "partial")  # values of `# propbank`; the last is ours


@dataclass
class _Block:
    """One sentence's lines."""

    notes: dict[str, str]
    rows: list[Row] = field(default_factory=list)  # of words
    multiwords: dict[int, tuple[int, list[str]]] = field(default_factory=dict)  # first word: end, cells
    empty_nodes: int = 0


def parse(path: Path, lines: Iterable[Line], omissions: Counter[str]) -> Iterator[Sentence]:
    blocks = _blocks(path, lines)
    # In release 1.0, a sentence without predicates has ten columns, just like a plain one.
    ahead = list(islice(blocks, LOOK_AHEAD))
    seen_roles = any(len(b.rows[0][1]) > len(WORD_COLUMNS) for b in ahead if "global.columns" not in b.notes)
    for block in chain(ahead, blocks):
        table = columns.table_of(path, block.rows)
        declared = _declared(block.notes)
        named, role_columns = _by_name(table, declared, omissions) if declared else _by_place(table)
        if block.empty_nodes:
            omissions["empty nodes left out"] += block.empty_nodes
            named.pop("DEPS", None)  # it would point at them
        multiwords = {
            first: (end, dict(zip(declared or WORD_COLUMNS, cells, strict=False)))
            for first, (end, cells) in block.multiwords.items()
        }
        text, tokens = conllu_words.read_words(table, named, multiwords, block.notes.get("text"), omissions)
        seen_roles = seen_roles or bool(role_columns)
        annotated = "UP:PRED" in named or (seen_roles and not declared)
        yield Sentence(
            text,
            tokens,
            conllu_roles.read_roles(table, named, role_columns, omissions),
            document=block.notes.get("newdoc id") or stem(path),
            part=block.notes.get("sent_id", ""),
            exhaustive=annotated and block.notes.get("propbank") not in _NOT_ALL_MARKED,
        )


def _declared(notes: dict[str, str]) -> list[str]:
    return notes.get("global.columns", "").upper().replace("UP:PREDS", "UP:PRED").split()


def _blocks(path: Path, lines: Iterable[Line]) -> Iterator[_Block]:
    """Word numbers separate the sentences, so that empty lines do not matter."""
    block = _Block({})
    notes: dict[str, str] = {}
    for number, line in lines:
        if not line or line[0] == "#":
            if note := _NOTE.match(line):
                notes[(note[1] or note[2]).lower()] = note[3]
            continue
        cells = columns.conllu_cells(line)
        if not (label := re.fullmatch(r"(\d{1,9})(?:([-.])(\d{1,9}))?", cells[0])):
            problem = f"this row starts with {cells[0][:40]!r}, which is no word number"
            raise bad_input(path, number, problem, "Separate cells by tabs or spaces; put # before a comment")
        if block.rows and cells[0].partition("-")[0] in ("1", "0.1"):
            yield block
            lasting = {name: block.notes.get(name) for name in ("global.columns", "newdoc id")}
            block = _Block({name: note for name, note in lasting.items() if note})
        block.notes |= notes
        notes = {}
        if label[2] == ".":
            block.empty_nodes += 1
        elif int(label[1]) != len(block.rows) + 1:
            problem = f"the word number is {cells[0]!r} where {len(block.rows) + 1} is due"
            raise bad_input(path, number, problem, "Restore the missing row, or renumber the sentence")
        elif label[2]:
            block.multiwords[len(block.rows)] = int(label[3]), cells
        else:
            columns.add_row(path, block.rows, (number, cells))
    if block.rows:
        yield block


def _by_name(
    table: Table, names: Sequence[str], omissions: Counter[str]
) -> tuple[dict[str, Column], Sequence[Column]]:
    if len(names) != len(table.columns):
        problem = f"this row has {len(table.columns)} columns, but global.columns names {len(names)}"
        raise table.error(0, problem, "Fill every cell, or correct that line")
    for name in names:
        if name not in (*WORD_COLUMNS, *ROLE_COLUMNS):
            if name.startswith("UP:"):
                remedy = f"Give the roles as {', '.join(ROLE_COLUMNS)}"
                raise table.error(0, f"Rolecall does not read the column {name[:40]}", remedy)
            omissions[f"cells of the column {name[:40]} left out"] += len(table.lines)
    return dict(zip(names, table.columns, strict=True)), ()


def _by_place(table: Table) -> tuple[dict[str, Column], Sequence[Column]]:
    """The columns by name and, in release 1.0, the senses followed by a column to a predicate."""
    if len(table.columns) < len(WORD_COLUMNS):
        problem = f"this row has {len(table.columns)} columns, and CoNLL-U has at least {len(WORD_COLUMNS)}"
        raise table.error(0, problem, "Write _ in empty cells, or name the columns in # global.columns =")
    named, rest = dict(zip(WORD_COLUMNS, table.columns, strict=False)), table.columns[len(WORD_COLUMNS) :]
    if {"Y", "y"} & set(named["DEPS"]):  # outside English, a flag and the sense replace the last two
        flags, senses = named.pop("DEPS"), named.pop("MISC")
        marks = [columns.UNKNOWN if flag != "_" == s else s for flag, s in zip(flags, senses, strict=True)]
        return named, [marks, *rest]
    for row, (graph, misc) in enumerate(zip(named["DEPS"], named["MISC"], strict=True)):
        if "Roleset=" in misc:
            problem = "this is an early Universal PropBank, with its roles in the MISC column"
            raise table.error(row, problem, "Use the final release 1.0, or 2.0")
        if not (graph in columns.BLANK or graph[0].isdigit()):
            problem = f"the ninth column holds {graph[:40]!r}, which is neither DEPS nor Y"
            raise table.error(
                row, problem, "Name the columns in a first line: # global.columns = ID FORM ..."
            )
    if len(rest) == len(ROLE_COLUMNS) and all(c == "_" or ":" in c for c in chain(*rest[1:])):
        return named | dict(zip(ROLE_COLUMNS, rest, strict=True)), ()
    return named, rest


def render(sentence: Sentence, roles: bool | None = None) -> str:
    """Release 2.0's thirteen columns; without `roles`, ten. By default it depends on the sentence."""
    if not sentence.tokens:
        return ""
    roles = not lacks_roles(sentence) if roles is None else roles
    text, rows = conllu_words.word_rows(sentence)
    notes = {"sent_id": sentence.part, "text": text}
    if roles:
        marks = conllu_roles.role_cells(sentence)
        rows = [[*row, *marks.get(row[0], ["_"] * len(ROLE_COLUMNS))] for row in rows]
        if not sentence.exhaustive:
            notes["propbank"] = "partial" if sentence.predicates else "no-up"
    comments = "".join(_comment(name, note) for name, note in notes.items() if note)
    return comments + "".join("\t".join(row) + "\n" for row in rows) + "\n"


def _comment(name: str, note: str) -> str:
    return f"# {name} = {' '.join(note.splitlines())}\n"


def write(stream: TextIO, sentences: Iterable[Sentence]) -> None:
    """Plain CoNLL-U for as long as the sentences lack roles."""
    roles, document = False, ""
    for sentence in filter(lambda sentence: sentence.tokens, sentences):
        if not roles and (roles := not lacks_roles(sentence)):
            stream.write(_comment("global.columns", " ".join([*WORD_COLUMNS, *ROLE_COLUMNS])))
        if sentence.document != document:
            stream.write(_comment("newdoc id", document := sentence.document))
        stream.write(render(sentence, roles))
