"""Tree distances and means against other computations, and the page's text."""

import lxml.html
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.annotations import Argument, Predicate, Sentence, Span, lay_out
from components.inspection.activity import Activity, Weights
from components.inspection.page import render_page
from components.inspection.parses import tree_distances, with_parse
from components.inspection.summary import summarise
from models.spec import MemorySpec, NetworkSpec


def parsed(governors):
    sentence = Sentence(*lay_out("w" * len(governors)))
    return with_parse(sentence, {sentence.words: governors})


@given(st.lists(st.none() | st.integers(0, 7), min_size=8, max_size=8), st.integers(0, 7))
def test_distances_are_shortest_paths_even_in_a_broken_tree(governors, origin):
    edges = np.zeros((8, 8), int)
    for word, governor in enumerate(governors):
        if governor is not None:
            edges[word, governor] = edges[governor, word] = 1
    walks = [np.linalg.matrix_power(edges, steps)[origin] * edges[origin].any() for steps in range(8)]
    expected = [next((steps for steps in range(8) if walks[steps][word]), None) for word in range(8)]
    assert list(tree_distances(parsed(governors), origin)) == expected


def activity(head, distances, **signals):
    predicate = Predicate(head, (Span(head, head + 1),))
    arrays = {name: np.array(values, float) for name, values in signals.items()}
    return Activity(Sentence(*lay_out("w" * len(distances))), predicate, tuple(distances), arrays)


def test_means_of_a_worked_example():
    parsed, bare = activity(1, [1, 0, 1, 6, 9], a=[0.2, 0.9, 0.4, 0.5, 0.7]), activity(0, [None], a=[0.1])
    summary = summarise([parsed, bare], show=1)
    assert (summary.predicates, summary.parsed_predicates, len(summary.examples)) == (2, 1, 1)
    assert summary.words_by_dependency_distance == {0: 1, 1: 2, 6: 2}
    own = summary.signals["a"]
    assert own.by_dependency_distance == {0: 0.9, 1: 0.3, 6: 0.6} and own.rises
    assert own.by_offset == {-1: 0.2, 0: 0.5, 1: 0.4, 2: 0.5, 3: 0.7}
    assert own.correlation_at_equal_offset is None
    alone = summarise([bare], 0).signals["a"]
    assert (alone.by_dependency_distance, alone.rises, alone.correlation) == ({}, None, None)


def test_the_last_correlation_tells_the_tree_from_the_place_in_the_line():
    chance, place = np.random.default_rng(0), np.arange(1, 9)
    edges = np.minimum(place // 2 + chance.integers(1, 3, (200, 8)), 6)
    line, tree = (0.05 * own + chance.normal(0, 0.01, edges.shape) for own in (place, edges))
    rows = zip(edges, line, tree, strict=True)
    signals = summarise([activity(0, [0, *e], line=[0, *a], tree=[0, *b]) for e, a, b in rows], 0).signals
    for name, values in ("line", line), ("tree", tree):
        plain = np.corrcoef(values.ravel(), edges.ravel())[0, 1]
        within = np.corrcoef(*((own - own.mean(0)).ravel() for own in (values, edges)))[0, 1]
        found = signals[name].correlation, signals[name].correlation_at_equal_offset
        assert found == pytest.approx((plain, within), abs=1e-4)
    assert abs(signals["line"].correlation_at_equal_offset) < 0.1 < 0.8 < signals["line"].correlation


@pytest.mark.parametrize("tagger", ["lstm", "dnc"])
def test_text_stays_text_and_the_page_needs_nothing_else(tagger):
    markup = "'\"><xmp>&amp;{{7*7}}"
    predicate = Predicate(0, (Span(0, 1),), markup, arguments=(Argument(markup, (Span(1, 2),)),))
    passes = {"pass": Weights(np.array([[0, 0.75], [0, 0]]), np.zeros((2, 1, 2)))} if tagger == "dnc" else {}
    own = Activity(Sentence(*lay_out([markup] * 2)), predicate, (0, 1), {"a": np.array([0.25, 0.5])}, passes)
    spec = NetworkSpec(tagger=tagger, memory=MemorySpec(slots=2, read_heads=1))
    tree = lxml.html.fromstring(render_page(summarise([own], 1), markup, spec))
    assert not tree.xpath("//xmp | //script | //@src")
    assert {*tree.xpath("//@href")} <= {"data:,", *(f"#{name}" for name in tree.xpath("//@id"))}
    rows = [[cell.text_content() for cell in row] for row in tree.xpath("//table[@class='words']/tr")[-2:]]
    ends = (["0.25"], ["0.50"]) if tagger == "lstm" else (["slot 2: 0.75", ""], ["", ""])
    assert rows == [[markup, "", "0", *ends[0]], [markup, markup, "1", *ends[1]]]
