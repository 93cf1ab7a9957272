"""The commands of docs/experiments.md for licence holders, run small on files in the corpora's layouts."""

import json
import re
import subprocess
from pathlib import Path

from typer.testing import CliRunner

from components import formats
from components.corpora import starter
from pipeline import cli, local_run
from pipeline.experiments.definition import load_experiment

MANUAL = (Path(__file__).parents[3] / "docs/experiments.md").read_text()
# Bash expands each command and prints its words. They are then run in this process, with TensorFlow loaded.
ECHO = 'python() { echo python "$@"; }; rolecall() { echo rolecall "$@"; }\n'
SHORT = ["--json", "--set", "training.epochs=1", "evaluation.min_f1=0"]


def commands(heading):
    script = re.search(rf"### {heading}\n.*?```sh\n(.*?)```", MANUAL, re.DOTALL)[1]
    echoed = subprocess.run(["bash", "-euc", ECHO + script], capture_output=True, text=True, check=True)
    return [line.split() for line in echoed.stdout.splitlines()]


def run(words, *more):
    if words[:3] == ["python", "-m", "pipeline.local_run"]:
        small = ["network.layers=1", "network.units=4"] if "--preset" in words else []
        app, arguments = local_run.app, [*words[3:], *SHORT, *small, *more]
    else:
        app, arguments = cli.app, [*words[1:], *(SHORT if words[1] == "experiment" else ["--json"]), *more]
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def gold(scores):
    return scores["overall"]["correct"] + scores["overall"]["missed"]


def test_the_example_file_is_valid(tmp_path):
    (tmp_path / "mine.yaml").write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
    networks = [own.config.network for own in load_experiment(str(tmp_path / "mine.yaml")).variations]
    assert [(network.layers, network.units) for network in networks] == [(2, 160), (2, 320)]


def test_a_licence_holders_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sentences = list(formats.read(starter.propbank().train[0]))
    train, dev, wsj, brown = sentences[:20], sentences[20:24], sentences[24:27], sentences[27:32]
    english = "data/english/annotations/nw/wsj/00/wsj_0001.v4_gold_conll"
    files = {"conll05/train/02.conll05.gz": train, "conll05/dev/24.conll05": dev}
    files |= {"conll05/wsj/test.wsj.props": wsj, "conll05/brown/test.brown.props.gz": brown}
    for name, own in ("train", train), ("development", dev), ("test", wsj):
        files[f"conll12/{name}/{english}"] = own
    for name, own in files.items():
        formats.write(Path(name), own)
    in_wsj, in_brown = (sum(len(p.arguments) for s in own for p in s.predicates) for own in (wsj, brown))
    Path("vectors.txt").write_text("the 0.1 0.2 0.3\nsold 0.3 -0.2 0.1\n")
    Path("text").mkdir()
    Path("text/a.txt").write_text("The dog saw the cat.\nThe cat saw the dog.\n")

    first, tuned, on_wsj, on_brown, ladder, cnn = commands("CoNLL-2005")
    for command in first, tuned:
        assert gold(run(command)["scores"]["test"]) == in_wsj + in_brown
    assert (gold(run(on_wsj)), gold(run(on_brown))) == (in_wsj, in_brown)
    for command, name in (ladder, "vectors"), (cnn, "cnn-3"):
        (variation,) = run(command, "--only", name)["variations"]
        assert gold(variation["runs"][0]["scores"]["propbank"]["test"]) == in_wsj + in_brown

    # These differ only in their data, so the two runs stop once it is checked, and borrow the model above.
    first, tuned, ladder = commands("CoNLL-2012")
    Path("runs12").mkdir()
    Path("runs05/serving").rename("runs12/serving")
    for command in first, tuned:
        assert "ExampleValidator" in run(command, "--until", "ExampleValidator")["cached"]
    (variation,) = run(ladder, "--only", "words")["variations"]
    assert gold(variation["runs"][0]["scores"]["propbank"]["test"]) == in_wsj
