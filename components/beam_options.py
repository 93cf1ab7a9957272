"""Beam's options: checked, and given our defaults where the work stays on this machine."""

import argparse
import difflib
import logging
import re
from collections.abc import Sequence

from apache_beam.io.filesystems import FileSystems
from apache_beam.options.pipeline_options import PipelineOptions, WorkerOptions

from components.errors import RolecallError
from components.processor import cores

# Under this much input, starting worker processes takes longer than the work.
PARALLEL_FROM_BYTES = 32_000_000
log = logging.getLogger(__name__)


def options_for(arguments: Sequence[str], input_bytes: int = 0) -> PipelineOptions:
    """The checked options, with our defaults. From here on, Beam's file systems use them too."""
    given = _parse(arguments)
    # Beam's default runner downloads a binary at run time.
    defaults = [] if given.runner else ["--runner=FnApiRunner"]
    if is_local(given.runner):
        workers = min(cores(), 8) if input_bytes >= PARALLEL_FROM_BYTES else 1
        workers = workers if given.direct_num_workers is None else given.direct_num_workers
        if workers != 1:  # in Beam's own default mode, workers only take turns
            defaults += ["--direct_running_mode=multi_processing", f"--direct_num_workers={workers}"]
    options = PipelineOptions([*defaults, *arguments])
    FileSystems.set_options(options)
    return options


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Beam itself drops an unknown option, and ends the process over a bad value."""
    parsers: list[argparse.ArgumentParser] = []
    known = PipelineOptions([]).get_all_options(add_extra_args_fn=parsers.append)
    parsers[0].exit_on_error = False
    try:
        given, unknown = parsers[0].parse_known_args(arguments, argparse.Namespace(direct_num_workers=None))
    except argparse.ArgumentError as error:
        raise RolecallError(f"Beam's {error}. Write each of its options as --name=value.") from None
    runner = (given.runner or "").lower()
    if "dask" in runner:
        raise RolecallError("Beam's DaskRunner drops branches of a pipeline without a word. Choose another.")
    if (given.direct_num_workers or 0) < 0:
        raise RolecallError(
            "--direct_num_workers is below 0. Give a number of processes, or 0 for one a core."
        )
    if unknown and re.search("portable|flink|spark", runner):
        log.warning("Left to the job service, which drops what it does not know: %s", " ".join(unknown))
    elif unknown:
        name = unknown[0].partition("=")[0]
        close = difflib.get_close_matches(name.lstrip("-"), known, 1, 0.75)
        remedy = (
            f"Did you mean --{close[0]}?" if close else "Check its spelling, and write it as --name=value."
        )
        raise RolecallError(f"There is no option {name}, in Rolecall or in Beam. {remedy}")
    return given


def wants_worker_output(options: PipelineOptions) -> bool:
    """Unless asked, hide it: a worker prints the traceback of any error, which also comes back to us."""
    return bool(options.view_as(WorkerOptions).default_sdk_harness_log_level)


def is_local(runner: str | None) -> bool:
    return not runner or "fnapi" in runner.lower()
