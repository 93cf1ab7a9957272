"""What the CoNLL layouts share: a table to a sentence, with a row to a token."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

from components.annotations import Predicate, Sentence, Token
from components.errors import RolecallError, bad_input
from components.formats.lines import Line

MAX_ROWS = 20_000
_MAX_CELLS = MAX_ROWS + 20  # no row needs more: a long line of prose is not cut into all its words
BLANK = ("-", "_")
UNKNOWN = "?"  # marks a predicate's row where its lemma or sense is not known
NO_WORD = "[WORD]"  # stands for each word of a file that has none, as in PropBank's skeletons
SENSE_NUMBER = re.compile(r"\d+|LV|XX|YY")
TAG = re.compile(r"O|[BIESLU]-\S+", re.IGNORECASE)

Column = Sequence[str]
Row = tuple[int, list[str]]


@dataclass(frozen=True, slots=True)
class Table:
    """One sentence of a file."""

    path: Path
    lines: Sequence[int]
    columns: Sequence[Column]

    def error(self, row: int, problem: str, remedy: str) -> RolecallError:
        return bad_input(self.path, self.lines[row], problem, remedy)


def cells(line: str) -> list[str]:
    # Only spaces and tabs separate: a no-break space can be part of a word.
    return line.split(None, _MAX_CELLS) if line.isascii() else re.split(r"[ \t]+", line, maxsplit=_MAX_CELLS)


def conllu_cells(line: str) -> list[str]:
    """Where tabs separate CoNLL-U's ten columns, FORM, LEMMA and MISC may hold spaces."""
    tabbed = [cell for padded in line.split("\t", _MAX_CELLS) if (cell := padded.strip(" "))]
    whole = len(tabbed) >= 10 and " " not in "".join([tabbed[0], *tabbed[3:9], *tabbed[10:]])
    return tabbed if whole else cells(line)


def ends_like_row(line: str) -> bool:
    return bool(re.search(r"\s(-|(\([^\s(*]+)*\*\)*)$", line[-500:]))


def is_comment(line: str) -> bool:
    """CoNLL-2005's rows start with a word, which can be `#`. CoNLL-U's `# text =` can end like one."""
    return line.startswith("#") and (not ends_like_row(line) or bool(re.match(r"# ?\w+ ?= ", line)))


def tables(path: Path, lines: Iterable[Line], comment: Callable[[str], bool] = is_comment) -> Iterator[Table]:
    """The sentences of a layout in which only empty lines separate them."""
    rows: list[Row] = []
    for number, line in lines:
        if line and not comment(line):
            add_row(path, rows, (number, cells(line)))
        elif rows and not line:
            yield table_of(path, rows)
            rows = []
    if rows:
        yield table_of(path, rows)


def numbered_tables(path: Path, lines: Iterable[Line]) -> Iterator[Table]:
    """The sentences of a layout whose third column counts tokens, so that empty lines do not matter."""
    rows: list[Row] = []
    first = None
    for number, line in lines:
        if not line or line[0] == "#":
            continue
        row = cells(line)
        if len(row) < 8:
            problem = f"this row has {len(row)} columns, and this layout has at least 8"
            raise bad_input(path, number, problem, "Complete it, or put # before a comment")
        if first is None:
            first = int(row[2] == "1")
        if rows and row[2] == str(first):
            yield table_of(path, rows)
            rows = []
        if row[2] != str(first + len(rows)):
            problem = f"the token number is {row[2]!r} where {first + len(rows)} is due"
            raise bad_input(path, number, problem, "Restore the missing row, or renumber the sentence")
        add_row(path, rows, (number, row))
    if rows:
        yield table_of(path, rows)


def add_row(path: Path, rows: list[Row], row: Row) -> None:
    if len(rows) == MAX_ROWS:
        raise bad_input(path, rows[0][0], f"this sentence has over {MAX_ROWS:,} tokens", "Split it")
    if rows and len(row[1]) != len(rows[0][1]):
        problem = f"this row has {len(row[1])} columns, but line {rows[0][0]} has {len(rows[0][1])}"
        remedy = "Fill every cell, keep spaces out of cells, and put an empty line between sentences"
        raise bad_input(path, row[0], problem, remedy)
    rows.append(row)


def table_of(path: Path, rows: list[Row]) -> Table:
    return Table(path, [number for number, _ in rows], list(zip(*(row for _, row in rows), strict=True)))


def value(cell: str) -> str:
    return "" if cell in BLANK else cell


def read_tokens(
    words: Column, pos: Column = (), parse: Column = (), lemmas: Column = (), **other: Column
) -> tuple[str, tuple[Token, ...]]:
    """A sentence's text and tokens from its columns; `other` names those that only a conversion needs."""
    if all(cell == "*" for cell in parse):
        parse = ()
    # A column of brackets is empty only as a whole: a `*` within one says "still inside".
    other = {name: column for name, column in other.items() if any(cell != "*" for cell in column)}
    tokens, start = [], 0
    filled = [column or repeat("") for column in (lemmas, pos, parse)]
    for row, (word, lemma, tag, bit) in enumerate(zip(words, *filled, strict=False)):
        rest = tuple((name, column[row]) for name, column in other.items() if column[row] not in BLANK)
        tokens.append(Token(word, start, start + len(word), value(lemma), value(tag), value(bit), other=rest))
        start += len(word) + 1
    return " ".join(words), tuple(tokens)


def has_words(sentence: Sentence) -> bool:
    """False for a sentence of a props file alone or of a skeleton: it can be scored, but not labelled."""
    return not sentence.tokens or any(token.text != NO_WORD for token in sentence.tokens)


def other_column(sentence: Sentence, name: str, blank: str = "-") -> Column:
    return [dict(token.other).get(name) or blank for token in sentence.tokens]


def syntax_columns(sentence: Sentence) -> list[Column]:
    """Word, part of speech and parse bit."""
    return [sentence.words, [t.pos for t in sentence.tokens], [t.parse or "*" for t in sentence.tokens]]


def short_sense(predicate: Predicate) -> str:
    """`01` for `sell.01`. A sense that the lemma and a number would not give back stays whole."""
    lemma, _, number = predicate.sense.rpartition(".")
    return (
        number if lemma and lemma == predicate.lemma and SENSE_NUMBER.fullmatch(number) else predicate.sense
    )


def format_table(columns: Sequence[Column]) -> str:
    """Tab-separated rows and the empty line after them. Nothing for a sentence without tokens."""
    rows = ["\t".join(map(format_cell, row)) + "\n" for row in zip(*columns, strict=True)]
    return "".join(rows) + "\n" if rows else ""


def format_cell(text: str) -> str:
    return text if text.isalnum() else re.sub(r"[ \t-\r\x1c-\x1f]|^[\s\ufeff]|\s$", "_", text) or "-"


def place_columns(sentence: Sentence) -> list[Column]:
    """Document, part and token number."""
    size = len(sentence.tokens)
    document = re.sub(r"^[#{\[<]", "_", sentence.document)  # these would start a comment or another layout
    return [[document] * size, [sentence.part or "0"] * size, [str(row) for row in range(size)]]
