"""Beam's options, and what comes back from workers, on one process, on several and on a job service."""

import errno
import os
import re
import signal
import socket
from pathlib import Path

import apache_beam as beam
import pytest
from apache_beam.io.filesystems import FileSystems

from components.beam import running, spread
from components.beam_options import PARALLEL_FROM_BYTES, options_for
from components.errors import RolecallError
from pipeline.config import load_config
from pipeline.local_run import run_pipeline


def run(work, options):
    with running(options) as pipeline:
        _ = spread(pipeline, "One", [1]) | beam.Map(work)


def chosen(*arguments, size=0):
    return options_for(arguments, size).get_all_options(drop_default=True)


def test_local_defaults_stay_local(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(4), raising=False)
    several = {"runner": "FnApiRunner", "direct_running_mode": "multi_processing", "direct_num_workers": 4}
    assert chosen() == chosen("--direct_num_workers=1", size=PARALLEL_FROM_BYTES) == {"runner": "FnApiRunner"}
    assert chosen(size=PARALLEL_FROM_BYTES) == chosen("--direct_num_workers=4") == several
    assert chosen("--runner=FlinkRunner", size=PARALLEL_FROM_BYTES) == {"runner": "FlinkRunner"}


def test_a_job_service_may_have_options_of_its_own(caplog):
    chosen("--runner=FlinkRunner", "--checkpointing_interval=9")
    assert "Left to the job service, which drops what it does not know: --checkpointing_i" in caplog.text


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--runer=FlinkRunner", "Did you mean --runner?"),
        ("direct_num_workers=2", "no option direct_num_workers"),
        ("--direct_num_workers=many", "invalid int value"),
        ("--direct_num_workers=-1", "below 0"),
        ("--runner=Nope", "Unexpected pipeline runner"),
        ("--runner=DaskRunner", "drops branches"),
    ],
)
def test_bad_options_are_refused(option, message):
    with pytest.raises(RolecallError, match=message):
        run(str, [option])


def test_a_silent_job_service():
    with socket.socket() as unused, pytest.raises(RolecallError, match="does not answer"):
        unused.bind(("127.0.0.1", 0))
        endpoint = f"--job_endpoint=127.0.0.1:{unused.getsockname()[1]}"
        run(
            str,
            ["--runner=PortableRunner", endpoint, "--environment_type=LOOPBACK", "--job_server_timeout=1"],
        )


@pytest.mark.parametrize("runner", ["one", "processes", "portable"])
def test_a_worker_has_the_options_and_its_error_is_one_message(other_runners, runner, capfd):
    def fail(_):
        region = FileSystems._pipeline_options.get_all_options()["s3_region_name"]
        raise RolecallError(f"a.txt:3: not in\n  {region}. Mend it.")

    with pytest.raises(RolecallError) as caught:
        run(fail, [*other_runners.get(runner, []), "--s3_region_name=north"])
    assert str(caught.value) == "a.txt:3: not in\n  north. Mend it."
    assert not re.search("Traceback|INFO", capfd.readouterr().err)


def test_a_full_disk_in_a_worker_stays_an_os_error():
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match=r"No space left on device$") as caught:
        run(fail, [])
    assert caught.value.errno == errno.ENOSPC


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")  # Beam's own threads
def test_a_killed_worker_ends_the_run():
    tester = os.getpid()

    def die(_):
        assert os.getpid() != tester
        os.kill(os.getpid(), signal.SIGKILL)

    with pytest.raises(RolecallError, match="worker process died"):
        run(die, ["--direct_running_mode=multi_processing"])


def test_examples_and_statistics_are_the_same_on_every_runner(tmp_path, other_runners):
    starter = Path(__file__).parents[3] / "components/corpora/starter"
    data = {"data.corpus": "framenet-starter", "data.train": [starter / "train.jsonl", starter / "dev.jsonl"]}
    digests = []
    for name, options in {"one": [], **other_runners}.items():
        config = load_config(values=data | {"root": tmp_path / name, "beam_options": options})
        digests.append({name: own.digest for name, own in run_pipeline(config, "StatisticsGen").items()})
    assert list(digests[0]) == ["examples", "statistics"]
    assert digests == [digests[0]] * 3
