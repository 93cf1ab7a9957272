"""Where a `TwoPassDNC` writes and reads at each word, found by stepping its cell."""

from dataclasses import replace
from typing import Any, NamedTuple

from keras import ops

from models.batch import Tensor
from models.dnc.access import Interface, MemoryAccess, MemoryState
from models.two_pass_dnc import TwoPassDNC


class MemoryPass(NamedTuple):
    """Weights over N slots, in the order of the words whichever way the pass ran. Zero on padding."""

    writes: Tensor  # [B, T, N]
    reads: Tensor  # [B, T, heads, N]


class _Listener:
    """Stands in for a cell's memory to learn its write weights, which the state does not carry."""

    written: Tensor = None  # [B, N], at the last step

    def __init__(self, access: MemoryAccess):
        self.access = access

    def __getattr__(self, name: str) -> Any:
        return getattr(self.access, name)

    def step(self, interface: Interface, state: MemoryState) -> MemoryState:
        # In a linked memory with no precedence yet, a step's precedence is its write weights.
        batch, heads, slots = state.read_weights.shape
        blank = state._replace(
            links=ops.zeros((batch, slots, slots)), precedence=ops.zeros((batch, 1, slots))
        )
        linked = replace(self.access, links="plain")
        modes = ops.zeros((batch, heads, 3))
        self.written = linked.step(interface._replace(read_modes=modes), blank).precedence[:, 0]
        return self.access.step(interface, state)


def trace_memory(tagger: TwoPassDNC, inputs: Tensor, lengths: Tensor) -> list[MemoryPass]:
    """Each pass of `tagger(inputs, lengths)`, run eagerly."""
    cell = tagger.rnn.cell
    passes: list[MemoryPass] = []
    listener = _Listener(cell.access)

    def run(values: Tensor, mask: Tensor, initial_state: Any = None) -> list[Tensor]:
        state, steps = initial_state or cell.get_initial_state(values.shape[0]), []
        for x, real in zip(ops.unstack(values, axis=1), ops.unstack(mask[:, :, None], axis=1), strict=True):
            output, after = cell(x, state)
            state = [ops.where(real, new, old) for new, old in zip(after, state, strict=True)]
            reads = ops.where(real[:, :, None], cell.unpack(after).access.read_weights, 0.0)
            steps.append((output, ops.where(real, listener.written, 0.0), reads))
        outputs, *weights = (ops.stack(list(parts), axis=1) for parts in zip(*steps, strict=True))
        backward = not passes and tagger.memory.first_pass == "backward"
        passes.append(MemoryPass(*(ops.flip(own, axis=1) if backward else own for own in weights)))
        return [outputs, *state]

    cell.access = listener
    try:
        tagger.passes(inputs, lengths, run)
    finally:
        cell.access = listener.access
    return passes
