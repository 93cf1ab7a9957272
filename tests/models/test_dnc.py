"""The DNC cell and its controller against plain NumPy versions, on whichever back end Keras uses."""

import keras
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from keras import ops

from models.dnc import addressing
from models.dnc.cell import DNCCell
from models.dnc.controller import HighwayLSTMStack
from models.dnc.layer import DNC

FEATURES, OUTPUTS, SLOTS, WIDTH, HEADS = 3, 7, 5, 4, 2
FIXES = {"layer_norm": True, "masked_lookup": True, "erase_freed": True, "links": "sharpened"}
CONTROLLERS = {
    "highway": lambda rate: HighwayLSTMStack(3, 6, rate),
    "gru": lambda rate: keras.layers.GRUCell(6, recurrent_dropout=rate),
    "stacked": lambda rate: keras.layers.StackedRNNCells(
        [keras.layers.SimpleRNNCell(5), keras.layers.LSTMCell(6, dropout=rate)]
    ),
}


@pytest.fixture(autouse=True)
def seeded():
    keras.utils.set_random_seed(0)


def array(tensor):
    return ops.convert_to_numpy(tensor).astype("float64")


def noise(*shape):
    return np.random.normal(size=shape).astype("float32")


def close(actual, expected, tolerance=1e-5):
    np.testing.assert_allclose(array(actual), expected, atol=tolerance)


def dnc(controller=None, memory_slots=SLOTS, **options):
    return DNCCell(controller or HighwayLSTMStack(2, 6), OUTPUTS, memory_slots, WIDTH, HEADS, **options)


def recurrent(cell, spread=None, kind=keras.layers.RNN):
    """`spread` redraws every weight, so that biases count and gates leave the middle."""
    layer = kind(cell, return_sequences=True, return_state=True)
    layer.build((None, None, FEATURES))
    if spread:
        for weight in layer.trainable_weights:
            weight.assign(spread * noise(*weight.shape))
    return layer


def two_passes(cell):
    """A model that reads twice, as the taggers do; rows of zeros are padding."""
    inputs = keras.Input((None, FEATURES))
    layer, mask = recurrent(cell, kind=DNC), ops.any(ops.not_equal(inputs, 0), axis=2)
    return keras.Model(inputs, layer(inputs, initial_state=layer(inputs, mask=mask)[1:], mask=mask)[0])


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def oneplus(x):
    return 1 + np.log1p(np.exp(x))


def softmax(x):
    return np.exp(x) / np.exp(x).sum()


def sorted_allocation(usage):
    allocation, product = np.zeros(len(usage)), 1.0
    for slot in np.argsort(usage, kind="stable"):
        allocation[slot] = (1 - usage[slot]) * product
        product *= usage[slot]
    return allocation


class PlainStack:
    def __init__(self, cell):
        self.layers = [(array(k), array(b)) for k, b in zip(cell.kernels, cell.biases, strict=True)]
        self.projection = np.eye(cell.units) if cell.projection is None else array(cell.projection)
        self.h, self.c = np.zeros((2, len(self.layers), cell.units))

    def __call__(self, x):
        for n, (kernel, bias) in enumerate(self.layers):
            i, f, o, t, g = (np.concatenate([x, self.h[n]]) @ kernel + bias).reshape(5, -1)
            self.c[n] = sigmoid(f) * self.c[n] + sigmoid(i) * np.tanh(g)
            self.h[n] = sigmoid(o) * np.tanh(self.c[n])
            x = sigmoid(t) * self.h[n] + (1 - sigmoid(t)) * (x if n else x @ self.projection)
        return x


