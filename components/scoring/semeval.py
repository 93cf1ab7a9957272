"""The SemEval-2007 score of frame elements, without partial credit for related frames."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, zip_longest

from components.annotations import Argument, Frames, Sentence, Span
from components.errors import RolecallError
from components.scoring.counts import Counts, Scores

# Offsets skip spaces, so that the same words compare equal however they are tokenised and spaced.
_Pieces = frozenset[tuple[int, int]]
_Targets = dict[tuple[_Pieces, str], set[tuple[str, _Pieces]]]  # (target, frame): {(role, pieces)}

_log = logging.getLogger(__name__)


def score(
    gold: Iterable[Sentence], predicted: Iterable[Sentence], frames: Frames | None, end_to_end: bool = False
) -> Scores:
    """Points for the same sentences in the same order: 1 for a core element, 0.5 for any other.

    A predicted target that gold lacks, or gives another frame, is ignored unless `end_to_end`.
    Even then, gold that is not exhaustive is no evidence against a target of other words.
    """
    if frames is None:
        raise RolecallError(
            "The SemEval score needs to know which frame elements are core. "
            "Name a FrameNet release or its frame folder with --frames."
        )
    labels: dict[str, Counts] = defaultdict(Counts)
    exact = frame_points = Counts()
    undefined: set[str] = set()
    for number, (wanted, found) in enumerate(zip_longest(gold, predicted), 1):
        _check_pair(number, wanted, found)
        expected, given = _targets(wanted), _targets(found)
        marked = {target for target, _ in expected}
        extra = [key for key in given if end_to_end and (wanted.exhaustive or key[0] in marked)]
        for key in {*expected, *extra}:
            frame_points += _outcome(key in expected, key in given, 1)
            frame = frames.get(key[1])
            if frame is None:
                undefined.add(key[1])
            right, guessed = expected.get(key, set()), given.get(key, set())
            for element in right | guessed:
                role = element[0]
                points = 1 if frame and role in frame.core else 0.5
                labels[role] += _outcome(element in right, element in guessed, points)
                exact += _outcome(element in right, element in guessed, 1)
    if undefined:
        _log.warning(
            "%d frames, such as %s, are not defined, so none of their elements counts as core. "
            "Check that --frames names the release of the gold data.",
            len(undefined),
            min(undefined),
        )
    overall = sum(labels.values(), Counts())
    return Scores(overall, dict(labels), {"with_frame_points": overall + frame_points, "exact": exact})


def elements(arguments: Iterable[Argument]) -> list[Argument]:
    """What is scored: all the pieces of one name make one element, but each piece of a Path stands alone."""
    pieces: dict[tuple[str, Span | None], set[Span]] = defaultdict(set)
    for argument in arguments:
        for span in argument.spans:
            pieces[argument.role, span if argument.role == "Path" else None].add(span)
    return [Argument(role, tuple(sorted(spans))) for (role, _), spans in pieces.items()]


def _outcome(in_gold: bool, in_predicted: bool, points: float) -> Counts:
    if in_gold and in_predicted:
        return Counts(correct=points)
    return Counts(missed=points) if in_gold else Counts(excess=points)


def _check_pair(number: int, gold: Sentence | None, predicted: Sentence | None) -> None:
    remedy = "Score the same sentences in the same order."
    if gold is None or predicted is None:
        shorter = "gold" if gold is None else "predicted"
        raise RolecallError(
            f"The {shorter} data ends after {number - 1} sentences, before the other. {remedy}"
        )
    if "".join(gold.text.split()) != "".join(predicted.text.split()):
        raise RolecallError(
            f"Sentence {number} is {gold.text[:200]!r} in the gold data "
            f"but {predicted.text[:200]!r} in the predicted data. {remedy}"
        )


def _outline(pieces: _Pieces) -> _Pieces:
    """Adjacent pieces as one: FrameNet marks a target such as "give up" now whole, now word by word."""
    starts, ends = {start for start, _ in pieces}, {end for _, end in pieces}
    return frozenset(zip(sorted(starts - ends), sorted(ends - starts), strict=False))


def _targets(sentence: Sentence) -> _Targets:
    before = [0, *accumulate(not character.isspace() for character in sentence.text)]

    def pieces(spans: Iterable[Span]) -> _Pieces:
        return frozenset((before[start], before[end]) for start, end in map(sentence.offsets, spans))

    arguments: dict[tuple[_Pieces, str], list[Argument]] = defaultdict(list)
    for predicate in sentence.predicates:
        arguments[_outline(pieces(predicate.spans)), predicate.sense] += predicate.arguments
    return {
        key: {(own.role, pieces(own.spans)) for own in elements(found)} for key, found in arguments.items()
    }
