"""`keras.layers.RNN` for a DNC cell, with a leaner loop in training."""

from typing import Any

import keras
from keras import ops

# Not exported. `ops.scan` takes every carried state through a list of its own, at every step.
from keras.src import backend

from models.batch import Tensor, pick


@keras.saving.register_keras_serializable(package="rolecall")
class DNC(keras.layers.RNN):
    """It takes a `DNCCell`, and gives what `keras.layers.RNN` gives.

    Keras masks every state at every step. This moves the real steps to the front, runs with no mask,
    and picks the results afterwards. That keeps the states of all steps, which only training can afford.
    """

    def inner_loop(
        self, sequences: Tensor, initial_state: list[Tensor], mask: Tensor, training: bool = False
    ) -> tuple[Tensor, Tensor, list[Tensor]]:
        if not training or mask is None or self.go_backwards or self.unroll or self.zero_output_for_mask:
            return super().inner_loop(sequences, initial_state, mask, training)
        rows, places = (ops.arange(size, dtype="int32") for size in ops.shape(sequences)[:2])
        order = ops.argsort(ops.where(mask, places, places + ops.shape(sequences)[1]), axis=1)
        advance = self.cell.stepper(sequences[:, 0], training, for_gradients=True)

        def step(x: Tensor, states: list[Tensor]) -> tuple[Any, list[Tensor]]:
            hidden, states = advance(x, list(states))
            return [hidden, *states], states

        hidden, *states = backend.rnn(step, pick(sequences, rows[:, None], order), initial_state[1:])[1]
        outputs = self.cell.emit(hidden, states, sequences[:, 0], training)
        done = ops.cumsum(ops.cast(mask, "int32"), axis=1)  # real steps so far, [B, T]
        latest = ops.maximum(done - 1, 0)
        outputs = pick(outputs, rows[:, None], latest) * ops.cast(done > 0, outputs.dtype)[:, :, None]
        final = [outputs[:, -1], *(pick(own, rows, latest[:, -1]) for own in states)]
        final = [ops.where(done[:, -1:] > 0, *pair) for pair in zip(final, initial_state, strict=True)]
        return outputs[:, -1], outputs, final