class PlainDNC:
    """One example, one head at a time, in the notation of Graves et al. (2016)."""

    def __init__(self, cell):
        self.cell, self.controller = cell, PlainStack(cell.controller)
        self.M, self.L = np.zeros((SLOTS, WIDTH)), np.zeros((SLOTS, SLOTS))
        self.u, self.p, self.ww = np.zeros((3, SLOTS))
        self.wr, self.r = np.zeros((HEADS, SLOTS)), np.zeros((HEADS, WIDTH))

    def content(self, key, strength, mask):
        mask = 0.1 + 0.9 * sigmoid(mask) if self.cell.masked_lookup else 1
        key = key * mask
        cosines = [key @ row / np.sqrt((key @ key) * (row @ row) + 1e-6) for row in self.M * mask]
        return softmax(oneplus(strength) * np.array(cosines))

    def __call__(self, x):
        cell = self.cell
        h = self.controller(np.concatenate([x, *self.r]))
        xi = h @ array(cell.interface_layer.kernel) + array(cell.interface_layer.bias)
        if cell.layer_norm:
            gain, shift = cell.interface_norm.get_weights()
            xi = (xi - xi.mean()) / np.sqrt(xi.var() + 1e-3) * gain + shift
        numbers = list(xi)

        def take(*shape, used=True):
            return np.reshape([numbers.pop(0) if used else 0 for _ in np.ndindex(shape)], shape)

        kw, bw, v, e, ga, gw = take(WIDTH), take(), take(WIDTH), take(WIDTH), take(), take()
        free, kr, br = take(HEADS), take(HEADS, WIDTH), take(HEADS)
        modes, powers = (
            take(HEADS, 3, used=cell.links != "none"),
            take(2, HEADS, used=cell.links == "sharpened"),
        )
        mw, *mr = take(1 + HEADS, WIDTH, used=cell.masked_lookup)
        assert not numbers

        psi = np.prod([1 - sigmoid(free[i]) * self.wr[i] for i in range(HEADS)], axis=0)
        self.u = (self.u + self.ww - self.u * self.ww) * psi
        a = sorted_allocation(self.u)
        w = self.ww = sigmoid(gw) * (sigmoid(ga) * a + (1 - sigmoid(ga)) * self.content(kw, bw, mw))
        if cell.erase_freed:
            self.M *= psi[:, None]
        self.M = self.M * (1 - np.outer(w, sigmoid(e))) + np.outer(w, v)
        for i, j in np.ndindex(SLOTS, SLOTS):
            self.L[i, j] = 0 if i == j else (1 - w[i] - w[j]) * self.L[i, j] + w[i] * self.p[j]
        self.p = (1 - w.sum()) * self.p + w
        for i in range(HEADS):
            b, c, f = self.L.T @ self.wr[i], self.content(kr[i], br[i], mr[i]), self.L @ self.wr[i]
            if cell.links == "sharpened":
                b, f = np.maximum([b, f], 1e-6) ** oneplus(powers[:, i, None])
                b, f = b / b.sum(), f / f.sum()
            self.wr[i] = c if cell.links == "none" else softmax(modes[i]) @ [b, c, f]
            self.r[i] = self.M.T @ self.wr[i]
        return np.concatenate([h, *self.r]) @ array(cell.output_layer.kernel) + array(cell.output_layer.bias)


@pytest.mark.parametrize(
    "options", [{}, *({name: value} for name, value in FIXES.items()), {"links": "none"}, FIXES], ids=str
)
def test_cell_equals_the_equations(options):
    cell, inputs = dnc(**options), noise(2, 8, FEATURES)
    outputs, *states = recurrent(cell, spread=0.7)(inputs)
    for n, sequence in enumerate(inputs):
        plain = PlainDNC(cell)
        close(outputs[n], [plain(x) for x in sequence], 2e-4)
        # Rounding decides between slots that are alike, so the rows may come in another order.
        close(ops.sort(cell.unpack(states).access.memory[n], axis=0), np.sort(plain.M, axis=0), 2e-4)


@pytest.mark.parametrize("units", [FEATURES, 6])
def test_controller_equals_the_equations(units):
    cell, inputs = HighwayLSTMStack(3, units), noise(1, 5, FEATURES)
    outputs = recurrent(cell, spread=0.7)(inputs)[0]
    close(outputs[0], list(map(PlainStack(cell), inputs[0])))


def test_without_memory_the_controller_and_output_layer_remain():
    cell, inputs = dnc(memory_slots=0, **FIXES), noise(1, 5, FEATURES)
    outputs = recurrent(cell, spread=0.7)(inputs)[0]
    kernel, bias = cell.output_layer.get_weights()
    close(outputs[0], list(map(PlainStack(cell.controller), inputs[0])) @ kernel + bias)
    assert cell.count_params() == cell.controller.count_params() + cell.output_layer.count_params()


