"""The error that users can act on: the command line prints it without a traceback."""

import importlib
import shlex
import sys
from importlib import metadata, util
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
            f"This needs {error.name}, of the `{extra}` extra, which is not installed. "
            f"Run: {_install_command(extra)}"
        ) from error


def _install_command(extra: str) -> str:
    """Names the extra's own packages: there may be no checkout, and `rolecall` on PyPI would not be ours."""
    try:
        listed = [line.partition("; ") for line in metadata.requires("rolecall") or ()]
    except metadata.PackageNotFoundError:  # a checkout that was never installed
        listed = []
    packages = [package for package, _, marker in listed if marker == f"extra == '{extra}'"]
    pip, uv = [sys.executable, "-m", "pip", "install"], ["uv", "pip", "install", "--python", sys.executable]
    # uv makes environments without pip.
    return shlex.join([*(pip if util.find_spec("pip") else uv), *(packages or [f".[{extra}]"])])
