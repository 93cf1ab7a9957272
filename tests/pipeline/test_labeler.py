"""`Labeler` on a small published model."""

import itertools

import pytest

from components import formats
from components.corpora import starter
from components.errors import RolecallError
from pipeline import Labeler

TEXTS = [
    "Mira sold the boat.",
    "",
    " \t ",
    "🙂 Zoë   bought a café.\tThe cook didn't sell the bread!",
    "x" * 4000 + " sold it",
    "The farmer bought a horse and " * 150,
]


@pytest.fixture(scope="module")
def labeler(published):
    return Labeler.load(published)


def spans(parse):
    return [
        (p.start, p.end, p.sense, [(a.role, a.start, a.end) for a in p.arguments]) for p in parse.predicates
    ]


def test_finds_who_did_what(labeler):
    (predicate,) = labeler("The farmer sold the boat.").predicates
    assert (predicate.text, predicate.sense) == ("sold", "sell.01")
    assert [(a.role, a.text) for a in predicate.arguments] == [("ARG0", "The farmer"), ("ARG1", "the boat")]
    assert all(0 < found.confidence <= 1 for found in (predicate, *predicate.arguments))


@pytest.mark.parametrize("scheme", ["propbank", "framenet"])
def test_a_batch_equals_its_items_and_offsets_hold(labeler, scheme):
    labeler = Labeler(labeler.model, scheme)
    parses = list(labeler(TEXTS))
    assert [parse.text for parse in parses] == TEXTS
    assert list(map(spans, parses)) == [spans(labeler(text)) for text in TEXTS]
    found = [(parse, f) for parse in parses for p in parse.predicates for f in (p, *p.arguments)]
    assert found
    assert all(parse.text[f.start : f.end] == f.text for parse, f in found)
    assert not parses[1].predicates and not parses[2].predicates


def test_long_text_is_labelled_to_its_end(labeler):
    assert labeler(TEXTS[-1]).predicates[-1].start > len(TEXTS[-1]) - 60


def test_an_endless_stream_gives_results(labeler):
    texts = (f"She bought {number} boats." for number in itertools.count())
    assert [parse.text for parse in itertools.islice(labeler(texts), 99, 100)] == ["She bought 99 boats."]


def test_tokens_with_marked_predicates(labeler):
    words = ["The", "farmer", "sold", "the", "boat", "."]
    assert spans(labeler.label_tokens(words, [2])) == spans(labeler(" ".join(words)))
    assert spans(labeler.label_tokens(words)) == spans(labeler(" ".join(words)))
    assert labeler.label_tokens(words, []).predicates == ()
    assert labeler.label_tokens([], []).predicates == ()


@pytest.mark.parametrize(
    ("word", "sense"),
    [("zapped", "zap.01"), ("mummifies", "mummify.01"), ("vaporizing", "vaporize.01"), ("hexes", "hex.01")],
)
def test_an_unseen_predicate_gets_its_own_first_sense(labeler, word, sense):
    assert labeler.label_tokens(["She", word, "it"], [1]).predicates[0].sense == sense


def test_only_a_frames_own_elements_are_predicted(labeler):
    from components.formats.framenet_frames import read_frames

    frames = read_frames(starter.framenet().frames)
    framenet = Labeler(labeler.model, "framenet")
    words = ["The", "farmer", "sold", "the", "boat", "to", "her", "yesterday", "."]
    parse = framenet.label_tokens(words, [2] * len(frames), list(frames))
    roles = [(p.sense, a.role.removeprefix("C-")) for p in parse.predicates for a in p.arguments]
    assert roles
    assert all(role in frames[frame].elements for frame, role in roles)


def test_gold_arguments_do_not_reach_the_model(labeler):
    from dataclasses import replace

    gold = list(formats.read(starter.propbank().dev[0]))
    bare = [replace(s, predicates=tuple(replace(p, arguments=()) for p in s.predicates)) for s in gold]
    assert list(labeler.label_sentences(gold)) == list(labeler.label_sentences(bare))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda labeler: labeler.label_tokens(["a", "b"], [2]), "no word 2"),
        (lambda labeler: labeler.label_tokens("a b", [0]), "list of words"),
        (lambda labeler: labeler.label_tokens(["a"] * 1001, [0]), "limit is 1,000"),
        (lambda labeler: labeler("a" * 1_000_001), "limit is 1,000,000"),
        (lambda labeler: list(labeler(["fine", None])), "takes strings"),
        (lambda labeler: Labeler(labeler.model, "verbnet"), "not verbnet"),
        (lambda own: Labeler(own.model, "framenet", own.frames).label_tokens(["a"], [0], ["Nap"]), "'Nap'"),
        (lambda labeler: Labeler.load("no/such/folder"), "no published model"),
    ],
)
def test_bad_input_is_explained(labeler, call, message):
    with pytest.raises(RolecallError, match=message):
        call(labeler)
