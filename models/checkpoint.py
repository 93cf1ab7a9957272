"""All that training needs to go on, in one file that is replaced whole or not at all."""

import json
import os
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import keras
import numpy as np


def save_variables(path: Path, variables: Sequence[keras.Variable], notes: Any = None) -> None:
    """`notes` is anything that JSON can hold."""
    partial = path.with_suffix(".partial")
    with partial.open("wb") as stream:
        np.savez(stream, *(variable.numpy() for variable in variables), notes=json.dumps(notes))
        stream.flush()
        os.fsync(stream.fileno())
    partial.replace(path)


def is_whole(path: Path) -> bool:
    """Whether the file is there and every array in it matches its checksum."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (OSError, EOFError, zipfile.BadZipFile):
        return False


def restore_variables(path: Path, variables: Sequence[keras.Variable]) -> Any:
    """Assign what `save_variables` wrote to the same list of variables, and return its notes."""
    with np.load(path) as saved:
        for index, variable in enumerate(variables):
            variable.assign(saved[f"arr_{index}"])
        return json.loads(str(saved["notes"]))
