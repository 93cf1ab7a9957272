"""One training step of the DNC tagger alone: both passes, their gradient and the update."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any

import keras
import tensorflow as tf

from benchmarks.peers.buckets import buckets
from benchmarks.peers.textbook_dnc import in_place_of_ours
from benchmarks.timing import fastest
from components.annotations import Sentence
from components.devices import choose_precision, choose_strands
from components.graph import loop  # noqa: F401  (as the Trainer has it)
from models.network import precision
from models.spec import NetworkSpec
from models.strands import in_strands
from models.two_pass_dnc import TwoPassDNC
from pipeline.config import Config


def stepper(spec: NetworkSpec, textbook: bool, policy: str, strands: int) -> Callable[..., Any]:
    """Traced once for every shape, as the Trainer's step is."""
    keras.utils.set_random_seed(1)
    with precision(policy), in_place_of_ours() if textbook else nullcontext():
        tagger = TwoPassDNC(spec)
    tagger(tf.zeros((1, 1, spec.units)), tf.ones(1, tf.int32))
    optimizer, variables = keras.optimizers.Adam(), tagger.trainable_variables
    optimizer.build(variables)

    def loss_of(inputs: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
        return tf.nn.l2_loss(tf.cast(tagger(inputs, lengths, training=True), tf.float32) - inputs)

    def step(inputs: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
        with tf.GradientTape() as tape:
            tape.watch(inputs)  # the layers below need this gradient too
            rows = {"inputs": inputs, "lengths": lengths}
            loss = loss_of(**rows) if textbook else sum(loss_of(**own) for own in in_strands(rows, strands))
        below, gradients = tape.gradient(loss, (inputs, variables))
        optimizer.apply(gradients, variables)
        return below

    shapes = [tf.TensorSpec((None, None, spec.units)), tf.TensorSpec((None,), tf.int32)]
    return tf.function(step, shapes, autograph=False)


def random_batches(config: Config, sentences: Sequence[Sentence]) -> list[tuple[tf.Tensor, tf.Tensor]]:
    """Inputs in the shapes of these sentences' batches, a row for each predicate."""
    sentences, batches = [own for own in sentences if own.predicates], []
    for bucket in buckets([len(own.tokens) for own in sentences], config.training.batch_tokens):
        lengths = [len(sentences[n].tokens) for n in bucket for _ in sentences[n].predicates]
        inputs = tf.random.normal((len(lengths), max(lengths), config.network.units))
        batches.append((inputs, tf.constant(lengths)))
    return batches


def milliseconds(config: Config, sentences: Sequence[Sentence], textbook: bool, policy: str | None) -> float:
    """Without a `policy`, in the precision that the Trainer would choose."""
    policy = policy or choose_precision(config.training, config.network)
    strands = choose_strands(config.training.batch_tokens, pretrained=False)
    step, batches = stepper(config.network, textbook, policy, strands), random_batches(config, sentences)
    for batch in batches:  # a training compiles each count of rows in its first epoch
        step(*batch)
    return 1000 * fastest(lambda: [step(*batch).numpy() for batch in batches])[0] / len(batches)
