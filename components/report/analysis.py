"""All that the report says of one scheme, as numbers. Nothing here draws."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from components.annotations import Frames, Predicate, Scheme, Sentence
from components.measuring import Measurement
from components.report.confusion import Confusion, confusion_matrix
from components.report.mistakes import LABEL, Outcome, outcomes
from components.report.reliability import Level, confidence_levels
from components.report.resampling import Comparison, Interval, compare, f1_interval
from components.report.slices import Cell, Dimension, SeenPredicates, dimensions, score_cells, sum_by
from components.report.worst import Example, worst_sentences
from components.scoring.counts import Counts
from components.vocabulary import role_key


class RoleRow(NamedTuple):
    role: str
    in_train: int
    counts: Counts
    rival: Counts | None


@dataclass(frozen=True)
class Totals:
    """A split's scores. It is all that is told of test, so that nobody tunes on it."""

    measured: Measurement
    interval: Interval
    roles: Sequence[RoleRow]  # commonest first


@dataclass(frozen=True)
class Analysis:
    """Of dev, but for `totals`."""

    totals: Mapping[str, Totals]
    rival: Measurement | None
    comparison: Comparison | None
    dimensions: Sequence[Dimension]
    kinds: Counter[str]
    kinds_by_role: Mapping[str, Counter[str]]  # a mistake goes to its gold role, if it has one
    confusion: Confusion
    wrong_labels: Sequence[tuple[Outcome, int]]  # commonest first
    levels: Sequence[Level]
    examples: Sequence[Example]


class _Spelling:
    """Keeps to the first spelling that it meets of each role: a corpus may say `A0` and a model `ARG0`."""

    def __init__(self, scheme: Scheme):
        self.scheme = scheme
        self.first: dict[str, str] = {}

    def role(self, role: str) -> str:
        return self.first.setdefault(role_key(role, self.scheme), role)

    def sentences(self, sentences: Iterable[Sentence]) -> list[Sentence]:
        return [replace(own, predicates=tuple(map(self._predicate, own.predicates))) for own in sentences]

    def _predicate(self, predicate: Predicate) -> Predicate:
        arguments = (replace(own, role=self.role(own.role)) for own in predicate.arguments)
        return replace(predicate, arguments=tuple(arguments))


def analyse(
    gold: Mapping[str, Sequence[Sentence]],
    measured: Mapping[str, Measurement],
    rival: Measurement | None,
    frames: Frames,
    train_roles: Mapping[str, int],
    seen: SeenPredicates,
) -> Analysis:
    """`gold` and `measured` are by split, and `rival` is the served model on dev."""
    scheme = gold["dev"][0].scheme
    spelling = _Spelling(scheme)
    gold = {split: spelling.sentences(own) for split, own in gold.items()}
    guesses = {split: spelling.sentences(own.predicted) for split, own in measured.items()}
    dev, predicted = gold["dev"], guesses["dev"]
    in_train: Counter[str] = Counter()
    for role, number in train_roles.items():
        in_train[spelling.role(role)] += number
    cells = {split: score_cells(gold[split], own, frames, seen) for split, own in guesses.items()}
    rival_cells = score_cells(dev, spelling.sentences(rival.predicted), frames, seen) if rival else []
    theirs = rival_cells if rival else None
    sentences = {split: _each_sentence(own, len(gold[split])) for split, own in cells.items()}
    judged = [
        [list(outcomes(*pair, scheme)) for pair in zip(truth.predicates, guess.predicates, strict=True)]
        for truth, guess in zip(dev, predicted, strict=True)
    ]
    counted = Counter(outcome for sentence in judged for predicate in sentence for outcome in predicate)
    kinds_by_role: dict[str, Counter[str]] = defaultdict(Counter)
    for outcome, number in counted.items():
        kinds_by_role[outcome.gold or outcome.predicted][outcome.kind] += number
    return Analysis(
        totals={
            split: Totals(
                measured[split],
                f1_interval(sentences[split]),
                _role_rows(own, theirs if split == "dev" else None, in_train),
            )
            for split, own in cells.items()
        },
        rival=rival,
        comparison=compare(sentences["dev"], _each_sentence(rival_cells, len(dev))) if rival else None,
        dimensions=list(dimensions(dev, cells["dev"], theirs, in_train)),
        kinds=sum(kinds_by_role.values(), Counter()),
        kinds_by_role=kinds_by_role,
        confusion=confusion_matrix(counted),
        wrong_labels=[
            (outcome, number) for outcome, number in counted.most_common() if outcome.kind == LABEL
        ],
        levels=confidence_levels(dev, predicted),
        examples=worst_sentences(dev, predicted, judged),
    )


def _each_sentence(cells: Iterable[Cell], sentences: int) -> list[Counts]:
    totals = sum_by(cells, lambda cell: cell.sentence)
    return [totals[number] for number in range(sentences)]


def _role_rows(cells: Sequence[Cell], rival: Sequence[Cell] | None, in_train: Counter[str]) -> list[RoleRow]:
    ours, theirs = (sum_by(own, lambda cell: cell.role) for own in (cells, rival or ()))
    rows = [
        RoleRow(role, in_train[role], ours[role], None if rival is None else theirs[role]) for role in ours
    ]
    return sorted(rows, key=lambda row: (-row.counts.correct - row.counts.missed, row.role))
