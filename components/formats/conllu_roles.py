"""Universal PropBank's columns, to predicates and back. An argument given by its head is that one word."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from components.annotations import Argument, Predicate, Sentence, Span
from components.formats.columns import BLANK, UNKNOWN, Column, Table, format_cell, value
from components.formats.roles import Piece, in_order, split_pieces, take_arguments

ROLE_COLUMNS = ("UP:PRED", "UP:ARGHEADS", "UP:ARGSPANS")
_HEADS_ONLY = "arguments marked by their head alone, read as that one word"
_ENTRY = re.compile(r"(.+):(\d{1,9})(?:-(\d{1,9}))?")
_Marked = tuple[int, str, list[Piece], bool]  # a predicate's row, its sense, its pieces, whether just heads


def read_roles(
    table: Table, named: Mapping[str, Column], role_columns: Sequence[Column], omissions: Counter[str]
) -> tuple[Predicate, ...]:
    """`role_columns` are release 1.0's senses and its column to a predicate; 2.0's are among `named`."""
    predicates = []
    marked = _in_columns(table, *role_columns) if role_columns else _in_lists(table, named, omissions)
    for head, sense, pieces, heads_only in marked:
        own, arguments = take_arguments(pieces, omissions)
        if heads_only and arguments:
            omissions[_HEADS_ONLY] += len(arguments)
        sense = "" if sense == UNKNOWN else sense
        predicates.append(Predicate(head, own or (Span(head, head + 1),), sense, arguments=arguments))
    return tuple(predicates)


def _in_columns(table: Table, senses: Column, *roles: Column) -> Iterator[_Marked]:
    heads = [row for row, sense in enumerate(senses) if value(sense)]
    if len(roles) < len(heads) or any(value(cell) for spare in roles[len(heads) :] for cell in spare):
        problem = f"this sentence marks {len(heads)} predicates but has {len(roles)} columns of arguments"
        remedy = "Give each predicate a sense and one column, or name the columns in # global.columns ="
        raise table.error(0, problem, remedy)
    for head, column in zip(heads, roles, strict=False):
        pieces: list[Piece] = []
        for row, cell in enumerate(column):
            if re.search(r"[*:]|^[BI]-|^\d+$", cell):
                problem = (
                    f"{cell[:40]!r} is not a role, as Universal PropBank 1.0 has on each argument's head"
                )
                raise table.error(row, problem, "For spans, use the columns of release 2.0: docs/formats.md")
            pieces += [(role, Span(row, row + 1), None) for role in value(cell).split("|") if role]
        yield head, senses[head], pieces, True


def _in_lists(table: Table, named: Mapping[str, Column], omissions: Counter[str]) -> Iterator[_Marked]:
    blank = ["_"] * len(table.lines)
    rows = zip(*(named.get(name, blank) for name in ROLE_COLUMNS), strict=True)
    for row, (sense, heads, spans) in enumerate(rows):
        entries = (value(spans) or value(heads)).split("|") if value(spans) or value(heads) else []
        if sense not in BLANK:
            pieces = list(dict.fromkeys(_piece(table, row, entry) for entry in entries))
            if len(pieces) < len(entries):  # the release repeats a span that has two heads
                omissions["repeated arguments read once"] += len(entries) - len(pieces)
            yield row, sense, in_order(pieces), spans in BLANK
        elif entries:
            raise table.error(row, "this row has arguments but no UP:PRED", f"Write its sense, or {UNKNOWN}")


def _piece(table: Table, row: int, entry: str) -> Piece:
    match = _ENTRY.fullmatch(entry.strip())
    if not match or not 1 <= int(match[2]) <= int(match[3] or match[2]) <= len(table.lines):
        problem = f"{entry[:40]!r} is no argument of a sentence of {len(table.lines)} words"
        raise table.error(row, problem, "Write ROLE:HEAD or ROLE:FIRST-LAST, counting from 1, with | between")
    return match[1], Span(int(match[2]) - 1, int(match[3] or match[2])), None


def role_cells(sentence: Sentence) -> dict[str, list[str]]:
    """Release 2.0's three cells, by the number of each predicate's word."""
    cells: dict[str, list[str]] = {}
    for predicate in sentence.predicates:
        own = predicate.spans != (Span(predicate.head, predicate.head + 1),)
        pieces = split_pieces([*predicate.arguments, *[Argument("V", predicate.spans)] * own])
        labelled = [(format_cell(label).replace("|", "_"), span) for label, span, _ in pieces]
        heads = [(label, _head(sentence, span)) for label, span in labelled]
        entries = [
            format_cell(value(predicate.sense) or UNKNOWN),
            "|".join(f"{label}:{head}" for label, head in heads) if all(head for _, head in heads) else "",
            "|".join(f"{label}:{start + 1}-{end}" for label, (start, end) in labelled),
        ]
        cells.setdefault(str(predicate.head + 1), [entry or "_" for entry in entries])
    return cells


def _head(sentence: Sentence, span: Span) -> int | None:
    """The number of the word that ties a span to the rest of its tree; None without a tree."""
    rows = range(*span)
    tops = [
        row
        for row in rows
        if len(rows) == 1
        or (up := sentence.tokens[row].governor) == row
        or (up is not None and up not in rows)
    ]
    if not tops:
        return None
    return min(tops, key=lambda row: sentence.tokens[row].dependency == "punct") + 1
