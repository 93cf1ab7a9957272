"""CoNLL-2012 (OntoNotes): eleven columns, a column to a predicate, and coreference."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TextIO

from components.annotations import Sentence
from components.formats import columns
from components.formats.brackets import predicate_columns, read_predicates, token_lemmas
from components.formats.lines import Line
from components.formats.streams import stem


def parse(path: Path, lines: Iterable[Line], omissions: Counter[str]) -> Iterator[Sentence]:
    for table in columns.numbered_tables(path, lines):
        if len(table.columns) < 11 or "*" in table.columns[8][0]:
            raise table.error(0, "this sentence lacks CoNLL-2012's columns", "Keep one layout to a file")
        documents, parts, _, words, pos, tree, lemmas, senses, word_sense, speaker, entity, *rest = (
            table.columns
        )
        # Releases for role labelling alone leave the last column out.
        coreference = rest.pop() if rest and not any("*" in cell for cell in rest[-1]) else ()
        predicates = read_predicates(table, lemmas, senses, rest, omissions)
        other = {"word_sense": word_sense, "speaker": speaker, "entity": entity, "coreference": coreference}
        text, tokens = columns.read_tokens(words, pos, tree, token_lemmas(lemmas, predicates), **other)
        document = columns.value(documents[0]) or stem(path)
        yield Sentence(text, tokens, predicates, document=document, part=parts[0])


def render(sentence: Sentence) -> str:
    lemmas, senses, brackets = predicate_columns(
        sentence, [token.lemma for token in sentence.tokens], columns.short_sense
    )
    return columns.format_table(
        [
            *columns.place_columns(sentence),
            *columns.syntax_columns(sentence),
            lemmas,
            senses,
            columns.other_column(sentence, "word_sense"),
            columns.other_column(sentence, "speaker"),
            columns.other_column(sentence, "entity", "*"),
            *brackets,
            columns.other_column(sentence, "coreference"),
        ]
    )


def write(stream: TextIO, sentences: Iterable[Sentence]) -> None:
    for place, section in groupby(sentences, lambda sentence: (sentence.document, sentence.part or "0")):
        document, part = map(columns.format_cell, place)
        stream.write(f"#begin document ({document}); part {part.zfill(3)}\n")
        stream.writelines(map(render, section))
        stream.write("#end document\n")
