"""Run by InfraValidator as a script, in a process that has none of this project: load, query, compare."""

import sys

import numpy as np
import tensorflow as tf
import tensorflow_text  # noqa: F401  (TF Serving links these ops too)
from tensorflow_serving.apis import prediction_log_pb2


def probe(saved_model: str, answers: str) -> int:
    """How many signatures gave their recorded answers. One that does not ends the process."""
    loaded = tf.saved_model.load(saved_model)
    count = 0
    for record in tf.data.TFRecordDataset(answers).as_numpy_iterator():
        log = prediction_log_pb2.PredictionLog.FromString(record).predict_log
        name = log.request.model_spec.signature_name
        inputs = {key: tf.constant(tf.make_ndarray(proto)) for key, proto in log.request.inputs.items()}
        outputs = loaded.signatures[name](**inputs)
        rows = len(next(iter(inputs.values())))
        for key, proto in log.response.outputs.items():
            expected, actual = tf.make_ndarray(proto), outputs[key].numpy()
            if len(actual) != rows:
                sys.exit(f"{name}: {key} does not have one row for each example, which batching needs")
            if expected.dtype.kind == "f" and expected.shape == actual.shape:
                same = np.allclose(actual, expected, atol=1e-3)
            else:
                same = np.array_equal(actual, expected)
            if not same:
                sys.exit(f"{name}: {key} is {actual.tolist()}, but the Keras model gave {expected.tolist()}")
        count += 1
    return count


if __name__ == "__main__":
    # An installed copy of the project must not be what makes the model load.
    sys.modules.update(dict.fromkeys(("components", "models", "pipeline", "keras_hub")))  # type: ignore[arg-type]
    print(probe(*sys.argv[1:]))
