"""Counts of right and wrong arguments, and the percentages that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Counts:
    """Whole arguments for PropBank; points, in halves, under SemEval's weights."""

    correct: float = 0
    excess: float = 0
    missed: float = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(self.correct + other.correct, self.excess + other.excess, self.missed + other.missed)

    @property
    def precision(self) -> float:
        return 100 * self.correct / (self.correct + self.excess) if self.correct else 0.0

    @property
    def recall(self) -> float:
        return 100 * self.correct / (self.correct + self.missed) if self.correct else 0.0

    @property
    def f1(self) -> float:
        return 200 * self.correct / (2 * self.correct + self.excess + self.missed) if self.correct else 0.0

    def to_json(self) -> dict[str, float]:
        return {
            "correct": self.correct,
            "excess": self.excess,
            "missed": self.missed,
            "precision": round(self.precision, 2),
            "recall": round(self.recall, 2),
            "f1": round(self.f1, 2),
        }


@dataclass(frozen=True, slots=True)
class Scores:
    """A scheme's official score, in all and by role, and other ways to count the same predictions."""

    overall: Counts
    labels: Mapping[str, Counts]
    variants: Mapping[str, Counts] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return {
            "overall": self.overall.to_json(),
            "labels": {role: counts.to_json() for role, counts in sorted(self.labels.items())},
            **{name: counts.to_json() for name, counts in self.variants.items()},
        }
