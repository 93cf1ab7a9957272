"""What must hold of every kind of network: a batch equals its items, and reloaded equals saved."""

import keras
import numpy as np
import pytest
from keras import ops

from models.batch import round_up
from models.network import Network
from models.spec import MemorySpec, NetworkSpec

SMALL = {"word_size": 5, "layers": 2, "units": 8, "frame_size": 3}
MEMORY = {"slots": 3, "slot_size": 4}
KINDS = {
    "zhou-xu": {},
    "db-lstm": {"spelling_size": 4, "sentence_layers": 2, "position_size": 2, "project": True, "skip": True}
    | {"find_predicates": True, "tune_vectors": True, "dropout": 0.2, "word_dropout": 0.2},
    "towne-kalita": {
        "tagger": "dnc",
        "project": True,
        "output": "multilabel",
        "memory": MemorySpec(**MEMORY),
    },
    "dnc": {
        "tagger": "dnc",
        "project": True,
        "memory": MemorySpec(**MEMORY, first_pass="backward", keep_first_pass=True),
    },
    "cnn": {"tagger": "cnn", "position_size": 2, "dropout": 0.2},
    "encoder": {"project": True, "find_predicates": True},
}
SENTENCES = [[3, 4, 5, 6, 7, 8, 9], [10, 2, 11], [5]]


@pytest.fixture(scope="module", params=KINDS)
def network(request, sizes, frame_roles):
    keras.utils.set_random_seed(0)
    backbone = None
    if request.param == "encoder":
        from keras_hub.models import BertBackbone

        backbone = BertBackbone(14, 1, 2, 8, 16, max_sequence_length=16)
    network = Network(NetworkSpec(**SMALL | KINDS[request.param]), sizes, backbone, (12, 13))
    rng = np.random.default_rng(0)
    for weight in network.trainable_weights:
        weight.assign(0.5 * rng.normal(size=weight.shape))
    network.heads["framenet"].roles.frame_roles.assign(frame_roles)
    return network


def test_a_batch_equals_its_items_whatever_its_padding(network, make_batch):
    batch = round_up(make_batch(SENTENCES, junk=7))
    together, alone = network.predict_on_batch(batch), network.predict_on_batch(make_batch(SENTENCES[1:2]))
    for scheme, results in alone.items():
        for name, values in results.items():
            own = together[scheme][name][1]
            np.testing.assert_allclose(own[..., :3] if own.ndim else own, values[0], atol=1e-4, err_msg=name)
        assert not together[scheme]["tags"][1, :, 3:].any()
    loss = ops.convert_to_numpy(network.total_loss(keras.tree.map_structure(ops.array, batch)))
    tight = ops.convert_to_numpy(
        network.total_loss(keras.tree.map_structure(ops.array, make_batch(SENTENCES)))
    )
    np.testing.assert_allclose(loss, tight, rtol=1e-4)


def test_strands_leave_the_loss_as_it_is(network, make_batch):
    batch = keras.tree.map_structure(ops.array, make_batch(SENTENCES * 2))
    np.testing.assert_allclose(network.total_loss(batch, strands=2), network.total_loss(batch), rtol=1e-4)


def test_only_a_frames_own_elements_are_predicted(network, make_batch, frame_roles):
    batch = round_up(make_batch(SENTENCES))
    bias = network.heads["framenet"].roles
    bias = bias.dense.bias if network.spec.output == "multilabel" else bias.bias
    bias.assign(np.arange(bias.shape[0]) * 5.0)  # every role is tempting, and foreign ones too
    roles = (network.predict_on_batch(batch)["framenet"]["tags"] + 1) // 2
    for own, sense in zip(roles[:3], batch["framenet"]["senses"], strict=False):
        assert own.any() and set(own[own > 0]) <= set(frame_roles[sense])


def test_reloaded_equals_saved(network, make_batch, tmp_path):
    batch = round_up(make_batch(SENTENCES))
    network.save(tmp_path / "model.keras")
    reloaded = keras.saving.load_model(tmp_path / "model.keras")
    keras.tree.map_structure(
        np.testing.assert_array_equal, reloaded.predict_on_batch(batch), network.predict_on_batch(batch)
    )


def test_a_sentence_longer_than_the_window_is_read_in_windows(sizes, make_batch):
    from keras_hub.models import BertBackbone

    backbone = BertBackbone(14, 1, 2, 8, 16, max_sequence_length=6)
    encoder = Network(NetworkSpec(**SMALL), sizes, backbone, (12, 13)).encoder
    encoded = ops.convert_to_numpy(encoder(make_batch([[3, 4, 5, 6, 7, 8, 9]])))[0]
    for window, own in ([3, 4, 5, 6], encoded[:4]), ([7, 8, 9], encoded[4:]):
        ids = np.array([[12, *window, 13]], "int32")
        expected = backbone({"token_ids": ids, "segment_ids": 0 * ids, "padding_mask": 1 + 0 * ids})
        np.testing.assert_allclose(own, ops.convert_to_numpy(expected["sequence_output"])[0, 1:-1], atol=1e-5)
