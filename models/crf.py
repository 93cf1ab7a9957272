"""A linear-chain CRF over BIO tags: likelihood, best path, marginals and span probabilities."""

from functools import cached_property
from typing import Any

import keras
import numpy as np
from keras import ops

from models.batch import Tensor, length_mask, pick
from models.scan import scan

IMPOSSIBLE = -1e9
# Keeps the logarithm finite where no path leads. It only adds to the partition, so losses stay >= 0.
TINY = 1e-30
SHORTLIST = 24  # tags that Viterbi weighs. Its cost is their square, and a predicate uses a dozen at most.


class TagDistribution:
    """The distribution over tag sequences that a CRF gives one batch.

    Emissions are [B, T, K], lengths [B], transitions [K, K] from row to column, `first` and `last` [K].
    Results on padding are zero.
    """

    def __init__(self, emissions: Tensor, lengths: Tensor, transitions: Tensor, first: Tensor, last: Tensor):
        steps = ops.arange(ops.shape(emissions)[1], dtype="int32")
        self.lengths = ops.cast(lengths, "int32")
        self.real = length_mask(lengths, ops.shape(emissions)[1])
        self.is_last = steps[None, :] == self.lengths[:, None] - 1
        self.transitions = transitions
        # With the two borders folded into the emissions, the recursions need no special steps.
        emissions += ops.where((steps == 0)[None, :, None], first, 0.0)
        emissions += ops.where(self.is_last[:, :, None], last, 0.0)
        self.emissions = ops.where(self.real[:, :, None], emissions, 0.0)

    def log_likelihood(self, tags: Tensor) -> Tensor:
        """[B, T] tags -> [B]."""
        emitted = _at(self.emissions, tags)
        score = ops.sum(ops.where(self.real, emitted + self._steps_into(tags), 0.0), axis=1)
        return ops.minimum(score - self.log_partition, 0.0)  # rounding alone can pass zero

    @cached_property
    def log_partition(self) -> Tensor:
        at_end = ops.sum(ops.where(self.is_last[:, :, None], self._forward, 0.0), axis=1)
        return ops.where(self.lengths > 0, ops.logsumexp(at_end, axis=1), 0.0)

    def marginals(self) -> Tensor:
        """[B, T, K]: the probability of each tag at each word."""
        return self._marginals

    def best_path(self) -> Tensor:
        """[B, T] by Viterbi, over O and the tags that are likeliest anywhere in each sentence.

        Each tag of a path is at least as likely as the path. So the result is exact unless SHORTLIST
        different tags are all likelier than the best path, and it is a valid path even then.
        """
        count = self.transitions.shape[0]
        likeliest = ops.where(ops.arange(count) == 0, 2.0, ops.max(self._marginals, axis=1))
        tags = ops.top_k(likeliest, min(SHORTLIST, count))[1]
        rows = ops.arange(ops.shape(tags)[0], dtype="int32")
        steps = pick(self.transitions, tags[:, :, None], tags[:, None, :])
        emissions = _turn(pick(_turn(self.emissions), rows[:, None], tags))
        # Only scores go forward; the way back works out the one pointer that it needs.
        scores = _sweep(lambda previous: ops.max(previous[:, :, None] + steps, axis=1), emissions)
        into = _turn(steps)

        def step(following: Tensor, score: Tensor, is_last: Tensor) -> tuple[Tensor, Tensor]:
            score += ops.where(is_last[:, None], 0.0, pick(into, rows, following))
            place = ops.cast(ops.argmax(score, axis=1), "int32")
            return place, place

        places = _leftwards(step, ops.zeros_like(self.lengths), scores, self.is_last)
        return ops.where(self.real, pick(tags, rows[:, None], places), 0)

    def span_probabilities(self, tags: Tensor) -> Tensor:
        """[B, T]: at each B tag of a valid path, the probability of exactly that span with that role."""
        ahead = self.emissions + self._backward
        behind = _at(self._backward, tags)
        # By the Markov property: P(B here) * P(each I | the tag before it) * P(no further I | the last).
        inside = tags + tags % 2
        goes_on = pick(self.transitions, tags, inside) + _at(_next(ahead), inside) - behind
        goes_on = ops.where(_next(self.real), ops.exp(ops.minimum(goes_on, 0.0)), 0.0)
        continued = ops.logical_and(_next(tags) == inside, tags > 0)
        factors = ops.log(ops.where(continued, goes_on, 1 - goes_on) + TINY)
        ends = ops.cast(ops.reshape(ops.logical_not(continued), (-1,)), "int32")
        spans = ops.cumsum(ends) - ends  # the same number for the words of one span
        sums = ops.segment_sum(ops.reshape(factors, (-1,)), spans, ops.shape(spans)[0])
        rest = ops.reshape(ops.exp(ops.take(sums, spans, axis=0)), ops.shape(tags))
        return ops.where(tags % 2 == 1, _at(self.marginals(), tags) * rest, 0.0)

    def _steps_into(self, tags: Tensor) -> Tensor:
        return ops.pad(pick(self.transitions, tags[:, :-1], tags[:, 1:]), [(0, 0), (1, 0)])

    @cached_property
    def _marginals(self) -> Tensor:
        return ops.where(self.real[:, :, None], ops.softmax(self._forward + self._backward), 0.0)

    @cached_property
    def _forward(self) -> Tensor:
        weights = ops.exp(self.transitions)
        return _sweep(lambda previous: _log_matmul(previous, weights), self.emissions)

    @cached_property
    def _backward(self) -> Tensor:
        weights = ops.exp(ops.transpose(self.transitions))

        def step(following: Tensor, emitted: Tensor, is_last: Tensor) -> tuple[Tensor, Tensor]:
            scores = ops.where(is_last[:, None], 0.0, following)
            return _log_matmul(scores + emitted, weights), scores

        return _leftwards(step, ops.zeros_like(self.emissions[:, 0]), self.emissions, self.is_last)


