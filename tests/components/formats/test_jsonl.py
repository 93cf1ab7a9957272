"""JSON Lines: the labeller's shape, the forms that people type, and faults."""

import copy
import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import formats
from components.annotations import Argument, Predicate, Sentence, Span, Token
from components.errors import RolecallError
from components.formats.jsonl import from_json, to_json

ARGUMENTS = [
    {"role": "ARG0", "text": "Mira", "start": 0, "end": 4, "confidence": 0.99},
    {"role": "ARG1", "text": "the boat", "start": 10, "end": 18, "confidence": 0.98},
]
SOLD = {"text": "sold", "start": 5, "end": 9, "sense": "sell.01", "confidence": 0.99, "arguments": ARGUMENTS}
LABELLED = {"text": "Mira sold the boat.", "predicates": [SOLD]}
TOKENS = ["Mira", "sold", "the", "boat", "."]


def outline(sentence):
    return sentence.words, [(p.spans, [(a.role, a.spans) for a in p.arguments]) for p in sentence.predicates]


def test_the_labellers_shape_is_read_and_written():
    sentence = from_json(LABELLED)
    assert outline(sentence) == (tuple(TOKENS), [(((1, 2),), [("ARG0", ((0, 1),)), ("ARG1", ((2, 4),))])])
    assert to_json(sentence) == {**LABELLED, "tokens": TOKENS}
    assert to_json(Sentence("", ())) == {"text": "", "predicates": []}


@pytest.mark.parametrize(
    ("record", "places"),
    [
        ({"tokens": TOKENS}, [{"span": [1, 2]}, {"span": [0, 1]}, {"span": [2, 4], "text": "the boat"}]),
        ({"tokens": TOKENS}, [{"text": "sold"}, {"text": "Mira"}, {"text": "the boat"}]),
        ({"text": LABELLED["text"]}, [{"start": 4.0, "end": "10"}, {"text": "Mira"}, {"text": "the boat"}]),
    ],
)
def test_typed_forms(record, places):
    arguments = [{"role": "ARG1", **places[2]}, {"role": "ARG0", **places[1]}]
    typed = from_json({**record, "predicates": [{**places[0], "arguments": arguments}]})
    assert outline(typed) == outline(from_json(LABELLED))


def test_without_tokens_the_spans_cut_words_but_accents_do_not():
    assert from_json({"text": "她卖了船。", "predicates": [{"text": "卖"}]}).words == (
        "她",
        "卖",
        "了船",
        "。",
    )
    assert from_json({"text": "cafe\u0301s, हिंदी"}).words == ("cafe\u0301s", ",", "हिंदी")


def test_a_further_piece_may_be_listed_first():
    arguments = [{"role": "C-ARG1", "text": "fell"}, {"role": "ARG1", "text": "Prices"}]
    record = {"text": "Prices, he said, fell", "predicates": [{"text": "said", "arguments": arguments}]}
    assert from_json(record).predicates[0].arguments == (Argument("ARG1", (Span(0, 1), Span(5, 6))),)


def test_comments_titles_and_unknown_fields(tmp_path):
    path, omissions = tmp_path / "mine.jsonl", Counter()
    path.write_text(f"\ufeffMy labels\r\n# note\r\n\r\n{json.dumps({**LABELLED, 'id': 7})}", encoding="utf-8")
    assert list(formats.read(path, omissions)) == [replace(from_json(LABELLED), document="mine")]
    assert omissions == {'unknown field "id" left out': 1, "title lines passed over": 1}