@given(st.lists(st.sampled_from([0.0, 0.5, 1.0]) | st.floats(2**-10, 1, width=32), min_size=6, max_size=6))
def test_allocation_equals_the_sorted_one_even_with_ties(usage):
    close(addressing.by_usage(ops.array([[usage]], "float32"))[0, 0], sorted_allocation(usage))


def test_links_lead_along_the_order_of_writing():
    slot = np.eye(4, dtype="float32")[:, None, None]
    links, precedence = ops.zeros((1, 4, 4)), ops.zeros((1, 1, 4))
    for written in (2, 0, 3):
        links, precedence = addressing.relink(links, precedence, ops.array(slot[written]))
    backward, forward = addressing.by_order(links, slot[0])
    close(backward, slot[2])
    close(forward, slot[3])


@pytest.mark.parametrize("options", [{}, FIXES], ids=["plain", "fixes"])
def test_weightings_stay_in_the_simplex(options):
    cell = dnc(**options)
    state = cell.unpack(recurrent(cell, spread=3)(noise(32, 12, FEATURES))[1:]).access
    links = array(state.links)
    for weights in (
        state.read_weights,
        state.precedence,
        links,
        links.swapaxes(1, 2),
        state.usage[..., None],
    ):
        assert array(weights).min() >= -1e-5
        assert array(weights).sum(-1).max() <= 1 + 1e-5
    assert not links.diagonal(axis1=1, axis2=2).any()


def test_each_heads_three_modes_sum_to_one():
    # Sharpened links make all three weightings sum to one, so their mixture sums to what the modes do.
    cell = dnc(links="sharpened")
    state = cell.unpack(recurrent(cell, spread=1)(noise(4, 3, FEATURES))[1:]).access
    close(ops.sum(state.read_weights, axis=2), 1)


@pytest.mark.parametrize(("options", "policy"), [({}, "float32"), (FIXES, "mixed_bfloat16")], ids=str)
def test_gradients_are_finite_at_zero_and_at_saturation(options, policy):
    cell = dnc(HighwayLSTMStack(1, 6, dtype=policy), dtype=policy, **options)
    inputs = keras.Input((None, FEATURES))
    model = keras.Model(inputs, DNC(cell, dtype=policy)(inputs, mask=ops.isfinite(inputs[:, :, 0])))
    model.compile(keras.optimizers.SGD(1.0), "mse")
    # With zero weights, the keys, the memory and the links' first steps are all exactly zero.
    for spread in (0, 1, 30):
        before = [spread * noise(*weight.shape) for weight in model.weights]
        model.set_weights(before)
        assert np.isfinite(model.train_on_batch(noise(4, 9, FEATURES), noise(4, OUTPUTS)))
        assert all(np.isfinite(weight).all() for weight in model.get_weights())
        if spread == 1:
            assert all((old != new).any() for old, new in zip(before, model.get_weights(), strict=True))


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_a_padded_batch_equals_its_items_over_two_passes(controller):
    cell, inputs = dnc(CONTROLLERS[controller](0.0)), noise(2, 4, FEATURES)
    inputs[1, 2:] = 0
    outputs = two_passes(cell).predict_on_batch(inputs)
    for n, length in enumerate([4, 2]):
        twice = np.tile(inputs[n : n + 1, :length], (1, 2, 1))
        close(recurrent(cell)(twice)[0][0, length:], outputs[n, :length])
    close(outputs[1, 3], outputs[1, 1])


