"""Divides a training batch's predicates, so that several cores each take some through the tagger."""

from collections.abc import Iterator

from keras import ops

from models.batch import Batch

BLOCK = 4  # a strand's rows are a multiple of it, since fused functions are compiled for each count


def in_strands(rows: Batch, strands: int) -> Iterator[Batch]:
    """Tensors [P, ...] -> as many equal parts, filled up with zeros, which stand for no predicate."""
    missing = -ops.shape(next(iter(rows.values())))[0] % (BLOCK * strands)
    parts = (
        ops.split(ops.pad(own, [(0, missing), *[(0, 0)] * (len(own.shape) - 1)]), strands)
        for own in rows.values()
    )
    return (dict(zip(rows, strand, strict=True)) for strand in zip(*parts, strict=True))
