"""What the LSTM peers share: our network's weights as plain arrays, and its input as NumPy batches."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from benchmarks.accuracy import f1
from benchmarks.peers.buckets import buckets, padded
from benchmarks.peers.cases import Case, cases_of, gold_tags, labelled
from benchmarks.results import Reading
from benchmarks.timing import fastest
from components.annotations import Sentence
from components.vocabulary import Vocabulary

BATCH_WORDS = 2048  # in labelling, counted once per predicate
FOLDED = str.maketrans("123456789‘’“”", "000000000''\"\"")


class Rows(NamedTuple):
    """One row for each of P predicates."""

    words: Any  # [P, T]
    lengths: Any  # [P]
    heads: Any  # [P]


@dataclass(frozen=True)
class Words:
    """A vocabulary's ids, looked up in Python."""

    words: Sequence[str]
    roles: Sequence[str]

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.words)}

    def ids(self, sentences: Sequence[Sentence]) -> list[list[int]]:
        return [[self._ids.get(word.lower().translate(FOLDED), 0) for word in own.words] for own in sentences]

    def training_batches(self, sentences: Sequence[Sentence], tokens: int) -> list[tuple[Rows, np.ndarray]]:
        """With their tags. As in ours, `tokens` counts a sentence once, and its predicates stay together."""
        sentences, batches = [own for own in sentences if own.predicates], []
        for bucket in buckets([len(own.tokens) for own in sentences], tokens):
            group = [sentences[index] for index in bucket]
            cases = cases_of(group)
            batches.append((_rows(self.ids(group), cases), padded(gold_tags(group, cases, self.roles))))
        return [batches[index] for index in np.random.default_rng(1).permutation(len(batches))]

    def label(
        self,
        decode: Callable[[Rows], list[list[int]]],
        sentences: Sequence[Sentence],
        few_shapes: bool = False,
    ) -> list[Sentence]:
        """`few_shapes` pads further, for a peer that compiles once for each shape."""
        ids, cases = self.ids(sentences), cases_of(sentences)
        paths: dict[Case, list[int]] = {}
        for own, shape in (_few_shapes if few_shapes else _any_shapes)(cases):
            paths |= dict(zip(own, decode(_rows(ids, own, shape)), strict=False))
        return labelled(sentences, paths, self.roles)


@dataclass(frozen=True)
class Tagger(Words):
    """Zhou and Xu's network. Stock cells have no peepholes, so those are left out."""

    context: int
    embeddings: np.ndarray
    layers: list[list[np.ndarray]]  # kernel, recurrent kernel and bias; gates in the order i, f, c, o
    output: list[np.ndarray]  # kernel [K, units] and bias
    crf: list[np.ndarray]  # transitions, first, last

    @classmethod
    def of(cls, network: Any, vocabulary: Vocabulary) -> Self:
        head = network.heads["propbank"]
        return cls(
            vocabulary.words,
            vocabulary.schemes["propbank"].roles,
            network.spec.predicate_context,
            network.encoder.words.get_weights()[0],
            [layer.get_weights()[:3] for layer in head.tagger.stack],
            [head.roles.kernel.numpy(), head.roles.bias.numpy()],
            head.roles.crf.get_weights(),
        )


def training_rate(
    name: str, step: Callable[..., float], words: Words, sentences: Sequence[Sentence], tokens: int
) -> Reading:
    """Sentences a second over an epoch of ready batches."""
    batches = words.training_batches(sentences, tokens)
    step(*batches[0])
    seconds, _ = fastest(lambda: [step(*batch) for batch in batches], passes=2)
    return Reading(name=name, value=len(sentences) / seconds)


def labelling_rate(
    name: str, decode: Callable[..., Any], words: Words, gold: Sequence[Sentence], few_shapes: bool = False
) -> Reading:
    """Sentences a second, after a pass that traces or compiles."""
    words.label(decode, gold if few_shapes else gold[:8], few_shapes)
    seconds, predicted = fastest(lambda: words.label(decode, gold, few_shapes), passes=2)
    return Reading(name=name, value=len(gold) / seconds, accuracy=f1(gold, predicted))


def _rows(ids: Sequence[Sequence[int]], cases: Sequence[Case], shape: tuple[int, int] | None = None) -> Rows:
    words = padded([ids[case.sentence] for case in cases], shape)
    lengths, heads = padded([[case.length for case in cases], [case.head for case in cases]], (2, len(words)))
    return Rows(words, lengths, heads)


def _any_shapes(cases: Sequence[Case]) -> Iterator[tuple[list[Case], tuple[int, int] | None]]:
    for bucket in buckets([case.length for case in cases], BATCH_WORDS):
        yield [cases[index] for index in bucket], None


def _few_shapes(cases: Sequence[Case]) -> Iterator[tuple[list[Case], tuple[int, int] | None]]:
    widths, by_width = [round(10 * 1.3**step) for step in range(19)], defaultdict(list)
    for case in cases:
        by_width[next(width for width in widths if width >= case.length)].append(case)
    for width, own in by_width.items():
        batches = -(-len(own) * width // BATCH_WORDS)
        rows = -(-len(own) // batches)
        yield from ((own[first : first + rows], (rows, width)) for first in range(0, len(own), rows))
