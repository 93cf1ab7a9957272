"""One step of a DNC's memory: parse the controller's interface vector, free, write, then read."""

import math
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple, get_args

from keras import ops

from models.dnc import addressing
from models.dnc.addressing import Tensor

Links = Literal["plain", "sharpened", "none"]
Shape = tuple[int, int]

# A mask never closes fully, so that a gradient always reaches every part of a key.
MASK_FLOOR = 0.1


class MemoryState(NamedTuple):
    """What the memory carries from step to step; each part starts as zeros."""

    reads: Tensor  # [B, H, W]
    memory: Tensor  # [B, N, W]
    usage: Tensor  # [B, 1, N], the last write included
    read_weights: Tensor  # [B, H, N]
    links: Tensor = None  # [B, N, N]
    precedence: Tensor = None  # [B, 1, N]


class Interface(NamedTuple):
    """The parts of the interface vector in their order, before their activations; unused parts are None."""

    write_key: Tensor
    write_strength: Tensor
    write_vector: Tensor
    erase_vector: Tensor
    allocation_gate: Tensor
    write_gate: Tensor
    free_gates: Tensor
    read_keys: Tensor
    read_strengths: Tensor
    read_modes: Tensor  # backward, content, forward
    backward_powers: Tensor
    forward_powers: Tensor
    write_mask: Tensor
    read_masks: Tensor


@dataclass(frozen=True)
class MemoryAccess:
    """N `slots` of W numbers, one write head and H read heads. It has no weights, and computes in float32."""

    slots: int
    slot_size: int
    read_heads: int
    masked_lookup: bool = False
    erase_freed: bool = False
    links: Links = "plain"

    def __post_init__(self) -> None:
        if min(self.slots, self.slot_size, self.read_heads) < 1:
            raise ValueError(
                "A memory needs at least 1 of each, but got "
                f"{self.slots} slots, a slot size of {self.slot_size} and {self.read_heads} read heads."
            )
        if self.links not in get_args(Links):
            raise ValueError(f"links must be one of {get_args(Links)}, not {self.links!r}.")

    @property
    def state_shapes(self) -> list[Shape]:
        """One example's shape for each part of `MemoryState` that is in use."""
        n, w, h = self.slots, self.slot_size, self.read_heads
        return [(h, w), (n, w), (1, n), (h, n)] + ([] if self.links == "none" else [(n, n), (1, n)])

    @property
    def interface_shapes(self) -> dict[str, Shape]:
        """One example's shape for each part of `Interface` that is in use."""
        w, h = self.slot_size, self.read_heads
        powers = (h, 1) if self.links == "sharpened" else None
        shapes = Interface(
            write_key=(1, w),
            write_strength=(1, 1),
            write_vector=(1, w),
            erase_vector=(1, w),
            allocation_gate=(1, 1),
            write_gate=(1, 1),
            free_gates=(h, 1),
            read_keys=(h, w),
            read_strengths=(h, 1),
            read_modes=None if self.links == "none" else (h, 3),
            backward_powers=powers,
            forward_powers=powers,
            write_mask=(1, w) if self.masked_lookup else None,
            read_masks=(h, w) if self.masked_lookup else None,
        )
        return {name: shape for name, shape in shapes._asdict().items() if shape}

    @property
    def interface_size(self) -> int:
        return sum(map(math.prod, self.interface_shapes.values()))

    def parse(self, vector: Tensor) -> Interface:
        """Cut [B, interface_size] into its parts."""
        shapes = self.interface_shapes
        pieces = ops.split(vector, list(accumulate(map(math.prod, shapes.values())))[:-1], axis=1)
        parts = {
            name: ops.reshape(piece, (-1, *shapes[name])) for name, piece in zip(shapes, pieces, strict=True)
        }
        return Interface(*map(parts.get, Interface._fields))

    def write_weights(self, interface: Interface, state: MemoryState) -> Tensor:
        """[B, 1, N]: where `step` writes. The state does not carry it."""
        return _where_to_write(interface, state.memory, state.usage * _retention(interface, state))

    def step(self, interface: Interface, state: MemoryState) -> MemoryState:
        retention = _retention(interface, state)
        usage = state.usage * retention
        write_weights = _where_to_write(interface, state.memory, usage)
        usage += (1.0 - usage) * write_weights

        memory = state.memory * addressing.transposed(retention) if self.erase_freed else state.memory
        written = addressing.transposed(write_weights)
        erased = ops.matmul(written, ops.sigmoid(interface.erase_vector))
        memory = memory * (1.0 - erased) + ops.matmul(written, interface.write_vector)

        read_weights = _look_up(memory, interface.read_keys, interface.read_strengths, interface.read_masks)
        links = precedence = None
        if self.links != "none":
            links, precedence = addressing.relink(state.links, state.precedence, write_weights)
            backward, forward = addressing.by_order(links, state.read_weights)
            if self.links == "sharpened":
                backward = addressing.sharpen(backward, _oneplus(interface.backward_powers))
                forward = addressing.sharpen(forward, _oneplus(interface.forward_powers))
            modes = ops.split(ops.softmax(interface.read_modes), 3, axis=2)
            read_weights = modes[0] * backward + modes[1] * read_weights + modes[2] * forward
        return MemoryState(ops.matmul(read_weights, memory), memory, usage, read_weights, links, precedence)


def _retention(interface: Interface, state: MemoryState) -> Tensor:
    return addressing.retention(state.read_weights, ops.sigmoid(interface.free_gates))


def _where_to_write(interface: Interface, memory: Tensor, usage: Tensor) -> Tensor:
    similar = _look_up(memory, interface.write_key, interface.write_strength, interface.write_mask)
    return ops.sigmoid(interface.write_gate) * (
        similar + ops.sigmoid(interface.allocation_gate) * (addressing.by_usage(usage) - similar)
    )


def _oneplus(x: Tensor) -> Tensor:
    return 1.0 + ops.softplus(x)


def _look_up(memory: Tensor, keys: Tensor, strengths: Tensor, masks: Tensor | None) -> Tensor:
    if masks is not None:
        masks = MASK_FLOOR + (1 - MASK_FLOOR) * ops.sigmoid(masks)
    return addressing.by_content(memory, keys, _oneplus(strengths), masks)
