"""Loads and warms up one version for the server. No other part of the server needs TensorFlow."""

import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import tensorflow as tf
from google.protobuf.json_format import MessageToDict
from tensorflow_serving.apis.prediction_log_pb2 import PredictionLog

from components.inference import Arrays, Model
from components.model_card import EXTRAS, WARM_UP_FILE
from components.saved_model import LocalModel
from pipeline.server.protocol import DEFAULT_SIGNATURE, Definitions
from pipeline.server.refusal import Refusal


class Servable(LocalModel):
    """Turns the graph's own checks into refusals."""

    def __call__(self, signature: str, inputs: Mapping[str, np.ndarray]) -> Arrays:
        try:
            return super().__call__(signature, inputs)
        except tf.errors.InvalidArgumentError as error:
            if failed := re.search(r"assertion failed: \[(.*)\]", error.message):
                raise Refusal(failed[1]) from None
            raise


def load_version(folder: Path) -> tuple[Model, Definitions]:
    model = Servable.load(folder)
    # A signature's first call is slow, and shows whether the model runs at all.
    for record in tf.data.TFRecordDataset(str(folder / EXTRAS / WARM_UP_FILE)).as_numpy_iterator():
        request = PredictionLog.FromString(record).predict_log.request
        inputs = {name: tf.make_ndarray(tensor) for name, tensor in request.inputs.items()}
        model(request.model_spec.signature_name, inputs)
        if inputs.keys() == set(model.signatures[DEFAULT_SIGNATURE]):
            model(DEFAULT_SIGNATURE, inputs)
    return model, {
        name: MessageToDict(own, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
        for name, own in model.definitions.items()
    }
