"""Training through the real pipeline, timed by the Trainer's own record of its epochs."""

import json
from pathlib import Path

import tensorflow as tf

from benchmarks.peers.lstm_inputs import Tagger
from components.adaptation import published_network
from components.model_card import EXTRAS, SAVED_MODEL
from components.networks import HISTORY_FILE, new_network
from components.vocabulary import Vocabulary
from pipeline.config import Config
from pipeline.local_run import run_pipeline


def epoch_seconds(config: Config) -> tuple[float, Path]:
    """Of the fastest epoch after the first, which traces; and the folder of the vocabulary."""
    made = run_pipeline(config, "Trainer")
    history = json.loads((made["model"].path / HISTORY_FILE).read_bytes())
    return min(epoch["seconds"] for epoch in history[1:]), made["tensors"].path


def epoch_and_start(config: Config) -> tuple[float, Tagger]:
    """The epoch's seconds, and an untrained network for the peers to start from."""
    seconds, tensors = epoch_seconds(config)
    return seconds, Tagger.of(new_network(config.network, tensors), Vocabulary.load(tensors))


def export(config: Config, published: Path | None) -> tuple[Path, Tagger]:
    """A SavedModel, trained now unless one is `published`, and its weights for the peers."""
    model = published or run_pipeline(config, "Exporter")["export"].path / SAVED_MODEL
    return model, Tagger.of(published_network(model), Vocabulary.load(model / EXTRAS))


def has_gpu() -> bool:
    return bool(tf.config.list_physical_devices("GPU"))
