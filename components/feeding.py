"""Which records each epoch trains on, and their batches in the form that the back end takes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf

from components import records
from models.batch import UNMARKED, Batch, round_up
from models.spec import TrainingSpec

MIN_STEPS = 40  # an epoch of a small corpus gets smaller batches, or it would hardly move the weights
DEV_BATCH_TOKENS = 800


@dataclass(frozen=True)
class Feed:
    tensors: Path
    schemes: Sequence[str]
    words: int  # in the training split
    finds_predicates: bool  # if not, a sentence without any teaches nothing
    training: TrainingSpec
    strategy: tf.distribute.Strategy
    gold: int = tf.int32.max  # how many sentences come before a teacher's

    @property
    def tokens(self) -> int:
        """Words in a batch."""
        return min(self.training.batch_tokens, max(1, self.words // MIN_STEPS))

    @cached_property
    def steps(self) -> int:
        """In an epoch. Each takes one batch for every device."""
        count = int(self._dataset(0).reduce(0, lambda count, _: count + 1))
        return -(-count // self.strategy.num_replicas_in_sync)

    def epoch(self, number: int) -> Iterable[Any]:
        endless = self._dataset(number).repeat()  # another turn's exemplars may come to a batch fewer
        if keras.backend.backend() != "tensorflow":
            return ((batch,) for batch in _arrays(endless))
        if self.strategy.num_replicas_in_sync == 1:
            return endless
        # Predicates point into their batch's sentences, so each device must get whole batches.
        return self.strategy.distribute_datasets_from_function(lambda _: endless)

    def dev(self) -> Iterable[Batch]:
        return _arrays(records.batches(self.tensors, "dev", self.schemes, DEV_BATCH_TOKENS))

    def _dataset(self, epoch: int) -> tf.data.Dataset:
        def keep(sentence: Batch) -> tf.Tensor:
            teaches = tf.logical_or(tf.size(sentence["starts"]) > 0, self.finds_predicates)
            has_turn = (sentence["numbers"] + epoch) % self.training.exemplar_turns == 0
            always = (sentence["marks"][0] != UNMARKED) & (sentence["numbers"] < self.gold)
            return teaches & (has_turn | always)

        seed = self.training.seed * 100_003 + epoch
        return records.batches(self.tensors, "train", self.schemes, self.tokens, seed, keep)


def _arrays(batches: tf.data.Dataset) -> Iterable[Batch]:
    arrays = batches.as_numpy_iterator()
    return arrays if keras.backend.backend() == "tensorflow" else map(round_up, arrays)
