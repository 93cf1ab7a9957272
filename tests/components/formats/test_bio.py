"""Words and BIO tags."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import formats
from components.annotations import Argument, Predicate, Sentence, Span, lay_out
from components.errors import RolecallError

WIDE = "# B-A0 B-A0\nZoë I-A0 I-A0\ntried B-V O\nsailing B-A1 B-V\n\nO O\n"
REPEATED = "# B-A0\nZoë I-A0\ntried O\nsailing B-V\n\n# B-A0\nZoë I-A0\ntried B-V\nsailing B-A1\n\nO O\n"
ZOE = Argument("A0", (Span(0, 2),))
PREDICATES = (
    Predicate(2, (Span(2, 3),), arguments=(ZOE, Argument("A1", (Span(3, 4),)))),
    Predicate(3, (Span(3, 4),), arguments=(ZOE,)),
)


def load(folder, text, omissions=None):
    (folder / "x.txt").write_bytes(text.encode())
    return list(formats.read(folder / "x.txt", omissions))


@pytest.mark.parametrize(
    ("text", "reported"),
    [
        (WIDE, 0),
        (REPEATED, 0),
        ("\ufeff# a note\n" + REPEATED.replace(" ", "\t").replace("\n", "\r\n").rstrip(), 0),
        (WIDE.replace("I-", "E-").replace("B-V", "S-V"), 0),
        (WIDE.replace("B-", "b-").replace(" O", " o"), 0),
        (WIDE.replace("B-", "I-"), 1),
        ("word\ttag\n" + REPEATED, 1),
        (REPEATED.replace(" ", " NN "), 1),
    ],
)
def test_each_form_gives_the_same_annotation(tmp_path, text, reported):
    omissions = Counter()
    found = [(sentence.text, sentence.predicates) for sentence in load(tmp_path, text, omissions)]
    assert found == [("# Zoë tried sailing", PREDICATES), ("O", ())]
    assert len(omissions) == reported


def test_a_sentence_repeated_with_the_same_predicate_is_two(tmp_path):
    assert len(load(tmp_path, "Go B-V\n\nGo B-V\n")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Mira NNP B-NP B-PER\nsold VBD B-VP O\n", ":1: this looks like CoNLL-2003"),
        ("Mira B-A0\nsold O\n", ":1: .* no B-V"),
        ("Go B-V\nand O\nsee B-V\n", ":3: .* second B-V"),
        ("Mira B-A0\nsold B-V\nit A1\n", ":3: 'A1' is not a BIO tag"),
        ("Go B-V\n\nMira A0\nsold V\n", ":3: 'A0' is not a BIO tag"),
        ("1 Mira B-A0\n2 sold B-V\n", "words must be in the first column"),
        ("shop Mira B-A0\nshop sold B-V\n", "words must be in the first column"),
    ],
)
def test_faults_are_named_with_their_line(tmp_path, text, message):
    with pytest.raises(RolecallError, match=message):
        load(tmp_path, text)


def test_an_argument_over_its_predicate_gives_way():
    predicate = Predicate(1, (Span(1, 2),), arguments=(ZOE,))
    assert formats.render(Sentence(*lay_out("ab"), (predicate,)), "bio") == "a\tO\nb\tB-V\n\n"


@given(
    st.lists(st.tuples(st.sampled_from(["", "A0", "A1", "R-A0"]), st.integers(1, 3)), max_size=5),
    st.integers(0, 5),
    st.data(),
)
def test_any_valid_tags_are_written_back(tmp_path_factory, runs, place, data):
    runs = [*runs[:place], ("V", 1), *runs[place:]]
    tags = [f"{'I' if n else 'B'}-{role}" if role else "O" for role, size in runs for n in range(size)]
    words = st.sampled_from(["#", "#a", "*", "-", "_", "O", "B-V", "1", "{", "[", "é", "a\xa0b", "字"])
    text = "".join(f"{data.draw(words)}\t{tag}\n" for tag in tags) + "\n"
    [sentence] = load(tmp_path_factory.getbasetemp(), text)
    assert formats.render(sentence, "bio") == text
