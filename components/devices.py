"""Where training runs, and in what precision."""

import keras
import tensorflow as tf

from models.spec import TrainingSpec


def choose_strategy() -> tf.distribute.Strategy:
    """Mirrors the network on every GPU. There is one CPU device unless a program has divided it."""
    devices = tf.config.list_logical_devices("GPU") or tf.config.list_logical_devices("CPU")
    several = keras.backend.backend() == "tensorflow" and len(devices) > 1
    return tf.distribute.MirroredStrategy(devices) if several else tf.distribute.get_strategy()


def choose_precision(training: TrainingSpec) -> str:
    if training.precision != "auto":
        return training.precision
    if not (gpus := tf.config.list_physical_devices("GPU")):
        return "float32"
    capability = tf.config.experimental.get_device_details(gpus[0]).get("compute_capability", (0, 0))
    return (
        "mixed_bfloat16" if capability >= (8, 0) else "mixed_float16" if capability >= (7, 0) else "float32"
    )
