"""BulkInferrer's settings. Importing this does not load Beam."""

import glob
import os
from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator

from components.annotations import Scheme
from components.settings import Names
from models.spec import Settings

Layout = Literal["text", "jsonl"]


def is_remote(path: str) -> bool:
    return "://" in path


def absolute(path: str) -> str:
    """A name that means the same to a worker in another folder."""
    return path if is_remote(path) else str(Path(os.path.expanduser(path)).absolute())  # noqa: PTH111


class BulkSettings(Settings):
    """Text to label with the new model. Without inputs, BulkInferrer does not run."""

    inputs: Names = Field(
        default=(), description="Text or JSON Lines files, folders or globs; `gs://` or `s3://` too."
    )
    scheme: Scheme | None = Field(default=None, description="By default PropBank, if the model has it.")
    layout: Layout | None = Field(
        default=None, description="By default, told from each file's name and first line."
    )
    text_field: str = Field(default="text", description="The field of a JSON record that holds its text.")

    @field_validator("inputs")
    @classmethod
    def _absolute(cls, paths: tuple[str, ...]) -> tuple[str, ...]:
        if not all(path.strip() for path in paths):
            raise ValueError("an input's name is empty")
        return tuple(map(absolute, paths))

    def missing(self) -> list[str]:
        """The local inputs that match nothing."""
        local = [path for path in self.inputs if not is_remote(path) and not Path(path).exists()]
        return [path for path in local if not any(glob.iglob(path, recursive=True))]  # noqa: PTH207
