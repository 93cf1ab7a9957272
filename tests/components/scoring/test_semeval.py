"""The SemEval-2007 score, against worked examples and a count over token positions."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.annotations import Argument, Frame, Predicate, Sentence, Span, lay_out
from components.errors import RolecallError
from components.scoring.counts import Counts
from components.scoring.semeval import score

WORDS = ["Mira", "went", "off", "over", "hills", "through", "woods", "today"]
FRAMES = {
    "Motion": Frame("Motion", ("Theme", "Path", "Time"), frozenset({"Theme", "Path"})),
    "Travel": Frame("Travel", ("Theme", "Path", "Time"), frozenset({"Time"})),
}


def target(frame="Motion", at=((1, 2),), **elements):
    arguments = tuple(Argument(role, tuple(Span(*p) for p in pieces)) for role, pieces in elements.items())
    return Predicate(at[0][0], tuple(Span(*piece) for piece in at), frame, "", arguments)


def sentence(*predicates, words=WORDS, exhaustive=True):
    return [Sentence(*lay_out(words), predicates, "framenet", exhaustive=exhaustive)]


def test_weights_pieces_and_variants():
    gold = sentence(target(Theme=[(0, 1), (2, 3)], Path=[(3, 5), (5, 7)], Time=[(7, 8)]))
    predicted = sentence(target(Theme=[(0, 1)], Path=[(3, 5)], Time=[(7, 8)]))
    scores = score(gold, predicted, FRAMES)
    assert scores.labels == {"Theme": Counts(0, 1, 1), "Path": Counts(1, 0, 1), "Time": Counts(0.5, 0, 0)}
    assert scores.overall == Counts(1.5, 1, 2)
    assert scores.variants == {"with_frame_points": Counts(2.5, 1, 2), "exact": Counts(2, 1, 2)}


def test_one_name_is_one_element_and_adjacent_pieces_are_not_fused():
    gold = sentence(target(Theme=[(2, 3), (3, 4)]))
    apart = sentence(target(Theme=[(2, 3)]), target(Theme=[(3, 4)]))
    assert score(gold, apart, FRAMES).overall == Counts(1, 0, 0)
    assert score(gold, sentence(target(Theme=[(2, 4)])), FRAMES).overall == Counts(0, 1, 1)


def test_tokens_spaces_and_the_pieces_of_a_target_may_differ():
    gold = sentence(target(at=[(1, 2), (2, 3)], Theme=[(0, 1)], Time=[(7, 8)]))
    words = ["Mi", "ra", *WORDS[1:7], "to", "day"]
    predicted = sentence(target(at=[(2, 4)], Theme=[(0, 2)], Time=[(8, 9)]), words=words)
    assert score(gold, predicted, FRAMES).overall == Counts(1, 0.5, 0.5)


@pytest.mark.parametrize(
    ("end_to_end", "exhaustive", "overall", "with_frames"),
    [
        (False, True, Counts(0, 0, 1), Counts(0, 0, 2)),
        (True, True, Counts(0, 1.5, 1), Counts(0, 3.5, 2)),
        (True, False, Counts(0, 0.5, 1), Counts(0, 1.5, 2)),
    ],
)
def test_wrong_frames_and_extra_targets(end_to_end, exhaustive, overall, with_frames):
    gold = sentence(target(Theme=[(0, 1)]), exhaustive=exhaustive)
    predicted = sentence(target("Travel", Theme=[(0, 1)]), target(at=[(3, 4)], Theme=[(0, 1)]))
    scores = score(gold, predicted, FRAMES, end_to_end)
    assert (scores.overall, scores.variants["with_frame_points"]) == (overall, with_frames)


def test_an_undefined_frame_has_no_core_and_is_reported(caplog):
    gold = sentence(target("Gliding", Theme=[(0, 1)]))
    assert score(gold, gold, FRAMES).overall == Counts(0.5, 0, 0)
    assert "Gliding" in caplog.text


@pytest.mark.parametrize(
    ("predicted", "frames", "message"),
    [
        (sentence(), None, "--frames"),
        ([], FRAMES, "predicted data ends after 0"),
        (sentence() * 2, FRAMES, "gold data ends after 1"),
        (sentence(words=["Tom"]), FRAMES, "Sentence 1 is 'Mira"),
    ],
)
def test_what_cannot_be_scored(predicted, frames, message):
    with pytest.raises(RolecallError, match=message):
        score(sentence(), predicted, frames)


pieces = st.lists(st.sampled_from([(0, 1), (1, 3), (5, 7)]), min_size=1, unique=True).map(sorted)
analyses = st.dictionaries(
    st.tuples(st.sampled_from(sorted(FRAMES)), st.integers(1, 2)),
    st.dictionaries(st.sampled_from(["Theme", "Path", "Time"]), pieces),
)


def facts(analysis):
    for (frame, head), elements in analysis.items():
        for role, spans in elements.items():
            for unit in [[span] for span in spans] if role == "Path" else [spans]:
                yield frame, head, role, tuple(unit)


def build(analysis):
    return sentence(*(target(frame, [(head, head + 1)], **fes) for (frame, head), fes in analysis.items()))


@given(analyses, analyses)
def test_equals_set_arithmetic(gold, predicted):
    wanted, found = set(facts(gold)), set(facts(predicted))
    groups = (wanted & found, found - wanted, wanted - found)
    points = [sum(1 if role in FRAMES[frame].core else 0.5 for frame, _, role, _ in g) for g in groups]
    scores = score(build(gold), build(predicted), FRAMES, end_to_end=True)
    assert scores.overall == Counts(*points)
    assert scores.variants["exact"] == Counts(*map(len, groups))
    given_targets = score(build(gold), build(predicted), FRAMES).overall
    assert replace(given_targets, excess=points[1]) == scores.overall