@pytest.mark.parametrize(("controller", "slots"), [("highway", SLOTS), ("stacked", 0)])
def test_the_training_loop_equals_keras_own_under_any_mask(controller, slots):
    inputs, results = noise(4, 5, FEATURES), []
    inputs[0, :2] = inputs[1, 1] = inputs[1, 3:] = inputs[2] = 0
    for kind in keras.layers.RNN, DNC:
        keras.utils.set_random_seed(1)  # the same weights, and the same dropout
        layer = recurrent(dnc(CONTROLLERS[controller](0.3), slots, bypass_dropout=0.2, **FIXES), 0.5, kind)
        given = keras.Input((None, FEATURES))
        start = [ops.tanh(given[:, 0, :1]) * np.full(size, 0.1, "float32") for size in layer.cell.state_size]
        start[0] *= 0
        outputs, *states = layer(given, initial_state=start, mask=ops.any(ops.not_equal(given, 0), axis=2))
        model = keras.Model(given, ops.concatenate([ops.reshape(outputs, (-1, 5 * OUTPUTS)), *states], 1))
        model.compile(keras.optimizers.SGD(1.0), "mse")
        loss = model.train_on_batch(inputs, noise(4, model.output_shape[1]))
        results.append([np.float32(loss), *map(array, model.trainable_weights)])
    for theirs, ours in zip(*results, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-5)


def test_any_batch_size_and_length():
    model = two_passes(dnc(HighwayLSTMStack(1, 6), bypass_dropout=0.1))
    for size, length in [(3, 1), (0, 2)]:
        assert model.predict_on_batch(noise(size, length, FEATURES)).shape == (size, length, OUTPUTS)


@pytest.mark.parametrize("source", ["bypass", *CONTROLLERS])
def test_dropout_is_fresh_in_each_training_step_and_absent_otherwise(source):
    cell = dnc(None, 0, bypass_dropout=0.5) if source == "bypass" else dnc(CONTROLLERS[source](0.5), 0)
    model, inputs = two_passes(cell), noise(4, 3, FEATURES)
    expected = model.predict_on_batch(inputs)
    close(model.predict_on_batch(inputs), expected, 0)
    model.compile(keras.optimizers.SGD(0.0), "mse")
    first, second = model.fit(inputs, expected, epochs=2, shuffle=False, verbose=0).history["loss"]
    assert min(first, second, abs(first - second)) > 1e-8


def test_bypass_dropout_leaves_the_memory_alone():
    layer, inputs = recurrent(dnc(bypass_dropout=0.5)), noise(2, 3, FEATURES)
    for dropped, whole in zip(layer(inputs, training=True)[2:], layer(inputs)[2:], strict=True):
        close(dropped, array(whole))


@pytest.mark.parametrize(("dropout_on", "first_disturbed"), [("middle", 2), ("all", 1)])
def test_controller_drops_the_outputs_of_the_chosen_layers(dropout_on, first_disturbed):
    layer, inputs = recurrent(HighwayLSTMStack(3, 16, 0.5, dropout_on)), noise(2, 3, FEATURES)
    dropped, whole = layer(inputs, training=True), layer(inputs)
    disturbed = [not np.allclose(array(a), array(b)) for a, b in zip(dropped[2::2], whole[2::2], strict=True)]
    assert disturbed.index(True) == first_disturbed
    assert (array(dropped[0]) == 0).any() == (dropout_on == "all")


@pytest.mark.parametrize(("controller", "slots"), [("highway", SLOTS), ("stacked", 0)])
def test_reloaded_equals_saved(controller, slots, tmp_path):
    cell, inputs = (
        dnc(CONTROLLERS[controller](0.2), slots, bypass_dropout=0.1, **FIXES),
        noise(2, 4, FEATURES),
    )
    model = two_passes(cell)
    model.save(tmp_path / "dnc.keras")
    reloaded = keras.saving.load_model(tmp_path / "dnc.keras")
    close(reloaded.predict_on_batch(inputs), model.predict_on_batch(inputs), 0)
    assert reloaded.layers[-1].cell.dropout == 0.1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: dnc(links="sharp"), "links must be one of"),
        (lambda: dnc(memory_slots=-1), "-1 slots"),
        (lambda: dnc(bypass_dropout=1), "bypass_dropout"),
        (lambda: dnc(keras.layers.Dense(4)), "must be an RNN cell"),
        (lambda: HighwayLSTMStack(0, 4), "at least 1"),
        (lambda: HighwayLSTMStack(2, 4, -0.1), "dropout must"),
        (lambda: HighwayLSTMStack(2, 4, dropout_on="top"), "dropout_on"),
    ],
)
def test_bad_options_are_named(make, message):
    with pytest.raises(ValueError, match=message):
        make()
