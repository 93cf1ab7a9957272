"""From a tagger's vectors to roles: BIO tags under a CRF, or Towne and Kalita's sigmoid for each role.

Both decode to tags and span probabilities of shape [P, lanes, T]. A lane holds spans that do not
overlap, with each span's probability at its B tag. The CRF has one lane, the sigmoids one per role.
"""

from typing import Any

import keras
from keras import layers, ops

from models.batch import Tensor, length_mask
from models.crf import CRF, IMPOSSIBLE
from models.spec import SchemeSizes


class RoleOutput(layers.Layer):
    """Knows which roles each predicate may take: all of them, or its frame's elements."""

    def __init__(self, sizes: SchemeSizes, width: int, **kwargs: Any):
        super().__init__(**kwargs | {"dtype": "float32"})
        self.sizes = sizes
        self.width = width
        if sizes.roles_per_frame:
            self.frame_roles = self.add_weight(
                (sizes.senses, sizes.roles_per_frame), "zeros", "int32", trainable=False, name="frame_roles"
            )

    def roles_of(self, senses: Tensor) -> Tensor:
        """[P] -> [P, R] role ids, padded with 0."""
        if self.sizes.roles_per_frame:
            return ops.take(self.frame_roles, senses, axis=0)
        return ops.zeros_like(senses)[:, None] + ops.arange(1, self.sizes.roles, dtype="int32")


class CRFOutput(RoleOutput):
    """A CRF over just the tags that a predicate may take.

    FrameNet has over 2,000 tags, but no frame has more than about 65. So each predicate's roles go
    into numbered slots: emission weights belong to the role, and transitions to the slot.
    """

    def __init__(self, sizes: SchemeSizes, width: int, viterbi: bool = True, **kwargs: Any):
        super().__init__(sizes, width, **kwargs)
        self.viterbi = viterbi
        tags = 2 * sizes.roles - 1
        self.kernel = self.add_weight((tags, width), keras.initializers.RandomNormal(0, 0.02), name="kernel")
        self.bias = self.add_weight((tags,), "zeros", name="bias")
        self.crf = CRF()
        self.crf.build((None, None, 2 * (sizes.roles_per_frame or sizes.roles - 1) + 1))

    def loss(self, hidden: Tensor, lengths: Tensor, senses: Tensor, tags: Tensor) -> Tensor:
        emissions, slot_tags = self._emit(hidden, senses)
        if self.sizes.roles_per_frame:
            tags = ops.argmax(ops.cast(tags[:, :, None] == slot_tags[:, None, :], "int32"), axis=2)
        return ops.sum(self.crf(emissions, lengths, ops.cast(tags, "int32")))

    def call(self, hidden: Tensor, lengths: Tensor, senses: Tensor) -> tuple[Tensor, Tensor]:
        emissions, slot_tags = self._emit(hidden, senses)
        distribution = self.crf.distribution(emissions, lengths)
        path = distribution.best_path() if self.viterbi else distribution.likeliest_tags()
        tags = ops.take_along_axis(slot_tags, path, axis=1)
        return tags[:, None, :], distribution.span_probabilities(path)[:, None, :]

    def _emit(self, hidden: Tensor, senses: Tensor) -> tuple[Tensor, Tensor]:
        """Emissions [P, T, K], and the tag in each slot [P, K]: -1 or 0 in an empty one."""
        hidden = ops.cast(hidden, "float32")
        roles = self.roles_of(senses)
        pairs = ops.reshape(ops.stack([2 * roles - 1, 2 * roles], axis=-1), (-1, 2 * roles.shape[1]))
        slot_tags = ops.pad(pairs, [(0, 0), (1, 0)])
        if not self.sizes.roles_per_frame:
            return ops.matmul(hidden, ops.transpose(self.kernel)) + self.bias, slot_tags
        empty = ops.pad(pairs <= 0, [(0, 0), (1, 0)])
        rows = ops.maximum(slot_tags, 0)
        bias = ops.where(empty, IMPOSSIBLE, ops.take(self.bias, rows, axis=0))
        kernel = ops.transpose(ops.take(self.kernel, rows, axis=0), (0, 2, 1))
        return ops.matmul(hidden, kernel) + bias[:, None, :], slot_tags


class MultiLabelOutput(RoleOutput):
    """One sigmoid for each role at each word, trained and decoded as in sections III-C and V-C."""

    def __init__(self, sizes: SchemeSizes, width: int, miss_penalty: float, **kwargs: Any):
        super().__init__(sizes, width, **kwargs)
        self.miss_penalty = miss_penalty
        self.dense = layers.Dense(sizes.roles, dtype="float32")
        self.dense.build((None, None, width))
        self.role_weights = self.add_weight((sizes.roles,), "ones", trainable=False, name="role_weights")

    def loss(self, hidden: Tensor, lengths: Tensor, senses: Tensor, tags: Tensor) -> Tensor:
        logits = self.dense(hidden)
        roles = (tags + 1) // 2
        # Cross-entropy as if every output were off, then put right for the one that is on.
        gold = ops.take_along_axis(logits, roles[:, :, None], axis=2)[:, :, 0]
        weight = ops.take(self.role_weights, roles, axis=0) * ops.where(gold < 0, self.miss_penalty, 1.0)
        correction = ops.where(roles > 0, weight * ops.softplus(-gold) - ops.softplus(gold), 0.0)
        losses = ops.sum(ops.softplus(logits), axis=2) + correction
        return ops.sum(ops.where(length_mask(lengths, ops.shape(hidden)[1]), losses, 0.0))

    def call(self, hidden: Tensor, lengths: Tensor, senses: Tensor) -> tuple[Tensor, Tensor]:
        roles = self.roles_of(senses)[:, :, None]
        kernel = ops.take(ops.transpose(self.dense.kernel), roles[:, :, 0], axis=0)
        logits = ops.matmul(kernel, ops.transpose(hidden, (0, 2, 1))) + ops.take(
            self.dense.bias, roles, axis=0
        )
        allowed = ops.logical_and(roles > 0, length_mask(lengths, ops.shape(hidden)[1])[:, None, :])
        on = ops.logical_and(allowed, logits > 0)
        begins = ops.logical_and(on, ops.logical_not(ops.pad(on[:, :, :-1], [(0, 0), (0, 0), (1, 0)])))
        tags = ops.where(on, 2 * roles - ops.cast(begins, "int32"), 0)
        return tags, ops.where(begins, ops.sigmoid(logits), 0.0)
