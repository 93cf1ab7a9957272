"""Towne and Kalita's controller: a stack of LSTMs with highway connections, as one RNN cell."""

from collections.abc import Callable
from typing import Any, Literal

import keras
import numpy as np
from keras import ops

# Not exported, but keras.layers.RNN draws masks ahead of its loop only for instances of this class.
from keras.src.layers.rnn.dropout_rnn_cell import DropoutRNNCell

from models.dnc.addressing import Tensor
from models.loop import Loop

Step = Callable[[Tensor, list[Any]], tuple[Tensor, list[Any]]]


@keras.saving.register_keras_serializable(package="rolecall")
class HighwayLSTMStack(keras.layers.Layer, DropoutRNNCell):
    """Each layer gives `t * lstm(x) + (1 - t) * x`; t and the LSTM's gates share one matrix product.

    Inputs [B, D] give outputs [B, units]. If D is not `units`, the first highway carries a projection.
    The state is the last output, then each layer's hidden and cell vectors, all [B, units].
    `dropout` acts on the outputs of the `"middle"` layers (all but the first and last) or of `"all"`,
    with one mask for a whole sequence.
    """

    def __init__(
        self,
        layers: int,
        units: int,
        dropout: float = 0.0,
        dropout_on: Literal["middle", "all"] = "middle",
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if min(layers, units) < 1:
            raise ValueError(f"layers and units must be at least 1, not {layers} and {units}.")
        if not 0 <= dropout < 1:
            raise ValueError(f"dropout must be at least 0 and below 1, not {dropout}.")
        if dropout_on not in ("middle", "all"):
            raise ValueError(f"dropout_on must be 'middle' or 'all', not {dropout_on!r}.")
        self.depth = layers
        self.units = self.output_size = units
        self.dropout = dropout
        self.dropout_on = dropout_on
        self.state_size = [units] * (1 + 2 * layers)
        self.dropped_layers = range(layers) if dropout_on == "all" else range(1, layers - 1)
        self.dropout_mask_count = len(self.dropped_layers)
        self.recurrent_dropout = 0.0
        self.seed_generator = keras.random.SeedGenerator() if dropout else None

    def build(self, input_shape: tuple[int, ...]) -> None:
        units, width = self.units, input_shape[-1]
        self.projection = None if width == units else self.add_weight((width, units), name="projection")
        # Blocks: input, forget, output and highway gates, then the candidate. Forget gates start open.
        bias = np.repeat([0.0, 1.0, 0.0, 0.0, 0.0], units)
        self.kernels, self.biases = [], []
        for layer in range(self.depth):
            rows = (units if layer else width) + units
            self.kernels.append(self.add_weight((rows, 5 * units), "lecun_uniform", name=f"kernel_{layer}"))
            self.biases.append(self.add_weight((5 * units,), "zeros", name=f"bias_{layer}"))
            self.biases[-1].assign(bias)

    def _create_dropout_mask(self, step_input: Tensor, dropout_rate: float) -> list[Tensor]:
        ones = ops.ones((ops.shape(step_input)[0], self.units), self.compute_dtype)
        return super()._create_dropout_mask(ones, dropout_rate)

    def call(
        self, inputs: Tensor, states: list[Tensor], training: bool = False
    ) -> tuple[Tensor, list[Tensor]]:
        return self.stepper(inputs, training, Loop())(inputs, states)

    def stepper(self, step_input: Tensor, training: bool, loop: Loop) -> Step:
        """`call`, with the weights and masks fetched now. See `DNCCell.stepper`."""
        drawn = self.get_dropout_mask(step_input) if training and self.dropout else []
        masks = {layer: [mask] for layer, mask in zip(self.dropped_layers, drawn, strict=False)}
        dtype = self.compute_dtype
        layers = [
            loop.product(kernel, dtype, bias) for kernel, bias in zip(self.kernels, self.biases, strict=True)
        ]
        project = None if self.projection is None else loop.product(self.projection, dtype)
        gate = loop.fused(_gate)

        def step(x: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
            new_states: list[Tensor] = []
            for layer, to_gates in enumerate(layers):
                hidden, cell = states[1 + 2 * layer : 3 + 2 * layer]
                gates = to_gates(ops.concatenate([x, hidden], 1))
                x, *own = gate(
                    gates, cell, project(x) if project and layer == 0 else x, *masks.get(layer, ())
                )
                new_states += own
            # At a masked step, Keras on JAX repeats the first state as the output.
            return x, [x, *new_states]

        return step

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {
            "layers": self.depth,
            "units": self.units,
            "dropout": self.dropout,
            "dropout_on": self.dropout_on,
        }


def _gate(gates: Tensor, cell: Tensor, x: Tensor, mask: Tensor = None) -> list[Tensor]:
    """A layer's output, and its new hidden and cell vectors."""
    *opened, candidate = ops.split(ops.cast(gates, "float32"), 5, 1)
    admit, keep, emit, transform = map(ops.sigmoid, opened)
    cell, x = ops.cast(cell, "float32"), ops.cast(x, "float32")
    cell = keep * cell + admit * ops.tanh(candidate)
    hidden = emit * ops.tanh(cell)
    x += transform * (hidden - x)
    x = x if mask is None else x * ops.cast(mask, "float32")
    return [ops.cast(own, gates.dtype) for own in (x, hidden, cell)]
