"""Arguments survive BIO tags and back, and nested ones are counted."""

from collections import Counter
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from components import formats
from components.annotations import Argument, Predicate, Span
from components.tagging import flatten, from_tags, to_tags, with_arguments

ROLES = ["", "ARG0", "ARG1", "V"]


@st.composite
def tag_sequences(draw):
    tags = []
    for role, length in draw(st.lists(st.tuples(st.integers(0, 3), st.integers(1, 3)), max_size=8)):
        tags += [2 * role - 1] + [2 * role] * (length - 1) if role else [0] * length
    return tags


@given(tag_sequences())
def test_any_valid_tag_sequence_survives_spans_and_back(tags):
    assert to_tags(from_tags(tags, [0.0] * len(tags), ROLES), len(tags), ROLES.index) == tags


def test_the_treebanks_arguments_survive_tags_and_back(shared):
    count = 0
    for sentence in formats.read(shared / "data/propbank-ewt/dev.conll.gz"):
        for predicate in sentence.predicates:
            pieces = flatten(predicate, "propbank")
            roles = ["", *{role for role, _, _ in pieces}]
            tags = to_tags(pieces, len(sentence.tokens), roles.index)
            bare = replace(predicate, arguments=())
            back = with_arguments(bare, "propbank", from_tags(tags, [None] * len(tags), roles))
            assert back.arguments == predicate.arguments
            count += len(back.arguments)
    assert count == 9496


def test_the_outer_of_nested_arguments_is_kept_and_the_inner_counted(shared):
    (sentence,) = formats.read(shared / "cases/nested.props")
    omissions = Counter()
    assert [piece[:2] for piece in flatten(sentence.predicates[0], "propbank", omissions)] == [
        ("ARG0", (0, 2)),
        ("V", (2, 3)),
    ]
    assert omissions.total() == 1


def test_an_element_over_its_own_target_and_in_pieces_is_kept():
    elements = (Argument("Kin", (Span(0, 2),)), Argument("Ego", (Span(2, 3), Span(4, 5))))
    target = Predicate(1, (Span(1, 2),), "Kinship", arguments=elements)
    assert with_arguments(replace(target, arguments=()), "framenet", flatten(target, "framenet")) == target
