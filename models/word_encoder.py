"""Words to vectors without a pretrained encoder: embeddings, spelling and syntax columns."""

from typing import Any

import keras
from keras import layers, ops

from models.batch import Batch, Tensor
from models.composite import Composite
from models.lstm import AlternatingLSTM
from models.spec import NetworkSpec, Sizes


class WordEncoder(Composite):
    """A batch -> [S, T, D], once per sentence."""

    def __init__(self, spec: NetworkSpec, sizes: Sizes, **kwargs: Any):
        super().__init__(**kwargs)
        self.spec = spec
        self.sizes = sizes
        self.seed_generator = keras.random.SeedGenerator()
        self.drop = layers.Dropout(spec.input_dropout)
        if spec.word_size:
            self.words = layers.Embedding(
                sizes.words, spec.word_size, keras.initializers.RandomNormal(0, 0.1)
            )
        if sizes.vectors:
            self.vectors = layers.Embedding(*sizes.vectors, "zeros", trainable=False)
        if sizes.vectors and spec.tune_vectors:
            # Only words of the training data can get a gradient, so tuning is a change to those
            # rows alone, and the optimiser keeps no state for the rest of a large table.
            self.word_changes = layers.Embedding(sizes.words, sizes.vectors[1], "zeros")
        if sizes.lemmas and (spec.tune_vectors or not sizes.vectors):
            width = sizes.vectors[1] if sizes.vectors else spec.word_size or spec.units
            self.lemma_changes = layers.Embedding(sizes.lemmas, width, "zeros")
        if spec.spelling_size:
            self.letters = layers.Embedding(257, 24, keras.initializers.RandomNormal(0, 0.5))
            self.spelling = layers.Dense(spec.spelling_size)
        if spec.sentence_layers:
            self.narrow = layers.Dense(spec.units)
            self.context = AlternatingLSTM(
                spec.sentence_layers, spec.units, spec.skip, spec.dropout, spec.recurrent_dropout
            )

    def call(self, batch: Batch, training: bool = False) -> Tensor:
        spec, sizes = self.spec, self.sizes
        words = batch["words"]
        if training and spec.word_dropout:
            draws = keras.random.uniform(ops.shape(words), seed=self.seed_generator)
            words = ops.where(draws < spec.word_dropout, 0, words)
        parts = []
        if spec.word_size:
            parts.append(self.words(words))
        if sizes.vectors:
            parts.append(
                self.vectors(batch["vectors"]) + (self.word_changes(words) if spec.tune_vectors else 0)
            )
        if sizes.lemmas:
            lemmas = [self.vectors(batch["lemma_vectors"])] if sizes.vectors else []
            if spec.tune_vectors or not sizes.vectors:
                lemmas.append(self.lemma_changes(batch["lemmas"]))
            parts.append(sum(lemmas))
        if spec.spelling_size:
            parts.append(self._spell(batch["spelling"]))
        for column, values in sizes.columns.items():
            parts.append(ops.one_hot(batch[column], values, dtype=self.compute_dtype))
        encoded = self.drop(ops.concatenate(parts, axis=-1), training=training)
        if spec.sentence_layers:
            encoded = self.context(self.narrow(encoded), batch["lengths"], training=training)
        return encoded

    def _spell(self, spelling: Tensor) -> Tensor:
        """[S, T, bytes] -> [S, T, filters]: a convolution of width 4, as one matrix product."""
        letters = self.letters(spelling)
        windows = ops.concatenate([letters[:, :, shift : shift - 3 or None] for shift in range(4)], axis=-1)
        return ops.tanh(ops.max(self.spelling(windows), axis=2))
