"""Sentences, tokens and offsets, from the traced graph as it is served."""

import json
from itertools import chain

import pytest
import tensorflow as tf
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.tokenizer_accuracy import GoldSentence, measure, read
from components.graph.tokenizer import tokenize
from models.limits import RUN_ON_WORDS

traced = tf.function(tokenize, input_signature=[tf.TensorSpec([None], tf.string)])

FRAGMENTS = [*"aI.!?'’\"()-:@/_ \n\r\t\0\x0e\x0f\x1c\x85\xa0\u200d\u0301\ufeff\uffff。語🙂🇫1"]
FRAGMENTS += ["Dr.", "etc.", "n't", "'s", "cannot", "No. 5", "5pm", "www.", ".com", " The ", ". . .", "Yahoo"]
TEXTS = st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join)


def run(texts):
    """texts -> sentences -> (word, start, end)"""
    columns = (column.to_list() for column in traced(tf.constant(texts, tf.string)))
    return [
        [
            [(word.decode(), start, end) for word, start, end in zip(*sentence, strict=True)]
            for sentence in zip(*text, strict=True)
        ]
        for text in zip(*columns, strict=True)
    ]


def shown(text):
    return " | ".join(" ".join(word for word, *_ in sentence) for sentence in run([text])[0])


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("She can't, won’t and CANNOT", "She ca n't , wo n’t and CAN NOT"),
        ("I'd've said the girls' dog's O'Neill's", "I 'd 've said the girls ' dog 's O'Neill 's"),
        ("im gonna go but dont, thats it", "i m gon na go but do nt , that s it"),
        ("we do n't know -LRB- yet -RRB- , ``Al 's''", "we do n't know -LRB- yet -RRB- , `` Al 's ''"),
        ("a 9-year-old co-author's e-mail--gone", "a 9 - year - old co-author 's e-mail -- gone"),
        ("(see https://example.org/cannot?x=1&y=10m).", "( see https://example.org/cannot?x=1&y=10m ) ."),
        ("<ann.lee+x@mail.example.org>, example.com", "< ann.lee+x@mail.example.org > , example.com"),
        ("$1,200.50 (5%) on 3/4/2021 at 7:30pm", "$ 1,200.50 ( 5 % ) on 3/4/2021 at 7:30 pm"),
        ("the 21st, 1990s, pages 3-5, 555-0100", "the 21st , 1990s , pages 3 - 5 , 555-0100"),
        ("AT&T and/or J. Lee Jr., e.g. No. 5, etc...", "AT&T and / or J. Lee Jr. , e.g. No. 5 , etc ..."),
        ("“fine”:-) really?! ‘yes’—no…", "“ fine ” :-) really ?! ‘ yes ’ — no …"),
        ("a\xa0b\u3000c\u2009d\te\r\nf\x1cg", "a b c d e f g"),
        ("\ufeffa\0b\x0fc\u200bd", "\ufeff a \0 b \x0f c \u200b d"),
        ("hi🙂🙂👍🏽👩\u200d🚀🇫🇷🇩🇪", "hi 🙂 🙂 👍🏽 👩\u200d🚀 🇫🇷 🇩🇪"),
        ("Zoe\u0308's café, мир, किताब, مرحبا، 한국어", "Zoe\u0308 's café , мир , किताब , مرحبا ، 한국어"),
    ],
)
def test_tokens_follow_the_treebank(text, tokens):
    assert shown(text) == tokens


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Prof. Adeyemi left. Nobody saw!? Odd.", "Prof. Adeyemi left . | Nobody saw !? | Odd ."),
        ('He said "Go." "Why?" Ann asked.', 'He said " Go . " | " Why ? " Ann asked .'),
        ("The U.S. Navy met Mr. An at 5 p.m. Monday.", "The U.S. Navy met Mr. An at 5 p.m. Monday ."),
        ("We left the U.S. It rained, etc.", "We left the U.S . | It rained , etc ."),
        ("1. Wait... Then . . . Go", "1 . Wait ... Then . . . Go"),
        (
            "it rained. nobody came. i left the govt. job",
            "it rained . | nobody came . | i left the govt . job",
        ),
        ("We won! 🙂 Come over", "We won ! 🙂 | Come over"),
        ("A title\r\n\r\nA wrapped\r\nline", "A title | A wrapped line"),
        ("Он ушёл. Она спит.", "Он ушёл . | Она спит ."),
        ("他走了。她睡了。", "他 走 了 。 | 她 睡 了 。"),
    ],
)
def test_sentences_break_only_where_it_is_plain(text, sentences):
    assert shown(text) == sentences


