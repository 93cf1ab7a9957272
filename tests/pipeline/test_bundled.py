"""The model in the box, offline, on the kinds of text that broke other labellers."""

import json
import shutil

import pytest

from components.errors import RolecallError
from pipeline import Labeler
from pipeline.loading import BUNDLED


@pytest.fixture(scope="module")
def labeler():
    return Labeler.load()


def test_it_fits_in_40_mb():
    assert 0 < sum(path.stat().st_size for path in BUNDLED.rglob("*") if path.is_file()) <= 40_000_000


@pytest.mark.parametrize(
    ("scheme", "sense", "roles"),
    [("propbank", "sell.01", ["ARG0", "ARG1"]), ("framenet", "Commerce_sell", ["Seller", "Goods"])],
)
def test_it_labels_both_schemes(labeler, scheme, sense, roles):
    parse = Labeler(labeler.model, scheme)("Mira sold the boat.")
    (sold,) = (predicate for predicate in parse.predicates if predicate.text == "sold")
    assert sold.sense == sense
    assert [(a.role, a.text) for a in sold.arguments] == list(zip(roles, ["Mira", "the boat"], strict=True))


def test_a_graph_with_an_unknown_op_gets_a_message(tmp_path):
    graph = shutil.copytree(BUNDLED, tmp_path / "1") / "saved_model.pb"
    graph.write_bytes(graph.read_bytes().replace(b"\x07Softmax", b"\x07Softmix"))
    with pytest.raises(RolecallError, match=r"does not run \(Op type not registered 'Softmix'\)\. Upgrade"):
        Labeler.load(graph.parent)("Mira sold the boat.")


def test_every_reference_case_comes_out_right(labeler, shared):
    cases = [json.loads(line) for line in (shared / "cases/text.jsonl").read_text("utf-8").splitlines()]
    wrong = []
    for case, parse in zip(cases, labeler(case["text"] for case in cases), strict=True):
        found = [(predicate, argument) for predicate in parse.predicates for argument in predicate.arguments]
        assert all(case["text"][span.start : span.end] == span.text for pair in found for span in pair)
        listed = [{"predicate": p.text, "role": a.role, "text": a.text} for p, a in found]
        missing = [expected for expected in case.get("expect", ()) if expected not in listed]
        if missing or len(parse.predicates) != case.get("predicates", len(parse.predicates)):
            wrong.append(case["kind"])
    assert wrong == []


def test_a_sentence_past_the_encoders_window_is_labelled_to_its_end(labeler):
    words = ["Xylqzwvk"] * 150 + [";", "the", "farmer", "sold", "the", "boat"]
    (sold,) = labeler.label_tokens(words, [153]).predicates
    assert ("ARG1", "the boat") in [(argument.role, argument.text) for argument in sold.arguments]
