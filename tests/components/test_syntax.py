"""Syntax from a spaCy pipeline, on tokens that we give it."""

from dataclasses import replace

import pytest

from components.annotations import Predicate, Sentence, Span, lay_out
from components.errors import RolecallError
from components.syntax import add_syntax

spacy = pytest.importorskip("spacy")


@pytest.fixture(scope="module")
def tagger(tmp_path_factory):
    """Rules give lemmas and tags. The parser is untrained, so only the shape of its trees is known."""
    pipeline = spacy.blank("en")
    pipeline.add_pipe("parser").add_label("nsubj")
    ruler = pipeline.add_pipe("attribute_ruler")
    pipeline.initialize()
    ruler.add([[{"ORTH": "sold"}]], {"LEMMA": "sell", "TAG": "VBD"})
    ruler.add([[{"ORTH": "can't"}]], {"POS": "AUX"})
    folder = tmp_path_factory.mktemp("tagger")
    pipeline.to_disk(folder)
    return str(folder)


def test_syntax_is_replaced_and_nothing_else(tagger):
    text, tokens = lay_out(["Mira", "sold", ".", "I", "can't"])
    old = tuple(replace(token, lemma="old", pos="OLD", parse="(S*") for token in tokens)
    sentence = Sentence(text, old, (Predicate(1, (Span(1, 2),), "sell.01"),), document="sale")
    empty, tagged = add_syntax(iter([Sentence("", ()), sentence]), tagger)
    assert empty == Sentence("", ())
    assert replace(tagged, tokens=old) == sentence
    assert [(t.text, t.start, t.end, t.parse) for t in tagged.tokens] == [
        (t.text, t.start, t.end, "") for t in tokens
    ]
    assert [token.lemma for token in tagged.tokens] == ["", "sell", "", "", ""]
    assert [token.pos for token in tagged.tokens] == ["", "VBD", "", "", "AUX"]
    assert [t.dependency for index, t in enumerate(tagged.tokens) if t.governor == index] == ["ROOT"]


def test_an_unknown_tagger():
    with pytest.raises(RolecallError, match="spacy download no_such_tagger"):
        list(add_syntax([], "no_such_tagger"))
