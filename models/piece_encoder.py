"""Words to vectors with a pretrained transformer, which runs once per sentence."""

from typing import Any

import keras
from keras import layers, ops

from models.batch import Batch, Tensor, pick
from models.composite import Composite
from models.spec import NetworkSpec
from models.transformer import embedding_layers, encode


class PieceEncoder(Composite):
    """A batch -> [S, T, D]: the backbone's vector for each word's first piece.

    A sentence of more pieces than the backbone has positions is cut into windows, which it reads
    side by side; the tagger above then joins them.
    """

    def __init__(self, spec: NetworkSpec, backbone: keras.Model, markers: tuple[int, int], **kwargs: Any):
        super().__init__(**kwargs)
        self.backbone = backbone
        self.start_id, self.end_id = markers
        self.window = min(backbone.max_sequence_length, 512) - 2
        self.drop = layers.Dropout(spec.input_dropout)
        if spec.frozen_layers:
            for layer in (*embedding_layers(backbone), *backbone.transformer_layers[: spec.frozen_layers]):
                layer.trainable = False
        # The table is up to half of a small encoder. Frozen, it needs no optimiser state, and
        # pieces that training never saw keep their place among the others.
        backbone.token_embedding.trainable = False
        for layer in backbone.layers:
            if layer.name == "pooled_dense":  # BERT's sentence vector, which nothing here reads
                layer.trainable = False

    def call(self, batch: Batch, training: bool = False) -> Tensor:
        sentences, length = ops.shape(batch["pieces"])
        if isinstance(length, int):  # a compiling back end needs these sizes as plain numbers
            windows = -(-length // self.window)
        else:
            windows = (length + self.window - 1) // self.window
        width = (length + windows - 1) // windows
        pieces = ops.pad(batch["pieces"], [(0, 0), (0, windows * width - length)])
        pieces = ops.pad(ops.reshape(pieces, (sentences * windows, width)), [(0, 0), (1, 1)])
        counts = batch["piece_counts"][:, None] - ops.arange(windows, dtype="int32") * width
        counts = ops.reshape(ops.clip(counts, 0, width), (-1, 1))
        place = ops.arange(width + 2, dtype="int32")[None, :]
        pieces = ops.where(place == 0, self.start_id, ops.where(place == counts + 1, self.end_id, pieces))
        encoded, rows = encode(self.backbone, pieces, place <= counts + 1, training)
        first = batch["first_pieces"]
        window = ops.arange(sentences, dtype="int32")[:, None] * windows + first // width
        words = ops.take(encoded, pick(rows, window, first % width + 1), axis=0)
        return self.drop(ops.cast(words, self.compute_dtype), training=training)
