"""Trainer: TFRecords to a `.keras` model, with checkpoints to resume from and TensorBoard logs."""

import json
import logging
import shutil
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf
from tqdm import tqdm

from components import records
from components.dev_predictions import DevSet
from components.errors import RolecallError
from components.examples import read_frames, read_split
from components.networks import HISTORY_FILE, NETWORK_FILE, new_network
from components.statistics import Statistics
from components.vocabulary import Vocabulary
from models.batch import UNMARKED, Batch, round_up
from models.spec import NetworkSpec, TrainingSpec
from models.training import DivergedError, Epoch, train

MIN_STEPS = 40  # an epoch of a small corpus gets smaller batches, or it would hardly move the weights
DEV_BATCH_TOKENS = 800
log = logging.getLogger(__name__)


def run(
    output: Path,
    examples: Path,
    statistics: Path,
    tensors: Path,
    network: NetworkSpec,
    training: TrainingSpec,
    start: Path | None,
    scratch: Path,
) -> None:
    """`scratch` outlives a killed run, and is where the same run finds its checkpoint."""
    vocabulary = Vocabulary.load(tensors)
    schemes = list(vocabulary.schemes)
    words = sum(splits["train"].tokens for splits in Statistics.load(statistics).schemes.values())
    tokens = min(training.batch_tokens, max(1, words // MIN_STEPS))
    strategy = _strategy()

    def epoch_data(number: int) -> tf.data.Dataset:
        def keep(sentence: Batch) -> tf.Tensor:
            teaches = tf.logical_or(tf.size(sentence["starts"]) > 0, network.find_predicates)
            has_turn = (sentence["numbers"] + number) % training.exemplar_turns == 0
            return teaches & (has_turn | (sentence["marks"][0] != UNMARKED))

        return records.batches(tensors, "train", schemes, tokens, training.seed * 100_003 + number, keep)

    def epoch_batches(number: int) -> Iterable[Any]:
        endless = epoch_data(number).repeat()  # another turn's exemplars may come to a batch fewer
        if keras.backend.backend() != "tensorflow":
            return ((batch,) for batch in _arrays(endless))
        # Predicates point into their batch's sentences, so each device must get whole batches.
        return strategy.distribute_datasets_from_function(lambda _: endless) if devices > 1 else endless

    devices = strategy.num_replicas_in_sync
    steps = -(-int(epoch_data(0).reduce(0, lambda count, _: count + 1)) // devices)
    dev_batches = _arrays(records.batches(tensors, "dev", schemes, DEV_BATCH_TOKENS))
    dev = DevSet(read_split(examples, "dev"), dev_batches, vocabulary, read_frames(examples))

    keras.utils.set_random_seed(training.seed)
    precision = _precision(training)
    with strategy.scope():
        model = new_network(network, tensors, precision, start)
    # What is scored and saved is a float32 network on one device, however it was trained.
    twin = model if precision == "float32" and devices == 1 else new_network(network, tensors, start=start)
    twin.jit_compile = keras.backend.backend() == "jax"
    log.info(
        "%s weights in %s, %d steps an epoch, %d device(s)",
        f"{model.count_params():,}",
        precision,
        steps,
        devices,
    )
    log.info("Watch it with: tensorboard --logdir %s", scratch / "logs")
    writer = tf.summary.create_file_writer(str(scratch / "logs"))

    def dev_f1() -> float:
        if twin is not model:
            twin.set_weights(model.get_weights())
        return dev.f1(twin)

    def on_epoch(epoch: Epoch) -> None:
        log.info("Epoch %d: loss %.2f, dev F1 %.2f, %.0f s", *asdict(epoch).values())
        with writer.as_default(step=epoch.number):
            for name in ("loss", "dev_f1", "seconds"):
                tf.summary.scalar(name, getattr(epoch, name))
        writer.flush()

    checkpoints = scratch / "checkpoints"
    try:
        history = train(
            model,
            training,
            epoch_batches,
            steps,
            dev_f1,
            checkpoints,
            on_epoch,
            [_Progress(steps)],
            strategy.scope,
        )
    except DivergedError as error:
        raise RolecallError(
            f"Training stopped because {error}. Lower training.learning_rate. "
            f"The checkpoints of the finished epochs stay in {checkpoints}."
        ) from None
    finally:
        writer.close()
    twin.set_weights(model.get_weights())
    dev.calibrate(twin)
    twin.save(output / NETWORK_FILE)
    (output / HISTORY_FILE).write_text(json.dumps([asdict(epoch) for epoch in history], indent=1))
    shutil.copytree(scratch / "logs", output / "logs")


def _strategy() -> tf.distribute.Strategy:
    """Mirrors the network on every GPU. There is one CPU device unless a program has divided it."""
    devices = tf.config.list_logical_devices("GPU") or tf.config.list_logical_devices("CPU")
    several = keras.backend.backend() == "tensorflow" and len(devices) > 1
    return tf.distribute.MirroredStrategy(devices) if several else tf.distribute.get_strategy()


def _precision(training: TrainingSpec) -> str:
    if training.precision != "auto":
        return training.precision
    if not (gpus := tf.config.list_physical_devices("GPU")):
        return "float32"
    capability = tf.config.experimental.get_device_details(gpus[0]).get("compute_capability", (0, 0))
    return (
        "mixed_bfloat16" if capability >= (8, 0) else "mixed_float16" if capability >= (7, 0) else "float32"
    )


def _arrays(batches: tf.data.Dataset) -> Iterable[Batch]:
    arrays = batches.as_numpy_iterator()
    return arrays if keras.backend.backend() == "tensorflow" else map(round_up, arrays)


class _Progress(keras.callbacks.Callback):
    """A bar on standard error; Keras' own writes to standard output, which is for results."""

    def __init__(self, steps: int):
        super().__init__()
        self.steps = steps

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        self.bar = tqdm(total=self.steps, desc=f"Epoch {epoch + 1}", leave=False, disable=None)

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self.bar.update()

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        self.bar.close()
