"""`rolecall inspect` on a small published model."""

import copy
import json

import numpy as np
import pytest
from typer.testing import CliRunner

from components import inference
from components.annotations import Sentence, lay_out
from components.errors import RolecallError
from components.inspection import probe as probing
from components.model_card import EXTRAS
from components.tagging import flatten, to_tags
from components.vocabulary import Vocabulary
from models.network import Network
from models.spec import MemorySpec
from pipeline.cli import app

WORDS = ["The", "farmer", "sold", "the", "boat", "."]
ROWS = enumerate(zip(WORDS, [2, 3, 0, 5, 3, 3], strict=True), 1)
PARSE = "".join(f"{n}\t{word}\t_\tX\t_\t_\t{head}\tdep\t_\t_\n" for n, (word, head) in ROWS)


@pytest.fixture(scope="module")
def probe(published):
    return probing.Probe(published)


@pytest.fixture
def inspect(probe, published, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.conllu").write_text(PARSE)

    def run(*arguments, probe=probe):
        monkeypatch.setattr(probing, "Probe", lambda _: probe)
        command = ["inspect", "--model", str(published), "--json", *arguments]
        return json.loads(CliRunner().invoke(app, command, catch_exceptions=False).stdout)

    return run


@pytest.mark.parametrize("scheme", ["propbank", "framenet"])
def test_the_probed_network_gives_the_served_tags(probe, published, scheme):
    texts = [WORDS, ["She", "wanted", "to", "buy", "a", "horse", "and", "sell", "it"], ["He", "ate"]]
    found = inference.label_tokens(probe.model, [Sentence(*lay_out(own)) for own in texts], scheme, True)
    pairs = [(sentence, predicate) for sentence in found for predicate in sentence.predicates]
    head, vocabulary = probe.network.heads[scheme], Vocabulary.load(published / EXTRAS).schemes[scheme]
    inputs, lengths = probe.tagger_inputs(pairs)
    senses = np.array([vocabulary.senses.index(p.sense) if scheme == "framenet" else 0 for _, p in pairs])
    tags, _ = head.roles(head.tagger(inputs, lengths), lengths, senses.astype("int32"))
    served = [to_tags(flatten(p, scheme), inputs.shape[1], vocabulary.role_id) for _, p in pairs]
    assert np.any(served) and np.array(tags)[:, 0].tolist() == served


def test_a_corpus_equals_its_sentences(inspect, monkeypatch, tmp_path):
    monkeypatch.setattr(probing, "BATCH_WORDS", 14)
    lines = ["He [ate]", "The farmer [sold] the [boat] .", "Mira [gave] it away"]
    (tmp_path / "lines.txt").write_text("\n\n".join(lines))
    whole = inspect("lines.txt", "--tokens", "--parses", "a.conllu", "-o", "page.html")
    alone = [own for line in lines for own in inspect("--tokens", "--text", line)["examples"]]
    assert (whole["predicates"], whole["parsed_predicates"]) == (4, 2)
    assert whole["examples"][2]["dependency_distances"] == [3, 2, 1, 1, 0, 2]
    for ours, theirs in zip(whole["examples"], alone, strict=True):
        assert list(ours["signals"]) == ["layer 1 →", "layer 2 ←"]
        np.testing.assert_allclose(*(list(own["signals"].values()) for own in (ours, theirs)), atol=2e-4)
    assert "By dependency distance" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_raw_text_is_divided_by_the_model_and_a_parse_may_be_the_input(inspect):
    first, second = inspect("--text", "The farmer sold the boat. " * 2, "--parses", "a.conllu")["examples"]
    assert first == second == inspect("a.conllu")["examples"][0]
    assert (first["words"], first["dependency_distances"]) == (WORDS, [2, 1, 0, 2, 1, 1])


def test_a_dnc_shows_both_passes(inspect, probe):
    dnc, memory = copy.copy(probe), MemorySpec(slots=3, slot_size=2, first_pass="backward")
    dnc.spec = probe.spec.model_copy(update={"tagger": "dnc", "layers": 1, "memory": memory})
    dnc.network = Network(dnc.spec, probe.network.sizes)
    (example,) = inspect("a.conllu", "-o", "page.html", probe=dnc)["examples"]
    assert list(example["passes"]) == ["pass 1 ←", "pass 2 →"]
    for name, own in example["passes"].items():
        assert np.shape(own["reads"]) == (6, 2, 3)
        np.testing.assert_allclose(np.sum(own["writes"], 1), example["signals"][f"{name} written"], atol=1e-3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.conllu", "--text", "x"], "either --text or files"),
        (["a.conllu", "-o", "a.conllu"], "End its name in .html"),
        (["--text", " "], "no predicate here"),
        (["--tokens", "--text", "I [go]", "--parses", "a.conllu"], "No parse has the same words"),
        (["--tokens", "--text", "I [go:go.01]", "--text", "I [go:Self_motion]"], "a tagger each"),
        (["--tokens", "--text", "[go] " + "on " * 1000], "limit is 1,000"),
    ],
)
def test_refusals(inspect, arguments, message):
    with pytest.raises(RolecallError, match=message):
        inspect(*arguments)
