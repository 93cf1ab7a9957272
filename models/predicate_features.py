"""What a tagger is told about its predicate: Zhou and Xu's four features (section 3.2), and two more."""

from typing import Any

import keras
from keras import layers, ops

from models.batch import Batch, Tensor, pick
from models.composite import Composite
from models.spec import NetworkSpec, SchemeSizes

MAX_DISTANCE = 24


def context_positions(starts: Tensor, context: int) -> Tensor:
    """[P] -> [P, context]: the words around each predicate. Some may lie outside its sentence."""
    return starts[:, None] + ops.arange(context, dtype="int32") - context // 2


def distances(starts: Tensor, ends: Tensor, steps: Tensor) -> Tensor:
    """[P, steps]: negative before the predicate, zero on its words, positive after it."""
    place = ops.arange(steps, dtype="int32")[None, :]
    return ops.minimum(place - starts[:, None], 0) + ops.maximum(place - ends[:, None] + 1, 0)


def region_marks(starts: Tensor, ends: Tensor, steps: Tensor, context: int) -> Tensor:
    """[P, steps]: whether a word lies in the predicate's context."""
    return ops.abs(distances(starts, ends, steps)) <= context // 2


class PredicateFeatures(Composite):
    """Word vectors [S, T, D] and P predicates -> the tagger's input [P, T, F]."""

    def __init__(self, spec: NetworkSpec, sizes: SchemeSizes, **kwargs: Any):
        super().__init__(**kwargs)
        self.spec = spec
        self.has_frames = bool(sizes.roles_per_frame)
        if spec.position_size:
            self.positions = layers.Embedding(
                2 * MAX_DISTANCE + 1, spec.position_size, keras.initializers.RandomNormal(0, 0.5)
            )
        if self.has_frames:
            self.frames = layers.Embedding(
                sizes.senses, spec.frame_size, keras.initializers.RandomNormal(0, 0.1)
            )
        if spec.project:
            # A projection of the concatenation, in three parts so that none is computed more
            # often than its input changes.
            self.from_word = layers.Dense(spec.units)
            self.from_predicate = layers.Dense(spec.units, use_bias=False)
            self.from_place = layers.Dense(spec.units, use_bias=False)

    def call(self, encoded: Tensor, lengths: Tensor, predicates: Batch) -> Tensor:
        spec = self.spec
        sentences, starts, ends = predicates["sentences"], predicates["starts"], predicates["ends"]
        steps = ops.shape(encoded)[1]

        predicate = [pick(encoded, sentences, starts)]
        if spec.predicate_context > 1:
            around = context_positions(starts, spec.predicate_context)
            inside = ops.logical_and(around >= 0, around < lengths[:, None])
            context = pick(encoded, sentences[:, None], ops.where(inside, around, 0))
            predicate += ops.unstack(context * ops.cast(inside, context.dtype)[:, :, None], axis=1)
        if self.has_frames:
            predicate.append(self.frames(predicates["senses"]))
        per_predicate = ops.concatenate(predicate, axis=-1)[:, None, :]

        marks = region_marks(starts, ends, steps, spec.predicate_context)
        per_place = ops.cast(ops.logical_and(marks, spec.region_mark), self.compute_dtype)[:, :, None]
        if spec.position_size:
            distance = ops.clip(distances(starts, ends, steps), -MAX_DISTANCE, MAX_DISTANCE)
            per_place = ops.concatenate([per_place, self.positions(distance + MAX_DISTANCE)], axis=-1)

        if spec.project:
            words = ops.take(self.from_word(encoded), sentences, axis=0)
            return words + self.from_predicate(per_predicate) + self.from_place(per_place)
        everywhere = per_predicate * ops.ones_like(per_place[:, :, :1])
        return ops.concatenate([ops.take(encoded, sentences, axis=0), everywhere, per_place], axis=-1)
