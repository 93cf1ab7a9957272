"""Text files, plain or gzipped: their names, opening one, and replacing one atomically."""

import gzip
import io
import os
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, TextIO

from components.errors import bad_input

Opener = Callable[[], AbstractContextManager[Any]]  # gives a buffered stream of the bytes as stored


def is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def plain_name(path: Path) -> str:
    """The file's name without `.gz`."""
    return path.stem if is_gzip(path) else path.name


def stem(path: Path) -> str:
    """`train` for `train.conll.gz`."""
    return Path(plain_name(path)).stem


@contextmanager
def reading(name: Path | str, opener: Opener | None = None) -> Iterator[Any]:
    """A buffered stream of a file's bytes, unzipped. `opener` stands in where `name` is no local path."""
    try:
        with opener() if opener else Path(name).open("rb") as stored:
            yield gzip.GzipFile(mode="rb", fileobj=stored) if is_gzip(Path(name)) else stored
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        remedy = "Fetch it again, or drop .gz from its name if it is plain text"
        raise bad_input(name, None, f"this is not a whole gzip file ({error})", remedy) from None
    except OSError as error:
        raise bad_input(name, None, f"cannot read it ({error.strerror or error})", "Check the path") from None


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A stream whose text becomes `path` when the block succeeds. Equal text gives equal bytes."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise bad_input(path, None, "this is not a regular file", "Name a file to write")
    draft = target.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as raw:
                binary = gzip.GzipFile("", "wb", 4, raw, mtime=0) if is_gzip(path) else raw
                with io.TextIOWrapper(binary, encoding="utf-8", newline="\n") as stream:
                    yield stream
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise bad_input(path, None, f"cannot write it ({error.strerror})", "Choose another place") from None
