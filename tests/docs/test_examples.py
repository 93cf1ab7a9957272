"""Runs every fenced block of the manual. docs/contributing.md says what each language gets."""

import ast
import io
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import textwrap
import tomllib
from contextlib import chdir, redirect_stdout
from pathlib import Path
from unittest.mock import AsyncMock, patch

import pytest
import yaml

from components import formats
from components.beam_options import options_for
from pipeline import cli, local_run
from pipeline.config import load_config
from pipeline.experiments.definition import load_experiment

ROOT = Path(__file__).parents[2]
PAGES = {page.name: page.read_text("utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}

# Whatever these three tables do not match is run as it is written. Their keys are regular expressions.

# Commands that are only checked, and Python that is only compiled and its imports run.
CHECKED = {
    r"--corpus (propbank-ewt|framenet-1)|--config run\.yaml": "downloads a corpus, and trains for an hour",
    r"rolecall experiment": "trains many networks; tests/pipeline/experiments runs small ones",
    r"local_run --until Trainer": "JAX needs a process of its own; `make test` trains on it",
    r"--direct_num_workers": "each worker loads TensorFlow; tests/components/bulk runs two",
    r"python -m benchmarks": "measures for minutes, on corpora",
    r"make_root\.py": "is for a release, and trains two models",
    r"pip install": "downloads packages; `make test-install` does it",
    r"make (run|test|airflow)": "sets up an environment, then trains, runs these tests or starts a scheduler",
    r"docker compose": "needs Docker",
    r"127\.0\.0\.1:8080|jq -r": "needs Airflow's scheduler",
    r"grpc\.insecure_channel": "needs TF Serving",
    r"from airflow_dags": "Airflow sets itself up on import; tests/airflow_dags loads it in its own process",
}
# Commands that run with more options. {trained} makes the run that of the `trained` fixture, which is cached.
SHORTENED = {
    r"local_run( --set bulk\.inputs=\S+)?$": ("{trained}", "trains for a minute"),
    r"local_run --preset compact --train": ("--until Teacher", "downloads an encoder next"),
    r"local_run --train": ("--until Transform", "trains for a minute next"),
    r"rolecall serve": ("--port 0", "8501 may be taken; the server also stops as soon as it is up"),
}
# Blocks that are passed over.
ELSEWHERE = {r"--root runs(05|12) ": "tests/pipeline/experiments/test_manual.py runs the licensed corpora's"}

# Bash does the quoting, globs, variables and redirections. It finds no program, so it hands each command to
# this process, where TensorFlow and the models are loaded already, and gets its output back.
HAND_OVER = r"""
PATH=/nowhere
command_not_found_handle() {
  local IFS=$'\037' reply=$HOME/.reply$BASHPID
  command -p mkfifo "$reply"
  printf '%s\037%s\037%s\0' "$reply" "$PWD" "$*" >&"$REQUESTS"
  command -p cat "$reply"
}
"""


def blocks(page):
    found = re.findall(r"(?ms)^ *```(\w*)\n(.*?)^ *```$", PAGES[page])
    assert 2 * len(found) == len(re.findall(r"(?m)^ *(?:```|~~~)", PAGES[page])), "a fence was not understood"
    return [(language, textwrap.dedent(code)) for language, code in found]


def listed(table, text):
    return next((value for pattern, value in table.items() if re.search(pattern, text)), None)


def run_shell(script, answer):
    """`answer` gives a command's output, or raises."""
    reading, writing = os.pipe()
    bash = subprocess.Popen(
        ["bash", "-euo", "pipefail", "-c", HAND_OVER + script],
        env=os.environ | {"REQUESTS": str(writing)},
        stdin=subprocess.DEVNULL,
        pass_fds=[writing],
        start_new_session=True,
    )
    os.close(writing)
    try:
        while request := b"".join(iter(lambda: os.read(reading, 1).strip(b"\0"), b"")):
            reply, folder, *words = request.decode().split("\037")
            with chdir(folder):
                output = answer(words)
            Path(reply).write_bytes(output)
    except BaseException:
        os.killpg(bash.pid, 9)
        raise
    finally:
        os.close(reading)
        bash.wait()
    assert bash.returncode == 0, script


def in_this_process(words):
    """The output of `rolecall ...` or `python -m ...`."""
    output = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
    arguments = words if words[0] == "rolecall" else words[2:]
    with patch("sys.argv", arguments), redirect_stdout(output), pytest.raises(SystemExit) as end:
        if app := {"rolecall": cli.app, "pipeline.local_run": local_run.app}.get(arguments[0]):
            app()
        runpy.run_module(arguments[0], run_name="__main__")
    assert not end.value.code, words
    return output.buffer.getvalue()


def run_command(words, address):
    match words:
        case ["rolecall", "serve", *_]:
            with patch("uvicorn.Server.main_loop", AsyncMock()):
                output = in_this_process(words)
            assert b" at http://127.0.0.1:" in output
            return output
        case ["rolecall", "--install-completion"]:
            with patch("shellingham.detect_shell", return_value=("bash", "bash")):  # pytest is not a shell
                return in_this_process(words)
        case ["rolecall", *_] | ["python", "-m", *_]:
            return in_this_process(words)
        case ["curl", url, *_]:
            assert url.startswith(f"http://{address}/"), "only the test's own server may be called"
            words = [*words, "--silent", "--show-error", "--fail"]
            if not shutil.which("curl"):
                pytest.skip("needs curl")
    return subprocess.run(words, stdout=subprocess.PIPE, check=True).stdout


def check_command(words):
    """As much as can be known without doing its work."""
    match words:
        case ["taskset", "-c", _, *command]:
            check_command(command)
        case ["python", "-m", "pipeline.local_run", *_] | ["rolecall", "experiment", *_]:
            with (  # both load their configuration first
                patch("pipeline.local_run.run_pipeline", side_effect=SystemExit),
                patch("pipeline.experiments.running.run_experiment", side_effect=SystemExit),
            ):
                in_this_process(words)
        case ["rolecall", *_] | ["python", "-m", *_]:
            if "benchmarks.peers.bert_training" in words:
                pytest.importorskip("torch")
            if words[1] == "bulk":
                options_for([word for word in words if re.match("--.*=", word)])
            with patch("typer.core.TyperCommand.invoke"):
                in_this_process(words)
        case ["python", script, *_]:
            assert (ROOT / script.removeprefix("CHECKOUT/")).is_file()
        case ["pip", "install", target]:
            project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
            assert target[0] == "." and set(re.findall(r"\w+", target)) <= set(
                project["optional-dependencies"]
            )
        case ["make", target]:
            assert re.search(rf"(?m)^{target}:", (ROOT / "Makefile").read_text())
        case ["docker", "compose", "up"]:
            assert yaml.safe_load(Path("compose.yaml").read_text())["services"]
        case ["curl", *_]:
            if conf := json.loads(words[words.index("--json") + 1]).get("conf"):
                load_config(overrides=conf.pop("overrides"), values={"data": conf})
        case ["jq", "-r", _]:
            pass  # it reads an answer that only Airflow gives
        case _:
            pytest.fail(f"Say how to check {words}.")


def run_python(code):
    tree = ast.parse(code)
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    if "from airflow_dags" in code and listed(CHECKED, code):
        (node,) = imports
        source = (ROOT / f"{node.module.replace('.', '/')}.py").read_text()
        assert all(re.search(rf"\b(as {own.name}:|{own.name} =)", source) for own in node.names)
        return
    if listed(CHECKED, code):
        tree.body = imports
    with redirect_stdout(io.StringIO()) as output:
        exec(compile(tree, "<manual>", "exec"), {})
    assert output.getvalue().splitlines() == re.findall(r"(?m)^# (.*)", code)


def load_yaml(code):
    named = re.match(r"# (\S+\.yaml)\n", code)
    file = Path(named[1] if named else "block.yaml")
    file.write_text(code)
    settings = yaml.safe_load(code)
    if "services" in settings:
        ours = yaml.safe_load(Path("runs/serving/compose.yaml").read_text())["services"]
        for name, service in settings["services"].items():
            assert set(service["command"]) < set(ours[name]["command"])
    elif "variations" in settings:
        assert len(load_experiment(str(file)).variations) == len(settings["variations"])
    else:
        assert set(settings.get("beam_options", ())) == set(load_config(file=file).beam_options)


def read_data(language, code):
    file = Path("block.txt")  # its content must tell its layout
    file.write_text(json.dumps(json.loads(code)) if language == "json" else code)
    (sentence,) = formats.read(file)
    assert sentence.predicates or '"predicates": []' in code


@pytest.mark.parametrize("page", [page for page in PAGES if "```" in PAGES[page]])
def test_a_pages_blocks(page, home, address, published, tiny):
    home(re.findall(r"runs/serving/([\w.-]+)", PAGES[page]))
    cached = ["--root", str(published.parents[2]), "--set", *tiny, "name=tiny", "evaluation.max_drop=100"]
    cached += ["data.corpus=[starter,framenet-starter]"]

    def answer(words):
        command = " ".join(words)
        print("$", command, file=sys.stderr)  # a failure shows the last
        if listed(CHECKED, command):
            check_command(words)
            return b""
        more, _ = listed(SHORTENED, command) or ("", "")
        return run_command(words + (cached if more == "{trained}" else more.split()), address)

    # A command may name a file that its page shows further down.
    for language, written in sorted(blocks(page), key=lambda block: block[0] != "yaml"):
        code = written.replace("127.0.0.1:8501", address)
        match language:
            case "sh" if not listed(ELSEWHERE, code):
                run_shell(code, answer)
            case "python":
                run_python(code)
            case "yaml":
                load_yaml(code)
            case "json" | "xml" | "conll":
                read_data(language, code)
            case _:
                assert language in ("sh", "text"), f"Name this block's language:\n{code}"


def test_every_exception_is_still_needed():
    code = "\n".join(code for page in PAGES for language, code in blocks(page) if language != "text")
    assert [
        pattern for pattern in CHECKED | SHORTENED | ELSEWHERE if not re.search(pattern, code, re.M)
    ] == []
