"""Towne and Kalita's tagger: a DNC reads the sentence once, then again to label it (section III-B)."""

from collections.abc import Callable
from functools import partial
from typing import Any

from keras import layers, ops

from models.batch import Tensor, length_mask
from models.composite import Composite
from models.dnc.cell import DNCCell
from models.dnc.controller import HighwayLSTMStack
from models.dnc.layer import DNC
from models.spec import NetworkSpec


class TwoPassDNC(Composite):
    """Inputs [B, T, D] and lengths [B] -> the second pass's outputs [B, T, units].

    One cell does both passes and keeps its state between them. A flag tells it which pass it is in.
    """

    def __init__(self, spec: NetworkSpec, **kwargs: Any):
        super().__init__(**kwargs)
        self.memory = memory = spec.memory
        self.units = spec.units
        cell = DNCCell(
            HighwayLSTMStack(spec.layers, spec.units, spec.dropout, "middle" if spec.layers > 2 else "all"),
            output_size=spec.units,
            memory_slots=memory.slots,
            slot_size=memory.slot_size,
            read_heads=memory.read_heads,
            layer_norm=memory.layer_norm,
            bypass_dropout=memory.bypass_dropout,
            masked_lookup=memory.masked_lookup,
            erase_freed=memory.erase_freed,
            links=memory.links,
        )
        self.rnn: layers.RNN = DNC(cell, return_sequences=True, return_state=True)
        if memory.keep_first_pass:
            self.reread = layers.Dense(spec.units)

    def call(self, inputs: Tensor, lengths: Tensor, training: bool = False) -> Tensor:
        return self.passes(inputs, lengths, partial(self.rnn, training=training))

    def passes(self, inputs: Tensor, lengths: Tensor, run: Callable[..., Any]) -> Tensor:
        """`run` makes one pass, and takes and returns what `self.rnn` does."""
        real = length_mask(lengths, ops.shape(inputs)[1])
        flag = ops.ones_like(inputs[:, :, :1])
        state = None
        if self.memory.first_pass != "none":

            def in_order(values: Tensor) -> Tensor:
                return ops.flip(values, axis=1) if self.memory.first_pass == "backward" else values

            reading = ops.concatenate([inputs, 0 * flag], axis=-1)
            seen, *state = run(in_order(reading), mask=in_order(real))
            if self.memory.keep_first_pass:
                inputs += self.reread(in_order(seen))
        labelling = ops.concatenate([inputs, flag], axis=-1)
        outputs, *_ = run(labelling, initial_state=state, mask=real)
        return outputs * ops.cast(real, outputs.dtype)[:, :, None]
