"""The `score` and `convert` commands."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from components.errors import RolecallError
from components.formats import read
from pipeline.commands.convert import convert
from pipeline.commands.evaluate import evaluate
from pipeline.commands.score import score

GOLD = "d 0 0 Mira NNP * - - (ARG0*)\nd 0 1 sold VBD * sell sell.01 (V*)\nd 0 2 it PRP * - - (ARG1*)\n"


@pytest.fixture
def gold(tmp_path):
    (tmp_path / "gold.conll").write_text(GOLD)
    return str(tmp_path / "gold.conll")


def test_score_takes_any_two_layouts(gold, tmp_path, capsys):
    (tmp_path / "guess.props").write_text("- (A0*)\nsell (V*)\n- ([/b]*)\n")
    score(gold, str(tmp_path / "guess.props"), as_json=True)
    overall = json.loads(capsys.readouterr().out)["overall"]
    assert overall == {"correct": 1, "excess": 1, "missed": 1, "precision": 50, "recall": 50, "f1": 50}
    score(gold, str(tmp_path / "guess.props"))
    table = " ".join(capsys.readouterr().out.split())
    assert "overall 1 1 1 50.00 50.00 50.00" in table
    assert "[/b] 0 1 0" in table


@pytest.mark.parametrize("name", ["out.jsonl.gz", "out.gold_conll", "new/out.conll"])
def test_convert_without_loss_reports_none(gold, tmp_path, capsys, name):
    convert(gold, tmp_path / name)
    assert list(read(tmp_path / name)) == list(read(Path(gold)))
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("name", ["out.conllu", "out.bio"])
def test_a_converted_file_scores_like_its_source(gold, tmp_path, capsys, name):
    convert(gold, tmp_path / name)
    score(str(tmp_path / name), gold, as_json=True)
    overall = json.loads(capsys.readouterr().out)["overall"]
    assert (overall["correct"], overall["f1"]) == (2, 100)


def test_a_file_without_roles_is_not_scored(gold, tmp_path):
    plain = tmp_path / "plain.conllu"
    plain.write_text("".join(f"{n} {word}{' _' * 8}\n" for n, word in enumerate(["Mira", "sold", "it"], 1)))
    for command, *arguments in (score, gold, str(plain)), (score, str(plain), gold), (evaluate, [plain]):
        with pytest.raises(RolecallError, match=r"plain.conllu: this file has words but no roles"):
            command(*arguments)


def test_evaluate_can_leave_out_unannotated_sets(tmp_path, capsys):
    (tmp_path / "gold.xml").write_text(
        '<fullTextAnnotation><sentence><text>Go</text><annotationSet frameName="Motion" status="UNANN">'
        '<layer name="Target"><label name="Target" start="0" end="1"/></layer>'
        "</annotationSet></sentence></fullTextAnnotation>"
    )
    with pytest.raises(RolecallError, match="no predicates to score"):
        evaluate([tmp_path / "gold.xml"], skip_unannotated=True)
    assert "UNANN sets left out (1)" in capsys.readouterr().err


def test_convert_says_what_was_not_kept(gold, tmp_path, capsys):
    convert(gold, tmp_path / "out.props")
    report = capsys.readouterr().err
    assert "parts of speech (3)" in report
    assert "senses (1)" in report
    assert (tmp_path / "out.words").read_text() == "Mira\nsold\nit\n\n"


def test_convert_refuses_before_it_harms_a_file(gold, tmp_path):
    (tmp_path / "empty.conll").touch()
    for arguments, message in [
        ((gold, Path(gold)), "also the input"),
        ((str(tmp_path / "empty.conll"), Path(gold)), "no sentences"),
        ((gold, tmp_path / "out.csv"), "which layout"),
        ((gold, tmp_path / "out", "csv"), "not a layout"),
    ]:
        with pytest.raises(RolecallError, match=message):
            convert(*arguments)
    assert Path(gold).read_text() == GOLD


def test_the_commands_import_nothing_heavy():
    code = "import sys, pipeline.commands.score, pipeline.commands.convert; print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=root
    )
    assert not {"numpy", "tensorflow", "keras", "apache_beam", "pooch"} & set(loaded.stdout.split())
