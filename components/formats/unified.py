"""Unified PropBank: document, sentence, token, word, POS, parse, frame file, roleset, arguments."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from components.annotations import Sentence
from components.formats import columns
from components.formats.brackets import predicate_columns, read_predicates, token_lemmas
from components.formats.lines import Line
from components.formats.streams import stem


def parse(path: Path, lines: Iterable[Line], omissions: Counter[str]) -> Iterator[Sentence]:
    for table in columns.numbered_tables(path, lines):
        documents, parts, _, words, pos, tree, lemmas, senses, *brackets = table.columns
        predicates = read_predicates(table, lemmas, senses, brackets, omissions)
        text, tokens = columns.read_tokens(words, pos, tree, token_lemmas(lemmas, predicates))
        document = columns.value(documents[0]) or stem(path)
        yield Sentence(text, tokens, predicates, document=document, part=parts[0])


def render(sentence: Sentence) -> str:
    lemmas, senses, brackets = predicate_columns(
        sentence, [token.lemma for token in sentence.tokens], lambda predicate: predicate.sense
    )
    return columns.format_table(
        [*columns.place_columns(sentence), *columns.syntax_columns(sentence), lemmas, senses, *brackets]
    )


def write(stream: TextIO, sentences: Iterable[Sentence]) -> None:
    seen: Counter[str] = Counter()
    for sentence in sentences:
        stream.write(render(replace(sentence, part=sentence.part or str(seen[sentence.document]))))
        seen[sentence.document] += 1
