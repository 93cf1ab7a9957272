"""Importing TensorFlow without the notices that its C++ side writes before any log level applies."""

import gc
import importlib
import os
import sys
from pathlib import Path
from types import ModuleType

from components.collector import without_collection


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
        with without_collection():
            imported = importlib.import_module(module)
            if gc.get_freeze_count():  # the program has frozen its own objects, as our commands do
                gc.freeze()
            return imported
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
