import keras
import numpy as np
import pytest
from keras import ops

from models.loop import Loop
from models.strands import BLOCK, in_strands

RNG = np.random.default_rng(0)
SHAPES = [(5, 3, 2), (3, 2), (2, 4), (4,), (4, 2), (2,)]
X, START, *WEIGHTS = (RNG.normal(size=shape).astype("float32") for shape in SHAPES)


def mix(x, narrow, scale):
    return ops.tanh(x * narrow) * scale, x + narrow


def recurrence(loop, reverse, x, start, wide, bias, narrow, scale):
    """Two products, and a fused function whose results are both kept as state and used further."""
    widen, shrink = loop.product(wide, "float32", bias), loop.product(narrow, "float32")
    scale, fused = loop.weight(scale, "float32"), loop.fused(mix)

    def step(state, x):
        first, second = fused(x, shrink(ops.sigmoid(widen(state[0] + state[1]))), scale)
        return (first, ops.sin(second)), ops.sum(first * second * state[1], axis=1)

    start = ops.convert_to_tensor(start)
    last, outputs = loop.run(step, (start, 2 * start), [ops.convert_to_tensor(x)], reverse)
    return [*last, outputs]


def by_hand(reverse, x, start, wide, bias, narrow, scale):
    a, b, outputs = start, 2 * start, np.zeros((5, 3))
    for position in range(5)[:: -1 if reverse else 1]:
        y = 1 / (1 + np.exp(-((a + b) @ wide + bias))) @ narrow
        a, second = np.tanh(x[position] * y) * scale, x[position] + y
        b, outputs[position] = np.sin(second), (a * second * b).sum(1)
    return [a, b, outputs]


@pytest.mark.parametrize("reverse", [False, True])
def test_the_portable_loop_is_a_loop(reverse):
    found, expected = recurrence(Loop(), reverse, X, START, *WEIGHTS), by_hand(reverse, X, START, *WEIGHTS)
    for pair in zip(found, expected, strict=True):
        np.testing.assert_allclose(*pair, atol=1e-5)


@pytest.mark.skipif(keras.backend.backend() != "tensorflow", reason="this loop is TensorFlow's")
@pytest.mark.parametrize("traced", [False, True])
@pytest.mark.parametrize("training", [False, True])
@pytest.mark.parametrize("reverse", [False, True])
def test_tensorflows_loop_has_the_gradients_of_finite_differences(reverse, training, traced):
    import tensorflow as tf

    from components.graph.loop import TensorFlowLoop

    def run(x, *others):
        with tf.GradientTape() as tape:
            tape.watch([x, *others])
            loss = sum(map(tf.nn.l2_loss, recurrence(TensorFlowLoop(training), reverse, x, *others)))
        return loss, list(map(tf.convert_to_tensor, tape.gradient(loss, [x, *others])))

    def loss_at(values):
        return sum(np.square(own).sum() / 2 for own in by_hand(reverse, *values))

    specs = [tf.TensorSpec(shape) for shape in [(None, None, 2), (None, 2), *SHAPES[2:]]]
    run = tf.function(run, specs, autograph=False) if traced else run
    loss, gradients = run(*map(tf.constant, (X, START, *WEIGHTS)))
    values = [own.astype("float64") for own in (X, START, *WEIGHTS)]
    assert float(loss) == pytest.approx(loss_at(values), rel=1e-5)
    for own, gradient in zip(values, gradients, strict=True):
        for place in np.ndindex(own.shape):
            before = loss_at(values)
            own[place] += 1e-7
            assert float(gradient[place]) == pytest.approx((loss_at(values) - before) / 1e-7, abs=2e-3)


@pytest.mark.parametrize("count", [0, 1, 8, 13])
@pytest.mark.parametrize("strands", [1, 2])
def test_strands_hold_every_row_once_in_whole_blocks(count, strands):
    numbers = np.arange(1, count + 1, dtype="int32")
    parts = list(in_strands({"flat": numbers, "wide": np.stack([numbers, -numbers], axis=1)}, strands))
    assert len(parts) == strands
    assert {len(part["flat"]) for part in parts} == {BLOCK * -(-count // (BLOCK * strands))}
    assert [n for part in parts for n in np.array(part["flat"]) if n] == list(numbers)
    assert all(np.array_equal(part["wide"][:, 1], -part["flat"]) for part in parts)
