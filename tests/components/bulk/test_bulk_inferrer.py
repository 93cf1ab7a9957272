"""BulkInferrer from files to folder, with a stand-in for the model wherever it plays no part."""

import gzip
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from apache_beam.io.aws import s3io
from apache_beam.io.aws.clients.s3.fake_client import FakeS3Client
from apache_beam.io.filesystems import FileSystems
from apache_beam.options.pipeline_options import PipelineOptions

from components import inference
from components.annotations import Sentence
from components.bulk import blocks, output, storage
from components.bulk.settings import BulkSettings
from components.errors import RolecallError
from components.evaluation import Evaluation
from components.stages import bulk_inferrer
from pipeline import Labeler, cli
from pipeline.artifacts import Artifact
from pipeline.config import load_config
from pipeline.local_run import summarise
from pipeline.runner import run_stage
from pipeline.stages import STAGES

STAGE = next(stage for stage in STAGES if stage.name == "BulkInferrer")
COMPLETE = ["labelled", "rejects.jsonl", "summary.json"]


@pytest.fixture
def calls(monkeypatch):
    """Replaces the model, and notes each load and each batch's size."""
    calls = SimpleNamespace(loads=0, batches=[])

    class Model:
        def __init__(self):
            self.signatures = {"propbank_tokens": ()}
            calls.loads += 1

    def label_texts(model, texts, scheme):
        calls.batches.append(len(texts))
        return [Sentence(text, ()) for text in texts]

    monkeypatch.setattr(bulk_inferrer._Labeller, "load_model", lambda self: Model())
    monkeypatch.setattr(inference, "label_texts", label_texts)
    return calls


@pytest.fixture
def bucket(monkeypatch):
    """Beam's S3 file system over its in-memory client."""
    client = FakeS3Client()
    monkeypatch.setattr(s3io.S3IO, "__init__", lambda self, **options: setattr(self, "client", client))
    FileSystems.set_options(PipelineOptions([]))
    return "s3://bucket"


@pytest.fixture
def source(tmp_path):
    return put(tmp_path / "in.txt", b"Mira sold the boat.\nShe left.\n")


