"""Divides the official score by sentence, length, distance, role frequency, predicate and source."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from components import scoring
from components.annotations import Argument, Frame, Frames, Predicate, Scheme, Sentence, Span
from components.report.mistakes import scored_arguments
from components.report.resampling import Interval, f1_interval
from components.scoring.counts import Counts
from components.tagging import anchor

# Each bin's name, by the least value that it holds. The lengths are those of Zhou and Xu's figure 5.
LENGTHS = {0: "1–10", 11: "11–20", 21: "21–30", 31: "31–40", 41: "41–50", 51: "51+"}
DISTANCES = {-1: "overlaps", 0: "0", 1: "1–2", 3: "3–6", 7: "7–14", 15: "15+"}
FREQUENCIES = {0: "0", 1: "1–9", 10: "10–99", 100: "100–999", 1000: "1,000+"}
MAX_SOURCES = 8
MIN_SENTENCES = 10  # for a slice's interval: resampling fewer makes it look far too certain

SeenPredicates = Set[tuple[Scheme, str]]
_Key = TypeVar("_Key")


class Cell(NamedTuple):
    """The official counts of the arguments that agree in all that slices go by."""

    sentence: int
    distance: str
    seen: bool
    role: str
    counts: Counts


class Slice(NamedTuple):
    name: str
    counts: Counts
    interval: Interval | None
    rival: Counts | None


@dataclass(frozen=True)
class Dimension:
    title: str
    axis: str
    slices: Sequence[Slice]


def seen_predicates(train: Iterable[Sentence]) -> SeenPredicates:
    return {_name(sentence, predicate) for sentence in train for predicate in sentence.predicates}


def _name(sentence: Sentence, predicate: Predicate) -> tuple[Scheme, str]:
    words = sentence.tokens[slice(*anchor(predicate, sentence.scheme))]
    return sentence.scheme, (predicate.lemma or " ".join(word.text for word in words)).lower()


def score_cells(
    gold: Sequence[Sentence], predicted: Sequence[Sentence], frames: Frames, seen: SeenPredicates
) -> list[Cell]:
    """Both have the same predicates. The scorer itself counts each cell, so they add up to its totals."""
    # The scorer has warned of undefined frames once, and would again for every cell.
    senses = {predicate.sense for sentence in gold for predicate in sentence.predicates}
    frames = {sense: frames.get(sense) or Frame(sense, (), frozenset()) for sense in senses}
    cells = []
    for number, (truth, guess) in enumerate(zip(gold, predicted, strict=True)):
        parts: dict[tuple[str, bool], tuple[list[Predicate], list[Predicate]]] = defaultdict(lambda: ([], []))
        for pair in zip(truth.predicates, guess.predicates, strict=True):
            is_seen = _name(truth, pair[0]) in seen
            for distance, sides in _by_distance(pair, truth.scheme).items():
                for predicates, arguments in zip(parts[distance, is_seen], sides, strict=True):
                    predicates.append(replace(pair[0], arguments=tuple(arguments)))
        for key, both in parts.items():
            wanted, given = ([replace(truth, predicates=tuple(side))] for side in both)
            labels = scoring.score(wanted, given, frames).labels
            cells += [Cell(number, *key, role, counts) for role, counts in labels.items()]
    return cells


def _by_distance(pair: Sequence[Predicate], scheme: Scheme) -> dict[str, list[list[Argument]]]:
    groups: dict[str, list[list[Argument]]] = defaultdict(lambda: [[], []])
    target = anchor(pair[0], scheme)
    for side, predicate in enumerate(pair):
        for argument in scored_arguments(predicate, scheme):
            distance = min(_words_between(target, span) for span in argument.spans)
            groups[_bin(DISTANCES, distance)][side].append(argument)
    return groups


def _words_between(a: Span, b: Span) -> int:
    return max(a.start - b.end, b.start - a.end, -1)


def _bin(bins: Mapping[int, str], value: int) -> str:
    return list(bins.values())[bisect_right(list(bins), value) - 1]


def sum_by(cells: Iterable[Cell], key: Callable[[Cell], _Key]) -> defaultdict[_Key, Counts]:
    totals = defaultdict[_Key, Counts](Counts)
    for cell in cells:
        totals[key(cell)] += cell.counts
    return totals


def dimensions(
    gold: Sequence[Sentence], cells: Sequence[Cell], rival: Sequence[Cell] | None, train_roles: Counter[str]
) -> Iterator[Dimension]:
    """Each dimension's slices add up to the total. `train_roles` counts arguments."""

    def divide(title: str, axis: str, names: Iterable[str], name_of: Callable[[Cell], str]) -> Dimension:
        ours, theirs = defaultdict(list), sum_by(rival or (), name_of)
        for cell in cells:
            ours[name_of(cell)].append(cell)
        slices = []
        for name in names:
            if name in ours or name in theirs:
                own = list(sum_by(ours[name], lambda cell: cell.sentence).values())
                other = None if rival is None else theirs[name]
                interval = f1_interval(own) if len(own) >= MIN_SENTENCES else None
                slices.append(Slice(name, sum(own, Counts()), interval, other))
        return Dimension(title, axis, slices)

    lengths = [_bin(LENGTHS, len(sentence.tokens)) for sentence in gold]
    yield divide("Sentence length", "Words in the sentence", LENGTHS.values(), lambda c: lengths[c.sentence])
    yield divide("Distance", "Words between predicate and argument", DISTANCES.values(), lambda c: c.distance)
    yield divide(
        "Role frequency",
        "Arguments with the role in train",
        FREQUENCIES.values(),
        lambda cell: _bin(FREQUENCIES, train_roles[cell.role]),
    )
    yield divide(
        "Seen and unseen predicates",
        "Whether train has the predicate",
        ("seen", "unseen"),
        lambda cell: "seen" if cell.seen else "unseen",
    )
    sources = _sources(gold)
    if 1 < len(set(sources)) <= MAX_SOURCES:
        yield divide(
            "Source", "Start of the document's name", sorted({*sources}), lambda c: sources[c.sentence]
        )


def _sources(gold: Sequence[Sentence]) -> list[str]:
    """The first part in which documents' names differ: `weblog` in `ewt/weblog/00/a`, `ANC` in `ANC__a`."""
    names = [re.split("/|__", sentence.document) for sentence in gold]
    depth = next((n for n, parts in enumerate(zip(*names, strict=False)) if len(set(parts)) > 1), 0)
    return ["".join(parts[depth : depth + 1]) or "(none)" for parts in names]
