"""The alternating stack from stock `keras.layers.RNN` cells, under the tensorflow-addons CRF."""

from collections.abc import Callable, Sequence

import keras
import numpy as np
import tensorflow as tf

from benchmarks.machine import worth_timing
from benchmarks.peers.addons import load_crf
from benchmarks.peers.cases import bio_penalties
from benchmarks.peers.lstm_inputs import Rows, Tagger, labelling_rate, training_rate
from benchmarks.results import Reading
from components.annotations import Sentence

PRECISIONS = {"fp32": "float32", "bf16": "mixed_bfloat16"}
ROWS = Rows(*(tf.TensorSpec([None] * rank, tf.int64) for rank in (2, 1, 1)))


class StockNetwork:
    def __init__(self, tagger: Tagger, policy: str):
        self.crf, self.context, self.stack = load_crf(), tagger.context, []
        self.barred, self.barred_first = bio_penalties(len(tagger.output[1]))
        self.variables = [keras.Variable(own) for own in (tagger.embeddings, *tagger.output, *tagger.crf)]
        for weights in tagger.layers:
            cell = keras.layers.LSTMCell(len(weights[1]), dtype=policy)
            layer = keras.layers.RNN(cell, return_sequences=True, dtype=policy)
            layer.build((None, None, len(weights[0])))
            cell.set_weights(weights)
            self.stack.append(layer)
            self.variables += cell.trainable_variables

    def potentials(self, rows: Rows) -> tuple[tf.Tensor, tf.Tensor]:
        """Emissions [P, T, K] and transitions [K, K]."""
        embeddings, kernel, bias, transitions, first, last = (own.value for own in self.variables[:6])
        place, half = tf.range(tf.shape(rows.words, tf.int64)[1]), self.context // 2
        words = tf.gather(embeddings, rows.words)
        around = rows.heads[:, None] + np.array([0, *range(-half, half + 1)])
        inside = (around >= 0) & (around < rows.lengths[:, None])
        context = tf.gather(
            embeddings, tf.gather(rows.words, around * tf.cast(inside, tf.int64), batch_dims=1)
        )
        context *= tf.cast(inside, tf.float32)[:, :, None]
        context = tf.reshape(context, (-1, 1, (1 + self.context) * embeddings.shape[1]))
        marks = tf.cast(abs(place - rows.heads[:, None]) <= half, tf.float32)[:, :, None]
        x = tf.concat([words, context + tf.zeros_like(marks), marks], 2)
        # Reversing within each length costs less than masks in the loop.
        for depth, layer in enumerate(self.stack):
            x = layer(tf.reverse_sequence(x, rows.lengths, 1) if depth else x)
        x = x if len(self.stack) % 2 else tf.reverse_sequence(x, rows.lengths, 1)
        emissions = tf.tensordot(tf.cast(x, tf.float32), kernel, [[2], [1]]) + bias
        emissions += tf.cast(place == 0, tf.float32)[:, None] * (first + self.barred_first)
        emissions += tf.cast(place == rows.lengths[:, None] - 1, tf.float32)[:, :, None] * last
        return emissions, transitions + self.barred

    def loss(self, rows: Rows, tags: tf.Tensor) -> tf.Tensor:
        emissions, transitions = self.potentials(rows)
        return -tf.reduce_sum(self.crf.crf_log_likelihood(emissions, tags, rows.lengths, transitions)[0])

    def stepper(self) -> Callable[..., float]:
        optimizer = keras.optimizers.Adam(global_clipnorm=5.0)
        optimizer.build(self.variables)

        @tf.function(input_signature=[ROWS, ROWS.words], autograph=False)
        def step(rows: Rows, tags: tf.Tensor) -> tf.Tensor:
            with tf.GradientTape() as tape:
                loss = self.loss(rows, tags)
            optimizer.apply(tape.gradient(loss, self.variables), self.variables)
            return loss

        return lambda rows, tags: float(step(rows, tags))

    def decoder(self, xla: bool = False) -> Callable[[Rows], list[list[int]]]:
        @tf.function(input_signature=[ROWS], autograph=False, jit_compile=xla)
        def decode(rows: Rows) -> tf.Tensor:
            return self.crf.crf_decode(*self.potentials(rows), rows.lengths)[0]

        return lambda rows: decode(rows).numpy().tolist()


def training(tagger: Tagger, sentences: Sequence[Sentence], tokens: int) -> list[Reading]:
    return [
        training_rate(
            f"stock Keras, {name}", StockNetwork(tagger, policy).stepper(), tagger, sentences, tokens
        )
        for name, policy in worth_timing(PRECISIONS).items()
    ]


def labelling(tagger: Tagger, gold: Sequence[Sentence]) -> list[Reading]:
    networks = {
        f"stock Keras, {name}": StockNetwork(tagger, policy)
        for name, policy in worth_timing(PRECISIONS).items()
    }
    readings = [labelling_rate(name, network.decoder(), tagger, gold) for name, network in networks.items()]
    compiled = networks["stock Keras, fp32"].decoder(xla=True)
    return [*readings, labelling_rate("stock Keras, XLA", compiled, tagger, gold, few_shapes=True)]
