"""How far an F1, or the difference of two, could be chance. Whole sentences are resampled."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from components.scoring.counts import Counts

ROUNDS = 2000
SEED = 0


class Interval(NamedTuple):
    """The middle 95% of the bootstrap's results."""

    low: float
    high: float


class Comparison(NamedTuple):
    difference: float  # our F1 less theirs
    interval: Interval
    p_value: float  # two-sided


def f1_interval(sentences: Sequence[Counts]) -> Interval:
    return _middle(_f1(_bootstrap(*_distinct(sentences))))


def compare(ours: Sequence[Counts], theirs: Sequence[Counts]) -> Comparison:
    """A paired bootstrap and a paired permutation test, of two models' counts on the same sentences."""
    rows, repeats = _distinct(ours, theirs)
    totals = repeats @ rows
    observed = float(_gap(totals))
    # If the models were alike, each sentence's two results might as well have been the other way round.
    swaps = np.random.default_rng(SEED).binomial(repeats, 0.5, (ROUNDS, len(repeats)))
    by_chance = _gap(totals + swaps @ (np.roll(rows, 2, axis=1) - rows))
    as_large = int(np.sum(np.abs(by_chance) >= abs(observed) - 1e-9))
    return Comparison(observed, _middle(_gap(_bootstrap(rows, repeats))), (as_large + 1) / (ROUNDS + 1))


def _distinct(*models: Sequence[Counts]) -> tuple[np.ndarray, np.ndarray]:
    """Rows of (right, wrong) for each model, and how many sentences have each: far fewer to draw from."""
    table = np.hstack([[(own.correct, own.excess + own.missed) for own in model] for model in models])
    return np.unique(table.astype(float), axis=0, return_counts=True)


def _bootstrap(rows: np.ndarray, repeats: np.ndarray) -> np.ndarray:
    size = repeats.sum()
    return np.random.default_rng(SEED).multinomial(size, repeats / size, ROUNDS) @ rows


def _f1(totals: np.ndarray) -> np.ndarray:
    right, wrong = totals[..., 0], totals[..., 1]
    return 200 * right / np.where(right > 0, 2 * right + wrong, 1)


def _gap(totals: np.ndarray) -> np.ndarray:
    return _f1(totals[..., :2]) - _f1(totals[..., 2:])


def _middle(results: np.ndarray) -> Interval:
    return Interval(*np.percentile(results, [2.5, 97.5]).tolist())
