"""How a contestant is timed: alone in a fresh process, and by its fastest pass."""

import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar
from unittest.mock import patch

from components.errors import import_extra
from components.processor import keep_ops_on_their_threads
from components.quiet import import_quietly

Result = TypeVar("Result")
PASSES = 3
ENOUGH_SECONDS = 6  # no further pass begins after this long


def isolated(function: str, *arguments: Any) -> Any:
    """Call `package.module.function` of the benchmarks in a process that shares no thread pool."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_call, function, *arguments).result()


def on_single_threads(function: str, *arguments: Any) -> Any:
    """As `isolated`, with TensorFlow's threads as the pipeline sets them for a network of small ops."""
    with patch.dict(os.environ):
        keep_ops_on_their_threads()
        return isolated(function, *arguments)


def _call(function: str, *arguments: Any) -> Any:
    module, _, name = f"benchmarks.{function}".rpartition(".")
    try:
        import_quietly(module)
    except ModuleNotFoundError as error:
        import_extra(error.name or module, "benchmarks")
    return getattr(import_quietly(module), name)(*arguments)


def fastest(work: Callable[[], Result], passes: int = PASSES) -> tuple[float, Result]:
    """The seconds of the fastest pass, and what the last one returned."""
    seconds: list[float] = []
    while len(seconds) < passes and sum(seconds) < ENOUGH_SECONDS:
        started = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - started)
    return min(seconds), result


def without_start_up(whole: float, start_up: float) -> float:
    """On a tiny input, noise can outweigh the work; then it all counts."""
    return whole - start_up if whole > start_up else whole
