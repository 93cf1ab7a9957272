"""The peers compute what Rolecall does, given its weights."""

import itertools
from dataclasses import replace

import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.peers import textbook_dnc
from benchmarks.peers.buckets import buckets
from benchmarks.peers.cases import cases_of, gold_tags, labelled, roles_of
from benchmarks.peers.keras_lstm import StockNetwork
from benchmarks.peers.lstm_inputs import Tagger
from components import formats, scoring
from components.corpora import starter
from components.vocabulary import SchemeVocabulary, Vocabulary
from models.network import Network
from models.spec import NetworkSpec
from models.two_pass_dnc import TwoPassDNC
from pipeline.config import load_config

GOLD = list(formats.read(starter.propbank().dev[0]))[:8]


def randomise(layer, spread):
    random = np.random.default_rng(0)
    for weight in layer.trainable_weights:
        weight.assign((weight.name != "peepholes") * random.normal(0, spread, weight.shape))


@pytest.fixture(scope="module")
def contest():
    """Our weights for a peer, a batch, and our loss and best paths on it."""
    roles, words = roles_of(GOLD), ["", *sorted({word.lower() for own in GOLD for word in own.words})]
    scheme = SchemeVocabulary(scheme="propbank", roles=roles, role_counts=[], senses=[""])
    vocabulary = Vocabulary(words=words, schemes={"propbank": scheme})
    network = Network(NetworkSpec(layers=2, units=6, word_size=4), vocabulary.sizes())
    randomise(network, 0.7)
    tagger = Tagger.of(network, vocabulary)
    rows, tags = max(tagger.training_batches(GOLD, 400), key=lambda batch: len(set(batch[0].lengths)))
    assert len(set(rows.lengths)) > 1
    predicates = {"sentences": np.arange(len(tags)), "starts": rows.heads, "ends": rows.heads + 1}
    predicates |= {"senses": 0 * rows.heads, "tags": tags}
    batch = {"words": rows.words, "lengths": rows.lengths, "propbank": predicates}
    batch = keras.tree.map_structure(lambda values: tf.constant(values, tf.int32), batch)
    paths = np.asarray(network(batch)["propbank"]["tags"])[:, 0]
    return tagger, rows, tags, float(network.total_loss(batch)), paths


def check_peer(contest, step, decode):
    _, rows, tags, loss, paths = contest
    real = np.arange(paths.shape[1]) < rows.lengths[:, None]
    np.testing.assert_array_equal(np.array(decode(rows)) * real, paths)
    assert step(rows, tags) == pytest.approx(loss, rel=1e-4)


def test_stock_keras_equals_our_network_without_peepholes(contest):
    peer = StockNetwork(contest[0], "float32")
    check_peer(contest, step := peer.stepper(), peer.decoder())
    assert step(*contest[1:3]) < contest[3] - 0.01


def test_pytorch_equals_our_network_without_peepholes(contest):
    pytest.importorskip("torch")
    from benchmarks.peers.torch_lstm import TorchNetwork

    peer = TorchNetwork(contest[0], bf16=False)
    # No optimiser: it imports Triton, which crashes in a process that holds TensorFlow.
    check_peer(contest, lambda rows, tags: peer.loss(rows, tags).item(), peer.decode)


def test_padding_to_few_shapes_keeps_each_answer_with_its_predicate(contest):
    def decode(rows):
        return (np.arange(rows.words.shape[1]) == rows.heads[:, None] - 1).astype(int).tolist()

    plain, padded = (contest[0].label(decode, GOLD, few_shapes) for few_shapes in (False, True))
    assert plain == padded
    for predicate in (own for sentence in padded for own in sentence.predicates if own.head):
        assert [own.spans for own in predicate.arguments] == [((predicate.head - 1, predicate.head),)]


@pytest.mark.parametrize("preset", ["dnc", "towne-kalita"])
def test_the_textbook_dnc_equals_ours_in_outputs_and_gradients(preset):
    spec = load_config(preset).network
    memory = spec.memory.model_copy(update={"bypass_dropout": 0})
    spec = spec.model_copy(update={"units": 6, "layers": 2, "dropout": 0, "memory": memory})
    inputs, lengths = tf.random.stateless_normal((3, 5, 6), (1, 2)), tf.constant([5, 2, 0])
    with textbook_dnc.in_place_of_ours():
        textbook = TwoPassDNC(spec)
    assert type(textbook.rnn) is keras.layers.RNN
    assert type(textbook.rnn.cell) is textbook_dnc.TextbookCell
    results = []
    for tagger in textbook, TwoPassDNC(spec):
        tagger(inputs[:, :1], lengths)
        randomise(tagger, 0.5)
        with tf.GradientTape() as tape:
            tape.watch(inputs)
            outputs = tagger(inputs, lengths, training=True)
            loss = tf.reduce_sum(outputs * inputs)
        results.append([outputs, *tape.gradient(loss, [inputs, *tagger.trainable_weights])])
    for theirs, ours in zip(*results, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=2e-3, rtol=2e-3)


def test_gold_tags_decode_to_the_gold_arguments():
    cases, roles = cases_of(GOLD), roles_of(GOLD)
    paths = dict(zip(cases, gold_tags(GOLD, cases, roles), strict=True))
    bare = [replace(own, predicates=tuple(replace(p, arguments=()) for p in own.predicates)) for own in GOLD]
    assert scoring.score(GOLD, labelled(bare, paths, roles)).overall.f1 == 100


@given(st.lists(st.integers(1, 90)), st.integers(1, 200))
def test_buckets_hold_every_row_once_within_the_budget(lengths, tokens):
    batches = list(buckets(lengths, tokens))
    assert sorted(itertools.chain(*batches)) == list(range(len(lengths)))
    assert all(len(own) == 1 or len(own) * max(lengths[n] for n in own) <= tokens for own in batches)
