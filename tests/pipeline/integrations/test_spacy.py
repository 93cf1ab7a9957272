"""The spaCy component: a `Doc`'s own tokens and sentences, batches, and each way of saving."""

import os
import pickle
import shutil
import subprocess
import sys

import pytest

spacy = pytest.importorskip("spacy")

from spacy.tokens import Doc, DocBin  # noqa: E402

from components.annotations import Argument, Predicate, Sentence, Span, lay_out  # noqa: E402
from components.errors import RolecallError  # noqa: E402
from pipeline.integrations import spacy_component  # noqa: E402
from pipeline.integrations.spacy_spans import put_predicates  # noqa: E402

TEXT = "🙂 Zoë \n sold  it. Nobody came. Then Ana sold boats"
FOUND = [("sold", "sell.01", [("ARG0", "Zoë"), ("ARG1", "it")])]
FOUND += [("sold", "sell.01", [("ARG0", "Ana"), ("ARG1", "boats")])]


def found(part):
    return [(p.span.text, p.sense, [(a.role, a.span.text) for a in p.arguments]) for p in part._.rolecall]


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("rolecall", config=config)
    return nlp


@pytest.fixture
def nlp(loaded):
    return pipeline()


def test_predicates_of_a_doc_its_sentences_and_its_tokens(nlp):
    doc = nlp(TEXT)
    assert found(doc) == FOUND and not doc.has_annotation("SENT_START")
    nlp.add_pipe("sentencizer", first=True)
    doc = nlp(TEXT)
    assert [found(sentence) for sentence in doc.sents] == [FOUND[:1], [], FOUND[1:]]
    assert [(token.text, found(token)) for token in doc if found(token)] == [("sold", [own]) for own in FOUND]
    assert found(nlp("")) == found(nlp(" \n")) == found(doc[3:3]) == []


def test_it_keeps_to_the_docs_own_tokens_and_sentences(nlp):
    words, starts = ["New York", "sold", "it", "sold", "a.b"], [True, False, False, True, False]
    doc = nlp(Doc(nlp.vocab, words, sent_starts=starts))
    assert [own[2] for own in found(doc)] == [[("ARG0", "New York"), ("ARG1", "it")], [("ARG1", "a.b")]]


def test_a_batch_is_one_call_and_equals_its_items(nlp, loaded):
    texts = [TEXT, "", "Mira sold", "no", "x " * 2500 + "sold it"]
    batch = [found(doc) for doc in nlp.pipe(texts, batch_size=4)]
    assert loaded[0][1].sizes == [5, 3]
    assert batch == [found(nlp(text)) for text in texts]
    assert batch[-1] == [("sold", "sell.01", [("ARG0", "x"), ("ARG1", "it")])]


def test_both_schemes_on_one_doc(nlp):
    nlp.add_pipe("rolecall", "frames", config={"scheme": "framenet"})
    doc = nlp(nlp("Mira sold it"))
    assert [(own.scheme, own.sense) for own in doc._.rolecall] == [
        ("propbank", "sell.01"),
        ("framenet", "Selling"),
    ]


def test_split_predicates_and_arguments(nlp):
    doc = nlp.make_doc("He gave it up , all")
    split = Argument("ARG1", (Span(2, 3), Span(5, 6)))
    given = Predicate(1, (Span(1, 2), Span(3, 4)), "give_up.07", arguments=(split,))
    put_predicates(doc, "propbank", [(list(doc), Sentence(*lay_out(doc.text.split()), (given,)))])
    assert found(doc) == [("gave", "give_up.07", [("ARG1", "it"), ("C-ARG1", "all")])]
    assert [piece.text for piece in doc._.rolecall[0].pieces] == ["up"]


@pytest.mark.parametrize(
    "restore",
    [
        lambda doc, vocab: next(DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(vocab)),
        lambda doc, vocab: Doc(vocab).from_bytes(doc.to_bytes()),
        lambda doc, _: pickle.loads(pickle.dumps(doc)),
        lambda doc, _: doc.copy(),
    ],
)
def test_a_saved_doc_keeps_its_predicates(nlp, restore):
    doc = restore(nlp(TEXT), spacy.Vocab())
    assert found(doc) == FOUND
    assert {own.confidence for p in doc._.rolecall for own in (p, *p.arguments)} == {0.75}


def test_joining_docs_and_merging_tokens(nlp):
    assert found(Doc.from_docs([nlp(TEXT), nlp(TEXT)])) == 2 * FOUND
    doc = nlp("Old Mira sold it")
    with doc.retokenize() as tokens:
        tokens.merge(doc[:2])
    with pytest.raises(RolecallError, match="merged or split after"):
        found(doc)
    assert found(nlp(doc)) == [("sold", "sell.01", [("ARG0", "Old Mira"), ("ARG1", "it")])]


def test_a_saved_pipeline_brings_the_model_that_it_used(loaded, tmp_path):
    def publish(name, version):
        (tmp_path / name / version).mkdir(parents=True)
        (tmp_path / name / version / "saved_model.pb").write_text(name + version)

    def used(nlp):
        assert found(nlp(TEXT)) == FOUND
        return (loaded[-1][0] / "saved_model.pb").read_text()

    publish("a", "1")
    nlp = pipeline(model=str(tmp_path / "a"))
    assert used(nlp) == "a1"
    publish("a", "2")
    assert used(pickle.loads(pickle.dumps(nlp))) == "a1" and len(loaded) == 2
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(tmp_path / "a")
    spacy.load(tmp_path / "saved").to_disk(tmp_path / "saved")
    assert used(spacy.load(tmp_path / "saved")) == "a1"
    publish("b", "1")
    assert used(spacy.load(tmp_path / "saved", config={"components.rolecall.model": f"{tmp_path}/b"})) == "b1"


def test_a_forked_process_is_refused_and_does_not_hang(nlp, monkeypatch):
    nlp(TEXT)
    monkeypatch.setattr(spacy_component.os, "getpid", os.getppid)
    with pytest.raises(RolecallError, match="spawn"):
        nlp(TEXT)


def test_spacy_finds_the_factory_and_loads_no_model_for_it():
    script = "import spacy, sys; spacy.blank('xx').add_pipe('rolecall'); print(*sys.modules)"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert not {"tensorflow", "pipeline.labeler"} & set(result.stdout.split())


def test_the_bundled_model():
    doc = pipeline()("Mira sold the boat.\n\nShe smiled.")
    assert found(doc)[0] == ("sold", "sell.01", [("ARG0", "Mira"), ("ARG1", "the boat")])
    assert found(doc)[1][::2] == ("smiled", [("ARG0", "She")])
