"""The four features against the example in Zhou and Xu's Table 1."""

import numpy as np
from keras import ops

from models.predicate_features import PredicateFeatures, distances
from models.spec import NetworkSpec, SchemeSizes

WORDS = ["A", "record", "date", "has", "n't", "been", "set", "."]


def features_as_words(predicate, context):
    """With one-hot word vectors, each block of the features names a word."""
    layer = PredicateFeatures(NetworkSpec(predicate_context=context), SchemeSizes(roles=2, senses=1))
    place = {"sentences": [0], "starts": [predicate], "ends": [predicate + 1]}
    place = {name: np.array(values, "int32") for name, values in place.items()}
    (rows,) = ops.convert_to_numpy(layer(np.eye(8, dtype="float32")[None], np.array([8], "int32"), place))
    return [
        (*(WORDS[block.argmax()] if block.any() else None for block in row[:-1].reshape(-1, 8)), row[-1])
        for row in rows
    ]


def test_table_1():
    marks = [0, 0, 0, 0, 0, 1, 1, 1]
    expected = [(word, "set", "been", "set", ".", mark) for word, mark in zip(WORDS, marks, strict=True)]
    assert features_as_words(6, context=3) == expected


def test_context_beyond_the_sentence_is_blank():
    assert features_as_words(0, context=5)[2] == ("date", "A", None, None, "A", "record", "date", 1)


def test_distances_are_zero_on_every_word_of_a_predicate():
    found = distances(ops.array([2], "int32"), ops.array([4], "int32"), 6)
    assert ops.convert_to_numpy(found).tolist() == [[-2, -1, 0, 0, 1, 2]]
