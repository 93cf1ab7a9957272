"""Starting from a published model: what it must carry for that, and how its weights are taken over."""

import json
from pathlib import Path
from typing import Any

import keras
import numpy as np

from components.errors import bad_input, import_extra
from components.graph.weights import stored_values
from components.graph.word_pieces import PieceVocabulary
from components.model_card import EXTRAS, base_names
from components.saved_model import load_saved_model
from components.vocabulary import Vocabulary
from models.network import Network

SHAPE_FILE = "network.json"


def save_starting_point(network: Network, tensors: Path, saved_model: Path) -> None:
    """The SavedModel has the weights already; this adds what they mean."""
    vocabulary = Vocabulary.load(tensors)
    vocabulary.model_copy(update={"encoder": base_names(vocabulary.encoder)}).save(saved_model / EXTRAS)
    if vocabulary.encoder:
        PieceVocabulary.load(tensors).save(saved_model / EXTRAS)
    (saved_model / EXTRAS / SHAPE_FILE).write_text(json.dumps(network.get_config()), encoding="utf-8")


def published_shape(saved_model: Path) -> dict[str, Any]:
    """The config of the published `Network`."""
    if not (saved_model / EXTRAS / SHAPE_FILE).is_file():
        raise bad_input(saved_model, None, f"it lacks {EXTRAS}/{SHAPE_FILE}", "Name a whole published model")
    if Vocabulary.load(saved_model / EXTRAS).encoder:
        import_extra("keras_hub", "encoders")  # registers the backbone's class
    return json.loads((saved_model / EXTRAS / SHAPE_FILE).read_bytes())


def published_backbone(saved_model: Path) -> keras.Model:
    """Its encoder's shape, under the present precision and with no download."""
    backbone = published_shape(saved_model)["backbone"]
    backbone["config"]["dtype"] = None
    return keras.saving.deserialize_keras_object(backbone)


def published_network(saved_model: Path) -> Network:
    """The Keras network again, with the weights that are served."""
    network = Network.from_config(published_shape(saved_model))
    values = stored_values(load_saved_model(saved_model).weights)
    if [value.shape for value in values] != [tuple(variable.shape) for variable in network.variables]:
        raise bad_input(
            saved_model, None, "its weights do not fit its network", "Name a whole published model"
        )
    for variable, value in zip(network.variables, values, strict=True):
        variable.assign(value)
    return network


def take_weights(network: Network, saved_model: Path) -> None:
    """Copy every weight that the two networks share.

    A vocabulary only grows at its end, so an old array is the leading corner of the new one.
    """
    old = published_network(saved_model)
    parts = [(old.encoder, network.encoder)]
    parts += [(old.heads[scheme], head) for scheme, head in network.heads.items() if scheme in old.heads]
    for source, target in parts:
        for before, after in zip(source.weights, target.weights, strict=True):
            # What a head does not train comes from the data: its frames' roles and its calibration.
            if after.trainable or target is network.encoder:
                grown = np.array(after.numpy())
                grown[tuple(map(slice, before.shape))] = before.numpy()
                after.assign(grown)
