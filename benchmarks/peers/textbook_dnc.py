"""The DNC as Graves et al. (2016) write it: allocation by sorting, and all of a step inside the loop."""

import math
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import keras
import tensorflow as tf

from benchmarks.ours.training import epoch_seconds as our_epoch_seconds
from models.dnc.cell import DNCCell
from pipeline.config import Config

EPSILON = 1e-6


class TextbookCell(DNCCell):
    """It takes our cell's weights, state layout and dropout masks, and none of its arithmetic."""

    def call(self, inputs: Any, states: list[Any], training: bool = False) -> tuple[Any, list[Any]]:
        assert self.access and not self.masked_lookup and self.links != "sharpened"
        end = 1 + len(self.controller.state_size)
        hidden, own = self._control(tf.concat([inputs, states[end]], 1), states[2:end], training)
        interface = tf.cast(self.interface_layer(hidden), tf.float32)
        interface = self.interface_norm(interface) if self.layer_norm else interface
        shapes = self.access.state_shapes
        memory = [
            tf.reshape(tf.cast(x, tf.float32), (-1, *s)) for x, s in zip(states[end:], shapes, strict=True)
        ]
        memory = self._access(interface, *memory[1:])
        flat = [tf.reshape(x, (-1, math.prod(s))) for x, s in zip(memory, shapes, strict=True)]
        flat = [tf.cast(x, self.compute_dtype) for x in flat]
        bypass = hidden * self.get_dropout_mask(inputs) if training and self.dropout else hidden
        output = self.output_layer(tf.concat([bypass, flat[0]], 1))
        return output, [output, hidden, *own, *flat]

    def _control(self, x: Any, states: list[Any], training: bool) -> tuple[Any, list[Any]]:
        stack, new = self.controller, []
        masks = stack.get_dropout_mask(x) if training and stack.dropout else []
        masks = dict(zip(stack.dropped_layers, masks, strict=False))
        for layer, (kernel, bias) in enumerate(zip(stack.kernels, stack.biases, strict=True)):
            h, c = states[2 * layer : 2 * layer + 2]
            gates = tf.matmul(tf.concat([x, h], 1), tf.cast(kernel, x.dtype)) + tf.cast(bias, x.dtype)
            i, f, o, t, g = tf.split(gates, 5, 1)
            c = tf.sigmoid(f) * c + tf.sigmoid(i) * tf.tanh(g)
            h, t = tf.sigmoid(o) * tf.tanh(c), tf.sigmoid(t)
            if layer == 0 and stack.projection is not None:
                x = tf.matmul(x, tf.cast(stack.projection, x.dtype))
            x = t * h + (1 - t) * x
            x = x * masks[layer] if layer in masks else x
            new += [h, c]
        return x, new

    def _access(self, interface: Any, memory: Any, usage: Any, reading: Any, *order: Any) -> list[Any]:
        """Weightings are rows: [B, 1, N] for the write head, [B, H, N] for the read heads."""
        w, h = self.slot_size, self.read_heads
        shapes = [(1, w), (1, 1), (1, w), (1, w), (1, 1), (1, 1), (h, 1), (h, w), (h, 1)] + [(h, 3)] * bool(
            order
        )
        parts = zip(tf.split(interface, list(map(math.prod, shapes)), 1), shapes, strict=True)
        key, strength, vector, erase, allocate, write, free, keys, strengths, *modes = (
            tf.reshape(part, (-1, *shape)) for part, shape in parts
        )
        retention = tf.reduce_prod(1 - tf.sigmoid(free) * reading, 1, keepdims=True)
        usage *= retention
        allocate = tf.sigmoid(allocate)
        writing = allocate * allocation(usage[:, 0])[:, None] + (1 - allocate) * _content(
            memory, key, strength
        )
        writing *= tf.sigmoid(write)
        usage = usage + writing - usage * writing
        column = tf.transpose(writing, (0, 2, 1))
        memory = memory * tf.transpose(retention, (0, 2, 1)) if self.erase_freed else memory
        memory = memory * (1 - tf.matmul(column, tf.sigmoid(erase))) + tf.matmul(column, vector)
        content = _content(memory, keys, strengths)
        if not order:
            return [tf.matmul(content, memory), memory, usage, content]
        links, precedence = order
        links = ((1 - column - writing) * links + tf.matmul(column, precedence)) * (
            1 - tf.eye(self.memory_slots)
        )
        precedence = (1 - tf.reduce_sum(writing, 2, keepdims=True)) * precedence + writing
        backward, by_content, forward = tf.split(tf.nn.softmax(modes[0]), 3, 2)
        reading = (
            backward * tf.matmul(reading, links)
            + by_content * content
            + forward * tf.matmul(reading, links, transpose_b=True)
        )
        return [tf.matmul(reading, memory), memory, usage, reading, links, precedence]


def allocation(usage: tf.Tensor) -> tf.Tensor:
    """[B, N]. The floor is the authors' too: the gradient of a running product divides by it."""
    negated, order = tf.math.top_k(-tf.maximum(usage, EPSILON), usage.shape[1])
    in_order = (1 + negated) * tf.math.cumprod(-negated, 1, exclusive=True)
    return tf.gather(in_order, tf.argsort(order), batch_dims=1)


def _content(memory: tf.Tensor, keys: tf.Tensor, strengths: tf.Tensor) -> tf.Tensor:
    key_squares, slot_squares = (tf.reduce_sum(x * x, 2, keepdims=True) for x in (keys, memory))
    norms = tf.sqrt(tf.matmul(key_squares, slot_squares, transpose_b=True) + EPSILON)
    return tf.nn.softmax(tf.matmul(keys, memory, transpose_b=True) / norms * (1 + tf.nn.softplus(strengths)))


def in_place_of_ours() -> AbstractContextManager[Any]:
    """Taggers that are made within it run the textbook cell in `keras.layers.RNN`."""
    return patch.multiple("models.two_pass_dnc", DNCCell=TextbookCell, DNC=keras.layers.RNN)


def epoch_seconds(config: Config) -> tuple[float, Path]:
    with in_place_of_ours():
        return our_epoch_seconds(config)
