"""Each signal's mean over a corpus, by distance from the predicate in words and in the dependency tree."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np

from components.errors import RolecallError
from components.inspection.activity import DIGITS, Activity

FARTHEST_EDGES = 6  # and beyond, as in Zhou and Xu's figure 7
FARTHEST_WORDS = 10


@dataclass(frozen=True)
class Signal:
    """The last three are of the parsed words other than the predicate itself; None if those do not vary."""

    mean: float
    by_offset: dict[int, float]
    by_dependency_distance: dict[int, float]
    rises: bool | None  # with every further edge
    correlation: float | None  # with dependency distance
    correlation_at_equal_offset: float | None  # what the tree adds to the word's place in the line


@dataclass(frozen=True)
class Summary:
    """A word counts once for each predicate of its sentence."""

    predicates: int
    parsed_predicates: int
    words_by_offset: dict[int, int]
    words_by_dependency_distance: dict[int, int]
    signals: Mapping[str, Signal]
    examples: Sequence[Activity]

    def to_json(self) -> dict[str, Any]:
        return asdict(replace(self, examples=())) | {"examples": [own.to_json() for own in self.examples]}


def summarise(activities: Iterable[Activity], show: int) -> Summary:
    """The first `show` are kept whole, as examples."""
    names: list[str] = []
    examples: list[Activity] = []
    tables: list[np.ndarray] = []
    for activity in activities:
        if len(tables) < show:
            examples.append(activity)
        names, distances = list(activity.signals), np.array(activity.distances, float)  # None becomes NaN
        offsets = np.arange(len(distances)) - activity.predicate.head
        tables.append(np.array([offsets, distances, *activity.signals.values()]))
    if not tables:
        raise RolecallError("There is no predicate here to look at. Give text that has one, or mark one.")
    offsets, distances, *signals = np.hstack(tables)
    near, edges = offsets.clip(-FARTHEST_WORDS, FARTHEST_WORDS), np.minimum(distances, FARTHEST_EDGES)
    away = edges > 0
    places = np.unique(offsets[away], return_inverse=True)[1]

    def describe(values: np.ndarray) -> Signal:
        steps = list(pairwise(_means(values[away], edges[away]).values()))
        return Signal(
            round(float(values.mean()), DIGITS),
            _means(values, near),
            _means(values, edges),
            all(before < after for before, after in steps) if steps else None,
            _correlation(values[away], edges[away], 0 * places),
            _correlation(values[away], edges[away], places),
        )

    parsed = sum(not np.isnan(table[1]).all() for table in tables)
    described = dict(zip(names, map(describe, signals), strict=True))
    return Summary(len(tables), parsed, _counts(near), _counts(edges), described, examples)


def _counts(keys: np.ndarray) -> dict[int, int]:
    found = np.unique(keys[~np.isnan(keys)].astype(int), return_counts=True)
    return dict(zip(*(column.tolist() for column in found), strict=True))


def _means(values: np.ndarray, keys: np.ndarray) -> dict[int, float]:
    return {key: round(float(values[keys == key].mean()), DIGITS) for key in _counts(keys)}


def _correlation(a: np.ndarray, b: np.ndarray, groups: np.ndarray) -> float | None:
    """Pearson's, once each group's own means are taken away. Groups count from 0."""
    a, b = (own - (np.bincount(groups, own) / np.bincount(groups))[groups] for own in (a, b))
    spread = np.sqrt((a @ a) * (b @ b))
    return round(float(a @ b / spread), DIGITS) if spread > 1e-9 else None
