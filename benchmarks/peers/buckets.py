"""Batches of like length, for every peer."""

from collections.abc import Iterator, Sequence

import numpy as np


def buckets(lengths: Sequence[int], tokens: int) -> Iterator[list[int]]:
    """Indices, longest first, in batches of about `tokens` with padding. None is padded by much."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        longest = lengths[batch[0]] if batch else 0
        if longest * (len(batch) + 1) > tokens or lengths[index] < 0.8 * longest - 2:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def padded(rows: Sequence[Sequence[int]], shape: tuple[int, int] | None = None) -> np.ndarray:
    table = np.zeros(shape or (len(rows), max(map(len, rows))), np.int64)
    for place, row in enumerate(rows):
        table[place, : len(row)] = row
    return table
