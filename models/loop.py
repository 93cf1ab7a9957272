"""The loop over words that the LSTM, the DNC and the CRF share, and the one seam for a back end's own."""

from collections.abc import Callable, Sequence
from typing import Any

import keras
from keras import ops

from models.batch import Tensor

Step = Callable[..., tuple[Any, Any]]  # (state, each input at this word) -> (the next state, outputs)


class Loop:
    """One recurrence. All that its step learns must reach it through `weight` or `product`, because a
    back end's own loop may work out the gradient itself."""

    def __init__(self, training: bool = False):
        self.training = training

    def weight(self, values: Any, dtype: str) -> Tensor:
        """A variable or tensor as the step may use it: read and cast once, and not at each word."""
        return ops.cast(ops.convert_to_tensor(values), dtype)

    def product(self, kernel: Any, dtype: str, bias: Any = None) -> Callable[[Tensor], Tensor]:
        """[..., B, D] -> [..., B, units]. The step may call it once."""
        kernel = self.weight(kernel, dtype)
        if bias is None:
            return lambda x: ops.matmul(x, kernel)
        bias = self.weight(bias, dtype)
        return lambda x: ops.add(ops.matmul(x, kernel), bias)

    def fused(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Marks small operations that are worth compiling into one. Only its arguments may be tensors."""
        return function

    def run(
        self, step: Step, initial: Any, inputs: Sequence[Tensor], reverse: bool = False
    ) -> tuple[Any, Any]:
        """Time-major inputs [T, ...] -> the last state, and the outputs [T, ...] in the inputs' order."""

        # On TensorFlow, `ops.scan` needs outputs shaped as its state, and a single input.
        def at(state: Any, position: Tensor) -> Any:
            return step(state, *(ops.take(values, position, axis=0) for values in inputs))

        positions = ops.arange(ops.shape(inputs[0])[0], dtype="int32")
        start = (initial, at(initial, positions[0])[1])
        last, every = ops.scan(lambda both, n: (at(both[0], n),) * 2, start, positions, reverse=reverse)
        return last[0], every[1]


LOOPS: dict[str, type[Loop]] = {}  # by back end


def new_loop(training: bool = False) -> Loop:
    return LOOPS.get(keras.backend.backend(), Loop)(training)
