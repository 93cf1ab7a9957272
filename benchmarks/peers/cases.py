"""A sentence with one of its predicates, which is what the peers run once each; and their tags."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.annotations import Sentence
from components.tagging import flatten, from_tags, to_tags, with_arguments

IMPOSSIBLE = -1e4


class Case(NamedTuple):
    sentence: int
    predicate: int
    head: int
    length: int


def cases_of(sentences: Sequence[Sentence]) -> list[Case]:
    return [
        Case(row, number, predicate.head, len(sentence.tokens))
        for row, sentence in enumerate(sentences)
        for number, predicate in enumerate(sentence.predicates)
    ]


def roles_of(sentences: Iterable[Sentence]) -> list[str]:
    """The first is unused, as in our vocabularies."""
    predicates = (predicate for sentence in sentences for predicate in sentence.predicates)
    return ["", *sorted({role for own in predicates for role, _, _ in flatten(own, "propbank")})]


def gold_tags(sentences: Sequence[Sentence], cases: Iterable[Case], roles: Sequence[str]) -> list[list[int]]:
    ids = {role: index for index, role in enumerate(roles)}
    pieces = ((flatten(sentences[c.sentence].predicates[c.predicate], "propbank"), c.length) for c in cases)
    return [to_tags(own, length, lambda role: ids.get(role, 0)) for own, length in pieces]


def labelled(
    sentences: Sequence[Sentence], paths: Mapping[Case, Sequence[int]], roles: Sequence[str]
) -> list[Sentence]:
    """The sentences with the arguments that these padded paths spell."""
    predicates = [list(sentence.predicates) for sentence in sentences]
    for case, path in paths.items():
        own, pieces = predicates[case.sentence], from_tags(path[: case.length], [1.0] * case.length, roles)
        own[case.predicate] = with_arguments(own[case.predicate], "propbank", pieces)
    return [replace(old, predicates=tuple(new)) for old, new in zip(sentences, predicates, strict=True)]


def bio_penalties(count: int) -> tuple[np.ndarray, np.ndarray]:
    """What keeps an I tag behind its own B or I: scores from row to column, and for the first word."""
    tags = np.arange(count)
    inside = (tags > 0) & (tags % 2 == 0)
    barred = inside & (tags[:, None] != tags) & (tags[:, None] != tags - 1)
    return (IMPOSSIBLE * barred).astype("float32"), (IMPOSSIBLE * inside).astype("float32")
