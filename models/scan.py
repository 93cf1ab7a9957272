"""The loop over words that the LSTM and the CRF share, and the one seam for a back end's own version."""

from collections.abc import Callable, Sequence
from typing import Any

import keras
from keras import ops

from models.batch import Tensor

# (state, each input at this word) -> (the next state, this word's output, shaped as the state is)
Step = Callable[..., tuple[Any, Any]]
Scan = Callable[[Step, Any, Sequence[Tensor], bool], Any]


def scan(step: Step, initial: Any, inputs: Sequence[Tensor], reverse: bool = False) -> Any:
    """Time-major inputs [T, ...] -> the outputs [T, ...], in the inputs' order."""
    return KERNELS.get(keras.backend.backend(), portable_scan)(step, initial, inputs, reverse)


def portable_scan(step: Step, initial: Any, inputs: Sequence[Tensor], reverse: bool) -> Any:
    """It scans positions, since on TensorFlow `ops.scan` fails on several inputs of unknown length."""
    if len(inputs) == 1:
        return ops.scan(step, initial, inputs[0], reverse=reverse)[1]

    def at_position(state: Any, position: Tensor) -> Any:
        return step(state, *(ops.take(values, position, axis=0) for values in inputs))

    return ops.scan(
        at_position, initial, ops.arange(ops.shape(inputs[0])[0], dtype="int32"), reverse=reverse
    )[1]


KERNELS: dict[str, Scan] = {}  # by back end
