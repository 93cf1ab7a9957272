"""Refuses a file that was read well but lacks what its use needs: its words, or its roles."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from components.annotations import Sentence
from components.errors import bad_input
from components.formats.columns import has_words


def with_words(path: Path, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    for sentence in sentences:
        if not has_words(sentence):
            remedy = "Put a props file's words file beside it; merge Universal PropBank with its treebank"
            raise bad_input(path, None, "this file has labels but no words", remedy)
        yield sentence


def lacks_roles(sentence: Sentence) -> bool:
    """Whether nobody has looked for its predicates, as in plain CoNLL-U.

    FrameNet's releases have whole files of such sentences, which are part of the standard splits.
    """
    return not (sentence.predicates or sentence.exhaustive) and sentence.scheme == "propbank"


def with_roles(path: Path, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """The sentences, and after the last a refusal if all of them lack roles."""
    lacking = set()
    for sentence in sentences:
        lacking.add(lacks_roles(sentence))
        yield sentence
    if lacking == {True}:
        problem = "this file has words but no roles, as plain CoNLL-U does"
        raise bad_input(path, None, problem, "Give one with roles; `rolecall label` predicts them")
