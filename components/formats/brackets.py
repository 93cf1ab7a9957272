"""Predicates as CoNLL writes them: a marked row each, and a column of brackets such as `(ARG0*`."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from components.annotations import Argument, Predicate, Sentence, Span
from components.formats.columns import BLANK, SENSE_NUMBER, UNKNOWN, Column, Table, value
from components.formats.roles import Piece, outer_first, split_pieces, take_arguments

# Some releases repeat the label where it closes: `*A0)`.
_CELL = re.compile(r"((?:\([^()*]+)*)\*((?:[^()*]*\))*)")


def read_predicates(
    table: Table, lemmas: Column, senses: Column, brackets: Sequence[Column], omissions: Counter[str]
) -> tuple[Predicate, ...]:
    """The nth marked row owns the nth column. Senses mark the rows; without enough of them, lemmas do."""
    by_sense, by_lemma = (
        [row for row, c in enumerate(marks) if c not in BLANK] for marks in (senses, lemmas)
    )
    heads = by_sense if by_sense and len(by_sense) >= len(brackets) else by_lemma if brackets else by_sense
    if len(heads) != len(brackets):
        problem = f"this sentence marks {len(heads)} predicates but has {len(brackets)} columns of arguments"
        remedy = "Give each predicate a lemma or sense and one column, and keep empty lines out of sentences"
        raise table.error(0, problem, remedy)
    predicates = []
    for head, column in zip(heads, brackets, strict=True):
        own, arguments = take_arguments(_read_pieces(table, column), omissions)
        lemma, sense = ("" if marks[head] == UNKNOWN else value(marks[head]) for marks in (lemmas, senses))
        if lemma and SENSE_NUMBER.fullmatch(sense):
            sense = f"{lemma}.{sense}"
        predicates.append(Predicate(head, own or (Span(head, head + 1),), sense, lemma, arguments))
    return tuple(predicates)


def _read_pieces(table: Table, column: Column) -> list[Piece]:
    opened: list[tuple[str, int]] = []
    ends: dict[int, int] = {}
    stack: list[int] = []
    for row, cell in enumerate(column):
        if cell == "*":
            continue
        if not (match := _CELL.fullmatch(cell)):
            raise table.error(row, f"{cell[:40]!r} is not a bracket cell", "Write (ROLE*, *, *) or (ROLE*)")
        for label in match[1].split("(")[1:]:
            stack.append(len(opened))
            opened.append((label, row))
        for label in match[2].split(")")[:-1]:
            if not stack or label not in ("", opened[stack[-1]][0]):
                raise table.error(
                    row, f"{cell[:40]!r} closes a bracket that is not open", "Open or remove it"
                )
            ends[stack.pop()] = row + 1
    if stack:
        label, row = opened[stack[-1]]
        remedy = "End it with *) before the sentence ends, and keep empty lines out of sentences"
        raise table.error(row, f"({label[:40]} is never closed", remedy)
    return [(label, Span(start, ends[index]), None) for index, (label, start) in enumerate(opened)]


def token_lemmas(lemmas: Column, predicates: Sequence[Predicate]) -> Column:
    """The lemma column without the rows where it names a predicate."""
    heads = {predicate.head for predicate in predicates}
    return ["" if row in heads else lemma for row, lemma in enumerate(lemmas)]


def predicate_columns(
    sentence: Sentence, lemmas: Column, sense: Callable[[Predicate], str]
) -> tuple[Column, Column, list[Column]]:
    """The lemma column (`lemmas` on other rows), the sense column, and the bracket columns."""
    lemmas, senses, brackets = list(lemmas), [""] * len(lemmas), []
    for predicate in sorted(sentence.predicates, key=lambda predicate: predicate.head):
        if not senses[predicate.head]:  # a row can mark only one
            lemmas[predicate.head] = value(predicate.lemma) or UNKNOWN
            senses[predicate.head] = value(sense(predicate)) or UNKNOWN
            brackets.append(_bracket_column(predicate, len(lemmas)))
    return lemmas, senses, brackets


def _bracket_column(predicate: Predicate, size: int) -> Column:
    opening, closing = [""] * size, [""] * size
    ends: list[int] = []
    pieces = split_pieces([*predicate.arguments, Argument("V", predicate.spans)])
    for label, span, _ in sorted(pieces, key=lambda piece: outer_first(piece[1])):
        while ends and ends[-1] <= span.start:
            ends.pop()
        if not ends or span.end <= ends[-1]:  # brackets can nest, but not cross
            ends.append(span.end)
            opening[span.start] += "(" + re.sub(r"[()*]", "_", label)
            closing[span.end - 1] += ")"
    return [f"{left}*{right}" for left, right in zip(opening, closing, strict=True)]
