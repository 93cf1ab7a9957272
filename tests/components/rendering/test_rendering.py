"""The HTML and terminal renderers, and the sentences that they draw."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html as parser

from components.annotations import Argument, Predicate, Sentence, Span, Token, lay_out
from components.rendering.highlights import hue
from components.rendering.html import STYLE, predicate_html, sentence_html, to_html
from components.rendering.sentences import split_sentences
from components.rendering.terminal import to_terminal


def sentence(text, *predicates):
    return Sentence(*lay_out(text.split(" ")), predicates)


def predicate(head, sense="", confidence=None, **roles):
    arguments = tuple(Argument(role, (Span(*span),), confidence) for role, span in roles.items())
    return Predicate(head, (Span(head, head + 1),), sense, "", arguments, confidence)


SALE = sentence("Mira sold the boat .", predicate(1, "sell.01", 0.987, ARG0=(0, 1), ARG1=(2, 4)))
spans = st.lists(st.integers(0, 8), min_size=2, max_size=2, unique=True).map(sorted)


@given(st.integers(0, 7), st.lists(spans, max_size=5))
def test_each_word_lies_in_exactly_its_own_highlights(head, places):
    roles = {f"R{index}": span for index, span in enumerate(places)}
    drawn = sentence("a b c d e f g h", predicate(head, **roles))
    (words,) = parser.fromstring(predicate_html(drawn, drawn.predicates[0])).find_class("rc-words")
    seen = []

    def walk(element, around):
        if element.get("class") != "rc-role":
            around = around | {"mark": {element.findtext("span")}, "b": {"target"}}.get(element.tag, set())
            seen.extend((word, around) for word in (element.text or "").split())
            for child in element:
                walk(child, around)
                seen.extend((word, around) for word in (child.tail or "").split())

    walk(words, set())
    roles["target"] = head, head + 1
    assert seen == [
        (word, {role for role, (start, end) in roles.items() if start <= place < end})
        for place, word in enumerate(drawn.words)
    ]


def test_a_fragment_names_everything_and_brings_its_styles():
    fragment = parser.fragment_fromstring(to_html(SALE), create_parent=True)
    (line,) = fragment.find_class("rc-line")
    assert line.text_content() == "sell.01 99% MiraARG0 99% sold the boatARG1 99% ."
    assert fragment.findtext("style") == STYLE
    assert all(f".{mark.get('class')} " in STYLE for mark in line.iter("mark"))


def test_text_roles_and_senses_stay_text():
    odd = '<img/src="x">&amp;\''
    for drawn, count in (
        (sentence(f"{odd} {odd} {odd}", predicate(1, odd, **{odd: (0, 1)})), 5),
        (sentence(odd), 1),
    ):
        tree = parser.fromstring(sentence_html(drawn))
        assert {element.tag for element in tree.iter()} <= {"div", "span", "b", "mark", "small"}
        assert tree.text_content().count(odd) == count


def test_a_role_keeps_its_colour():
    assert hue("ARG0") == hue("A0") == hue("R-ARG0") == hue("C-ARG0") == 215
    assert len({hue(role) for role in ("ARG0", "ARG1", "ARG2", "ARG3", "ARGM-TMP", "ARGM-LOC")}) == 6


def test_terminal_rows():
    plain = to_terminal(SALE, colour=False)
    assert plain == (
        "sell.01           99%  Mira [sold] the boat .\n"
        "  ARG0            99%  Mira\n"
        "  ARG1            99%  the boat\n\n"
    )
    coloured = to_terminal(SALE, colour=True)
    assert coloured != plain == re.sub(r"\x1b\[[\d;]+m", "", coloured)
    assert to_terminal(sentence("Hello"), colour=False).split() == ["no", "predicates", "Hello"]


@pytest.mark.parametrize("draw", [sentence_html, lambda text: to_terminal(text, colour=False)])
def test_run_on_text_is_drawn_in_linear_space(draw):
    def size(words):
        return len(draw(sentence(" ".join(["go"] * words), *map(predicate, range(0, words, 10)))))

    assert size(2000) < 2.1 * size(1000)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Okafor left.", "We stayed!", "Why?"],
        ['He said "Go."', '"No," she said.'],
        ['"Why?" she asked... and left.'],
        ["1. Buy milk . . . and eggs."],
        ["他走了。", "好。"],
    ],
)
def test_sentences_end_at_final_punctuation(sentences):
    text = " ".join(sentences)
    tokens = tuple(Token(word[0], *word.span()) for word in re.finditer(r"Dr\.|\.+|\w+|\S", text))
    assert [own.text for own in split_sentences(Sentence(text, tokens))] == sentences


def test_a_cut_moves_predicates_and_never_parts_them_from_their_arguments():
    text = sentence("A b . C d . E f", predicate(1, X=(3, 4)), predicate(7, Y=(6, 7)))
    assert split_sentences(text) == [
        sentence("A b . C d .", predicate(1, X=(3, 4))),
        sentence("E f", predicate(1, Y=(0, 1))),
    ]


def test_text_without_punctuation_is_cut_at_blank_lines_and_where_it_runs_on():
    text = "A title\r\n\r\nwrapped\nlines" + " on" * 898
    tokens = tuple(Token(word[0], *word.span()) for word in re.finditer(r"\S+", text))
    parts = split_sentences(Sentence(text, tokens, (predicate(401, X=(403, 405)),)))
    assert [len(own.tokens) for own in parts] == [2, 403, 400, 97]
