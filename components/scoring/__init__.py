"""Scores predictions by the official rules of the gold sentences' scheme."""

from collections.abc import Iterable
from itertools import chain

from components.annotations import Frames, Sentence
from components.errors import RolecallError
from components.scoring import conll05
from components.scoring.counts import Scores


def score(
    gold: Iterable[Sentence],
    predicted: Iterable[Sentence],
    frames: Frames | None = None,
    end_to_end: bool = False,
) -> Scores:
    """Sentences pair up in order. With `end_to_end`, the predicates are predictions too."""
    gold = iter(gold)
    first = next(gold, None)
    if first is None:
        raise RolecallError("The gold data has no sentences. Check that it is the right file.")
    gold = (_of_scheme(first, sentence) for sentence in chain([first], gold))
    if first.scheme == "framenet":
        from components.scoring import semeval

        return semeval.score(gold, predicted, frames, end_to_end)
    return conll05.score(gold, predicted, end_to_end)


def _of_scheme(first: Sentence, sentence: Sentence) -> Sentence:
    if sentence.scheme != first.scheme:
        raise RolecallError(
            f"The gold data mixes {first.scheme} ({first.document}) and {sentence.scheme} "
            f"({sentence.document}), which are scored by different rules. Score each alone."
        )
    return sentence