def _sweep(arrive: Any, emissions: Tensor) -> Tensor:
    """Left to right: each word's emissions plus what `arrive` makes of the scores before it."""

    def step(arriving: Tensor, emitted: Tensor) -> tuple[Tensor, Tensor]:
        scores = arriving + emitted
        return arrive(scores), scores

    zeros = ops.zeros_like(emissions[:, 0])
    return _swap(scan(step, zeros, zeros, [_swap(emissions)]))


def _leftwards(step: Any, initial: Tensor, *inputs: Tensor) -> Tensor:
    """Scan [B, T, ...] inputs from the last word to the first."""
    return _swap(scan(step, initial, initial, [_swap(values) for values in inputs], reverse=True))


def _log_matmul(scores: Tensor, weights: Tensor) -> Tensor:
    """log(exp(scores) @ weights): a matrix product where logsumexp would need a [B, K, K] tensor."""
    peak = ops.stop_gradient(ops.max(scores, axis=1, keepdims=True))
    return ops.log(ops.matmul(ops.exp(scores - peak), weights) + TINY) + peak


def _at(values: Tensor, tags: Tensor) -> Tensor:
    return ops.take_along_axis(values, tags[:, :, None], axis=2)[:, :, 0]


def _next(values: Tensor) -> Tensor:
    return ops.concatenate([values[:, 1:], ops.zeros_like(values[:, :1])], axis=1)


def _turn(values: Tensor) -> Tensor:
    return ops.transpose(values, (0, 2, 1))


def _swap(values: Tensor) -> Tensor:
    return ops.transpose(values, (1, 0, *range(2, len(values.shape))))


@keras.saving.register_keras_serializable("rolecall")
class CRF(keras.layers.Layer):
    """Transition scores for the tags O, B-1, I-1, B-2, ... An I tag may only follow its own B or I.

    Takes emissions [B, T, K] and lengths [B]. Returns the negative log-likelihood [B] of `tags`
    where they are given, and else the best path [B, T]. It always computes in float32.
    """

    def __init__(self, **kwargs: Any):
        super().__init__(**kwargs | {"dtype": "float32"})

    def build(self, emissions_shape: tuple[Any, ...]) -> None:
        count = emissions_shape[-1]
        self.transitions = self.add_weight((count, count), "zeros", name="transitions")
        self.first = self.add_weight((count,), "zeros", name="first")
        self.last = self.add_weight((count,), "zeros", name="last")

    def distribution(self, emissions: Tensor, lengths: Tensor) -> TagDistribution:
        if len(lengths.shape) != 1:
            raise ValueError(
                f"The CRF takes one length per sentence, not a mask of shape {lengths.shape}: "
                "a chain cannot have holes. Put the padding at the end and pass the lengths."
            )
        tags = np.arange(self.transitions.shape[0])
        is_inside = (tags > 0) & (tags % 2 == 0)
        allowed = ~is_inside | (tags[:, None] == tags) | (tags[:, None] == tags - 1)
        transitions, first, last = map(ops.convert_to_tensor, (self.transitions, self.first, self.last))
        return TagDistribution(
            ops.cast(emissions, "float32"),
            lengths,
            ops.where(allowed, transitions, IMPOSSIBLE),
            ops.where(is_inside, IMPOSSIBLE, first),
            last,
        )

    def call(self, emissions: Tensor, lengths: Tensor, tags: Tensor | None = None) -> Tensor:
        distribution = self.distribution(emissions, lengths)
        return distribution.best_path() if tags is None else -distribution.log_likelihood(tags)
