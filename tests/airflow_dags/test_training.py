"""The DAG, run by Airflow itself. Always in a child process: importing Airflow takes over logging."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest

from airflow_dags import WORKDIR
from airflow_dags.local_airflow import environment
from components import publishing
from components.evaluation import Evaluation
from pipeline.stages import STAGES

pytestmark = pytest.mark.skipif(not find_spec("airflow"), reason="needs the airflow extra")
CHECKOUT = Path(__file__).resolve().parents[2]


class Airflow:
    """Set up as the launcher does it. Its current folder is not the one that paths start from."""

    def __init__(self, folder):
        self.home, self.workdir = folder / "home", folder / "work"
        self.home.mkdir()
        self.workdir.mkdir()
        self.env = environment(self.home) | {WORKDIR: str(self.workdir), "PYTHONPATH": str(CHECKOUT)}

    def python(self, *arguments, cwd=None, status=0, **env):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, env=self.env | env, cwd=cwd or self.home, capture_output=True, text=True, timeout=1800
        )
        assert done.returncode == status, done.stdout[-6000:] + done.stderr[-3000:]
        return done.stdout

    def dags_test(self, conf, **options):
        """The log, and each task's state and number of tries."""
        log = self.python("-m", "airflow", "dags", "test", "rolecall", "--conf", json.dumps(conf), **options)
        tasks = self.last_run("task_id, state, try_number from task_instance t")
        return log, {name: (state, tries) for name, state, tries in tasks}

    def last_run(self, query):
        newest = "select run_id from dag_run order by id desc limit 1"
        with closing(sqlite3.connect(self.home / "airflow.db")) as database:
            return database.execute(f"select {query} where working_set and t.run_id = ({newest})").fetchall()

    def xcom(self):
        rows = self.last_run("task_id, value from task_instance t join xcom_v2 on task_instance_id = t.id")
        return {name: json.loads(value) for name, value in rows}


@pytest.fixture(scope="module")
def airflow(tmp_path_factory):
    airflow = Airflow(tmp_path_factory.mktemp("airflow"))
    airflow.python("-m", "airflow", "db", "migrate")
    return airflow


@pytest.fixture(scope="module")
def first_run(airflow, tiny):
    (airflow.workdir / "team.yaml").write_text("name: nightly\n")
    _, tasks = airflow.dags_test({"corpus": ["starter"], "config": "team.yaml", "overrides": tiny})
    return tasks, airflow.xcom()


def test_airflow_publishes_and_local_run_finds_every_stage_in_the_cache(airflow, first_run, tiny):
    tasks, xcom = first_run
    assert tasks.keys() == {stage.name for stage in STAGES}
    assert tasks["Pusher"] == ("success", 1)
    for name, reference in xcom.items():
        assert reference.keys() == {"path", "digest", "cached", "settings"}
        assert Path(reference["path"]).parent == airflow.workdir / "runs" / "artifacts" / name
        assert not reference["cached"]
    options = ["--config", "team.yaml", "--json", "--set", *tiny]
    summary = json.loads(airflow.python("-m", "pipeline.local_run", *options, cwd=airflow.workdir))
    assert summary["cached"] == dict.fromkeys(xcom, True)
    assert Path(summary["model"]) == airflow.workdir / "runs" / "serving" / "nightly" / "1"


def test_a_refused_model_skips_pusher_and_the_log_says_why(airflow, first_run, tiny):
    log, tasks = airflow.dags_test({"config": "team.yaml", "overrides": [*tiny, "evaluation.min_f1=100"]})
    xcom = airflow.xcom()
    assert xcom["Trainer"]["cached"]
    assert tasks["Pusher"] == ("skipped", 1)
    refusal = Evaluation.load(Path(xcom["Evaluator"]["path"])).refusal
    assert f"Pusher: skipped. {refusal}" in log.partition("starting task_id=Pusher")[2]
    assert [path.name for path in publishing.versions(airflow.workdir / "runs/serving/nightly")] == ["1"]


