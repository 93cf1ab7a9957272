"""A session that takes its graph in piece by piece computes what the whole graph does."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import tensorflow as tf

from components.graph_parts import GraphParts
from components.sessions import GrowingSession


@pytest.fixture
def graph_def():
    @tf.function(autograph=False)
    def repeating(x):
        same, whole = tf.constant(2.0), tf.constant(2)
        with tf.control_dependencies([tf.constant(2.0)]):
            looped = tf.while_loop(lambda y: y < 100.0, lambda y: [y * 2.0 + 2.0], [x])[0]
        return looped * 2.0 + tf.cast(whole, tf.float32) * tf.constant(3.0), same

    @tf.function(autograph=False)
    def other(x):
        return -x

    with tf.Graph().as_default() as graph:
        x = tf.compat.v1.placeholder(tf.float32, [], "x")
        tf.add(*repeating(x), name="first")
        tf.identity(other(x), "second")
    return graph.as_graph_def()


def test_only_what_a_tensor_needs_is_cut_out(graph_def):
    part = GraphParts(graph_def).needed(["second:0"], {"x"})
    assert len(part.node) == 2
    assert ["other" in function.signature.name for function in part.library.function] == [True]


def test_threads_may_be_the_first_to_ask_for_each_part(graph_def):
    session = GrowingSession(graph_def, often=[])
    asked = [(name, float(x)) for x in range(8) for name in ("first:0", "second:0")]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda own: session.run([own[0]], {"x:0": own[1]})[0], asked))
    for (name, x), answer in zip(asked, answers, strict=True):
        looped = x
        while looped < 100:
            looped = 2 * looped + 2
        assert answer == (2 * looped + 8 if name == "first:0" else -x)
