"""A linear-chain CRF over BIO tags: likelihood, best path, marginals and span probabilities."""

from functools import cached_property
from typing import Any

import keras
import numpy as np
from keras import ops

from models.batch import Tensor, length_mask, pick
from models.loop import new_loop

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
        _, growth = _arrivals(self.emissions, self.transitions, training=True)
        return ops.sum(ops.where(self.real, growth, 0.0), axis=1)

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
        into = _turn(steps)

        def forward(arriving: Tensor, emitted: Tensor) -> tuple[Tensor, Tensor]:
            scores = arriving + emitted
            return ops.max(scores[:, :, None] + steps, axis=1), scores

        def back(following: Tensor, score: Tensor, is_last: Tensor) -> tuple[Tensor, Tensor]:
            score += ops.where(is_last[:, None], 0.0, pick(into, rows, following))
            place = ops.cast(ops.argmax(score, axis=1), "int32")
            return place, place

        _, scores = new_loop().run(forward, ops.zeros_like(emissions[:, 0]), [_time_first(emissions)])
        _, places = new_loop().run(back, ops.zeros_like(rows), [scores, ops.transpose(self.is_last)], True)
        return ops.where(self.real, pick(tags, rows[:, None], ops.transpose(places)), 0)

    def likeliest_tags(self) -> Tensor:
        """[B, T]: each word's likeliest tag, mended to a valid path.

        This path holds every span whose probability is above a half, which the best path need not.
        """
        marginals = self._marginals
        tags = ops.cast(ops.argmax(marginals, axis=2), "int32")
        inside = ops.logical_and(tags > 0, tags % 2 == 0)
        # An I stands only if its span is likelier to go on than to end, and is a B if it continues nothing.
        earlier = _previous(marginals)
        reached = _at(earlier, tags) + _at(earlier, ops.maximum(tags - 1, 0))
        tags = ops.where(ops.logical_and(inside, 2 * ops.max(marginals, axis=2) <= reached), 0, tags)
        stray = ops.logical_and(inside, (tags + 1) // 2 != (_previous(tags) + 1) // 2)
        return ops.maximum(tags - ops.cast(stray, "int32"), 0)

    def span_probabilities(self, tags: Tensor) -> Tensor:
        """[B, T]: at each B tag of a valid path, the probability of exactly that span with that role."""
        _, backward, growth = self._sweeps
        ahead = self.emissions + backward - growth[:, :, None]
        behind = _at(backward, tags)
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
        forward, backward, _ = self._sweeps
        return ops.where(self.real[:, :, None], ops.softmax(forward + self.emissions + backward), 0.0)

    @cached_property
    def _sweeps(self) -> tuple[Tensor, Tensor, Tensor]:
        """The `_arrivals` from the left and from the right, and the growth from the right.

        The sweep from the right is one from the left over the mirrored sentence, so one loop runs both.
        """
        rows, steps = (ops.arange(size, dtype="int32") for size in ops.shape(self.real))
        places = ops.maximum(self.lengths[:, None] - 1 - steps, 0)

        def mirrored(values: Tensor) -> Tensor:
            return pick(values, rows[:, None], places)

        arrivals, growth = _arrivals(
            ops.stack([self.emissions, mirrored(self.emissions)]),
            ops.stack([self.transitions, ops.transpose(self.transitions)]),
        )
        forward, backward = ops.unstack(arrivals)
        return forward, mirrored(backward), mirrored(growth[1])


def _arrivals(emissions: Tensor, transitions: Tensor, training: bool = False) -> tuple[Tensor, Tensor]:
    """The forward algorithm as matrix products, for emissions [..., B, T, K] and transitions [..., K, K].

    Returns the log weight of the paths that reach each tag, where those to the word before weigh 1 in all;
    and [..., B, T], the logarithm of the factor by which each word makes that total grow.
    """
    loop, by_word = new_loop(training), _time_first(emissions)
    move = loop.product(ops.exp(transitions) + TINY, "float32")

    def step(arriving: Tensor, emitted: Tensor) -> tuple[Tensor, Tensor]:
        return ops.log(move(ops.softmax(arriving + emitted))), arriving

    _, arrivals = loop.run(step, ops.zeros_like(by_word[0]), [by_word])
    return ops.moveaxis(arrivals, 0, -2), ops.moveaxis(ops.logsumexp(arrivals + by_word, axis=-1), 0, -1)


def _at(values: Tensor, tags: Tensor) -> Tensor:
    return ops.take_along_axis(values, tags[:, :, None], axis=2)[:, :, 0]


def _next(values: Tensor) -> Tensor:
    return ops.concatenate([values[:, 1:], ops.zeros_like(values[:, :1])], axis=1)


def _previous(values: Tensor) -> Tensor:
    return ops.concatenate([ops.zeros_like(values[:, :1]), values[:, :-1]], axis=1)


def _turn(values: Tensor) -> Tensor:
    return ops.transpose(values, (0, 2, 1))


def _time_first(values: Tensor) -> Tensor:
    return ops.moveaxis(values, -2, 0)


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
