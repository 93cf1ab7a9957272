"""The DNC as a Keras RNN cell: any controller cell joined to an external memory."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, Self

import keras
from keras import ops, tree
from keras.src.layers.rnn.dropout_rnn_cell import DropoutRNNCell

from models.dnc.access import Links, MemoryAccess, MemoryState
from models.dnc.addressing import Tensor
from models.dnc.controller import HighwayLSTMStack, Step
from models.loop import Loop


class DNCState(NamedTuple):
    """The cell's state by name. `keras.layers.RNN` carries it as a flat list of [B, size] tensors."""

    output: Tensor  # First, because at a masked step Keras on JAX repeats the first state as the output.
    controller: list[Any]
    access: MemoryState | None


@keras.saving.register_keras_serializable(package="rolecall")
class DNCCell(keras.layers.Layer, DropoutRNNCell):
    """Inputs [B, D] give outputs [B, output_size], linear in the controller's output and this step's reads.

    Args:
        controller: any Keras RNN cell. It sees the input and the last step's reads.
        memory_slots: 0 switches the memory off and leaves the controller and the output layer.
        layer_norm: normalise the interface vector.
        bypass_dropout: dropout between the controller and the output layer, one mask for a whole sequence.
        masked_lookup: let each head choose which part of a slot its key is compared with.
        erase_freed: wipe the content of slots as they are freed.
        links: the temporal links, `"plain"`, `"sharpened"` or `"none"` (reading by content alone).
    """

    def __init__(
        self,
        controller: keras.layers.Layer,
        output_size: int,
        memory_slots: int,
        slot_size: int,
        read_heads: int,
        layer_norm: bool = False,
        bypass_dropout: float = 0.0,
        masked_lookup: bool = False,
        erase_freed: bool = False,
        links: Links = "plain",
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if not hasattr(controller, "state_size"):
            raise ValueError(f"controller must be an RNN cell, such as LSTMCell, not {controller!r}.")
        if not 0 <= bypass_dropout < 1:
            raise ValueError(f"bypass_dropout must be at least 0 and below 1, not {bypass_dropout}.")
        self.controller = controller
        self.output_size = output_size
        self.memory_slots = memory_slots
        self.slot_size = slot_size
        self.read_heads = read_heads
        self.layer_norm = layer_norm
        self.dropout = bypass_dropout
        self.recurrent_dropout = 0.0
        self.masked_lookup = masked_lookup
        self.erase_freed = erase_freed
        self.links = links
        self.seed_generator = keras.random.SeedGenerator() if bypass_dropout else None
        self.output_layer = keras.layers.Dense(output_size, dtype=self.dtype_policy, name="output")
        self.state_size = [output_size, *tree.flatten(controller.state_size)]
        self.access, self.read_size = None, 0
        if memory_slots:
            self.access = MemoryAccess(memory_slots, slot_size, read_heads, masked_lookup, erase_freed, links)
            self.read_size = read_heads * slot_size
            self.state_size += map(math.prod, self.access.state_shapes)
            self.interface_layer = keras.layers.Dense(
                self.access.interface_size, dtype=self.dtype_policy, name="interface"
            )
            if layer_norm:
                self.interface_norm = keras.layers.LayerNormalization(dtype="float32", name="interface_norm")

    def build(self, input_shape: tuple[int, ...]) -> None:
        if not self.controller.built:
            self.controller.build((None, input_shape[-1] + self.read_size))
        width = _output_size(self.controller)
        self.output_layer.build((None, width + self.read_size))
        if self.access:
            self.interface_layer.build((None, width))
            if self.layer_norm:
                self.interface_norm.build((None, self.access.interface_size))

    def get_initial_state(self, batch_size: Any = None) -> list[Tensor]:
        state = [ops.zeros((batch_size, size), self.compute_dtype) for size in self.state_size]
        if hasattr(self.controller, "get_initial_state"):
            own = tree.flatten(self.controller.get_initial_state(batch_size=batch_size))
            state[1 : 1 + len(own)] = own
        return state

    def unpack(self, states: Sequence[Tensor]) -> DNCState:
        """Name the flat states, and give the memory's parts their shapes, in float32."""
        controller, memory = self._divide(states[1:])
        return DNCState(states[0], controller, self._shaped(memory) if memory else None)

    def call(
        self, inputs: Tensor, states: list[Tensor], training: bool = False
    ) -> tuple[Tensor, list[Tensor]]:
        hidden, states = self.stepper(inputs, training, Loop())(inputs, list(states[1:]))
        output = self.emit([hidden, *self._divide(states)[1][:1]], inputs, training)
        return output, [output, *states]

    def stepper(self, step_input: Tensor, training: bool, loop: Loop) -> Step:
        """The recurrence: inputs and all states but the first -> the controller's output and those states."""
        control: Step = partial(self.controller, training=training)
        if isinstance(self.controller, HighwayLSTMStack):
            control = self.controller.stepper(step_input, training, loop)
        if self.access:
            layer = self.interface_layer
            to_interface = loop.product(layer.kernel, self.compute_dtype, layer.bias)
            norm = (
                [loop.weight(own, "float32") for own in self.interface_norm.weights]
                if self.layer_norm
                else []
            )
            remember = loop.fused(self._remember)

        def step(inputs: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
            controller, memory = self._divide(states)
            hidden, controller = control(ops.concatenate([inputs, *memory[:1]], 1), controller)
            memory = remember(to_interface(hidden), *norm, *memory) if memory else []
            return hidden, [*tree.flatten(controller), *memory]

        return step

    def emit(self, seen: list[Tensor], step_input: Tensor, training: bool) -> Tensor:
        """The output for the controller's and the reads, at one step [B, size] or at all [B, T, size]."""
        hidden, *reads = seen
        if training and self.dropout:
            mask = self.get_dropout_mask(step_input)
            hidden *= mask if len(hidden.shape) == 2 else mask[:, None]
        return self.output_layer(ops.concatenate([hidden, *reads], -1))

    def write_weights(self, inputs: Tensor, states: list[Tensor]) -> Tensor:
        """[B, N]: where the memory is written when the cell is called with these, outside training."""
        assert self.access
        hidden, _ = self.stepper(inputs, False, Loop())(inputs, list(states[1:]))
        interface = ops.cast(self.interface_layer(hidden), "float32")
        interface = self.interface_norm(interface) if self.layer_norm else interface
        memory = self._shaped(self._divide(states[1:])[1])
        return self.access.write_weights(self.access.parse(interface), memory)[:, 0]

    def _remember(self, interface: Tensor, *others: Tensor) -> list[Tensor]:
        """The memory's step on flat states, which follow the layer norm's scale and shift if there is one."""
        assert self.access
        norm, memory = others[: 2 * self.layer_norm], others[2 * self.layer_norm :]
        interface = ops.cast(interface, "float32")
        if norm:
            interface -= ops.mean(interface, 1, keepdims=True)
            variance = ops.mean(ops.square(interface), 1, keepdims=True)
            interface = interface * ops.rsqrt(variance + self.interface_norm.epsilon) * norm[0] + norm[1]
        state = self.access.step(self.access.parse(interface), self._shaped(memory))
        return [self._flat(part) for part in state if part is not None]

    def _divide(self, states: Sequence[Tensor]) -> tuple[list[Any], list[Tensor]]:
        """All states but the first -> the controller's, nested as it has them, and the memory's."""
        sizes = self.controller.state_size
        end = len(tree.flatten(sizes))
        controller = tree.pack_sequence_as(sizes if tree.is_nested(sizes) else [sizes], states[:end])
        return list(controller), list(states[end:])

    def _shaped(self, memory: Sequence[Tensor]) -> MemoryState:
        assert self.access
        parts = zip(memory, self.access.state_shapes, strict=True)
        return MemoryState(*(ops.reshape(ops.cast(part, "float32"), (-1, *shape)) for part, shape in parts))

    def _flat(self, part: Tensor) -> Tensor:
        return ops.cast(ops.reshape(part, (-1, math.prod(part.shape[1:]))), self.compute_dtype)

    # keras.layers.RNN draws a cell's masks before its loop and drops them after it. It cannot see the
    # controller, so this cell passes those calls on.

    def get_dropout_mask(self, step_input: Tensor) -> Tensor:
        batch_size = ops.shape(step_input)[0]
        for cell, width in _dropout_cells(self.controller, step_input.shape[-1] + self.read_size):
            cell.get_dropout_mask(ops.ones((batch_size, width), cell.compute_dtype))
            state_size = tree.flatten(cell.state_size)[0]
            cell.get_recurrent_dropout_mask(ops.ones((batch_size, state_size), cell.compute_dtype))
        return super().get_dropout_mask(
            ops.ones((batch_size, _output_size(self.controller)), self.compute_dtype)
        )

    def reset_dropout_mask(self) -> None:
        super().reset_dropout_mask()
        for cell, _ in _dropout_cells(self.controller, 0):
            cell.reset_dropout_mask()
            cell.reset_recurrent_dropout_mask()

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {
            "controller": keras.saving.serialize_keras_object(self.controller),
            "output_size": self.output_size,
            "memory_slots": self.memory_slots,
            "slot_size": self.slot_size,
            "read_heads": self.read_heads,
            "layer_norm": self.layer_norm,
            "bypass_dropout": self.dropout,
            "masked_lookup": self.masked_lookup,
            "erase_freed": self.erase_freed,
            "links": self.links,
        }

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Self:
        return cls(**config | {"controller": keras.saving.deserialize_keras_object(config["controller"])})


def _output_size(cell: keras.layers.Layer) -> int:
    return getattr(cell, "output_size", None) or tree.flatten(cell.state_size)[0]


def _dropout_cells(cell: keras.layers.Layer, input_size: int) -> Iterator[tuple[Any, int]]:
    """The cells in a controller that keep dropout masks, each with the width of its input."""
    if isinstance(cell, DropoutRNNCell):
        yield cell, input_size
    elif isinstance(cell, keras.layers.StackedRNNCells):
        for inner in cell.cells:
            yield from _dropout_cells(inner, input_size)
            input_size = _output_size(inner)
