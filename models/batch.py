"""The tensors that a network takes. Id 0 is padding, or an unknown value, everywhere.

With S sentences of at most T words and L word pieces, a batch maps

    lengths [S]; words, vectors, lemmas, lemma_vectors and each syntax column [S, T];
    spelling [S, T, SPELLING_BYTES]; pieces [S, L], piece_counts [S], first_pieces [S, T]

as far as the network uses them, and each scheme's name to its P predicates, packed together:

    sentences [P]: which sentence; starts, ends [P]: its words; senses [P];
    candidates [P, CANDIDATES]: the senses that its word can evoke; tags [P, T]: gold BIO tags;
    marks [S, T]: whether each word begins or continues a predicate, 0 where nobody looked.

Tag 0 is O. Role r, counted from 1, has the tags 2r - 1 (B) and 2r (I).
"""

from typing import Any

import keras
import numpy as np
from keras import ops

Tensor = Any
Batch = dict[str, Any]

UNMARKED, OUTSIDE, BEGINS, CONTINUES = range(4)


def length_mask(lengths: Tensor, steps: Tensor) -> Tensor:
    """[B] -> [B, steps], true on real words."""
    return ops.arange(steps, dtype="int32")[None, :] < ops.cast(lengths, "int32")[:, None]


def pick(values: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    """`values[rows, columns]` for [A, B, ...] values and indices that broadcast together."""
    shape = ops.shape(values)
    flat = ops.reshape(values, (shape[0] * shape[1], *shape[2:]))
    return ops.take(flat, rows * shape[1] + columns, axis=0)


def dense(values: Tensor, kernel: Tensor) -> Tensor:
    """[..., D] -> [..., units] as one product of two matrices, which is faster than a batch of them."""
    flat = ops.matmul(ops.reshape(values, (-1, kernel.shape[0])), kernel)
    return ops.reshape(flat, (*ops.shape(values)[:-1], kernel.shape[1]))


def round_up(batch: Batch) -> Batch:
    """Pad every axis to a power of two, for back ends that compile once for each shape."""

    def pad(array: np.ndarray) -> np.ndarray:
        return np.pad(array, [(0, (1 << max(size - 1, 0).bit_length()) - size) for size in array.shape])

    return keras.tree.map_structure(pad, batch)
