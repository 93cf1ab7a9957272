"""The column layouts: known files, files as users save them, faults, and round trips."""

import gzip
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import formats
from components.annotations import Argument, Predicate, Sentence, Span, lay_out
from components.errors import RolecallError
from components.formats import columns, lines
from components.formats.losses import losses

UNIFIED = """\
shop 0 0 #  SYM (TOP(S(NP*) -    -       (ARG1*)   (ARG1*)
shop 0 1 Zoë NNP (S(NP*)    -    -       (ARG0*)   *
shop 0 2 said VBD (VP*))    say  say.01  (V*)      *
shop 0 3 fell VBD (VP*)))   drop fall.01 (C-ARG1*) (V*)

shop 1 0 * SYM (TOP(X*)) - -
"""
CONLL12 = """\
#begin document (shop); part 000
shop 0 0 #    SYM (TOP(S(NP*) -    -       - Ann *        (ARG1*)   (ARG1*) -
shop 0 1 Zoë  NNP (S(NP*)     -    -       - Ann (PERSON) (ARG0*)   *       (7)
shop 0 2 said VBD (VP*))      say  01      1 Ann *        (V*)      *       -
shop 0 3 fell VBD (VP*)))     drop fall.01 - Ann *        (C-ARG1*) (V*)    -

shop 0 0 * SYM (TOP(X*)) star - 2 Ann * -

#end document
"""
JOINED = """\
#    SYM (S1(S(NP*) *      -       -    (ARG1*)   (ARG1*)
Zoë  NNP (S(NP*)    (PER*) -       -    (ARG0*)   *
said VBD (VP*))     *      01      say  (V*)      *
fell VBD (VP*)))    *      fall.01 drop (C-ARG1*) (V*)

* SYM (S1(X*)) * - -
"""
WORDS = "#\nZoë\nsaid\nfell\n\n*\n"
PROPS = "- (ARG1*) (ARG1*)\n- (ARG0*) *\nsay (V*) *\ndrop (C-ARG1*) (V*)\n\n-\n"
SAID = (Argument("ARG1", (Span(0, 1), Span(3, 4))), Argument("ARG0", (Span(1, 2),)))
PREDICATES = (
    Predicate(2, (Span(2, 3),), "say.01", "say", SAID),
    Predicate(3, (Span(3, 4),), "fall.01", "drop", (Argument("ARG1", (Span(0, 1),)),)),
)
SAMPLES = {"unified": UNIFIED, "conll12": CONLL12, "conll05": JOINED, "props": PROPS}


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    data = text if isinstance(text, bytes) else text.encode()
    path.write_bytes(gzip.compress(data) if path.suffix == ".gz" else data)
    return path


def load(folder, text, omissions=None):
    return list(formats.read(save(folder / "sample.txt", text), omissions))


@pytest.mark.parametrize("text", [UNIFIED, CONLL12, JOINED])
def test_each_layout_gives_the_same_annotation(tmp_path, text):
    first, second = load(tmp_path, text)
    assert (first.text, first.predicates) == ("# Zoë said fell", PREDICATES)
    assert [token.pos for token in first.tokens] == ["SYM", "NNP", "VBD", "VBD"]
    assert first.tokens[2].parse == "(VP*))"
    assert (second.words, second.predicates) == (("*",), ())
    assert first.document == ("sample" if text == JOINED else "shop")


@pytest.mark.parametrize("layout", SAMPLES)
def test_a_trip_through_json_keeps_every_cell(tmp_path, layout):
    formats.write(tmp_path / "a.jsonl", load(tmp_path, SAMPLES[layout]))
    formats.write(tmp_path / "b", formats.read(tmp_path / "a.jsonl"), layout)
    assert (tmp_path / "b").read_text(encoding="utf-8").split() == SAMPLES[layout].split()


