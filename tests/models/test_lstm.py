"""The peephole LSTM against tensorflow-addons, and the alternating stack against plain NumPy."""

import numpy as np
from keras import ops

from models.lstm import AlternatingLSTM, PeepholeLSTM

RNG = np.random.default_rng(0)
INPUTS = RNG.normal(size=(3, 5, 4)).astype("float32")
LENGTHS = np.array([5, 2, 1], "int32")


def randomised(layer, shape):
    layer.build(shape)
    layer.set_weights([0.6 * RNG.normal(size=weight.shape) for weight in layer.get_weights()])
    return layer


def plain_lstm(weights, inputs):
    """Equations 2 to 4 for one sentence, with the output gate looking at the new cell as in Graves."""
    kernel, recurrent, bias, peepholes = weights
    hidden = cell = np.zeros(len(recurrent))
    outputs = []
    for x in inputs:
        i, f, g, o = np.split(x @ kernel + hidden @ recurrent + bias, 4)
        cell = cell / (1 + np.exp(-f - peepholes[1] * cell)) + np.tanh(g) / (
            1 + np.exp(-i - peepholes[0] * cell)
        )
        hidden = np.tanh(cell) / (1 + np.exp(-o - peepholes[2] * cell))
        outputs.append(hidden)
    return np.array(outputs)


def test_the_cell_equals_tensorflow_addons(addons):
    ours = randomised(PeepholeLSTM(6), (None, None, 4))
    theirs = addons("rnn/peephole_lstm_cell.py").PeepholeLSTMCell(6)
    theirs.build((None, 4))
    *shared, peepholes = ours.get_weights()
    theirs.set_weights([*shared, *peepholes])
    steps = INPUTS.transpose(1, 0, 2)
    outputs = ours(steps, np.ones((5, 3, 1), "float32"))
    state = [ops.zeros((3, 6))] * 2
    for x, output in zip(steps, outputs, strict=True):
        # Keras 3's fused step skips the methods in which the add-on applies its peepholes.
        gates = ops.split(x @ shared[0] + ops.matmul(state[0], shared[1]) + shared[2], 4, axis=1)
        cell, gate = theirs._compute_carry_and_output_fused(gates, state[1])
        state = [gate * ops.tanh(cell), cell]
        np.testing.assert_allclose(output, state[0], atol=1e-5)


def test_each_layer_reads_the_last_ones_output_reversed_within_its_sentence():
    stack = randomised(AlternatingLSTM(4, 6), INPUTS.shape)
    outputs = ops.convert_to_numpy(stack(INPUTS, LENGTHS))
    for inputs, length, output in zip(INPUTS, LENGTHS, outputs, strict=True):
        expected = inputs[:length]
        for layer in stack.stack:
            expected = plain_lstm(layer.get_weights(), expected)[::-1]
        np.testing.assert_allclose(output[:length], expected, atol=1e-5)
        assert not output[length:].any()


def test_skip_links_add_a_layers_input():
    stack = randomised(AlternatingLSTM(1, 4, skip=True), INPUTS.shape)
    expected = INPUTS[0] + plain_lstm(stack.stack[0].get_weights(), INPUTS[0])
    np.testing.assert_allclose(ops.convert_to_numpy(stack(INPUTS, LENGTHS))[0], expected, atol=1e-5)


def test_dropout_acts_in_training_only():
    for rates in ({"dropout": 0.5}, {"recurrent_dropout": 0.5}):
        stack = randomised(AlternatingLSTM(2, 16, **rates), INPUTS.shape)
        plain, again, training = (
            ops.convert_to_numpy(stack(INPUTS, LENGTHS, training=t)) for t in (False, False, True)
        )
        np.testing.assert_array_equal(plain, again)
        assert not np.allclose(plain, training)
