"""The loop over words that the LSTM and the CRF share, and the one seam for a back end's own version."""

from collections.abc import Callable, Sequence
from typing import Any

import keras
from keras import ops

from models.batch import Tensor

Step = Callable[..., tuple[Any, Tensor]]  # (state, each input at this word) -> (the next state, an output)
Scan = Callable[[Step, Any, Tensor, Sequence[Tensor], bool], Tensor]


def scan(step: Step, initial: Any, like: Tensor, inputs: Sequence[Tensor], reverse: bool = False) -> Tensor:
    """Time-major inputs [T, ...] -> the T outputs, each shaped `like` that, in the inputs' order."""
    return KERNELS.get(keras.backend.backend(), portable_scan)(step, initial, like, inputs, reverse)


def portable_scan(step: Step, initial: Any, like: Tensor, inputs: Sequence[Tensor], reverse: bool) -> Tensor:
    """On TensorFlow, `ops.scan` needs outputs shaped as its state, and a single input."""

    def at_position(carried: Any, position: Tensor) -> Any:
        both = step(carried[0], *(ops.take(values, position, axis=0) for values in inputs))
        return both, both

    positions = ops.arange(ops.shape(inputs[0])[0], dtype="int32")
    return ops.scan(at_position, (initial, like), positions, reverse=reverse)[1][1]


KERNELS: dict[str, Scan] = {}  # by back end
