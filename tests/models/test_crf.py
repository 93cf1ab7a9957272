"""The CRF against enumeration of every path, and against tensorflow-addons."""

import itertools
from collections import Counter

import keras
import numpy as np
import pytest
from keras import ops

from models.crf import CRF, SHORTLIST

TAGS, STEPS = 5, 4
LENGTHS = np.array([4, 3, 2, 1, 0], "int32")


def array(tensor):
    return np.asarray(ops.convert_to_numpy(tensor))


def random_crf(seed, scale=1.5):
    rng = np.random.default_rng(seed)
    crf = CRF()
    crf.build((None, None, TAGS))
    crf.set_weights([rng.normal(size=weight.shape) for weight in crf.get_weights()])
    return crf, (scale * rng.normal(size=(len(LENGTHS), STEPS, TAGS))).astype("float32")


def is_valid(path):
    return all(
        tag == 0 or tag % 2 or before in (tag - 1, tag) for before, tag in itertools.pairwise((0, *path))
    )


def enumerate_paths(crf, emissions):
    """Every valid path with its probability."""
    transitions, first, last = crf.get_weights()
    if not len(emissions):
        return {(): 1.0}
    scores = {
        path: first[path[0]]
        + last[path[-1]]
        + sum(emissions[step, tag] for step, tag in enumerate(path))
        + sum(transitions[pair] for pair in itertools.pairwise(path))
        for path in itertools.product(range(TAGS), repeat=len(emissions))
        if is_valid(path)
    }
    total = np.logaddexp.reduce(np.array(list(scores.values()), "float64"))
    return {path: np.exp(score - total) for path, score in scores.items()}


def padded(paths):
    return np.array([[*path, *[0] * (STEPS - len(path))] for path in paths], "int32")


def spans(path):
    for start, tag in enumerate(path):
        if tag % 2:
            yield tag, start, start + len(list(itertools.takewhile((tag + 1).__eq__, path[start + 1 :])))


@pytest.mark.parametrize("seed", range(5))
def test_everything_equals_enumeration(seed):
    crf, emissions = random_crf(seed)
    worlds = [enumerate_paths(crf, own[:length]) for own, length in zip(emissions, LENGTHS, strict=True)]
    distribution = crf.distribution(ops.convert_to_tensor(emissions), ops.convert_to_tensor(LENGTHS))

    np.testing.assert_array_equal(
        array(crf(emissions, LENGTHS)), padded(max(own, key=own.get) for own in worlds)
    )

    marginals = np.zeros_like(emissions)
    for row, world in enumerate(worlds):
        for path, probability in world.items():
            marginals[row, range(len(path)), list(path)] += probability
    np.testing.assert_allclose(array(distribution.marginals()), marginals, atol=1e-5)

    rng = np.random.default_rng(seed)
    paths = [list(world)[rng.integers(len(world))] for world in worlds]
    expected = [-np.log(world[path]) for world, path in zip(worlds, paths, strict=True)]
    np.testing.assert_allclose(array(crf(emissions, LENGTHS, padded(paths))), expected, atol=1e-4)

    of_spans = np.zeros((len(LENGTHS), STEPS))
    for row, (world, path) in enumerate(zip(worlds, paths, strict=True)):
        for span in spans(path):
            of_spans[row, span[1]] = sum(p for other, p in world.items() if span in set(spans(other)))
    found = distribution.span_probabilities(ops.convert_to_tensor(padded(paths)))
    np.testing.assert_allclose(array(found), of_spans, atol=1e-5)


def test_equals_tensorflow_addons(addons):
    oracle = addons("text/crf.py")
    crf, emissions = random_crf(0)
    emissions, lengths = emissions[:4], LENGTHS[:4]
    # It has neither constraints nor borders, so they go into its inputs.
    transitions, first, last = crf.get_weights()
    for before, tag in itertools.product(range(TAGS), repeat=2):
        if tag and tag % 2 == 0 and before not in (tag - 1, tag):
            transitions[before, tag] = -60
    theirs = emissions.copy()
    theirs[:, 0] += first + np.array([0, 0, -60, 0, -60])
    theirs[range(4), lengths - 1] += last
    tags = padded([(1, 2, 0, 3), (3, 4, 4), (0, 1), (3,)])
    score = oracle.crf_sequence_score(theirs, tags, lengths, transitions)
    likelihood, _ = oracle.crf_log_likelihood(theirs, tags, lengths, transitions)
    assert np.all(likelihood < score)
    np.testing.assert_allclose(array(crf(emissions, lengths, tags)), -likelihood, atol=1e-4)
    best = [oracle.viterbi_decode(own[:n], transitions)[0] for own, n in zip(theirs, lengths, strict=True)]
    np.testing.assert_array_equal(array(crf(emissions, lengths)), padded(best))


@pytest.mark.parametrize("scale", [1, 100, 10_000])
def test_paths_are_valid_and_losses_never_negative_at_any_scale(scale):
    crf, emissions = random_crf(scale, scale)
    emissions[:, :, 2::2] += 3 * scale  # every word would rather be an I
    best = array(crf(emissions, LENGTHS))
    assert all(is_valid(path) for path in best)
    losses = array(crf(emissions, LENGTHS, best))
    assert np.isfinite(losses).all() and (losses >= 0).all()


