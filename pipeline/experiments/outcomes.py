"""What each variation scored, seed by seed, and the mean and spread of that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import Any

from pipeline.experiments.definition import Variation

SPLITS = ("dev", "test")


@dataclass(frozen=True)
class Run:
    """One variation with one seed. If it failed, `error` says why and the rest is empty."""

    seed: int
    error: str | None = None
    scores: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by scheme, then split
    curve: Sequence[float] = ()  # dev F1 after each epoch
    model: str | None = None  # the Trainer's artifact

    def f1(self, split: str) -> float | None:
        """With two schemes their mean, which is also what training stops by."""
        found = [own[split]["overall"]["f1"] for own in self.scores.values() if split in own]
        return fmean(found) if found else None


@dataclass(frozen=True)
class Spread:
    mean: float
    deviation: float | None  # the sample's standard deviation; one seed has none


@dataclass(frozen=True)
class Outcome:
    variation: Variation
    runs: Sequence[Run]

    def f1(self, split: str) -> Spread | None:
        """Over the seeds that finished."""
        found = [f1 for run in self.runs if (f1 := run.f1(split)) is not None]
        return Spread(fmean(found), stdev(found) if found[1:] else None) if found else None

    def paper(self, split: str) -> float | None:
        return getattr(self.variation.paper, split)

    @property
    def problem(self) -> str:
        return " ".join(f"Seed {run.seed} failed: {run.error}" for run in self.runs if run.error)
