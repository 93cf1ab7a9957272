"""Where training runs, in what precision, and how it updates weights there."""

from typing import Any

import keras
import tensorflow as tf

from components.processor import cores, has_bfloat16
from models.spec import NetworkSpec, TrainingSpec

STRAND_WORDS = 100  # with fewer, a strand spends its time on starting ops


def choose_strategy() -> tf.distribute.Strategy:
    """Mirrors the network on every GPU. There is one CPU device unless a program has divided it."""
    devices = tf.config.list_logical_devices("GPU") or tf.config.list_logical_devices("CPU")
    several = keras.backend.backend() == "tensorflow" and len(devices) > 1
    return tf.distribute.MirroredStrategy(devices) if several else tf.distribute.get_strategy()


def choose_precision(training: TrainingSpec, network: NetworkSpec) -> str:
    if training.precision != "auto":
        return training.precision
    if not (gpus := tf.config.list_physical_devices("GPU")):
        gains = has_bfloat16() and keras.backend.backend() == "tensorflow" and network.bears_bfloat16
        return "mixed_bfloat16" if gains else "float32"
    capability = tf.config.experimental.get_device_details(gpus[0]).get("compute_capability", (0, 0))
    return (
        "mixed_bfloat16" if capability >= (8, 0) else "mixed_float16" if capability >= (7, 0) else "float32"
    )


def choose_strands(batch_tokens: int, pretrained: bool) -> int:
    """See `models.strands`. A GPU gains nothing, and a pretrained encoder's products fill the cores."""
    on_one_cpu = keras.backend.backend() == "tensorflow" and len(tf.config.list_logical_devices()) == 1
    return 2 if on_one_cpu and not pretrained and cores() > 1 and batch_tokens >= 2 * STRAND_WORDS else 1


class FusedUpdates(keras.callbacks.Callback):
    """Compiles clipping, decay and update into one pass over each weight, where TensorFlow makes a dozen.

    Unlike the rest of a step, these have the same shapes for every batch, so XLA compiles them once.
    """

    def on_train_begin(self, logs: Any = None) -> None:
        optimizer, variables = self.model.optimizer, self.model.trainable_weights
        # Adding up the gradients of several devices cannot be compiled.
        alone = (
            keras.backend.backend() == "tensorflow"
            and self.model.distribute_strategy.num_replicas_in_sync == 1
        )
        if not alone or "apply" in vars(optimizer):
            return
        apply = optimizer.apply
        update = tf.function(lambda gradients: apply(gradients, variables), jit_compile=True, autograph=False)
        optimizer.apply = lambda gradients, _: update(
            [gradient if gradient is None else tf.convert_to_tensor(gradient) for gradient in gradients]
        )
