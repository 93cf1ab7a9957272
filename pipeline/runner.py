"""Running one stage through the cache. `local_run` and Airflow's tasks both call this."""

import errno
import inspect
import logging
import time
from dataclasses import replace

from components.errors import RolecallError
from components.processor import keep_ops_on_their_threads
from components.quiet import import_quietly
from models.checkpoint import NewerCheckpointError
from pipeline.artifacts import Artifact, Slot, in_use
from pipeline.config import Config
from pipeline.fingerprints import code_fingerprint, fingerprint
from pipeline.stages import STAGES, Inputs, Stage

log = logging.getLogger(__name__)


def run_stage(stage: Stage, config: Config, made: Inputs) -> Artifact | None:
    """`made` holds earlier stages' artifacts by their output names. None means that the stage was skipped."""
    if not stage.wanted(config):
        return None
    inputs = {name: made[name] for name in stage.inputs if name in made}
    for maker in STAGES:
        # A scheduler's user can skip any task, and the work would take that for a stage not wanted.
        if maker.output in stage.inputs and maker.output not in made and maker.wanted(config):
            raise RolecallError(f"{stage.name} needs the result of {maker.name}. Run that stage first.")
    if reason := stage.skip_reason(config, inputs):
        log.warning("%s: skipped. %s", stage.name, reason)
        return None
    if not config.features.encoder and config.network.tagger != "cnn":
        keep_ops_on_their_threads()
    try:
        with in_use(made.values()):
            return _cached_or_made(stage, config, inputs)
    except NewerCheckpointError as error:
        raise RolecallError(f"{error}. Upgrade Rolecall, or use another --root.") from None
    except OSError as error:
        remedy = "Free some space" if error.errno == errno.ENOSPC else "Mend that"
        raise RolecallError(
            f"{stage.name} stopped: {error}. {remedy} and run the same command again; finished work is kept."
        ) from error


def _cached_or_made(stage: Stage, config: Config, inputs: Inputs) -> Artifact:
    settings = {name: getattr(config, name) for name in stage.settings}
    found = stage.finds(config, inputs)
    provenance = {
        "stage": stage.name,
        "inputs": {name: artifact.digest for name, artifact in inputs.items()},
        "parameters": {name: section.model_dump(mode="json") for name, section in settings.items()},
        "outside": fingerprint(found),
        "code": code_fingerprint(stage.module),
    }
    slot = Slot(config.root, stage.name, fingerprint(provenance)[:20])
    with slot.locked():
        if (artifact := slot.find()) and stage.still_holds(artifact.path):
            log.info("%s: from the cache", stage.name)
            return artifact
        log.info("%s: running", stage.name)
        started = time.monotonic()
        work = import_quietly(stage.module).run
        paths = {name: inputs[name].path if name in inputs else None for name in stage.inputs}
        offered = paths | settings | found
        offered |= {"beam_options": config.beam_options, "scratch": slot.scratch}
        # The preset is for `rolecall runs` to show. It is no part of the key.
        with slot.writing(provenance | {"preset": config.preset}) as output:
            work(output, **{name: offered[name] for name in list(inspect.signature(work).parameters)[1:]})
        log.info("%s: done in %.0f s", stage.name, time.monotonic() - started)
        if not (artifact := slot.find()):
            raise RolecallError(f"{slot.path} changed as it was written. Check the disk, and run again.")
        return replace(artifact, cached=False)
