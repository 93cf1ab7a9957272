"""Zhou and Xu's convolutional baseline (their section 4.3.1): two hidden layers over fixed windows."""

from typing import Any

from keras import layers, ops

from models.batch import Batch, Tensor, length_mask
from models.composite import Composite
from models.predicate_features import PredicateFeatures
from models.spec import NetworkSpec, SchemeSizes


def windows(encoded: Tensor, lengths: Tensor, width: int) -> Tensor:
    """[P, T, D] -> [P, T, width * D]: the words around each word, blank outside its sentence."""
    steps = ops.shape(encoded)[1]
    words = encoded * ops.cast(length_mask(lengths, steps), encoded.dtype)[:, :, None]
    padded = ops.pad(words, [(0, 0), (width // 2, width // 2), (0, 0)])
    return ops.concatenate([padded[:, shift : shift + 1 - width or None] for shift in range(width)], axis=-1)


class WindowFeatures(PredicateFeatures):
    """Word vectors [S, T, D] and P predicates -> the first hidden layer [P, T, F].

    The argument, the predicate and the context of each have a layer of their own. The region mark, and
    any frame or distance, go past them.
    """

    def __init__(self, spec: NetworkSpec, sizes: SchemeSizes, **kwargs: Any):
        super().__init__(spec.model_copy(update={"project": False}), sizes, **kwargs)
        own = spec.convolution
        self.argument = layers.Dense(own.word_units, "tanh")
        self.predicate = layers.Dense(own.word_units, "tanh")
        self.argument_context = layers.Dense(own.context_units, "tanh")
        self.predicate_context = layers.Dense(own.context_units, "tanh")

    def call(self, encoded: Tensor, lengths: Tensor, predicates: Batch) -> Tensor:
        # The plain features are the word, the predicate, its context if that is longer, and the rest.
        plain = super().call(encoded, lengths, predicates)
        width, context = encoded.shape[-1], self.spec.predicate_context
        start = width if context == 1 else 2 * width
        end = start + context * width
        words, first = plain[:, :, :width], plain[:, :1]  # each word has the same predicate
        everywhere = ops.ones_like(plain[:, :, :1])
        parts = [
            self.argument(words),
            self.argument_context(windows(words, lengths, self.spec.convolution.argument_context)),
            self.predicate(first[:, :, width : 2 * width]) * everywhere,
            self.predicate_context(first[:, :, start:end]) * everywhere,
        ]
        return ops.concatenate([*parts, plain[:, :, end:]], axis=-1)


class WindowTagger(Composite):
    """The second hidden layer: [P, T, F] -> [P, T, units], each word by itself."""

    def __init__(self, spec: NetworkSpec, **kwargs: Any):
        super().__init__(**kwargs)
        self.drop = layers.Dropout(spec.dropout)
        self.hidden = layers.Dense(spec.units, "tanh")

    def call(self, inputs: Tensor, lengths: Tensor, training: bool = False) -> Tensor:
        return self.hidden(self.drop(inputs, training=training))
