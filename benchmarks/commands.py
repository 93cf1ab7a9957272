"""Running the real commands, and watching their output and memory."""

import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from components.errors import RolecallError

Command = Sequence[str | Path]
ROLECALL = (sys.executable, "-c", "from pipeline.cli import main; main()")
SAMPLE_SECONDS = 0.1


def line_times(command: Command) -> list[float]:
    """The seconds from the start until each line of standard output."""
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        times = [time.perf_counter() - started for _ in process.stdout or ()]
    _check(command, process.returncode)
    return times


def peak_memory(command: Command) -> int:
    """The largest sum of resident bytes over the command and all the processes below it."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(own.memory_info().rss for own in [process, *process.children(True)]))
        time.sleep(SAMPLE_SECONDS)
    _check(command, process.returncode)
    return peak


def _check(command: Command, status: int) -> None:
    if status:
        raise RolecallError(f"{' '.join(map(str, command))} ended with status {status}. See its message.")
