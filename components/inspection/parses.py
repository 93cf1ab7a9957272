"""Dependency parses: finding a sentence's own, and distances within one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from components import formats
from components.annotations import Sentence
from components.errors import bad_input

Parses = Mapping[tuple[str, ...], tuple[int | None, ...]]  # governors, by a sentence's words


def read_parses(names: Iterable[Path]) -> Parses:
    """Files, folders or globs. Of two parses of the same words, the first is kept."""
    parses: dict[tuple[str, ...], tuple[int | None, ...]] = {}
    for name in names:
        found = False
        for path in formats.expand([name]):
            for sentence in formats.read(path):
                governors = tuple(token.governor for token in sentence.tokens)
                if any(governor is not None for governor in governors):
                    parses.setdefault(sentence.words, governors)
                    found = True
        if not found:
            raise bad_input(
                name, None, "there are no dependency parses here", "Name CoNLL-U files with heads"
            )
    return parses


def with_parse(sentence: Sentence, parses: Parses) -> Sentence:
    if sentence.words not in parses:
        return sentence
    pairs = zip(sentence.tokens, parses[sentence.words], strict=True)
    return replace(sentence, tokens=tuple(replace(token, governor=governor) for token, governor in pairs))


def tree_distances(sentence: Sentence, origin: int) -> tuple[int | None, ...]:
    """The edges between `origin` and each word: Zhou and Xu's syntactic distance. None without a path."""
    neighbours: list[list[int]] = [[] for _ in sentence.tokens]
    for place, token in enumerate(sentence.tokens):
        if token.governor is not None:
            neighbours[place].append(token.governor)
            neighbours[token.governor].append(place)
    distances, reached = {origin: 0} if neighbours[origin] else {}, [origin]
    for place in reached:
        for other in neighbours[place]:
            if other not in distances:
                distances[other] = distances[place] + 1
                reached.append(other)
    return tuple(map(distances.get, range(len(neighbours))))
