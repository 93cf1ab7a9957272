"""Where a DNC reads and writes: weightings over slots by content, by usage and by order of writing.

Shapes: B examples, N slots of W numbers, H heads. A weighting is a row, so one head's is [B, 1, N].
"""

import math
from typing import Any

import numpy as np
from keras import ops

Tensor = Any

EPSILON = 1e-6


def transposed(matrices: Tensor) -> Tensor:
    _, rows, columns = matrices.shape
    if 1 in (rows, columns):  # nothing moves
        return ops.reshape(matrices, (-1, columns, rows))
    return ops.transpose(matrices, (0, 2, 1))


def by_content(memory: Tensor, keys: Tensor, strengths: Tensor, masks: Tensor | None = None) -> Tensor:
    """Softmax of scaled cosines: memory [B, N, W], keys and masks [B, H, W], strengths [B, H, 1] → [B, H, N].

    A mask scales both the key and the slots before they are compared.
    """
    columns = transposed(memory)
    if masks is None:
        query = keys
        slot_squares = transposed(ops.sum(ops.square(memory), axis=2, keepdims=True))
    else:
        # Squared masks on the keys' side spare us a masked copy of the memory for each head.
        masks = ops.square(masks)
        query = keys * masks
        slot_squares = ops.matmul(masks, ops.square(columns))
    key_squares = ops.sum(query * keys, axis=2, keepdims=True)
    # Epsilon stands under the root, whose slope at an empty slot would be infinite.
    return ops.softmax(
        ops.matmul(query, columns) * ops.rsqrt(key_squares * slot_squares + EPSILON) * strengths
    )


def retention(read_weights: Tensor, free_gates: Tensor) -> Tensor:
    """The share of each slot that no head frees: weights [B, H, N], gates [B, H, 1] → [B, 1, N]."""
    kept = 1.0 - free_gates * read_weights
    # The gradient of ops.prod is dozens of ops.
    first, *others = ops.split(kept, kept.shape[1], axis=1)
    return math.prod(others, start=first)


def by_usage(usage: Tensor) -> Tensor:
    """The allocation weighting, which prefers the least used slot and then the first: [B, 1, N] → [B, 1, N].

    Each slot gets its own free share times the usage of all slots before it, which needs no sort.
    """
    floored = ops.maximum(usage, EPSILON)
    # Slot i comes before slot j if u[j] - u[i] > 0; for i < j a margin just below zero admits a tie.
    margins = np.triu(np.full((usage.shape[2],) * 2, -1e-30, "float32"), 1)
    before = ops.cast(floored - transposed(floored) > margins, usage.dtype)
    return (1.0 - usage) * ops.exp(ops.matmul(ops.log(floored), before))


def relink(links: Tensor, precedence: Tensor, write_weights: Tensor) -> tuple[Tensor, Tensor]:
    """Links [B, N, N] and precedence [B, 1, N] after a write; `links[i, j]` says that i came after j."""
    written = transposed(write_weights)
    links = (1.0 - written - write_weights) * links + ops.matmul(written, precedence)
    precedence = (1.0 - ops.sum(write_weights, axis=2, keepdims=True)) * precedence + write_weights
    return links * (1 - np.eye(links.shape[2], dtype="float32")), precedence


def by_order(links: Tensor, read_weights: Tensor) -> tuple[Tensor, Tensor]:
    """The slots written just before, and just after, those that each head last read: [B, H, N] twice."""
    return ops.matmul(read_weights, links), ops.matmul(read_weights, transposed(links))


def sharpen(weights: Tensor, powers: Tensor) -> Tensor:
    """Weights [B, H, N] raised to powers [B, H, 1], and scaled to sum to one."""
    return ops.softmax(powers * ops.log(ops.maximum(weights, EPSILON)))
