"""The Airflow DAG `rolecall`: one task for each stage of `pipeline.stages`."""

import logging
import os
from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path
from typing import Any, TypedDict

from airflow.sdk import DAG, task
from airflow.sdk.exceptions import AirflowSkipException

from airflow_dags import WORKDIR
from airflow_dags.failures import RETRIES, reporting_to_airflow
from airflow_dags.parameters import FORM, configure
from components.errors import RolecallError
from pipeline.artifacts import Artifact
from pipeline.fingerprints import fingerprint
from pipeline.runner import run_stage
from pipeline.stages import STAGES, Stage

log = logging.getLogger(__name__)


class Reference(TypedDict):
    """An artifact in XCom."""

    path: str
    digest: str
    cached: bool
    settings: str  # the fingerprint of the configuration that its task read


def run_task(stage: Stage, params: Mapping[str, Any], inputs: Mapping[str, Reference]) -> Reference:
    logging.getLogger("apache_beam").setLevel(logging.WARNING)
    with reporting_to_airflow(), chdir(_working_folder()):
        config = configure(params)
        settings = fingerprint(config)
        # Each task reads the YAML file anew, and a model card must not name settings that it never had.
        if any(reference["settings"] != settings for reference in inputs.values()):
            raise RolecallError(
                "The settings changed during this run. Trigger a new one; finished work is kept."
            )
        made = {name: Artifact(Path(own["path"]), own["digest"]) for name, own in inputs.items()}
        if gone := [artifact.path for artifact in made.values() if not artifact.path.is_dir()]:
            raise RolecallError(f"{gone[0]} is not there. Give all workers one root, and trigger a new run.")
        artifact = run_stage(stage, config, made)
    if artifact is None:
        if not stage.wanted(config):  # any other reason, run_stage has logged
            log.info("%s: skipped. The settings give it nothing to do.", stage.name)
        raise AirflowSkipException
    return Reference(
        path=str(artifact.path), digest=artifact.digest, cached=artifact.cached, settings=settings
    )


def _working_folder() -> Path:
    folder = Path(os.environ.get(WORKDIR) or os.environ.get("AIRFLOW_HOME", "~/airflow")).expanduser()
    if not (folder.is_absolute() and folder.is_dir()):
        raise RolecallError(f"Tasks cannot work in {folder}. Set {WORKDIR} to a folder's absolute path.")
    log.info("Relative paths start from %s", folder)
    return folder


def _add_task(stage: Stage, outputs: Mapping[str, Any]) -> Any:
    # A stage that is not wanted is skipped, and those after it go on without its artifact.
    @task(task_id=stage.name, multiple_outputs=False, trigger_rule="none_failed", **RETRIES)
    def work(inputs: Mapping[str, Reference | None], params: Any = None) -> Reference:
        return run_task(stage, params, {name: own for name, own in inputs.items() if own})

    return work({name: outputs[name] for name in stage.inputs})


with DAG(
    "rolecall",
    description="Train, evaluate, export and publish a semantic role labeller.",
    schedule=None,
    params=FORM,
    is_paused_upon_creation=False,
    max_active_runs=1,  # two runs would compete for the processor, and for the next version of one model
) as dag:
    outputs: dict[str, Any] = {}
    for stage in STAGES:
        outputs[stage.output] = _add_task(stage, outputs)
