"""Which words are predicates, and in which sense."""

from typing import Any

import keras
from keras import layers, ops

from models.batch import BEGINS, CONTINUES, OUTSIDE, UNMARKED, Batch, Tensor, pick
from models.calibration import Calibration
from models.composite import Composite
from models.crf import IMPOSSIBLE
from models.spec import NetworkSpec, SchemeSizes

SENSE_WIDTH = 192


class PredicateFinder(Composite):
    """Two classifiers over word vectors [S, T, D]."""

    def __init__(self, spec: NetworkSpec, sizes: SchemeSizes, **kwargs: Any):
        super().__init__(**kwargs)
        self.senses = sizes.senses
        self.marker = keras.Sequential([layers.Dense(128, "relu"), layers.Dense(3, dtype="float32")])
        self.chooser = keras.Sequential(
            [
                layers.Dense(SENSE_WIDTH, "gelu"),
                layers.Dropout(spec.dropout),
                layers.Dense(sizes.senses, dtype="float32"),
            ]
        )
        self.mark_calibration = Calibration()
        self.sense_calibration = Calibration()

    def call(self, encoded: Tensor) -> tuple[Tensor, Tensor]:
        """Each word's mark [S, T], and the probability that a predicate begins there."""
        probabilities = ops.softmax(self.marker(encoded))
        marks = ops.cast(ops.argmax(probabilities, axis=-1), "int32") + OUTSIDE
        confidences = self.mark_calibration(probabilities[:, :, BEGINS - OUTSIDE])
        if cutoff := self.mark_calibration.cutoff:
            marks = ops.where(marks == CONTINUES, marks, ops.where(confidences < cutoff, OUTSIDE, BEGINS))
        return marks, confidences

    def choose(self, encoded: Tensor, predicates: Batch) -> tuple[Tensor, Tensor]:
        """The best sense [P] and its probability: among the word's candidates, or all if it has none."""
        _, logits = self._sense_logits(encoded, predicates, training=False)
        probabilities = ops.softmax(logits)
        senses = ops.cast(ops.argmax(probabilities, axis=-1), "int32")
        return senses, self.sense_calibration(ops.max(probabilities, axis=-1))

    def loss(self, encoded: Tensor, predicates: Batch, training: bool) -> Tensor:
        marks, senses = predicates["marks"], predicates["senses"]
        marking = _cross_entropy(ops.maximum(marks - OUTSIDE, 0), self.marker(encoded))
        # The free choice serves unseen words; the limited one teaches what tells a word's senses apart.
        free, limited = self._sense_logits(encoded, predicates, training)
        reachable = ops.any(predicates["candidates"] == senses[:, None], axis=1)
        choosing = _cross_entropy(senses, free) / 2 + ops.where(
            reachable, _cross_entropy(senses, limited), 0.0
        )
        return ops.sum(ops.where(marks == UNMARKED, 0.0, marking)) + ops.sum(
            ops.where(senses > 0, choosing, 0.0)
        )

    def _sense_logits(self, encoded: Tensor, predicates: Batch, training: bool) -> tuple[Tensor, Tensor]:
        sentences, candidates = predicates["sentences"], predicates["candidates"]
        first = pick(encoded, sentences, predicates["starts"])
        last = pick(encoded, sentences, ops.maximum(predicates["ends"] - 1, 0))
        free = self.chooser((first + last) / 2, training=training)
        rows = ops.arange(ops.shape(candidates)[0], dtype="int32")[:, None] + ops.zeros_like(candidates)
        places = ops.reshape(ops.stack([rows, candidates], axis=-1), (-1, 2))
        listed = ops.scatter(places, ops.ones_like(places[:, 0]), (ops.shape(candidates)[0], self.senses)) > 0
        allowed = ops.logical_or(listed, candidates[:, :1] == 0)
        allowed = ops.logical_and(allowed, ops.arange(self.senses) > 0)
        return free, ops.where(allowed, free, IMPOSSIBLE)


def _cross_entropy(gold: Tensor, logits: Tensor) -> Tensor:
    return ops.sparse_categorical_crossentropy(gold, logits, from_logits=True)
