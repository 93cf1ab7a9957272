"""Joining batches whose rows are padded to different lengths."""

from collections.abc import Sequence

import numpy as np

from components.inference import Arrays


def concatenate(batches: Sequence[Arrays]) -> Arrays:
    """The rows of all, in order, padded to the longest with 0 or the empty string."""
    return {name: _concatenate([batch[name] for batch in batches]) for name in batches[0]}


def _concatenate(parts: Sequence[np.ndarray]) -> np.ndarray:
    widths = map(max, zip(*(part.shape[1:] for part in parts), strict=True))
    kind = parts[0].dtype
    whole = np.full((sum(map(len, parts)), *widths), "" if kind.hasobject else 0, kind)
    row = 0
    for part in parts:
        whole[row:][tuple(map(slice, part.shape))] = part
        row += len(part)
    return whole