@pytest.mark.parametrize(
    "text",
    [
        "Mira - (A0*)\nsold sell (V*)\n",
        "Mira NNP - (A0*A0)\nsold VBD sell (V*V)\n",
        "Mira (PER*) NNP (NP*) (S* (S(NP*) - - (A0*)\nsold * VBD (VP*) *) (VP*)) 01 sell (V*)\n",
        "d 0 1 Mira NNP * _ _ (A0*)\nd 0 2 sold VBD * sell _ (v*)\n",
        "d 0 0 Mira NNP * - - - - * (A0*)\nd 0 1 sold VBD * sell 01 - - * (V*)\n",
    ],
)
def test_other_joins_of_the_columns(tmp_path, text):
    [sentence] = load(tmp_path, text)
    [predicate] = sentence.predicates
    assert (sentence.text, predicate.head, predicate.lemma) == ("Mira sold", 1, "sell")
    assert predicate.arguments == (Argument("A0", (Span(0, 1),)),)
    assert sentence.tokens[0].pos == ("NNP" if "NNP" in text else "")


@pytest.mark.parametrize("layout", SAMPLES)
@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", "\t").replace("\n", "\t\t\n"),
        lambda text: "\n\n" + text.replace("\n\n", "\n \n\n").rstrip(),
        lambda text: "# a note\n" + text.replace("\n\n", "\n\n# text = more\n"),
        lambda text: "Shop corpus, second batch\n\n" + text,
    ],
)
def test_files_as_users_save_them(tmp_path, layout, change):
    assert load(tmp_path, change(SAMPLES[layout])) == load(tmp_path, SAMPLES[layout])


def test_token_numbers_separate_sentences_whatever_the_empty_lines(tmp_path):
    clean = load(tmp_path, UNIFIED)
    assert load(tmp_path, UNIFIED.replace("\n\n", "\n")) == clean
    assert load(tmp_path, UNIFIED.replace("\n", "\n\n")) == clean