@pytest.fixture
def rolecall(monkeypatch, capfd):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["rolecall", "bulk", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return (ended.value.code, *capfd.readouterr())

    return run


def put(path, content):
    with storage.writing(str(path)) as stream:
        stream.write(content)
    return path


def label(inputs, folder, model="model", options=(), **settings):
    given = BulkSettings(inputs=tuple(map(str, inputs)), **settings)
    return bulk_inferrer.label_files(given, str(model), str(folder), options)


def contents(folder):
    return {name: storage.reading(f"{folder}/{name}").read() for name in storage.names_in(str(folder))}


def rows(folder, prefix="labelled"):
    parts = (content for name, content in contents(folder).items() if name.startswith(prefix))
    return [json.loads(line) for content in parts for line in content.splitlines()]


def places(found):
    return [(Path(row["source_file"]).name, row["source_line"]) for row in found]


def entries(folder):
    return sorted(path.name for path in folder.iterdir())


def test_every_line_is_accounted_for(tmp_path, calls):
    put(tmp_path / "in/a.txt", b"\xef\xbb\xbf One\r\n\r\ncaf\xe9\r\nLast\xe2\x80\xa8line")
    put(
        tmp_path / "in/b.jsonl.gz", gzip.compress(b'{"id": 1, "text": ""}\n{oops\n{"id": 3}\n{"text": "Z"}\n')
    )
    put(tmp_path / "in/c.txt", b"")
    put(tmp_path / "in/.hidden", b"Not this")
    label([tmp_path / "in"], out := tmp_path / "out [1]")
    assert entries(out) == COMPLETE
    assert places(rows(out)) == [("a.txt", 1), ("a.txt", 4), ("b.jsonl.gz", 1), ("b.jsonl.gz", 4)]
    assert [row["text"] for row in rows(out)] == [" One", "Last\u2028line", "", "Z"]
    rejects = rows(out, "rejects")
    assert places(rejects) == [("a.txt", 3), ("b.jsonl.gz", 2), ("b.jsonl.gz", 3)]
    assert [row["content"] for row in rejects] == [r"caf\xe9", "{oops", '{"id": 3}']
    summary = json.loads((out / "summary.json").read_bytes())
    assert [summary[name] for name in ("lines", "labelled", "blank", "rejected")] == [8, 4, 1, 3]
    assert summary["reasons"] == {"no text": 1, "not JSON": 1, "not UTF-8": 1}
    assert [tally["lines"] for tally in summary["files"].values()] == [4, 4, 0]
    assert calls.batches == [4], "small files share a batch"


def test_one_gzip_file_is_shared_in_large_batches_by_one_model(tmp_path, calls):
    texts = [f"Line {number}" for number in range(5000)]
    source = put(tmp_path / "in.gz", gzip.compress("\n".join(texts).encode()))
    label(
        [source],
        tmp_path / "out",
        options=["--direct_num_workers=2", "--direct_running_mode=multi_threading"],
    )
    assert [(row["source_line"], row["text"]) for row in rows(tmp_path / "out")] == list(enumerate(texts, 1))
    assert (calls.loads, sorted(calls.batches)) == (1, [904, 2048, 2048])


def test_files_are_named_as_in_a_shell(tmp_path):
    for name in "a[1].txt", "a1.txt", "day1/b.txt", "day2/deep/c.txt", "day2/.git/d":
        put(tmp_path / name, b"Hi")

    def found(*patterns):
        return [Path(file.path).name for file in storage.find_files(f"{tmp_path}/{own}" for own in patterns)]

    assert found("a[1].txt") == ["a[1].txt"]
    assert found("day*") == ["b.txt", "c.txt"]
    assert found("day2/", "*.txt", "day2/../a1.txt") == ["c.txt", "a1.txt", "a[1].txt"]
    assert found("day2/.git") == ["d"]


def test_other_files_are_never_touched(tmp_path, source, calls):
    label([source], tmp_path / "out")
    put(tmp_path / "mine/labelled/notes", b"Mine")
    before = contents(tmp_path)
    for folder in tmp_path / "out", tmp_path / "mine", tmp_path, source:
        with pytest.raises(RolecallError, match="new or empty folder"):
            label([source], folder)
    assert contents(tmp_path) == before


def test_a_cut_gzip_file_stops_the_run_before_any_labelling(tmp_path, source, calls):
    cut = put(tmp_path / "cut.gz", gzip.compress(b"Hi\n" * 9000)[:-9])
    with pytest.raises(RolecallError, match=r"cut\.gz: this is not a whole gzip file"):
        label([source, cut], tmp_path / "out")
    assert (entries(tmp_path / "out"), calls.batches) == ([], [])


def test_lines_that_a_runner_loses_are_noticed(tmp_path, source, calls, monkeypatch):
    read_block = blocks.read_block
    monkeypatch.setattr(blocks, "read_block", lambda path: read_block(path)[1:])
    with pytest.raises(RolecallError, match="has 2 lines, but the runner accounts for 1"):
        label([source], tmp_path / "out")
    assert entries(tmp_path / "out") == []


@pytest.mark.parametrize("remote", [False, True])
def test_a_run_killed_while_publishing_is_done_again(tmp_path, source, calls, bucket, monkeypatch, remote):
    out, rename = f"{bucket if remote else tmp_path}/out", FileSystems.rename

    def die_before_the_summary(sources, targets):
        if targets == [f"{out}/summary.json"]:
            raise KeyboardInterrupt
        rename(sources, targets)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(output, "_discard", lambda *paths: None)  # a killed process cleans nothing up
        patch.setattr(FileSystems, "rename", die_before_the_summary)
        label([put(tmp_path / "old.txt", b"Old\n" * 3000)], out)
    assert "summary.json" not in contents(out) and len(rows(out)) == 3000
    label([source], out)
    assert list(contents(out)) == ["labelled/0000000-0000000.jsonl", "rejects.jsonl", "summary.json"]
    assert places(rows(out)) == [("in.txt", 1), ("in.txt", 2)]


def test_two_runs_never_mix(tmp_path, source, calls, bucket):
    with output.drafting(str(tmp_path / "out")), pytest.raises(RolecallError, match="another run is writing"):
        label([source], tmp_path / "out")
    with output.drafting(out := f"{bucket}/out") as first:
        summary = label([source], out)
        with pytest.raises(RolecallError, match="another run took this folder"):
            output.publish(first, out, summary)
    assert len(rows(out)) == 2


def test_input_model_and_output_in_an_object_store(bucket, published):
    for name, content in contents(published).items():
        put(f"{bucket}/model/1/{name}", content)
    put(f"{bucket}/in/a.jsonl.gz", gzip.compress(b'{"id": "a", "text": "Mira sold the boat."}\noops'))
    with pytest.raises(RolecallError, match="one version's folder"):
        label([f"{bucket}/in"], f"{bucket}/out", f"{bucket}/model")
    label([f"{bucket}/in"], f"{bucket}/out", f"{bucket}/model/1")
    (result,) = rows(f"{bucket}/out")
    assert (result["id"], result["source_file"]) == ("a", f"{bucket}/in/a.jsonl.gz")
    assert result["tokens"] == ["Mira", "sold", "the", "boat", "."]
    assert places(rows(f"{bucket}/out", "rejects")) == [("a.jsonl.gz", 2)]


def test_every_runner_writes_the_same_bytes(tmp_path, published, trained, other_runners, monkeypatch):
    monkeypatch.setattr(blocks, "BUNDLE_BYTES", 1)
    lines = min(trained["examples"].path.glob("train-0*.jsonl")).read_bytes().splitlines()[:48]
    inputs = [put(tmp_path / f"{n}.jsonl", b"\n".join([*lines[n : n + 6], b"oops"])) for n in range(0, 48, 6)]
    label(inputs, tmp_path / "one", published)
    texts = [json.loads(line)["text"] for line in lines]
    expected = [parse.to_json()["predicates"] for parse in Labeler.load(published).label_texts(texts)]

    def spans(predicates):
        return [(p["text"], p["sense"], [(a["role"], a["text"]) for a in p["arguments"]]) for p in predicates]

    assert any(expected)
    assert [spans(row["predicates"]) for row in rows(tmp_path / "one")] == list(map(spans, expected))
    for name, options in other_runners.items():
        label(inputs, tmp_path / name, published, options)
        assert contents(tmp_path / name) == contents(tmp_path / "one"), name


def test_the_command(tmp_path, source, published, rolecall):
    options = "--model", published.parent, "--scheme", "FrameNet", "--direct_num_workers=1"
    status, printed, _ = rolecall(source, "--output", tmp_path / "out", *options)
    assert (status, printed.splitlines()[0]) == (0, "2 lines: 2 labelled, 0 blank, 0 rejected.")
    assert {row["scheme"] for row in rows(tmp_path / "out")} == {"framenet"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "missing.txt: there is no such file"),
        (["nope://bucket/a"], "Beam cannot open this address"),
        (["/dev/null"], "cannot share a pipe"),
        (["in.zip"], "Unpack or export it"),
        (["in.txt", "--direct_num_worker=2"], "Did you mean --direct_num_workers?"),
        (["in.txt", "--runner", "FnApiRunner"], "--name=value"),
        (["in.txt", "--model", "http://model.invalid"], "not a server"),
        (["in.txt", "--output", "in.txt/out"], "Not a directory"),
        (["in.txt", "--layout", "jsonl"], "Every record was rejected"),
        (["--direct_num_workers=2"], "INPUT..."),
    ],
)
def test_the_command_refuses(tmp_path, source, calls, rolecall, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    put(tmp_path / "model/saved_model.pb", b"")
    put(tmp_path / "in.zip", b"PK")
    status, _, complaint = rolecall("--output", "out", "--model", "model", *arguments)
    assert status == 1 and message in complaint and "Traceback" not in complaint


def test_the_stage(tmp_path, source, calls, caplog):
    made = {name: Artifact(tmp_path, name) for name in STAGE.inputs}
    config = load_config(values={"root": tmp_path / "runs", "bulk.inputs": str(tmp_path / "*.txt")})
    Evaluation(scores={}, refusal="It is worse.").save(tmp_path)
    assert run_stage(STAGE, load_config(values={"root": config.root}), made) is None and not caplog.text
    assert run_stage(STAGE, config, made) is None and "BulkInferrer: skipped. It is worse." in caplog.text
    Evaluation(scores={}).save(tmp_path)
    labels = run_stage(STAGE, config, made)
    assert len(rows(summarise({"labels": labels})["labels"])) == 2
    assert run_stage(STAGE, config, made).cached
    source.write_text("Other text.")
    assert [row["text"] for row in rows(run_stage(STAGE, config, made).path)] == ["Other text."]


def test_a_missing_input_is_refused_before_training(tmp_path):
    with pytest.raises(RolecallError, match=r"bulk\.inputs names .*none\*, which does not exist"):
        load_config(overrides=[f"bulk.inputs={tmp_path}/none*"])
