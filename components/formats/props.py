"""Writes CoNLL-2005's props file, which the official scorer takes, and the words file beside it."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from components.annotations import Sentence
from components.formats import columns
from components.formats.brackets import predicate_columns
from components.formats.paths import partner, partner_names
from components.formats.streams import replacing


def render(sentence: Sentence) -> str:
    lemmas, _, brackets = predicate_columns(sentence, [""] * len(sentence.tokens), columns.short_sense)
    return columns.format_table([lemmas, *brackets])


def write(stream: TextIO, sentences: Iterable[Sentence]) -> None:
    stream.writelines(map(render, sentences))


def saving_words(path: Path, sentences: Iterable[Sentence], files: ExitStack) -> Iterator[Sentence]:
    """Pass the sentences on, and write their words, if they have any, to the partner of the props `path`."""
    words_path = partner(path, "props", "words") or next(partner_names(path, "props", "words"), None)
    stream = None
    wordless: list[str] = []
    for sentence in sentences:
        wordless.append(columns.format_table([sentence.words]))
        if words_path and not stream and sentence.tokens and columns.has_words(sentence):
            stream = files.enter_context(replacing(words_path))
        if stream:
            stream.writelines(wordless)
            wordless.clear()
        yield sentence
