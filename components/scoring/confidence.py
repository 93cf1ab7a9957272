"""Whether confidences can be believed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from components.annotations import Sentence
from components.vocabulary import role_key

BINS = 10


def judged_confidences(gold: Sentence, predicted: Sentence) -> Iterator[tuple[float, bool]]:
    """Each predicted argument's confidence and whether it is right, for the same predicates and tokens."""
    for truth, guess in zip(gold.predicates, predicted.predicates, strict=True):
        right = {(role_key(argument.role, gold.scheme), argument.spans) for argument in truth.arguments}
        for argument in guess.arguments:
            yield argument.confidence or 0.0, (role_key(argument.role, gold.scheme), argument.spans) in right


def calibration_error(answers: Iterable[tuple[float, bool]]) -> float:
    """The expected gap between confidence and accuracy, over equally wide bins."""
    gaps: dict[int, float] = defaultdict(float)
    count = 0
    for confidence, right in answers:
        gaps[min(int(confidence * BINS), BINS - 1)] += confidence - right
        count += 1
    return sum(map(abs, gaps.values())) / max(count, 1)
