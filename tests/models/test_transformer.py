import keras
import numpy as np
import pytest
from keras import ops

from models.transformer import _gelu, encode

keras_hub = pytest.importorskip("keras_hub")
SHAPE = {"vocabulary_size": 30, "num_layers": 2, "num_heads": 2, "hidden_dim": 8, "intermediate_dim": 16}
KINDS = ["BertBackbone", "DistilBertBackbone", "RobertaBackbone", "XLMRobertaBackbone"]


def random_case(kind, dropout=0.1):
    random = np.random.default_rng(0)
    backbone = getattr(keras_hub.models, kind)(**SHAPE, max_sequence_length=12, dropout=dropout)
    backbone.set_weights([random.normal(0, 0.5, weight.shape) for weight in backbone.get_weights()])
    real = np.arange(7) < np.array([[7], [2], [4]])
    return backbone, random.integers(0, 30, real.shape, "int32"), real


def encoded(backbone, pieces, real, training):
    vectors, rows = encode(backbone, ops.convert_to_tensor(pieces), ops.convert_to_tensor(real), training)
    return np.asarray(vectors)[np.asarray(rows)][real]


@pytest.mark.parametrize("kind", KINDS)
def test_it_computes_what_the_backbone_does(kind):
    backbone, pieces, real = random_case(kind)
    inputs = {"token_ids": pieces, "padding_mask": real.astype("int32"), "segment_ids": 0 * pieces}
    expected = backbone({name: inputs[name] for name in backbone.input})
    expected = expected["sequence_output"] if isinstance(expected, dict) else expected
    np.testing.assert_allclose(encoded(backbone, pieces, real, False), np.asarray(expected)[real], atol=1e-4)


@pytest.mark.parametrize(("dropout", "same"), [(0.0, True), (0.3, False)])
def test_training_differs_by_its_dropout_alone(dropout, same):
    case = random_case("RobertaBackbone", dropout)
    assert np.allclose(encoded(*case, True), encoded(*case, False), atol=5e-3) == same


def test_the_training_gelu_is_near_the_exact_one():
    x = np.linspace(-8, 8, 1001, dtype="float32")
    np.testing.assert_allclose(_gelu(x), keras.activations.gelu(x), atol=1e-3)
