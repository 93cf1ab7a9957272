"""The accuracy that stands beside a speed."""

from collections.abc import Sequence

from components import scoring
from components.annotations import Sentence


def f1(gold: Sequence[Sentence], predicted: Sequence[Sentence], from_text: bool = False) -> str:
    score = scoring.score(gold, predicted, end_to_end=from_text).overall.f1
    return f"F1 {score:.1f} {'from raw text' if from_text else 'with gold predicates'}"
