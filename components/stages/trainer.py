"""Trainer: TFRecords to a `.keras` model, with checkpoints to resume from and TensorBoard logs."""

import json
import logging
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf
from tqdm import tqdm

from components.dev_predictions import DevSet
from components.devices import FusedUpdates, choose_precision, choose_strands, choose_strategy
from components.errors import RolecallError
from components.examples import read_frames, read_split
from components.feeding import Feed
from components.networks import HISTORY_FILE, NETWORK_FILE, new_network
from components.statistics import Statistics
from components.vocabulary import Vocabulary
from models.spec import NetworkSpec, TrainingSpec
from models.training import DivergedError, Epoch, train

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
    counts = [splits["train"] for splits in Statistics.load(statistics).schemes.values()]
    words, gold = sum(own.tokens for own in counts), sum(own.sentences for own in counts)
    strategy, precision = choose_strategy(), choose_precision(training, network)
    feed = Feed(tensors, list(vocabulary.schemes), words, network.find_predicates, training, strategy, gold)
    dev = DevSet(read_split(examples, "dev"), feed.dev(), vocabulary, read_frames(examples))
    steps, devices = feed.steps, strategy.num_replicas_in_sync

    keras.utils.set_random_seed(training.seed)
    with strategy.scope():
        model = new_network(network, tensors, precision, start)
    # What is scored and saved is a float32 network on one device, however it was trained.
    twin = model if precision == "float32" and devices == 1 else model.in_precision("float32")
    twin.jit_compile = keras.backend.backend() == "jax"
    log.info(f"{model.count_params():,} weights in {precision}, {steps} steps an epoch, {devices} device(s)")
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

    checkpoints, callbacks = scratch / "checkpoints", [FusedUpdates(), _Progress(steps)]
    strands = choose_strands(feed.tokens, model.pretrained)
    try:
        history = train(
            model,
            training,
            feed.epoch,
            steps,
            dev_f1,
            checkpoints,
            on_epoch,
            callbacks,
            strategy.scope,
            strands,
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
