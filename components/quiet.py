"""Importing TensorFlow without the notices that its C++ side writes before any log level applies."""

import gc
import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType


def import_quietly(module: str) -> ModuleType:
    """Import a module that may load TensorFlow. With TF_CPP_MIN_LOG_LEVEL=0, users see it all."""
    # Other levels say nothing of the user: TensorFlow sets 1 itself, and child processes inherit that.
    if os.environ.get("TF_CPP_MIN_LOG_LEVEL") == "0" or "tensorflow" in sys.modules:
        return importlib.import_module(module)
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    standard_error = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        with _without_collection():
            return importlib.import_module(module)
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)


@contextmanager
def _without_collection() -> Iterator[None]:
    """TensorFlow makes a million objects that last, and each pass over them takes a quarter of a second.

    They are left out of later passes too if the program has frozen its own, as our commands do.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_freeze_count():
            gc.freeze()
        if was_on:
            gc.enable()