def test_what_is_left_out_is_counted(tmp_path):
    omissions = Counter()
    [sentence] = load(tmp_path, "My data\n- (C-A1*)\ngo (V*)\n", omissions)
    assert sentence.predicates[0].arguments == (Argument("A1", (Span(0, 1),)),)
    assert load(tmp_path, "\n", omissions) == []
    assert list(omissions.values()) == [1, 1, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- (A0*\ngo (V*)\n", r":1: \(A0 is never closed"),
        ("- *)\ngo (V*)\n", ":1: .* not open"),
        ("- (A0*A1)\ngo (V*)\n", ":1: .* not open"),
        ("- *\n- A0\ngo (V*)\n", ":2: 'A0' is not a bracket"),
        ("- *\ngo (V*) *\n", ":2: this row has 3 columns, but line 1 has 2"),
        ("be *\ngo (V*)\n", ":1: this sentence marks 2 predicates but has 1"),
        ("-\ngo\n", ":1: .* one column of arguments for each"),
        ("Go go (V*)\n\ngo (V*)\n", ":3: earlier sentences"),
        (UNIFIED.replace("shop 0 2", "shop 0 5"), ":3: the token number is '5' where 2"),
        (UNIFIED + "oops\n", ":7: this row has 1 columns"),
        (CONLL12 + UNIFIED, "one layout to a file"),
        (UNIFIED.encode("latin-1"), ":2: this is not UTF-8"),
        (UNIFIED.encode("utf-16"), ":1: this is not UTF-8"),
        ("1 Go go VB VB Go go VB 0 ROOT go.01 _\n", "CoNLL-2008"),
        ("1 Go go go VB VB _ _ 0 0 ROOT ROOT Y go.01 _\n", "CoNLL-2009"),
        ("-DOCSTART- -X- -X- O\n\nMira NNP B-NP B-PER\n", "CoNLL-2003"),
        ("1 Mira sold ||| B-A0 B-V\n", "a sentence to a line"),
        ("Mira;B-A0\nsold;B-V\n", "CSV"),
        ("1,Go,go,VERB,VB,_,0,root,_,_\n", "CSV"),
        (gzip.compress(UNIFIED.encode(), mtime=7), "must end in .gz"),
        ("Mira,-,(A0*)\nsold,sell,(V*)\n", "CSV"),
        ("1 Mira - (A0*)\n2 sold sell (V*)\n3 it - *\n", "unknown order"),
        ("Mira sold the boat.\n", "plain text"),
        (WORDS, "words file"),
    ],
)
def test_faults_are_named_with_their_line(tmp_path, text, message):
    with pytest.raises(RolecallError, match=message):
        load(tmp_path, text)


def test_limits_and_broken_gzip(tmp_path, monkeypatch):
    path = tmp_path / "cut.conll.gz"
    path.write_bytes(gzip.compress(UNIFIED.encode())[:-12])
    with pytest.raises(RolecallError, match="not a whole gzip"):
        list(formats.read(path))
    with pytest.raises(RolecallError, match="over 20,000 tokens"):
        load(tmp_path, "-\n" * (columns.MAX_ROWS + 1))
    monkeypatch.setattr(lines, "MAX_LINE", 20)
    with pytest.raises(RolecallError, match="over 20 characters"):
        load(tmp_path, UNIFIED)


@pytest.mark.parametrize(
    ("words", "props"), [("a.words", "a.props"), ("t/words/t.02.words.gz", "t/props/t.02.props.gz")]
)
def test_words_and_props_are_one_unit(tmp_path, words, props):
    words, props = save(tmp_path / words, WORDS), save(tmp_path / props, PROPS)
    assert formats.expand([tmp_path]) == formats.expand([words]) == formats.expand([words, props]) == [props]
    assert formats.companions(props) == [words]
    first, _ = formats.read(props)
    assert first.text == "# Zoë said fell"
    assert first.predicates == tuple(replace(predicate, sense="") for predicate in PREDICATES)
    for text, message in (WORDS[2:], "4 rows, but there are 3 words"), (WORDS + "\nmore\n", ":8: .* after"):
        save(words, text)
        with pytest.raises(RolecallError, match=message):
            list(formats.read(props))
    words.unlink()
    assert not any(map(formats.has_words, formats.read(props)))


def test_folders_and_globs(tmp_path):
    wanted = [save(tmp_path / n, CONLL12) for n in ("a/b/x.v4_gold_conll", "a/y[1].conll.gz", "a/z.txt")]
    for name in "a/b/x.v4_auto_conll", "a/b/x.v4_gold_skel", "a/._y.conll", "a/.git/y.conll":
        save(tmp_path / name, CONLL12)
    save(tmp_path / "a/README.txt", "Notes\n\n- one\n-\n")
    (tmp_path / "a/b/loop").symlink_to(tmp_path / "a")
    assert formats.expand([tmp_path / "a"]) == wanted
    assert formats.expand([wanted[1], f"{tmp_path}/a/*/*gold_conll", wanted[0]]) == wanted[:2]
    (tmp_path / "empty").mkdir()
    for pattern, message in ("none*", "no such file"), ("empty", "no annotated files"):
        with pytest.raises(RolecallError, match=message):
            formats.expand([tmp_path / pattern])


def test_a_failed_write_leaves_the_old_files(tmp_path):
    props, words = save(tmp_path / "a.props", PROPS), save(tmp_path / "a.words", WORDS)

    def failing():
        yield Sentence(*lay_out(["new"]))
        raise RolecallError("stop")

    with pytest.raises(RolecallError, match="stop"):
        formats.write(props, failing())
    assert {path: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == {
        props: PROPS,
        words: WORDS,
    }


def test_crossing_arguments_are_reported_and_never_garbled(tmp_path):
    arguments = (Argument("A0", (Span(0, 2),)), Argument("A1", (Span(1, 3),)))
    sentence = Sentence(
        *lay_out(["New York", "b", "c", "d"]), (Predicate(3, (Span(3, 4),), "", "", arguments),)
    )
    [copy] = load(tmp_path, formats.render(sentence))
    assert copy.predicates[0] == replace(sentence.predicates[0], arguments=arguments[:1])
    assert losses([Sentence("", ()), sentence], [copy]) == {
        "arguments": 1,
        "words": 1,
        "sentences without tokens": 1,
    }


def test_the_shared_file_cases(shared):
    [nested] = formats.read(shared / "cases/nested.props")
    assert nested.predicates[0].arguments == (
        Argument("ARG0", (Span(0, 2),)),
        Argument("ARGM-LOC", (Span(0, 1),)),
    )
    sentences = list(formats.read(shared / "cases/no-predicate.props"))
    assert [(len(s.tokens), len(s.predicates)) for s in sentences] == [(3, 1), (2, 0), (2, 1)]
    written = "".join(formats.render(sentence, "props") for sentence in sentences)
    assert written == (shared / "cases/no-predicate.props").read_text()


def test_real_sentences_are_written_back_cell_for_cell(shared):
    path = shared / "data/propbank-ewt/test.conll.gz"
    sentences = list(formats.read(path))
    predicates = [predicate for sentence in sentences for predicate in sentence.predicates]
    assert (len(sentences), len(predicates), sum(len(p.arguments) for p in predicates)) == (2062, 4799, 9258)
    assert (
        "".join(map(formats.render, sentences)).split() == gzip.decompress(path.read_bytes()).decode().split()
    )


@st.composite
def sentences(draw):
    awkward = st.sampled_from(
        ["#", "#a", "*", "(", "-", "_", "{", "{}", "[", "(V*)", "1", "é", "a\xa0b", "字"]
    )
    words = draw(st.lists(awkward | st.text("abc", min_size=1, max_size=3), min_size=1, max_size=7))
    predicates = []
    for head in sorted(draw(st.sets(st.integers(0, len(words) - 1), max_size=3))):
        cuts = sorted(draw(st.sets(st.integers(0, len(words)))) | {0, head, head + 1, len(words)})
        pieces = {}
        for span in map(Span, cuts, cuts[1:]):
            role = "V" if span.start == head else draw(st.sampled_from(["", "V", "A0", "R-A0", "AM-TMP"]))
            pieces.setdefault(role, []).append(span)
        arguments = tuple(Argument(role, tuple(s)) for role, s in pieces.items() if role not in ("", "V"))
        lemma, sense = draw(st.sampled_from([("go", "go.01"), ("go", "went.LV"), ("go", ""), ("", "")]))
        predicates.append(Predicate(head, tuple(pieces["V"]), sense, lemma, arguments))
    return Sentence(*lay_out(words), tuple(predicates), document="x")


@pytest.mark.parametrize("name", ["x.conll", "x.gold_conll", "x.conll05.gz", "x.props", "x.jsonl"])
@given(st.lists(sentences(), min_size=1, max_size=2))
def test_what_is_written_is_read_back(tmp_path_factory, name, originals):
    path = tmp_path_factory.getbasetemp() / "trips" / name
    formats.write(path, originals)
    if name == "x.props":
        originals = [
            replace(s, predicates=tuple(replace(p, sense="") for p in s.predicates)) for s in originals
        ]
    assert [replace(sentence, part="", document="x") for sentence in formats.read(path)] == originals


@given(
    st.sampled_from(list(SAMPLES.values())),
    st.integers(0, 400),
    st.integers(0, 9),
    st.text("()*-# \nV0", max_size=3),
)
def test_damage_gives_a_message_or_valid_spans(tmp_path_factory, text, start, size, patch):
    start %= len(text)
    try:
        found = load(tmp_path_factory.getbasetemp() / "damage", text[:start] + patch + text[start + size :])
    except RolecallError as error:
        assert "sample.txt:" in str(error)
        return
    for sentence in found:
        spans = [span for p in sentence.predicates for item in (p, *p.arguments) for span in item.spans]
        assert all(0 <= start < end <= len(sentence.tokens) for start, end in spans)
