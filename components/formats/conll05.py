"""CoNLL-2005: a props file with or without its words file, or their columns joined in one."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from pathlib import Path
from typing import TextIO

from components.annotations import Sentence
from components.errors import bad_input
from components.formats import columns
from components.formats.brackets import predicate_columns, read_predicates
from components.formats.columns import Column, Table
from components.formats.lines import Line, read_lines
from components.formats.paths import partner
from components.formats.streams import stem


def parse(path: Path, lines: Iterable[Line], omissions: Counter[str]) -> Iterator[Sentence]:
    words_path = partner(path, "props", "words")
    word_lists = _word_lists(words_path) if words_path else iter(())
    target = None
    for table in columns.tables(path, lines):
        if target is None:
            target = _target_column(table)
        if _target_column(table) != target:
            problem = f"earlier sentences have their target lemmas in column {target + 1}, but not this one"
            raise table.error(0, problem, "Give all the same columns, and put # before a comment")
        before, lemmas, brackets = (
            list(table.columns[:target]),
            table.columns[target],
            table.columns[target + 1 :],
        )
        if not before and words_path:
            line, words = next(word_lists, (None, []))
            if len(words) != len(lemmas):
                place = f"{words_path}:{line}" if line else f"the end of {words_path}"
                problem = f"this sentence has {len(lemmas)} rows, but there are {len(words)} words at {place}"
                raise table.error(0, problem, "Give both files the same rows")
            before = [words]
        senses = before.pop() if _ends_in_senses(before, lemmas) else ["-"] * len(lemmas)
        predicates = read_predicates(table, lemmas, senses, brackets, omissions)
        if len(predicates) != sum(lemma not in columns.BLANK for lemma in lemmas):
            problem = "this sentence does not have one column of arguments for each target lemma"
            raise table.error(0, problem, "Add the column, or write - for a word that is no predicate")
        text, tokens = columns.read_tokens(**_named(before or [[columns.NO_WORD] * len(lemmas)]))
        yield Sentence(text, tokens, predicates, document=stem(path))
    if words_path and not target and (extra := next(word_lists, None)):
        problem = f"this sentence comes after the end of {path}"
        raise bad_input(words_path, extra[0], problem, "Give both files the same rows")


def _word_lists(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each sentence's first line and its words. `#` and `#tag` are words; `# a note` is not."""
    lines = (line for line in read_lines(path) if not re.match(r"#\S*[ \t]", line[1]))
    for filled, group in groupby(lines, lambda line: bool(line[1])):
        if filled:
            rows = list(islice(group, columns.MAX_ROWS + 1))  # more than any sentence of props
            for number, word in rows:
                if len(columns.cells(word)) > 1:
                    raise bad_input(path, number, "this line has several words", "Write one word to a line")
            yield rows[0][0], [word for _, word in rows]


def _has_brackets(column: Column) -> bool:
    return any("*" in cell for cell in column)


def _target_column(table: Table) -> int:
    """The last column without brackets: how many come before it depends on which files were joined."""
    for index in reversed(range(len(table.columns))):
        if not _has_brackets(table.columns[index]):
            return index
    raise table.error(0, "there is no column of target lemmas", "Put one before the columns of brackets")


def _ends_in_senses(before: Sequence[Column], lemmas: Column) -> bool:
    if len(before) < 2 or _has_brackets(before[-1]):
        return False
    filled = [
        (cell, lemma) for cell, lemma in zip(before[-1], lemmas, strict=True) if cell not in columns.BLANK
    ]
    return all(lemma != "-" and (len(before) > 2 or cell[-1].isdigit()) for cell, lemma in filled)


def _named(before: Sequence[Column]) -> dict[str, Column]:
    """The release's scripts join word, POS, parse, entity; its overview has word, entity, POS, parse."""
    rest = list(before[1:])
    places = {"pos": 0, "parse": 0, "entity": -1}
    if rest and all("*" in cell for cell in rest[0]):
        places = {"entity": 0, "pos": 0, "parse": -1}
    named = {name: rest.pop(place) for name, place in places.items() if rest}
    return {"words": before[0], **named, **{f"extra_{n}": column for n, column in enumerate(rest, 1)}}


def render(sentence: Sentence) -> str:
    """Joined columns: word, POS, parse, entity, sense, target, arguments."""
    lemmas, senses, brackets = predicate_columns(sentence, [""] * len(sentence.tokens), columns.short_sense)
    entity = columns.other_column(sentence, "entity", "*")
    return columns.format_table([*columns.syntax_columns(sentence), entity, senses, lemmas, *brackets])


def write(stream: TextIO, sentences: Iterable[Sentence]) -> None:
    stream.writelines(map(render, sentences))
