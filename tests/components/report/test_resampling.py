"""Intervals and the paired test, against enumeration and a plain bootstrap."""

import random
from itertools import product

import numpy as np
import pytest

from components.report.resampling import compare, f1_interval
from components.scoring.counts import Counts


def f1(sentences):
    return sum(sentences, Counts()).f1


def random_counts(seed, size, most_wrong=2):
    draw = random.Random(seed).randint
    return [Counts(draw(0, 8) / 2, draw(0, most_wrong), draw(0, most_wrong)) for _ in range(size)]


def test_intervals_match_drawing_sentences_one_by_one():
    ours, theirs = random_counts(1, 40), random_counts(2, 40)
    draws = np.random.default_rng(7).integers(40, size=(1500, 40)).tolist()
    scores = np.array([[f1(model[n] for n in draw) for model in (ours, theirs)] for draw in draws])
    assert f1_interval(ours) == pytest.approx(np.percentile(scores[:, 0], [2.5, 97.5]), abs=1)
    gaps = scores[:, 0] - scores[:, 1]
    assert compare(ours, theirs).interval == pytest.approx(np.percentile(gaps, [2.5, 97.5]), abs=1.5)


@pytest.mark.parametrize("seed", range(4))
def test_p_value_matches_every_way_to_swap(seed):
    ours, theirs = random_counts(seed, 5, 1) * 2, random_counts(seed + 10, 5) * 2
    swapped = product(*([(a, b), (b, a)] for a, b in zip(ours, theirs, strict=True)))
    gaps = [abs(f1(a for a, _ in pairs) - f1(b for _, b in pairs)) for pairs in swapped]
    result = compare(ours, theirs)
    assert result.difference == pytest.approx(f1(ours) - f1(theirs))
    assert result.p_value == pytest.approx(np.mean(np.array(gaps) >= gaps[0] - 1e-9), abs=0.03)


def test_a_model_does_not_differ_from_itself():
    ours = random_counts(3, 30)
    assert compare(ours, ours) == (0, (0, 0), 1)
    assert f1_interval([Counts(), Counts(missed=2)]) == (0, 0)
