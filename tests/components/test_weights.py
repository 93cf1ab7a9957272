"""Weights in 8 bits: near the originals, small on disk, whole after loading, and scored as such."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from components.evaluation import Evaluation
from components.export_settings import ExportSettings
from components.graph import weights
from components.graph.weights import Weights, to_int8
from components.settings import EvaluationSettings
from components.stages import evaluator

INPUTS = np.random.default_rng(0).normal(size=(3, 256)).astype("float32")
NUMBERS = st.integers(-(10**6), 10**6).map(lambda number: number / 1024)


@given(arrays("float32", array_shapes(min_dims=2, max_dims=3), elements=NUMBERS))
def test_no_weight_moves_by_more_than_half_a_step(matrix):
    codes, scales = to_int8(matrix)
    assert (codes.dtype, scales.dtype) == (np.int8, np.float32)
    assert scales.size in (matrix.shape[0], matrix.shape[-1])
    assert scales.max() <= np.abs(matrix).max() / 126.9
    assert np.all(np.abs(codes * scales - matrix) <= scales * 0.5001)


@pytest.mark.parametrize("turn", [np.asarray, np.transpose], ids=["row", "column"])
def test_one_huge_channel_does_not_spoil_the_others(turn):
    matrix = np.random.default_rng(0).uniform(-1, 1, (50, 50)).astype("float32")
    matrix[0] *= 1000
    restored = turn(np.multiply(*to_int8(turn(matrix))))
    np.testing.assert_allclose(restored[1:], matrix[1:], atol=1 / 254)


def saved(folder, seed):
    """Saves one layer in 8 bits, and returns what it should make of INPUTS."""
    network = keras.Sequential([keras.Input([256]), keras.layers.Dense(512)])
    kernel, bias = (np.random.default_rng(seed).normal(size=v.shape).astype("f") for v in network.weights)
    network.set_weights([kernel, bias])
    module = tf.Module()
    module.weights = Weights(network, quantize=True)

    @tf.function(input_signature=[tf.TensorSpec([None, 256])])
    def call(inputs):
        with module.weights.standing_in(network):
            return network(inputs)

    module.call = call
    with module.weights.emptied():
        tf.saved_model.save(module, str(folder))
    expected = INPUTS @ np.multiply(*to_int8(kernel)) + bias
    assert np.abs(expected - (INPUTS @ kernel + bias)).max() > 0.01
    np.testing.assert_allclose(call(INPUTS), expected, atol=1e-4)
    return expected


def test_a_matrix_takes_a_byte_a_weight_and_is_restored_once(tmp_path):
    expected = saved(tmp_path, 1)
    assert sum(path.stat().st_size for path in (tmp_path / "variables").iterdir()) < 1.1 * 256 * 512
    loaded = tf.saved_model.load(str(tmp_path))
    np.testing.assert_allclose(loaded.call(INPUTS), expected, atol=1e-4)
    assert tf.int8 not in {variable.dtype for variable in loaded.call.get_concrete_function().variables}


def test_two_versions_in_one_process_keep_their_own_weights(tmp_path):
    expected = [saved(tmp_path / name, int(name)) for name in "12"]
    loaded = [tf.saved_model.load(str(tmp_path / name)) for name in "12"]
    np.testing.assert_allclose([own.call(INPUTS) for own in loaded], expected, atol=1e-4)


def test_the_evaluator_refuses_a_model_that_rounding_has_ruined(trained, tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "MIN_SIZE", 1)
    monkeypatch.setattr(weights, "to_int8", lambda matrix: (np.zeros_like(matrix, np.int8), np.float32(1)))
    inputs = {name: trained[name].path for name in ("examples", "statistics", "findings", "tensors", "model")}
    settings = {"evaluation": EvaluationSettings(min_f1=20), "export": ExportSettings(quantize=True)}
    evaluator.run(tmp_path, **inputs, **settings, served=None)
    assert Evaluation.load(trained["verdict"].path).scores["propbank"]["dev"]["overall"]["f1"] > 20
    assert "propbank dev F1" in Evaluation.load(tmp_path).refusal
