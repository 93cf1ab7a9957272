"""How often arguments are right at each level of confidence."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from components.annotations import Sentence
from components.scoring.confidence import BINS, judged_confidences


class Level(NamedTuple):
    """One bin of the calibration error. All but `arguments` are percentages."""

    start: float
    end: float
    arguments: int
    confidence: float
    right: float


def confidence_levels(gold: Sequence[Sentence], predicted: Sequence[Sentence]) -> list[Level]:
    bins = defaultdict(list)
    for pair in zip(gold, predicted, strict=True):
        for confidence, right in judged_confidences(*pair):
            bins[min(int(confidence * BINS), BINS - 1)].append((100 * confidence, 100 * right))
    return [
        Level(100 * n / BINS, 100 * (n + 1) / BINS, len(answers), *map(fmean, zip(*answers, strict=True)))
        for n, answers in sorted(bins.items())
    ]
