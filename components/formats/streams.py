"""Text files, plain or gzipped: their names, and replacing one atomically."""

import gzip
import io
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from components.errors import bad_input


def is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def plain_name(path: Path) -> str:
    """The file's name without `.gz`."""
    return path.stem if is_gzip(path) else path.name


def stem(path: Path) -> str:
    """`train` for `train.conll.gz`."""
    return Path(plain_name(path)).stem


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
