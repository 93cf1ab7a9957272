"""Divides a training batch's predicates, so that several cores each take some through the tagger."""

from collections.abc import Iterator

from keras import ops

from models.batch import Batch

BLOCK = 4  # a lane's rows are a multiple of it, since fused functions are compiled for each count


def in_lanes(rows: Batch, lanes: int) -> Iterator[Batch]:
    """Tensors [P, ...] -> as many equal parts, filled up with zeros, which stand for no predicate."""
    missing = -ops.shape(next(iter(rows.values())))[0] % (BLOCK * lanes)
    parts = (
        ops.split(ops.pad(own, [(0, missing), *[(0, 0)] * (len(own.shape) - 1)]), lanes)
        for own in rows.values()
    )
    return (dict(zip(rows, lane, strict=True)) for lane in zip(*parts, strict=True))
