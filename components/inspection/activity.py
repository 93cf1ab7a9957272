"""What a tagger did over one sentence for one predicate."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from components.annotations import Predicate, Sentence

DIGITS = 4


class Weights(NamedTuple):
    """One pass of a DNC over T words and N slots."""

    writes: np.ndarray  # [T, N]
    reads: np.ndarray  # [T, heads, N]


@dataclass(frozen=True)
class Activity:
    sentence: Sentence
    predicate: Predicate
    distances: tuple[int | None, ...]  # each word's edges from the predicate, where a parse joins them
    signals: Mapping[str, np.ndarray]  # [T] each, from 0 to 1, such as a layer's mean forget gate
    passes: Mapping[str, Weights] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return {
            "words": self.sentence.words,
            "predicate": self.predicate.head,
            "sense": self.predicate.sense,
            "dependency_distances": self.distances,
            "signals": _listed(self.signals),
            "passes": {name: _listed(own._asdict()) for name, own in self.passes.items()},
        }


def _listed(arrays: Mapping[str, np.ndarray]) -> dict[str, Any]:
    return {name: values.astype(float).round(DIGITS).tolist() for name, values in arrays.items()}
