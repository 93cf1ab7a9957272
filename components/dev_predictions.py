"""A network's answers on the dev records: what training stops by, and what confidences are fitted to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import mean

import keras
import numpy as np

from components import scoring
from components.annotations import Frames, Scheme, Sentence
from components.scoring.confidence import judged_confidences
from components.scoring.counts import Counts
from components.tagging import from_tags, with_arguments
from components.vocabulary import Vocabulary
from models.batch import BEGINS, UNMARKED, Batch
from models.calibration import Calibration
from models.network import Network


class DevSet:
    """The dev split's sentences, and the same as batches of NumPy arrays."""

    def __init__(
        self, gold: Sequence[Sentence], batches: Iterable[Batch], vocabulary: Vocabulary, frames: Frames
    ):
        self.gold = gold
        self.batches = list(batches)
        self.vocabulary = vocabulary
        self.frames = frames

    def f1(self, network: Network) -> float:
        """Of arguments with gold predicates, averaged over the schemes."""
        results = self._predict(network)
        return mean(self._f1(scheme, results) for scheme in self.vocabulary.schemes)

    def calibrate(self, network: Network) -> None:
        """Fit the calibrations of a network in which they are still the identity, and set their cutoffs.

        An answer adds to the expected F1 if its probability is above half that F1.
        """
        results, confident = self._predict(network), network.spec.decoding == "confident"
        for scheme in self.vocabulary.schemes:
            head = network.heads[scheme]
            answers: dict[Calibration, list[tuple[float, bool]]] = defaultdict(list)
            for gold, predicted in self._labelled(scheme, results):
                answers[head.calibration] += judged_confidences(gold, predicted)
            if head.finder:
                for batch, result in zip(self.batches, results, strict=True):
                    marks, senses = _judged_predicates(batch[scheme], result[scheme], confident)
                    answers[head.finder.mark_calibration] += marks
                    answers[head.finder.sense_calibration] += senses
            for calibration, pairs in answers.items():
                calibration.fit(*np.array(pairs).reshape(-1, 2).T)
            if confident:
                head.calibration.cutoff = round(self._f1(scheme, results) / 200, 2)
                if head.finder:
                    head.finder.mark_calibration.cutoff = round(self._marks_f1(scheme, results) / 200, 2)

    def _f1(self, scheme: Scheme, results: Sequence[Batch]) -> float:
        gold, predicted = zip(*self._labelled(scheme, results), strict=True)
        return scoring.score(gold, predicted, self.frames).overall.f1

    def _marks_f1(self, scheme: Scheme, results: Sequence[Batch]) -> float:
        counts = Counts()
        for batch, result in zip(self.batches, results, strict=True):
            marks = batch[scheme]["marks"]
            truth, found = marks == BEGINS, (result[scheme]["marks"] == BEGINS) & (marks != UNMARKED)
            counts += Counts(*(int(own.sum()) for own in (truth & found, found & ~truth, truth & ~found)))
        return counts.f1

    def _predict(self, network: Network) -> list[Batch]:
        return [
            keras.tree.map_structure(np.asarray, network.predict_on_batch(batch)) for batch in self.batches
        ]

    def _labelled(
        self, scheme: Scheme, results: Sequence[Mapping[str, Batch]]
    ) -> Iterator[tuple[Sentence, Sentence]]:
        """Each gold sentence that has predicates in this scheme, and the same with predicted arguments."""
        roles = self.vocabulary.schemes[scheme].roles
        for batch, result in zip(self.batches, results, strict=True):
            tags, confidences = result[scheme]["tags"], result[scheme]["confidences"]
            rows = defaultdict(list)
            for row in np.flatnonzero(batch[scheme]["ends"]):
                rows[batch["numbers"][batch[scheme]["sentences"][row]]].append(row)
            for number, own in rows.items():
                gold, predicates = self.gold[number], []
                for predicate, row in zip(gold.predicates, own, strict=True):
                    lanes = np.flatnonzero(tags[row].any(axis=1))
                    spans = (
                        from_tags(tags[row, n].tolist(), confidences[row, n].tolist(), roles) for n in lanes
                    )
                    predicates.append(
                        with_arguments(predicate, scheme, (span for lane in spans for span in lane))
                    )
                yield gold, replace(gold, predicates=tuple(predicates))


def _judged_predicates(
    truth: Batch, result: Batch, every_word: bool
) -> tuple[Iterable[tuple[float, bool]], ...]:
    """Confidences with whether they were right: of the predicates found, and of the senses chosen.

    A cutoff applies to `every_word`, and a line through the likely ones alone could lift them all above it.
    """
    found = ((result["marks"] == BEGINS) | every_word) & (truth["marks"] != UNMARKED)
    listed = truth["candidates"][:, 0] > 0
    return (
        zip(result["mark_confidences"][found], truth["marks"][found] == BEGINS, strict=True),
        zip(result["sense_confidences"][listed], (result["senses"] == truth["senses"])[listed], strict=True),
    )