def test_blank_texts_and_empty_batches_have_no_sentences():
    assert run(["", " \t\n\n\xa0", "a", ""]) == [[], [], [[("a", 0, 1)]], []]
    assert run([""]) == [[]]
    assert run([]) == []


@settings(max_examples=300)
@given(st.lists(TEXTS, max_size=4))
def test_offsets_hold_and_each_character_is_in_one_token(texts):
    for text, sentences in zip(texts, run(texts), strict=True):
        tokens = list(chain(*sentences))
        assert all(sentences)
        assert all(word and text[start:end] == word for word, start, end in tokens)
        covered = [index for _, start, end in tokens for index in range(start, end)]
        assert covered == [index for index, character in enumerate(text) if not character.isspace()]


@given(st.lists(TEXTS, max_size=4))
def test_a_batch_equals_its_items(texts):
    assert run(texts) == [run([text])[0] for text in texts]


@given(st.binary())
def test_invalid_bytes_read_as_python_replaces_them(data):
    assert run([data]) == run([data.decode(errors="replace")])


def test_a_very_long_word_stays_whole():
    assert run(["é" * 4000 + " ends"]) == [[[("é" * 4000, 0, 4000), ("ends", 4001, 4005)]]]


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ("go " * 400, [400]),
        ("go " * 401, [200, 201]),
        ("go " * 1000, [400, 300, 300]),
        ("go " * 349 + ", " + "go " * 100 + ".", [350, 101]),
        ("go " * 99 + "; " + "go " * 99 + ", " + "go " * 250, [100, 350]),
        ("Go " * 500 + ". Stop. " + "Go " * 600, [250, 251, 2, 300, 300]),
    ],
    ids=["limit", "over", "thrice", "comma", "semicolon", "several"],
)
def test_run_on_sentences_are_divided_at_punctuation(text, lengths):
    assert [len(sentence) for sentence in run(["Hello", text])[1]] == lengths


def test_a_megabyte_line_is_tokenised_to_its_end():
    tokens = traced(["ab, cde f " * 100_000])
    lengths = tokens.words.values.row_lengths().numpy()
    assert (lengths.sum(), tokens.ends.flat_values[-1].numpy()) == (400_000, 999_999)
    assert lengths.max() <= RUN_ON_WORDS


def test_a_saved_model_tokenises_alike(tmp_path):
    module = tf.Module()
    module.words = tf.function(lambda texts: tokenize(texts).words, traced.input_signature)
    tf.saved_model.save(module, tmp_path)
    texts = tf.constant(["Zoë didn't\0 go. We did.", "go " * 500])
    assert tf.saved_model.load(tmp_path).words(texts).to_list() == tokenize(texts).words.to_list()


def test_spans_of_the_shared_cases_are_whole_tokens_of_one_sentence(shared):
    for line in (shared / "cases/text.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        spans = [
            {case["text"][start:end] for _, start, _ in sentence for *_, end in sentence}
            for sentence in run([case["text"]])[0]
        ]
        for expected in case.get("expect", ()):
            assert any({expected["predicate"], expected["text"]} <= sentence for sentence in spans), case


def test_the_benchmark_counts_tokens_and_breaks():
    gold = [
        GoldSentence("Its ok.", {(0, 2), (2, 3), (4, 6), (6, 7)}, True),
        GoldSentence("Go! Now", {(0, 2), (2, 3), (4, 7)}, False),
    ]
    result = measure(gold)
    assert [result["tokens"][count] for count in ("correct", "excess", "missed")] == [5, 1, 2]
    assert (result["sentences_split"], result["boundaries"], result["boundaries_found"]) == (1, 1, 1)


def test_token_f1_on_the_treebanks_train_split(shared):
    result = measure(list(read(sorted((shared / "data/propbank-ewt/sources").glob("*.tar.gz")), "train")))
    assert result["tokens"]["f1"] >= 99
    assert result["sentences_split"] < 0.005 * result["sentences"]
