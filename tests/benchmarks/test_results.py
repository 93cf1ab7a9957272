"""The table's arithmetic, and the command's keeping of earlier rows."""

import json

import pytest
from typer.testing import CliRunner

from benchmarks import __main__ as command
from benchmarks import machine
from benchmarks.flops import useful_flops
from benchmarks.jobs.records import distinct
from benchmarks.results import Reading, Row
from components import formats
from components.corpora import starter
from components.errors import RolecallError
from components.overlap import text_key


def row(unit, ours, *peers, target=2):
    first, *others = (Reading(name="", value=value) for value in (ours, *peers))
    return Row(title="a job", unit=unit, ours=first, peers=others, target=target)


def test_the_ratio_is_against_the_peer_at_its_best():
    rate, cost = row("sentences/s", 90, 20, 60), row("ms", 10, 20, 60)
    assert (rate.ratio, rate.met) == (1.5, False)
    assert (cost.ratio, cost.met) == (2, True)
    assert Row(title="skipped", target=2).met is None


def test_a_job_replaces_only_its_own_rows_and_a_failure_none(monkeypatch, tmp_path):
    def run(*only):
        return CliRunner().invoke(command.app, ["--out", str(tmp_path), "--only", *only])

    jobs = {"a": lambda plan: [row("ms", 10, 30)], "b": lambda plan: [row("ms", 10, 40)]}
    monkeypatch.setattr(command, "JOBS", jobs)
    assert run("a", "b").exit_code == 0
    jobs |= {"a": lambda plan: 1 / 0, "b": lambda plan: [row("ms", 10, 15)]}
    assert "--only a." in str(run("a", "b").exception)
    stored = json.loads((tmp_path / "speed.json").read_bytes())
    assert [own["rows"][0]["ratio"] for own in stored.values()] == pytest.approx([3, 1.5])
    assert "| 1.50× | ≥ 2× | **no** |" in (tmp_path / "speed.md").read_text()
    assert (tmp_path / "speed.png").read_bytes().startswith(b"\x89PNG")
    assert isinstance(run("c").exception, RolecallError)


@pytest.mark.parametrize(
    ("cpu", "timed"),
    [({"flags": "avx2"}, [32]), ({"flags": "avx2 avx512_bf16"}, [32, 16]), ({"Features": "bf16"}, [32, 16])],
)
def test_peers_get_bfloat16_only_where_the_cpu_has_it(monkeypatch, cpu, timed):
    monkeypatch.setattr(machine, "_cpu", lambda: cpu)
    assert list(machine.worth_timing({"fp32": 32, "bf16": 16}).values()) == timed


def test_the_count_of_flops_agrees_with_the_size_of_bert_base():
    encoder = {"hidden_dim": 768, "intermediate_dim": 3072, "num_layers": 12}
    shape = {"backbone": {"config": encoder}, "spec": {"units": 0, "layers": 0}}
    shape["sizes"] = {"schemes": {"propbank": {"roles": 1}}}
    # Its blocks hold 85 million weights, and each costs a product and a sum for every piece.
    assert useful_flops(shape, 10, 0, 0) == pytest.approx(2 * 85e6 * 10, rel=0.005)


def test_copies_of_a_corpus_are_distinct_sentences_with_the_same_labels(tmp_path):
    gold = list(formats.read(starter.propbank().dev[0]))[:5]
    blocks = [formats.render(sentence).strip() for sentence in gold]
    (tmp_path / "copies.conll").write_text("".join(distinct(blocks, 15)))
    copies = list(formats.read(tmp_path / "copies.conll"))
    assert len({text_key(own.text) for own in copies}) == 15
    assert [own.predicates for own in copies] == [own.predicates for own in gold] * 3
