"""Forget gates against a step-by-step LSTM, and a DNC's traced weights against its own states."""

import keras
import numpy as np
import pytest
from keras import ops

from models.lstm import AlternatingLSTM
from models.memory_trace import trace_memory
from models.spec import MemorySpec, NetworkSpec
from models.two_pass_dnc import TwoPassDNC

INPUTS = np.random.default_rng(0).normal(size=(3, 5, 4)).astype("float32")
LENGTHS = np.array([5, 2, 1], "int32")


def randomise(layer):
    layer(INPUTS, LENGTHS)
    chance = np.random.default_rng(1)
    layer.set_weights([0.6 * chance.normal(size=weight.shape) for weight in layer.get_weights()])
    return layer


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


@pytest.mark.parametrize(("units", "skip"), [(6, False), (6, True), (4, True)])
def test_forget_gates_equal_those_of_one_sentence_taken_step_by_step(units, skip):
    stack = randomise(AlternatingLSTM(3, units, skip, dropout=0.5, recurrent_dropout=0.5))
    gates = ops.convert_to_numpy(stack.forget_gates(INPUTS, LENGTHS))
    expected = np.zeros((3, 3, 5, units))
    for row, length in enumerate(LENGTHS):
        inputs = INPUTS[row, :length]
        for depth, layer in enumerate(stack.stack):
            kernel, recurrent, bias, peepholes = layer.get_weights()
            hidden, cell, outputs = np.zeros(units), np.zeros(units), np.zeros((length, units))
            for word in reversed(range(length)) if depth % 2 else range(length):
                i, f, g, o = np.split(inputs[word] @ kernel + hidden @ recurrent + bias, 4)
                expected[depth, row, word] = forget = sigmoid(f + peepholes[1] * cell)
                cell = forget * cell + sigmoid(i + peepholes[0] * cell) * np.tanh(g)
                outputs[word] = hidden = sigmoid(o + peepholes[2] * cell) * np.tanh(cell)
            inputs = inputs + outputs if skip and inputs.shape == outputs.shape else outputs
    np.testing.assert_allclose(gates, expected, atol=1e-5)


@pytest.mark.parametrize(
    "memory",
    [
        {},
        {"first_pass": "backward", "keep_first_pass": True, "links": "none", "layer_norm": True},
        {"first_pass": "none", "links": "sharpened", "masked_lookup": True, "erase_freed": True},
    ],
)
def test_traced_weights_are_those_of_the_taggers_own_passes(memory):
    keras.utils.set_random_seed(0)
    spec = NetworkSpec(tagger="dnc", layers=1, units=4, memory=MemorySpec(slots=5, slot_size=3, **memory))
    tagger = randomise(TwoPassDNC(spec))
    cell, states = tagger.rnn.cell, []
    passes = [[ops.convert_to_numpy(part) for part in own] for own in trace_memory(tagger, INPUTS, LENGTHS)]

    def whole_pass(*inputs, **options):
        outputs, *state = tagger.rnn(*inputs, **options)
        states.append(ops.convert_to_numpy(cell.unpack(state).access.read_weights))
        return outputs, *state

    tagger.passes(INPUTS, LENGTHS, whole_pass)
    backward = spec.memory.first_pass == "backward"
    for number, ((writes, reads), last) in enumerate(zip(passes, states, strict=True)):
        ends = 0 * LENGTHS if backward and not number else LENGTHS - 1
        np.testing.assert_allclose(reads[range(3), ends], last, atol=1e-5)
        assert not writes[1, 2:].any() and not reads[1, 2:].any()

    # One sentence alone. Usage is what was held, less what was freed, plus the write; at first, the write.
    words = range(5)[::-1] if backward else range(5)
    flag = np.full((1, 1), spec.memory.first_pass == "none", "float32")
    state, before = cell.get_initial_state(1), None
    for word in words:
        _, state = cell(np.concatenate([INPUTS[:1, word], flag], 1), state)
        after, written = cell.unpack(state).access, passes[0][0][0, word]
        usage = ops.convert_to_numpy(after.usage)[0, 0]
        held = 0 if before is None else ops.convert_to_numpy(before.usage)[0, 0]
        assert (written <= usage + 1e-5).all() and (usage <= held + (1 - held) * written + 1e-5).all()
        if before is not None and after.precedence is not None:
            earlier, now = (ops.convert_to_numpy(own.precedence)[0, 0] for own in (before, after))
            np.testing.assert_allclose(now, (1 - written.sum()) * earlier + written, atol=1e-5)
        before = after
