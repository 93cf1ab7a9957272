"""Where a `TwoPassDNC` writes and reads at each word, found by stepping its cell."""

from typing import Any, NamedTuple

from keras import ops

from models.batch import Tensor
from models.two_pass_dnc import TwoPassDNC


class MemoryPass(NamedTuple):
    """Weights over N slots, in the order of the words whichever way the pass ran. Zero on padding."""

    writes: Tensor  # [B, T, N]
    reads: Tensor  # [B, T, heads, N]


def trace_memory(tagger: TwoPassDNC, inputs: Tensor, lengths: Tensor) -> list[MemoryPass]:
    """Each pass of `tagger(inputs, lengths)`, run eagerly."""
    cell = tagger.rnn.cell
    passes: list[MemoryPass] = []

    def run(values: Tensor, mask: Tensor, initial_state: Any = None) -> list[Tensor]:
        state, steps = initial_state or cell.get_initial_state(values.shape[0]), []
        for x, real in zip(ops.unstack(values, axis=1), ops.unstack(mask[:, :, None], axis=1), strict=True):
            writes = ops.where(real, cell.write_weights(x, state), 0.0)
            output, after = cell(x, state)
            state = [ops.where(real, new, old) for new, old in zip(after, state, strict=True)]
            reads = ops.where(real[:, :, None], cell.unpack(after).access.read_weights, 0.0)
            steps.append((output, writes, reads))
        outputs, *weights = (ops.stack(list(parts), axis=1) for parts in zip(*steps, strict=True))
        backward = not passes and tagger.memory.first_pass == "backward"
        passes.append(MemoryPass(*(ops.flip(own, axis=1) if backward else own for own in weights)))
        return [outputs, *state]

    tagger.passes(inputs, lengths, run)
    return passes
