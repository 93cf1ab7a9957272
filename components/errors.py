"""The error that users can act on: the command line prints it without a traceback."""

import importlib
from os import PathLike
from types import ModuleType


class RolecallError(Exception):
    """The message names the cause and the remedy."""


def bad_input(path: str | PathLike[str], line: int | None, problem: str, remedy: str) -> RolecallError:
    """An error that points into a file; `line` counts from 1."""
    place = f"{path}:{line}" if line else f"{path}"
    return RolecallError(f"{place}: {problem}. {remedy}.")


def import_extra(module: str, extra: str) -> ModuleType:
    """Import a module that only one of our extras installs."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise RolecallError(
            f"This needs {error.name}, which is not installed. "
            f"In your Rolecall checkout, run: pip install '.[{extra}]'"
        ) from error