@pytest.mark.skipif(keras.backend.backend() != "tensorflow", reason="takes TensorFlow's gradient")
@pytest.mark.parametrize("scale", [30, 100, 1000])
def test_gradients_are_finite_when_every_word_wants_a_tag_that_it_cannot_have(scale):
    import tensorflow as tf

    crf, emissions = random_crf(0)
    emissions[:, ::2, 2] += scale
    emissions[:, 1::2, 4] += scale
    emissions = tf.constant(emissions)
    with tf.GradientTape() as tape:
        tape.watch(emissions)
        loss = crf(emissions, LENGTHS, np.zeros(emissions.shape[:2], "int32"))
    gradients = tape.gradient(loss, [emissions, *crf.trainable_weights])
    assert all(np.isfinite(tf.convert_to_tensor(own)).all() for own in gradients)


def test_padding_changes_nothing():
    crf, emissions = random_crf(1)
    emissions[1, 3:] = np.nan
    tags = array(crf(emissions, LENGTHS))
    alone = emissions[1:2, :3], LENGTHS[1:2]
    np.testing.assert_array_equal(array(crf(*alone))[0], tags[1, :3])
    np.testing.assert_allclose(
        array(crf(*alone, tags[1:2, :3]))[0], array(crf(emissions, LENGTHS, tags))[1], 1e-5
    )


def test_a_mask_with_holes_is_refused():
    crf, emissions = random_crf(0)
    with pytest.raises(ValueError, match="holes"):
        crf(emissions[:1], np.array([[True, False, True, True]]))


def test_saves_and_reloads_as_a_layer(tmp_path):
    crf, emissions = random_crf(2)

    @keras.saving.register_keras_serializable("tests")
    class Decoder(keras.Model):
        def __init__(self, crf=None, **kwargs):
            super().__init__(**kwargs)
            self.crf = keras.saving.deserialize_keras_object(crf) if isinstance(crf, dict) else crf

        def call(self, emissions):
            return self.crf(emissions, ops.convert_to_tensor(LENGTHS))

        def get_config(self):
            return {"crf": keras.saving.serialize_keras_object(self.crf)}

    model = Decoder(crf)
    expected = array(model(emissions))
    model.save(tmp_path / "crf.keras")
    np.testing.assert_array_equal(array(keras.saving.load_model(tmp_path / "crf.keras")(emissions)), expected)


@pytest.mark.parametrize("seed", range(5))
def test_with_many_tags_the_shortlist_keeps_viterbis_path(seed):
    rng, tags, lengths = np.random.default_rng(seed), 4 * SHORTLIST + 1, np.array([8, 5, 1], "int32")
    crf = CRF()
    crf.build((None, None, tags))
    crf.set_weights([rng.normal(size=weight.shape) for weight in crf.get_weights()])
    emissions = rng.normal(0, 10, (3, 8, tags)).astype("float32")
    transitions, first, last = crf.get_weights()
    allowed = np.array(
        [[is_valid((a - 1, a, b) if a and a % 2 == 0 else (a, b)) for b in range(tags)] for a in range(tags)]
    )
    for scores, length, found in zip(emissions, lengths, array(crf(emissions, lengths)), strict=True):
        best, paths = np.where(allowed[0], first, -np.inf) + scores[0], [[tag] for tag in range(tags)]
        for emitted in scores[1:length]:
            options = np.where(allowed, best[:, None] + transitions, -np.inf)
            best, paths = options.max(0) + emitted, [[*paths[a], b] for b, a in enumerate(options.argmax(0))]
        assert found[:length].tolist() == paths[np.argmax(best + last)]


def test_a_path_is_valid_even_when_every_tag_is_about_as_likely():
    crf = CRF()
    crf.build((None, None, 4 * SHORTLIST + 1))
    emissions = np.random.default_rng(0).normal(size=(8, 40, 4 * SHORTLIST + 1)).astype("float32")
    emissions[:, :, 2::2] += 3  # so that I tags crowd their own B tags off the list
    assert all(map(is_valid, array(crf(emissions, np.full(8, 40, "int32"))).tolist()))


@pytest.mark.parametrize("seed", range(40))
def test_the_likeliest_tags_are_valid_and_hold_every_span_that_is_likelier_than_not(seed):
    crf, emissions = random_crf(seed)
    emissions[0, 0, 1] += 20  # so that some span is likely to begin
    found = array(crf.distribution(emissions, LENGTHS).likeliest_tags())
    assert found[0, 0] == 1
    for scores, length, path in zip(emissions, LENGTHS, found.tolist(), strict=True):
        totals = Counter()
        for other, probability in enumerate_paths(crf, scores[:length]).items():
            totals.update(dict.fromkeys(spans(other), probability))
        wanted = {span for span, total in totals.items() if total > 0.5}
        assert is_valid(path) and not any(path[length:]) and wanted <= set(spans(path))
