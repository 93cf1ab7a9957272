"""The PropBank scorer against the official script's counts, and against counting by sets."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.annotations import Argument, Predicate, Sentence, Span, lay_out
from components.errors import RolecallError
from components.formats import read
from components.scoring import score
from components.scoring.counts import Counts


def predicate(head, lemma="", **roles):
    arguments = tuple(Argument(r.replace("_", "-"), tuple(Span(*s) for s in ss)) for r, ss in roles.items())
    return Predicate(head, (Span(head, head + 1),), lemma=lemma, arguments=arguments)


def sentence(*predicates, text="a b c d e"):
    return [Sentence(*lay_out(text.split()), predicates)]


def test_equals_the_official_script(shared):
    folder = shared / "data/scorer-cases/conll05"
    expected = json.loads((folder / "expected.json").read_text())
    scores = score(read(folder / "gold.props"), read(folder / "predicted.props")).to_json()
    assert scores == {"overall": expected["overall"], "labels": expected["labels"], **expected["excluded"]}


def test_a_split_argument_counts_once(shared):
    scores = score(read(shared / "cases/split.gold.props"), read(shared / "cases/split.predicted.props"))
    assert (scores.overall, scores.overall.f1) == (Counts(1, 1, 1), 50)


def test_adjacent_pieces_are_not_fused():
    scores = score(sentence(predicate(4, A1=[(0, 2)])), sentence(predicate(4, A1=[(0, 1), (1, 2)])))
    assert scores.overall == Counts(0, 1, 1)


def test_both_spellings_are_one_role_under_the_gold_name():
    gold = sentence(predicate(4, A0=[(0, 1)], AM_TMP=[(1, 2)], R_A0=[(2, 3)], AA=[(3, 4)]))
    guess = sentence(predicate(4, ARG0=[(0, 1)], argm_tmp=[(1, 2)], R_ARG0=[(2, 3)], ARGA=[(3, 4)]))
    assert score(gold, guess).labels == dict.fromkeys(["A0", "AM-TMP", "R-A0", "AA"], Counts(1))


@pytest.mark.parametrize(
    ("guess", "official", "end_to_end"),
    [
        ([predicate(1, "go", A0=[(0, 1)])], Counts(1), Counts(1)),
        ([predicate(1, "", A0=[(0, 1)])], Counts(1), Counts(1)),
        ([predicate(1, "be", A0=[(0, 1)], A1=[(2, 3)])], Counts(0, 0, 1), Counts(1, 1)),
        ([predicate(2, "go", A0=[(0, 1)])], Counts(0, 0, 1), Counts(0, 1, 1)),
        ([predicate(1, "go", A0=[(0, 1)])] * 2, Counts(1), Counts(1, 1)),
        ([], Counts(0, 0, 1), Counts(0, 0, 1)),
    ],
)
def test_how_predicates_pair_up(guess, official, end_to_end):
    gold = sentence(predicate(1, "go", A0=[(0, 1)]))
    assert score(gold, sentence(*guess)).overall == official
    assert score(gold, sentence(*guess), end_to_end=True).overall == end_to_end


def test_end_to_end_ignores_tokenisation_and_spacing():
    gold = sentence(predicate(3, A0=[(0, 3)]), text="Ann 's dog ran")
    guess = sentence(predicate(2, A0=[(0, 2)]), text="Ann's dog ran")
    scores = score(gold, guess, end_to_end=True)
    assert scores.overall == scores.variants["predicates"] == Counts(1)
    with pytest.raises(RolecallError, match="--end-to-end"):
        score(gold, guess)


@pytest.mark.parametrize(
    ("gold", "guess", "message"),
    [
        (sentence(), sentence(text="a b"), "5 gold tokens and 2 predicted"),
        (sentence(), sentence(text="v w x y z"), "'v w x y z' in the predicted"),
        (sentence() * 2, sentence(), "predicted data ends after 1"),
        (sentence(), sentence() * 2, "gold data ends after 1"),
        ([], [], "no sentences"),
        ([*sentence(), replace(sentence()[0], scheme="framenet")], sentence() * 2, "mixes"),
    ],
)
def test_unlike_data_is_refused(gold, guess, message):
    with pytest.raises(RolecallError, match=message):
        score(gold, guess)


triples = st.sets(st.tuples(st.integers(0, 2), st.sampled_from(["A0", "A1"]), st.integers(3, 4)))


@given(triples, triples)
def test_counts_are_those_of_sets(gold, guess):
    def build(found):
        arguments = {head: [] for head, _, _ in sorted(found)}
        for head, role, row in sorted(found):
            arguments[head].append(Argument(role, (Span(row, row + 1),)))
        return sentence(*(replace(predicate(head), arguments=tuple(a)) for head, a in arguments.items()))

    right, missed = len(gold & guess), len(gold - guess)
    charged = [head for head, _, _ in guess - gold if head in {triple[0] for triple in gold}]
    assert score(build(gold), build(guess)).overall == Counts(right, len(charged), missed)
    assert score(build(gold), build(guess), end_to_end=True).overall == Counts(
        right, len(guess - gold), missed
    )


@pytest.mark.parametrize(("exhaustive", "excess"), [(True, 1), (False, 0)])
def test_extra_predicates_are_charged_only_where_gold_marks_all(exhaustive, excess):
    right = predicate(1, A0=[(0, 1)])
    gold = [replace(sentence(right)[0], exhaustive=exhaustive)]
    scores = score(gold, sentence(right, predicate(3, A1=[(4, 5)])), end_to_end=True)
    assert scores.overall == scores.variants["predicates"] == Counts(1, excess, 0)
