"""Zhou and Xu's deep alternating stack of peephole LSTMs (their section 3.1)."""

from typing import Any

import keras
from keras import ops

from models.batch import Tensor, dense, length_mask
from models.loop import new_loop


def _orthogonal(shape: tuple[int, ...], dtype: str) -> Tensor:
    return ops.cast(keras.initializers.Orthogonal()(shape), dtype)  # there is no QR in bfloat16


def _gates(projected: Tensor, recurrent: Tensor, cell: Tensor, peepholes: Tensor) -> tuple[Tensor, ...]:
    """The new hidden and cell vectors, and the forget gate."""
    # Only products gain from 16 bits: on a CPU even a sum is several times slower in them.
    gates = ops.cast(projected, "float32") + ops.cast(recurrent, "float32")
    i, f, g, o = ops.split(gates, 4, axis=1)
    peep_input, peep_forget, peep_output = ops.unstack(peepholes)
    forget = ops.sigmoid(f + peep_forget * cell)
    cell = forget * cell + ops.sigmoid(i + peep_input * cell) * ops.tanh(g)
    return ops.cast(ops.sigmoid(o + peep_output * cell) * ops.tanh(cell), projected.dtype), cell, forget


def _state(*arguments: Tensor) -> tuple[Tensor, ...]:
    return _gates(*arguments)[:2]


@keras.saving.register_keras_serializable("rolecall")
class PeepholeLSTM(keras.layers.Layer):
    """One direction of an LSTM whose gates see the cell state (equation 4).

    Time-major: takes inputs [T, B, D] and `real` [T, B, 1], which is 1 on words and 0 on the padding
    after them, and returns [T, B, units]. Gates are stored in the order input, forget, cell, output.
    """

    def __init__(self, units: int, backward: bool = False, recurrent_dropout: float = 0.0, **kwargs: Any):
        super().__init__(**kwargs)
        self.units = units
        self.backward = backward
        self.recurrent_dropout = recurrent_dropout
        self.seed_generator = keras.random.SeedGenerator()

    def build(self, inputs_shape: tuple[Any, ...]) -> None:
        units = self.units
        self.kernel = self.add_weight((inputs_shape[-1], 4 * units), "glorot_uniform", name="kernel")
        self.recurrent_kernel = self.add_weight((units, 4 * units), _orthogonal, name="recurrent_kernel")
        self.bias = self.add_weight((4 * units,), "zeros", name="bias")
        self.peepholes = self.add_weight((3, units), "zeros", name="peepholes")

    def call(
        self, inputs: Tensor, real: Tensor, training: bool = False, forget_gates: bool = False
    ) -> Tensor:
        """With `forget_gates`, it returns those in place of the outputs."""
        # A zero state stays zero under a zero pre-activation. So the backward direction reaches each
        # sentence's last word as if it had started there, with no reversal and no mask in the loop.
        # The bias is the kernel's row for `real`, which spares masking the four times wider result.
        masked = ops.concatenate([inputs * real if self.backward else inputs, real], axis=-1)
        projected = dense(masked, ops.concatenate([self.kernel, self.bias[None, :]], axis=0))
        zeros = ops.zeros((ops.shape(inputs)[1], self.units), self.compute_dtype)
        keep = None
        if training and self.recurrent_dropout:
            keep = keras.random.dropout(zeros + 1, self.recurrent_dropout, seed=self.seed_generator)
        loop = new_loop(training)
        recur = loop.product(self.recurrent_kernel, self.compute_dtype)
        peepholes = loop.weight(self.peepholes, "float32")
        advance = _gates if forget_gates else loop.fused(_state)

        def step(state: tuple[Tensor, Tensor], x: Tensor) -> tuple[Any, Tensor]:
            hidden, cell = state
            hidden, cell, *forget = advance(
                x, recur(hidden if keep is None else hidden * keep), cell, peepholes
            )
            return (hidden, cell), ops.cast(forget[0], self.compute_dtype) if forget_gates else hidden

        return loop.run(step, (zeros, ops.cast(zeros, "float32")), [projected], self.backward)[1]

    def get_config(self) -> dict[str, Any]:
        own = {"units": self.units, "backward": self.backward, "recurrent_dropout": self.recurrent_dropout}
        return super().get_config() | own


@keras.saving.register_keras_serializable("rolecall")
class AlternatingLSTM(keras.layers.Layer):
    """Layers that read left to right and right to left in turn, each on the output of the last.

    Takes inputs [B, T, D] and lengths [B]; returns [B, T, units], zero on padding.
    With `skip`, a layer's output is added to its input wherever the two are equally wide.
    """

    def __init__(
        self,
        layers: int,
        units: int,
        skip: bool = False,
        dropout: float = 0.0,
        recurrent_dropout: float = 0.0,
        **kwargs: Any,
    ):
        super().__init__(**kwargs)
        self.units = units
        self.skip = skip
        self.dropout = dropout
        self.recurrent_dropout = recurrent_dropout
        self.stack = [
            PeepholeLSTM(units, bool(depth % 2), recurrent_dropout, dtype=self.dtype_policy)
            for depth in range(layers)
        ]
        # One mask for a whole sentence, which is also far fewer random numbers to draw.
        self.drop = keras.layers.Dropout(dropout, noise_shape=(1, None, None), dtype=self.dtype_policy)

    def build(self, inputs_shape: tuple[Any, ...]) -> None:
        for depth, layer in enumerate(self.stack):
            layer.build((None, None, self.units if depth else inputs_shape[-1]))

    def call(self, inputs: Tensor, lengths: Tensor, training: bool = False) -> Tensor:
        levels, real = self._levels(inputs, lengths, training)
        return ops.transpose(levels[-1] * real, (1, 0, 2))

    def forget_gates(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        """[layers, B, T, units], zero on padding. 1 keeps what a cell holds, and 0 forgets it."""
        levels, real = self._levels(inputs, lengths, training=False)
        gates = [
            layer(x, real, forget_gates=True) * real for layer, x in zip(self.stack, levels, strict=False)
        ]
        return ops.transpose(ops.stack(gates), (0, 2, 1, 3))

    def _levels(self, inputs: Tensor, lengths: Tensor, training: bool) -> tuple[list[Tensor], Tensor]:
        """Time-major: the input of each layer, then the stack's output; and which steps are words."""
        real = ops.transpose(length_mask(lengths, ops.shape(inputs)[1]))
        real = ops.cast(real, self.compute_dtype)[:, :, None]
        levels = [ops.transpose(inputs, (1, 0, 2))]
        for layer in self.stack:
            x = levels[-1]
            output = self.drop(layer(x, real, training=training), training=training)
            levels.append(x + output if self.skip and x.shape[-1] == self.units else output)
        return levels, real

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {
            "layers": len(self.stack),
            "units": self.units,
            "skip": self.skip,
            "dropout": self.dropout,
            "recurrent_dropout": self.recurrent_dropout,
        }
