"""CoNLL-U, plain and with each of Universal PropBank's layouts."""

import tarfile
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import formats
from components.annotations import Argument, Predicate, Sentence, Span, Token
from components.errors import RolecallError
from components.formats import conllu

HEADER = (
    "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC UP:PRED UP:ARGHEADS UP:ARGSPANS\n"
)
NOTES = "# newdoc id = shop\n# sent_id = a\n# text = Zoë sold the boat -\n"
WORDS = [
    "1 Zoë Zoë PROPN NNP _ 2 nsubj",
    "2 sold sell VERB VBD Tense=Past 0 root",
    "3 the the DET DT _ 4 det",
    "4 boat boat NOUN NN _ 2 obj",
    "5 - - PUNCT : _ 2 punct",
]


def sample(header, first, *ends):
    """A sentence without predicates, then one with."""
    rows = [
        f"1 Hi hi INTJ UH _ 0 root {first}\n\n",
        *(f"{a} {b}\n" for a, b in zip(WORDS, ends, strict=True)),
    ]
    rows = [row.replace(" ", "\t") for row in rows]
    return header + rows[0] + NOTES + "".join(rows[1:]) + "\n"


def release_2(cells, header=HEADER, blank="_ _ _ _ _"):
    return sample(header, blank, blank, cells, blank, blank, blank)


PLAIN = sample("", *["_ _"] * 6)
SPANS = release_2("_ _ sell.01 A0:1|A1:4 A0:1-1|A1:3-4")
FLAGGED = sample("", "_ _", "_ _ A0", "Y sell.01 _", "_ _ _", "_ _ A1", "_ _ _")
ENGLISH = sample("", "_ _ _ ", "_ _ _ A0", "_ _ sell.01 V", "_ _ _ _", "_ _ _ A1", "_ _ _ _")
CONTRACTED = """\
# text = Geh zum  Café, don't
1\tGeh\tgehen\tVERB\t_\t_\t0\troot\t_\t_
2-3\tzum\t_\t_\t_\t_\t_\t_\t_\t_
2\tzu\tzu\tADP\t_\t_\t4\tcase\t_\t_
3\tdem\tder\tDET\t_\t_\t4\tdet\t_\t_
4\tCafé\tCafé X\tNOUN\t_\t_\t1\tobl\t_\tGloss=a b|SpaceAfter=No
5\t,\t,\tPUNCT\t_\t_\t1\tpunct\t_\t_
6-7\tdon't\t_\t_\t_\t_\t_\t_\t_\t_
6\tdo\tdo\tAUX\t_\t_\t1\tconj\t_\t_
7\tn't\tnot\tPART\t_\t_\t6\tadvmod\t_\t_

"""


def load(folder, text, omissions=None):
    (folder / "x.txt").write_bytes(text.encode())
    return list(formats.read(folder / "x.txt", omissions))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (SPANS, 2),
        (SPANS.removeprefix(HEADER), 2),
        (release_2("sell.01 _ A1:3-4|A0:1-1|A1:3-4", HEADER.replace("DEPS MISC ", ""), "_ _ _"), 2),
        (release_2("_ _ sell.01 A0:1|A1:4 _"), 3),
        (FLAGGED, 3),
        (ENGLISH, 3),
    ],
    ids=["spans", "undeclared", "eleven", "heads", "flagged", "english"],
)
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\t", "  ").replace("\n", "\r\n").rstrip(),
        lambda text: "Shop corpus\n\n# a note\n" + text.replace("\n\n", "\n"),
        lambda text: text.replace("\n1\t", "\n1 "),
        lambda text: text.replace("\n", "\t\t\n\n"),
    ],
)
def test_each_layout_gives_the_same_annotation(tmp_path, text, start, change):
    omissions = Counter()
    first, second = load(tmp_path, change(text), omissions)
    assert (first.text, first.predicates, first.exhaustive, first.document) == ("Hi", (), True, "x")
    assert (second.text, second.document, second.part) == ("Zoë sold the boat -", "shop", "a")
    arguments = Argument("A0", (Span(0, 1),)), Argument("A1", (Span(start, 4),))
    assert second.predicates == (Predicate(1, (Span(1, 2),), "sell.01", "", arguments),)
    assert [(t.lemma, t.pos, t.dependency, t.governor) for t in second.tokens[1::3]] == [
        ("sell", "VBD", "root", 1),
        ("-", ":", "punct", 1),
    ]
    assert any("head alone" in reason for reason in omissions) == (start == 3)


def test_a_file_without_roles_is_not_gold(tmp_path, monkeypatch):
    plain = load(tmp_path, PLAIN)
    assert [(s.predicates, s.exhaustive) for s in plain] == [((), False)] * 2
    with pytest.raises(RolecallError, match="words but no roles"):
        list(formats.with_roles(tmp_path, plain))
    mixed = load(tmp_path, ENGLISH + "# propbank = no-up\n" + PLAIN.split("\n\n")[0])
    assert [s.exhaustive for s in formats.with_roles(tmp_path, mixed)] == [True, True, False]
    monkeypatch.setattr(conllu, "LOOK_AHEAD", 1)
    assert [len(s.predicates) for s in load(tmp_path, FLAGGED)] == [0, 1]


