"""All that training needs to go on, in one file that is replaced whole or not at all."""

import json
import os
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:  # whoever catches the error below need not load a back end
    import keras

FORMAT_VERSION = 1


class NewerCheckpointError(Exception):
    """The file is whole, so it must not be written over as a damaged one is."""


def save_variables(path: Path, variables: Sequence["keras.Variable"], notes: Any = None) -> None:
    """`notes` is anything that JSON can hold."""
    arrays = [variable.numpy() for variable in variables]
    partial = path.with_suffix(".partial")
    with partial.open("wb") as stream:
        np.savez(stream, *arrays, notes=json.dumps(notes), format_version=FORMAT_VERSION)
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


def restore_variables(path: Path, variables: Sequence["keras.Variable"]) -> Any:
    """Assign what `save_variables` wrote to the same list of variables, and return its notes."""
    with np.load(path) as saved:
        if (version := int(saved.get("format_version", 1))) > FORMAT_VERSION:
            raise NewerCheckpointError(f"{path} has format {version}, and we read up to {FORMAT_VERSION}")
        for index, variable in enumerate(variables):
            variable.assign(saved[f"arr_{index}"])
        return json.loads(str(saved["notes"]))