def with_predicate(**fields):
    return json.dumps(
        {
            "text": "he sold the boat he had",
            "tokens": ["he", "sold", "the", "boat", "he", "had"],
            "predicates": [fields],
        }
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (with_predicate(start=3, end=7, text="boat"), "is 'sold', but its text is 'boat'"),
        (with_predicate(start=3, end=6), "cuts through a token"),
        (with_predicate(start=3, end=99), "holds no word"),
        (with_predicate(start=3), '"end" must be a whole number'),
        (with_predicate(span=[1, 1]), "last token"),
        (with_predicate(span=[1, 2], start=8, end=11), "disagrees"),
        (with_predicate(text="he"), "2 times"),
        (with_predicate(text="sold", head=4), "no token starts"),
        (with_predicate(text="sold", args=[]), '"args" is an unknown field'),
        (with_predicate(text="sold", arguments=[{"text": "boat"}]), '"role" must be a string'),
        ('{"words": ["Go"], "verbs": []}', '"predicates" is missing'),
        ('{"text": "a b", "tokens": ["a"]}', "do not spell"),
        ('{"tokens": ["a"], "pos": ["X", "Y"]}', "has 2 items"),
        ('{"text": "a", "text": "b"}', "twice"),
        ('{"text": "a", "scheme": "verbnet"}', "verbnet"),
        ('{"text": "\\ud800"}', "surrogates"),
        ('{"text": "a",}', "not JSON"),
        ('[{"text": "a"}]', "JSON list"),
        pytest.param('{"text": ' + "[" * 100_000, "not JSON", id="deep"),
    ],
)
def test_faults_are_named_with_their_line(tmp_path, line, message):
    path = tmp_path / "bad.jsonl"
    path.write_text(f"{json.dumps(LABELLED)}\n{line}\n")
    with pytest.raises(RolecallError, match=f"bad.jsonl:2: .*{message}"):
        list(formats.read(path))


@st.composite
def sentences(draw):
    """Anything that the types allow: gaps in the text, syntax, and arguments that cross and interleave."""
    text, tokens, size = "", [], draw(st.integers(1, 5))
    for _ in range(size):
        text += draw(st.sampled_from(["", " ", "\t\xa0", "~"]))
        word, tag = draw(st.text('a😀"é', min_size=1, max_size=2)), draw(st.sampled_from(["", "NN"]))
        governor, other = draw(st.none() | st.integers(0, size - 1)), (("z", tag), ("a", "1")) if tag else ()
        tokens.append(Token(word, len(text), len(text + word), tag, tag, tag, tag, governor, other))
        text += word
    rows = st.sets(st.integers(0, size - 1), min_size=1, max_size=3)
    spans = rows.map(lambda found: tuple(Span(row, row + 1) for row in sorted(found)))
    confidence = st.sampled_from([None, 0.0, 0.25])
    arguments = st.lists(st.builds(Argument, st.sampled_from(["A0", "Path"]), spans, confidence), max_size=3)
    ordered = arguments.map(lambda found: tuple(sorted(found, key=lambda argument: argument.spans[0])))
    name = st.sampled_from(["", "x"])
    predicate = draw(st.builds(Predicate, st.integers(0, size - 1), spans, name, name, ordered, confidence))
    scheme = draw(st.sampled_from(["propbank", "framenet"]))
    return Sentence(text, tuple(tokens), (predicate,), scheme, draw(name), draw(name), draw(st.booleans()))


@given(sentences())
def test_nothing_is_lost(sentence):
    record = json.loads(json.dumps(to_json(sentence)))
    assert from_json(record) == sentence
    for entry in record["predicates"] + record["predicates"][0]["arguments"]:
        assert sentence.text[entry["start"] : entry["end"]] == entry["text"]


@given(st.text(), st.text(min_size=1).filter(lambda phrase: phrase == phrase.strip()), st.text())
def test_offsets_hold_for_any_unicode_text(tmp_path_factory, before, phrase, after):
    path, text = tmp_path_factory.getbasetemp() / "unicode.jsonl", before + phrase + after
    place = len(before), len(before + phrase)
    formats.write(path, [from_json({"text": text, "predicates": [{"start": place[0], "end": place[1]}]})])
    [sentence] = formats.read(path)
    assert (sentence.text, sentence.offsets(sentence.predicates[0].spans[0])) == (text, place)
    assert all(text[token.start : token.end] == token.text for token in sentence.tokens)


@pytest.mark.parametrize("junk", [None, -1, 1.5, True, "", "x", [], [[]], [None], [{}], [0, 1], {}])
def test_any_value_in_any_field_gives_a_message_or_a_sound_sentence(junk):
    names = "text tokens offsets predicates arguments pieces start end span head role sense confidence"
    for name in [*names.split(), "pos", "governors", "other", "scheme", "part", "exhaustive"]:
        for depth in range(3):
            record = copy.deepcopy({**LABELLED, "tokens": TOKENS})
            [record, record["predicates"][0], record["predicates"][0]["arguments"][0]][depth][name] = junk
            try:
                sentence = from_json(record)
            except RolecallError:
                continue
            assert from_json(to_json(sentence)) == sentence
