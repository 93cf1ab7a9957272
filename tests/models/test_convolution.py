"""The convolutional baseline against the paper's description, written out word by word in NumPy."""

import numpy as np
import pytest
from keras import ops

from models.convolution import WindowFeatures, WindowTagger
from models.spec import NetworkSpec, SchemeSizes


def window(words, centre, width):
    places = range(centre - width // 2, centre + width // 2 + 1)
    return np.concatenate([words[n] if 0 <= n < len(words) else np.zeros(3) for n in places])


def through(layer, values):
    return np.tanh(values @ layer.kernel.numpy() + layer.bias.numpy())


@pytest.mark.parametrize(
    ("argument_context", "predicate_context", "mark"), [(1, 5, True), (11, 1, True), (5, 3, False)]
)
def test_each_word_is_two_hidden_layers_over_its_five_features(argument_context, predicate_context, mark):
    convolution = {"argument_context": argument_context, "word_units": 2, "context_units": 4}
    spec = NetworkSpec(
        tagger="cnn", units=5, predicate_context=predicate_context, region_mark=mark, convolution=convolution
    )
    first, second = WindowFeatures(spec, SchemeSizes(roles=2, senses=1)), WindowTagger(spec)
    encoded = np.random.default_rng(0).normal(size=(2, 7, 3)).astype("float32")
    lengths, sentences, starts = (np.array(own, "int32") for own in ([7, 4], [1, 0, 0], [3, 0, 4]))
    features = first(
        encoded, lengths[sentences], {"sentences": sentences, "starts": starts, "ends": starts + 1}
    )
    found = ops.convert_to_numpy(second(features, lengths[sentences]))
    for row, sentence, predicate in zip(found, sentences, starts, strict=True):
        words = encoded[sentence, : lengths[sentence]]
        for place, word in enumerate(words):
            parts = [
                through(first.argument, word),
                through(first.argument_context, window(words, place, argument_context)),
                through(first.predicate, words[predicate]),
                through(first.predicate_context, window(words, predicate, predicate_context)),
                [mark and abs(place - predicate) <= predicate_context // 2],
            ]
            np.testing.assert_allclose(row[place], through(second.hidden, np.concatenate(parts)), atol=1e-5)