def test_the_release_without_words(tmp_path):
    header = "# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS\n# text = _ _\n"
    [sentence] = load(tmp_path, header + "1\t_\t_\t_\n2\tgo.01\tA0:1\tA0:1-1\n")
    assert sentence.predicates[0].arguments == (Argument("A0", (Span(0, 1),)),)
    with pytest.raises(RolecallError, match="labels but no words"):
        list(formats.with_words(tmp_path, [sentence]))


def test_multiword_tokens_and_empty_nodes(tmp_path):
    omissions = Counter()
    [sentence] = load(tmp_path, CONTRACTED.replace("\n5\t", "\n4.1\tgeh" + "\t_" * 8 + "\n5\t"), omissions)
    assert sentence.text == "Geh zu dem  Café, don't"
    assert [sentence.text[t.start : t.end] for t in sentence.tokens] == list(sentence.words)
    assert (len(sentence.tokens), sentence.tokens[3].lemma, sentence.tokens[3].pos) == (7, "Café X", "NOUN")
    assert list(omissions.values()) == [1, 1]
    for notes in "", "# text = Something else\n":
        [rebuilt] = load(tmp_path, notes + CONTRACTED.partition("\n")[2])
        assert rebuilt.text == "Geh zu dem Café, don't"


@pytest.mark.parametrize("text", [CONTRACTED, NOTES + SPANS.partition(NOTES)[2]])
def test_a_trip_through_json_keeps_every_cell(tmp_path, text):
    formats.write(tmp_path / "a.jsonl", load(tmp_path, text))
    formats.write(tmp_path / "b.conllu", formats.read(tmp_path / "a.jsonl"))
    start = "# newdoc id = x\n" if text == CONTRACTED else HEADER
    assert (tmp_path / "b.conllu").read_text(encoding="utf-8") == start + text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("3\tthe", "4\tthe"), ":8: the word number is '4' where 3"),
        (PLAIN.replace("4\tdet", "9\tdet"), ":8: HEAD is '9'"),
        (PLAIN + "The end\n", ":12: .* no word number"),
        (CONTRACTED.replace("6-7", "6-9"), "6-9 .* not within"),
        (SPANS.replace("3-4", "3-6"), ":8: 'A1:3-6' is no argument"),
        (SPANS.replace("sell.01", "_"), "arguments but no UP:PRED"),
        (SPANS.replace(" MISC", ""), "global.columns names 12"),
        (SPANS.replace("UP:ARGSPANS", "UP:FRAME"), "does not read the column UP:FRAME"),
        (release_2("sell.01 A0:1 A0:1-1", "", "_ _ _"), "neither DEPS nor Y"),
        (ENGLISH.replace("sell.01", "_"), "marks 0 predicates but has 1"),
        (ENGLISH.replace("A0", "(A0*)"), "is not a role"),
        (PLAIN.replace("root\t_\t_", "root\t_\tRoleset=go.01|Args=V"), "early Universal PropBank"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_faults_are_named_with_their_line(tmp_path, text, message):
    with pytest.raises(RolecallError, match=message):
        load(tmp_path, text)


def test_real_treebank_files_are_written_back_row_for_row(shared, tmp_path):
    def rows(text):
        return [line for line in text.split("\n") if line.startswith("# text =") or line[:1].isdigit()]

    with tarfile.open(shared / "data/propbank-ewt/sources/UD_English-EWT.tar.gz") as archive:
        members = (own for own in archive if "sources/answers/" in own.name and own.isfile())
        texts = [archive.extractfile(next(members)).read().decode() for _ in range(20)]
    for text in texts:
        assert rows("".join(formats.render(s, "conllu") for s in load(tmp_path, text))) == rows(text)


@st.composite
def sentences(draw):
    letters = st.characters(exclude_categories=["Cs", "Cc", "Z"])
    words = draw(st.lists(st.text(letters, min_size=1, max_size=3) | st.just("a b"), min_size=1, max_size=6))
    rows, text, tokens = st.integers(0, len(words) - 1), "", []
    for word in words:
        text += draw(st.sampled_from(["", " ", "\xa0 "])) * bool(text) + word
        tokens.append(Token(word, len(text) - len(word), len(text), governor=draw(st.none() | rows)))
    spans = st.tuples(rows, rows).map(lambda pair: Span(min(pair), max(pair) + 1))
    predicates = []
    for head in sorted(draw(st.sets(rows, max_size=2))):
        roles = draw(
            st.dictionaries(st.sampled_from(["A0", "AM-TMP"]), st.sets(spans, min_size=1, max_size=2))
        )
        arguments = sorted((Argument(r, tuple(sorted(s))) for r, s in roles.items()), key=lambda a: a.spans)
        own = Span(head, draw(st.integers(head + 1, len(words))))
        predicates.append(Predicate(head, (own,), draw(st.sampled_from(["", "go.01"])), "", tuple(arguments)))
    return Sentence(text, tuple(tokens), tuple(predicates), document="d", exhaustive=draw(st.booleans()))


@given(st.lists(sentences(), min_size=1, max_size=3))
def test_any_text_and_crossing_arguments_are_read_back(tmp_path_factory, originals):
    path = tmp_path_factory.getbasetemp() / "trip.conllu"
    formats.write(path, originals)
    assert [replace(sentence, part="") for sentence in formats.read(path)] == originals