# Stages that go wrong, under the real DAG file and the real runner.
TROUBLED_DAG = """
import datetime, errno, sys, types
import pipeline.stages
from airflow_dags.failures import RETRIES
from components.errors import RolecallError

def first_time(scratch):
    return not scratch.exists() and not scratch.mkdir()

def full_disk(output, scratch):
    if first_time(scratch):
        raise OSError(errno.ENOSPC, "No space left on device")

def offline(output, scratch):
    try:
        if first_time(scratch):
            raise ConnectionResetError
    except OSError:
        raise RolecallError("Cannot download it.") from None

def bad_data(output):
    try:
        open("absent.conll")
    except OSError:
        raise RolecallError("absent.conll: cannot read it.") from None

def stage(name, run=lambda output: None, **more):
    sys.modules[name] = types.SimpleNamespace(run=run, __spec__=None)
    return pipeline.stages.Stage(name, name, name.lower(), **more)

pipeline.stages.STAGES = (
    stage("FullDisk", full_disk),
    stage("Offline", offline),
    stage("BadData", bad_data),
    stage("AfterBadData", inputs=("baddata",)),
    stage("Idle", skip_reason=lambda config, inputs: "It has no input."),
    stage("Unwanted", wanted=lambda config: False),
)
RETRIES["retry_delay"] = datetime.timedelta(0)
from airflow_dags.training import dag
"""


def test_only_failures_that_may_pass_are_retried_and_none_prints_a_traceback(airflow, tmp_path):
    (tmp_path / "troubled.py").write_text(TROUBLED_DAG)
    log, tasks = airflow.dags_test({"root": "troubled"}, status=1, AIRFLOW__CORE__DAGS_FOLDER=str(tmp_path))
    assert tasks == {
        "FullDisk": ("success", 2),
        "Offline": ("success", 2),
        "BadData": ("failed", 1),
        "AfterBadData": ("upstream_failed", 0),
        "Idle": ("skipped", 1),
        "Unwanted": ("skipped", 1),
    }
    for message in ("Free some space", "absent.conll: cannot read it.", "Idle: skipped. It has no input."):
        assert message in log
    assert "Unwanted: skipped. The settings give it nothing to do." in log
    assert "Traceback" not in log.partition("DagRun Finished")[0]


PARSE = """
import json, sys
from airflow.dag_processing.dagbag import DagBag
from airflow.sdk.exceptions import ParamValidationError

bag = DagBag(sys.argv[1])
dag = bag.dags["rolecall"]

def accepted(name, value):
    try:
        dag.params.get_param(name).resolve(value)
    except ParamValidationError:
        return False
    return True

print(json.dumps({
    "errors": bag.import_errors,
    "files": len(bag.dagbag_stats),
    "heavy": sorted({"tensorflow", "keras", "jax", "apache_beam"} & sys.modules.keys()),
    "upstream": {task.task_id: sorted(task.upstream_task_ids) for task in dag.tasks},
    "accepted": [accepted(*pair) for pair in json.loads(sys.argv[2])],
}))
"""


def test_the_printed_folder_parses_lightly_into_the_stage_graph_with_a_typed_form(airflow):
    good = [("preset", "dnc"), ("preset", None), ("corpus", ["framenet-1.7"]), ("overrides", ["a=1", ""])]
    bad = [("preset", "nope"), ("corpus", ["nope"]), ("train", "a"), ("overrides", ["epochs"]), ("root", 1)]
    folder = airflow.python("-m", "airflow_dags").strip()
    parsed = json.loads(airflow.python("-c", PARSE, folder, json.dumps(good + bad)).splitlines()[-1])
    maker = {stage.output: stage.name for stage in STAGES}
    assert parsed == {
        "errors": {},
        "files": 1,
        "heavy": [],
        "upstream": {stage.name: sorted(maker[name] for name in stage.inputs) for stage in STAGES},
        "accepted": [True] * len(good) + [False] * len(bad),
    }


GUARDS = """
import os, sys
from airflow_dags.failures import BadInputExit
from airflow_dags.parameters import configure
from airflow_dags.training import STAGES, run_task
from pipeline.fingerprints import fingerprint

print("train:", *configure({"train": [" a.conll\\r", ""], "root": "", "overrides": [" "]}).data.train)
os.chdir(os.environ["ROLECALL_WORKDIR"])
gone = {"path": "/absent/examples", "digest": "", "settings": fingerprint(configure({}))}
for params in ({"presets": "dnc"}, {"overrides": ["training.epoch=1"]}, {"preset": "dnc"}, {}):
    try:
        run_task(STAGES[1], params, {"examples": gone})
    except BadInputExit:
        continue
    sys.exit(f"{params} was let through")
"""


def test_mistakes_that_the_form_cannot_see_fail_for_good_with_their_cause(airflow):
    log = airflow.python("-c", GUARDS)
    assert f"train: {airflow.home / 'a.conll'}\n" in log
    assert "There is no parameter 'presets'" in log
    assert "Did you mean training.epochs?" in log
    assert "The settings changed during this run" in log
    assert "/absent/examples is not there" in log
