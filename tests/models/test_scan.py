import keras
import numpy as np
import pytest
from keras import ops

from models.scan import portable_scan

X, Y = np.random.default_rng(0).normal(size=(2, 5, 3, 2)).astype("float32")
STEP = lambda state, x, y: ((state[0] + x, state[1] * y), ops.sum(state[0] * state[1], axis=1))  # noqa: E731


def by_hand(reverse):
    state, outputs = (X[0], Y[0]), np.zeros((5, 3))
    for position in range(5)[:: -1 if reverse else 1]:
        state, outputs[position] = STEP(state, X[position], Y[position])
    return outputs


def scanned(kernel, x, reverse):
    x, y = ops.convert_to_tensor(x), ops.convert_to_tensor(Y)
    return kernel(STEP, (x[0], y[0]), ops.zeros_like(x[0, :, 0]), [x, y], reverse)


@pytest.mark.parametrize("reverse", [False, True])
def test_the_portable_scan_is_a_loop(reverse):
    np.testing.assert_allclose(scanned(portable_scan, X, reverse), by_hand(reverse), atol=1e-5)


@pytest.mark.skipif(keras.backend.backend() != "tensorflow", reason="this kernel is TensorFlow's")
@pytest.mark.parametrize("reverse", [False, True])
def test_tensorflows_scan_agrees_in_values_and_gradients_at_unknown_lengths(reverse):
    import tensorflow as tf

    from components.graph.scan import tensorflow_scan

    def with_gradient(kernel):
        @tf.function(input_signature=[tf.TensorSpec([None, None, 2])], autograph=False)
        def run(x):
            outputs = scanned(kernel, x, reverse)
            return outputs, tf.convert_to_tensor(tf.gradients(tf.nn.l2_loss(outputs), x)[0])

        return run(X)

    for ours, portable in zip(with_gradient(tensorflow_scan), with_gradient(portable_scan), strict=True):
        np.testing.assert_allclose(ours, portable, atol=1e-4)
