"""Words and BIO tags: a column of tags to a predicate, or the sentence once for each predicate."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from components.annotations import Predicate, Sentence, Span
from components.formats import columns
from components.formats.columns import TAG, Column, Table
from components.formats.lines import Line
from components.formats.roles import Piece, take_arguments
from components.formats.streams import stem
from components.tagging import flatten

_ENTITIES_AND_CHUNKS = {"PER", "PERSON", "LOC", "GPE", "ORG", "MISC", "NP", "VP", "PP"}


def parse(path: Path, lines: Iterable[Line], omissions: Counter[str]) -> Iterator[Sentence]:
    held: Sentence | None = None
    first_tags, repeats = 0, False
    for table in columns.tables(path, lines, _is_comment):
        first_tags = first_tags or _first_tags(table)
        if first_tags > 1:
            omissions["cells between words and tags left out"] += (first_tags - 1) * len(table.lines)
        if len(table.columns) < first_tags:
            problem = f"this row has {len(table.columns)} columns, but tags start in column {first_tags + 1}"
            raise table.error(0, problem, "Give all sentences the same columns")
        tags = table.columns[first_tags:]
        found = [own for column in tags if (own := _predicate(table, column, omissions))]
        sentence = Sentence(*columns.read_tokens(table.columns[0]), document=stem(path))
        single = len(tags) == len(found) == 1
        again = held and repeats and single and held.words == sentence.words
        if held and again and all(found[0].head != earlier.head for earlier in held.predicates):
            found += held.predicates
        elif held:
            yield held
        held, repeats = replace(sentence, predicates=tuple(sorted(found, key=lambda p: p.head))), single
    if held:
        yield held


def _is_comment(line: str) -> bool:
    """`#` and `#tag` can be words."""
    return line[0] == "#" and not TAG.fullmatch(columns.cells(line)[-1])


def _first_tags(table: Table) -> int:
    """Most cells decide, so that a slip in one gets a message and does not hide its column."""
    mostly = (2 * sum(bool(TAG.fullmatch(cell)) for cell in own) >= len(own) for own in table.columns)
    return next((index for index, tags in enumerate(mostly) if index and tags), 1)


def _predicate(table: Table, column: Column, omissions: Counter[str]) -> Predicate | None:
    pieces = _pieces(table, column, omissions)
    if not pieces:
        return None
    verbs = [span for role, span, _ in pieces if role in ("V", "v")]
    if not verbs:
        problem = "this column of tags has no B-V to mark its predicate"
        if any(role.upper() in _ENTITIES_AND_CHUNKS for role, _, _ in pieces):
            problem = "this looks like CoNLL-2003 named entities or CoNLL-2000 chunks, not semantic roles"
        remedy = "Give each column of tags one predicate, tagged B-V, and keep empty lines out of sentences"
        raise table.error(pieces[0][1].start, problem, remedy)
    if verbs[1:]:
        remedy = "Give each predicate its own column (B-C-V continues one), and each sentence an empty line"
        raise table.error(verbs[1].start, "this column of tags has a second B-V", remedy)
    own, arguments = take_arguments(pieces, omissions)
    return Predicate(verbs[0].start, own, arguments=arguments)


def _pieces(table: Table, column: Column, omissions: Counter[str]) -> list[Piece]:
    """BIO, and its relatives that also mark last (E, L) and only (S, U) words."""
    pieces: list[Piece] = []
    going_on = None
    for row, cell in enumerate(column):
        if not TAG.fullmatch(cell):
            raise table.error(row, f"{cell[:40]!r} is not a BIO tag", "Write B-ROLE, I-ROLE or O")
        place, role = cell[0].upper(), cell[2:]
        if place in "IEL" and role == going_on:
            pieces[-1] = role, Span(pieces[-1][1].start, row + 1), None
        elif role:
            if place in "IEL":
                omissions["spans that start without B-, read from their first tag"] += 1
            pieces.append((role, Span(row, row + 1), None))
        going_on = role if place in "BI" else None
    return pieces


def render(sentence: Sentence) -> str:
    size = len(sentence.tokens)
    tags = [_tags(predicate, size) for predicate in sentence.predicates]
    return columns.format_table([sentence.words, *(tags or [["O"] * size])])


def _tags(predicate: Predicate, size: int) -> Column:
    """Tags cannot overlap, and the predicate's own are the ones that must stay."""
    own = {row for span in predicate.spans for row in range(*span)}
    clear = (a for a in predicate.arguments if all(own.isdisjoint(range(*span)) for span in a.spans))
    tags = ["O"] * size
    for label, (start, end), _ in flatten(replace(predicate, arguments=tuple(clear)), "propbank"):
        tags[start:end] = [f"B-{label}"] + [f"I-{label}"] * (end - start - 1)
    return tags


def write(stream: TextIO, sentences: Iterable[Sentence]) -> None:
    stream.writelines(map(render, sentences))
