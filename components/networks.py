"""Building a network for the vocabulary that Transform made, and loading a trained one."""

from pathlib import Path

import keras
import numpy as np

from components.adaptation import published_backbone, take_weights
from components.encoders import load_backbone
from components.errors import import_extra
from components.graph import loop  # noqa: F401  (takes the portable loop's place)
from components.graph.word_pieces import PieceVocabulary
from components.vocabulary import Vocabulary
from components.word_vectors import VECTORS_FILE
from models.network import Network, precision
from models.outputs import MultiLabelOutput
from models.spec import NetworkSpec

NETWORK_FILE = "model.keras"
HISTORY_FILE = "history.json"


def new_network(
    spec: NetworkSpec, tensors: Path, policy: str = "float32", start: Path | None = None
) -> Network:
    """A network with the tables of the `tensors` artifact, and pretrained weights or those of `start`."""
    vocabulary = Vocabulary.load(tensors)
    with precision(policy):
        if vocabulary.encoder:
            pieces = PieceVocabulary.load(tensors)
            backbone = published_backbone(start) if start else load_backbone(vocabulary.encoder)
            network = Network(spec, vocabulary.sizes(), backbone, (pieces.start_id, pieces.end_id))
        else:
            network = Network(spec, vocabulary.sizes())
    if start:
        take_weights(network, start)
    elif vocabulary.vector_words:
        network.encoder.vectors.embeddings.assign(np.load(tensors / VECTORS_FILE))
    for scheme, own in vocabulary.schemes.items():
        output = network.heads[scheme].roles
        if own.frame_roles:
            width = output.frame_roles.shape[1]
            output.frame_roles.assign(
                np.array([roles + [0] * (width - len(roles)) for roles in own.frame_roles])
            )
        if isinstance(output, MultiLabelOutput):  # each role that occurs gets an equal share of the loss
            counts = np.array(own.role_counts)
            output.role_weights.assign(counts[counts > 0].mean() / np.maximum(counts, 1))
    return network


def load_network(model: Path, tensors: Path) -> Network:
    if Vocabulary.load(tensors).encoder:
        import_extra("keras_hub", "encoders")  # registers the backbone's class
    return keras.saving.load_model(model / NETWORK_FILE)
