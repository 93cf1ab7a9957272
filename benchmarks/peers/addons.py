"""tensorflow-addons' CRF, loaded by path, since the package does not import under Keras 3."""

import importlib.util
import sys
from importlib.metadata import distribution
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import keras
import tensorflow as tf


class _AbstractRNNCell(keras.layers.Layer):
    _compute_dtype = "float32"


def load_crf() -> Any:
    path = distribution("tensorflow-addons").locate_file("tensorflow_addons/text/crf.py")
    spec: Any = importlib.util.spec_from_file_location("addons_crf", str(path))
    crf: Any = importlib.util.module_from_spec(spec)
    stand_ins = {
        "tensorflow_addons.utils.types": SimpleNamespace(TensorLike=object),
        "typeguard": SimpleNamespace(typechecked=lambda function: function),  # it hides arguments from Keras
    }
    with (
        patch.dict(sys.modules, stand_ins),
        patch.object(tf.keras.layers, "AbstractRNNCell", _AbstractRNNCell, create=True),
    ):
        spec.loader.exec_module(crf)
    forward = crf.crf_decode_forward

    def with_whole_pointers(*arguments: Any) -> tuple[tf.Tensor, tf.Tensor]:
        pointers, scores = forward(*arguments)  # Keras 3's RNN casts every output to float
        return tf.cast(pointers, tf.int32), scores

    crf.crf_decode_forward = with_whole_pointers
    return crf
