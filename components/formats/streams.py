"""Text files, plain or gzipped: reading numbered lines, and replacing a file atomically."""

import gzip
import io
import os
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from components.errors import bad_input

MAX_LINE = 20_000_000  # characters
Line = tuple[int, str]  # its number from 1, and its text without white space at the ends


def is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def plain_name(path: Path) -> str:
    """The file's name without `.gz`."""
    return path.stem if is_gzip(path) else path.name


def stem(path: Path) -> str:
    """`train` for `train.conll.gz`."""
    return Path(plain_name(path)).stem


def read_lines(path: Path) -> Iterator[Line]:
    number = 0
    try:
        # Bad bytes become surrogates, so that the error can name their line.
        opener = gzip.open if is_gzip(path) else open
        with opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape") as stream:
            while line := stream.readline(MAX_LINE + 1):
                number += 1
                if len(line) > MAX_LINE:
                    problem = f"this line has over {MAX_LINE:,} characters"
                    raise bad_input(path, number, problem, "Split it into sentences")
                if b"\0" in line.encode():
                    raise UnicodeError
                yield number, line.strip().lstrip("\ufeff")  # `cat` leaves marks in mid-file
    except UnicodeError:
        remedy = "Save it as UTF-8; unpack an archive first; a gzip file's name must end in .gz"
        raise bad_input(path, number, "this is not UTF-8 text", remedy) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        remedy = "Fetch it again, or drop .gz from its name if it is plain text"
        raise bad_input(path, None, f"this is not a whole gzip file ({error})", remedy) from None
    except OSError as error:
        raise bad_input(path, None, f"cannot read it ({error.strerror})", "Check the path") from None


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
