"""Pairs gold and predicted arguments, and says in which way each wrong one is wrong."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from components.annotations import Argument, Predicate, Scheme
from components.scoring.semeval import elements

KINDS = CORRECT, LABEL, BOUNDARY, MISSED, SPURIOUS = (
    "correct",
    "wrong label",
    "wrong boundary",
    "missed",
    "spurious",
)


class Outcome(NamedTuple):
    """A kind and two roles. A side that has no argument has an empty role."""

    kind: str
    gold: str
    predicted: str


def scored_arguments(predicate: Predicate, scheme: Scheme) -> list[Argument]:
    """What the scheme's scorer counts as one argument each."""
    if scheme == "propbank":
        return [Argument(own.role, own.spans) for own in predicate.arguments]
    return elements(predicate.arguments)


def _overlap(a: Argument, b: Argument) -> bool:
    return any(x.start < y.end and y.start < x.end for x in a.spans for y in b.spans)


# Closer matches come first, so that an argument which is right is never spent on one that is not.
_MATCHES: dict[str, Callable[[Argument, Argument], bool]] = {
    CORRECT: lambda a, b: a == b,
    LABEL: lambda a, b: a.spans == b.spans,
    BOUNDARY: lambda a, b: a.role == b.role and _overlap(a, b),
}


def outcomes(gold: Predicate, predicted: Predicate, scheme: Scheme) -> Iterator[Outcome]:
    """Every gold and every predicted argument is in exactly one outcome. Both must spell roles alike."""
    wanted, given = scored_arguments(gold, scheme), scored_arguments(predicted, scheme)
    for kind, matches in _MATCHES.items():
        for truth in list(wanted):
            if guess := next((guess for guess in given if matches(truth, guess)), None):
                wanted.remove(truth)
                given.remove(guess)
                yield Outcome(kind, truth.role, guess.role)
    yield from (Outcome(MISSED, truth.role, "") for truth in wanted)
    yield from (Outcome(SPURIOUS, "", guess.role) for guess in given)
