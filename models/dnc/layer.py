"""`keras.layers.RNN` for a DNC cell, with a leaner loop in training."""

import keras
from keras import ops

from models.batch import Tensor
from models.dnc.controller import HighwayLSTMStack
from models.loop import new_loop


def _held(real: Tensor, *states: Tensor) -> list[Tensor]:
    """New states, then as many old ones -> the new in the rows where `real` [B, 1] is 1, else the old."""
    half = len(states) // 2
    return [ops.where(real > 0, new, old) for new, old in zip(states[:half], states[half:], strict=True)]


@keras.saving.register_keras_serializable(package="rolecall")
class DNC(keras.layers.RNN):
    """It takes a `DNCCell`, and gives what `keras.layers.RNN` gives.

    With our own controller it trains in a `models.loop.Loop`, and the output layer runs after that.
    """

    def inner_loop(
        self, sequences: Tensor, initial_state: list[Tensor], mask: Tensor, training: bool = False
    ) -> tuple[Tensor, Tensor, list[Tensor]]:
        plain = not (mask is None or self.go_backwards or self.unroll or self.zero_output_for_mask)
        if not (training and plain and isinstance(self.cell.controller, HighwayLSTMStack)):
            return super().inner_loop(sequences, initial_state, mask, training)
        loop = new_loop(training)
        advance, hold = self.cell.stepper(sequences[:, 0], training, loop), loop.fused(_held)
        reads = len(self.cell.controller.state_size)  # their place among the states, if there is a memory

        def step(states: list[Tensor], x: Tensor, real: Tensor) -> tuple[list[Tensor], list[Tensor]]:
            states = hold(real, *advance(x, states)[1], *states)
            return states, [states[0], *states[reads : reads + 1]]

        real = ops.cast(mask, sequences.dtype)[:, :, None]
        last, seen = loop.run(step, list(initial_state[1:]), [_swap(sequences), _swap(real)])
        outputs = self.cell.emit(list(map(_swap, seen)), sequences[:, 0], training)
        begun = ops.cumsum(ops.cast(mask, "int32"), axis=1)[:, :, None] > 0
        outputs = ops.where(begun, outputs, ops.zeros_like(outputs))
        return outputs[:, -1], outputs, [ops.where(begun[:, -1], outputs[:, -1], initial_state[0]), *last]


def _swap(values: Tensor) -> Tensor:
    return ops.transpose(values, (1, 0, 2))
