"""Runs a keras-hub BERT, DistilBERT or RoBERTa backbone from its weights, at the pace of its matrix products.

The backbone's own call spends most of a CPU's time elsewhere: on padding, on element-wise
operations that only fuse after a two-dimensional product, and on drawing dropout masks.
"""

from typing import Any

import keras
from keras import ops

from models.batch import Tensor

MASKED = -1e4  # an attention score that leaves no weight, in every float type


class Packing:
    """Moves values between the padded layout [B, L, D] and one row for each real piece, [N, D]."""

    def __init__(self, real: Tensor):
        self.batch, self.length = ops.shape(real)
        flat = ops.reshape(real, (-1,))
        self.places = ops.arange(self.batch * self.length, dtype="int32")
        if keras.backend.backend() == "tensorflow":
            self.places = self.places[flat]
        else:  # a compiling back end needs N before it sees the data
            flat = ops.ones_like(flat)
        # Padding reads the row before it. Attention masks it, and `pack` drops it.
        self.rows = ops.reshape(ops.cumsum(ops.cast(flat, "int32")) - 1, (self.batch, self.length))

    def pack(self, padded: Tensor) -> Tensor:
        return ops.take(ops.reshape(padded, (-1, *padded.shape[2:])), self.places, axis=0)

    def pad(self, packed: Tensor) -> Tensor:
        return ops.take(packed, self.rows, axis=0)


def encode(backbone: Any, pieces: Tensor, real: Tensor, training: bool) -> tuple[Tensor, Tensor]:
    """Piece ids [B, L] and their mask -> vectors [N, D], and each piece's row among them [B, L]."""
    packing = Packing(real)
    blocks = backbone.transformer_layers
    x = _embed(backbone, packing.pack(pieces), packing.places % packing.length)
    mask = ops.cast(ops.where(real, 0.0, MASKED), x.dtype)[:, None, None, :]
    count = ops.shape(x)[0]
    if training:
        # One draw serves every branch: each reads it at another offset, so a piece never meets a mask twice.
        ones = ops.ones((count + 2 * len(blocks), x.shape[1]), x.dtype)
        keep = backbone.embeddings_dropout(ones, training=True)

    def drop(values: Tensor, branch: int) -> Tensor:
        return values * keep[branch : branch + count] if training else values

    for depth, block in enumerate(blocks):
        attended = _attend(block._self_attention_layer, x, packing, mask)
        x = block._self_attention_layer_norm(x + drop(attended, 2 * depth))
        wide = _dense(block._feedforward_intermediate_dense, x)
        wide = _gelu(wide) if training else block.activation(wide)
        x = block._feedforward_layer_norm(
            x + drop(_dense(block._feedforward_output_dense, wide), 2 * depth + 1)
        )
    return x, packing.rows


def embedding_layers(backbone: Any) -> list[keras.Layer]:
    """Everything under the first block."""
    kinds = ("embeddings", "position_embedding", "segment_embedding", "embeddings_layer_norm")
    return [getattr(backbone, kind) for kind in kinds if hasattr(backbone, kind)]


def _embed(backbone: Any, pieces: Tensor, positions: Tensor) -> Tensor:
    owner = getattr(backbone, "embeddings", backbone)
    x = ops.take(backbone.token_embedding.embeddings, pieces, axis=0)
    x += ops.take(owner.position_embedding.position_embeddings, positions, axis=0)
    if hasattr(backbone, "segment_embedding"):
        x += backbone.segment_embedding.embeddings[0]
    return backbone.embeddings_layer_norm(x)


def _attend(attention: Any, x: Tensor, packing: Packing, mask: Tensor) -> Tensor:
    heads, size = attention.num_heads, attention.key_dim

    def by_head(layer: Any) -> Tensor:
        padded = ops.reshape(packing.pad(_dense(layer, x)), (packing.batch, packing.length, heads, size))
        return ops.transpose(padded, (0, 2, 1, 3))

    query, key, value = map(by_head, (attention.query_dense, attention.key_dense, attention.value_dense))
    weights = ops.softmax(ops.matmul(query, ops.transpose(key, (0, 1, 3, 2))) * size**-0.5 + mask)
    mixed = ops.transpose(ops.matmul(weights, value), (0, 2, 1, 3))
    mixed = ops.reshape(mixed, (packing.batch, packing.length, heads * size))
    return _dense(attention.output_dense, packing.pack(mixed))


def _dense(layer: Any, x: Tensor) -> Tensor:
    """A Dense or EinsumDense layer on [N, D], without its activation."""
    kernel = ops.reshape(ops.cast(layer.kernel, x.dtype), (x.shape[1], -1))
    return ops.add(ops.matmul(x, kernel), ops.reshape(ops.cast(layer.bias, x.dtype), (-1,)))


def _gelu(x: Tensor) -> Tensor:
    """GELU's usual tanh form, within 0.001 of the exact one, in the fewest passes over `x`."""
    half = 0.5 * x
    return half + half * ops.tanh(x * (0.7978846 + 0.0356774 * ops.square(x)))
