"""The lines of a text exactly as they stand, as soon as they arrive."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from components.errors import bad_input
from components.formats.streams import Line, is_gzip
from models.limits import MAX_CHARACTERS

STDIN = "<stdin>"
CHUNK = 1 << 18  # bytes
_NOT_UTF8 = re.compile("[\ud800-\udfff]|\0.\0")  # escaped bad bytes, or UTF-16, which decodes without any


def read_lines(path: Path | None) -> Iterator[Line | None]:
    """Lines of a file or of standard input. None means that the next may be long in coming."""
    name, number, rest = path or STDIN, 0, ""
    utf8 = codecs.getincrementaldecoder("utf-8-sig")("surrogateescape")
    decoder = io.IncrementalNewlineDecoder(utf8, translate=True)
    for chunk in _chunks(path):
        if chunk is None:
            yield None
            continue
        *lines, rest = (rest + decoder.decode(chunk, final=not chunk)).split("\n")
        if rest and (not chunk or len(rest) > MAX_CHARACTERS + 1):  # an endless line is not read to its end
            lines.append(rest)
        for line in lines:
            number += 1
            yield number, checked(name, number, line.removeprefix("\ufeff"))  # `cat` leaves marks in mid-file


def checked(name: Path | str, number: int | None, text: str) -> str:
    if _NOT_UTF8.search(text):
        remedy = "Save it as UTF-8; unpack an archive first; a gzip file's name must end in .gz"
        raise bad_input(name, number, "this is not UTF-8 text", remedy)
    if len(text) > MAX_CHARACTERS:
        problem = f"this text has over {MAX_CHARACTERS:,} characters"
        raise bad_input(name, number, problem, "Put its paragraphs on lines of their own")
    return text


def _chunks(path: Path | None) -> Iterator[bytes | None]:
    """Whatever has come so far, and at last an empty chunk."""
    try:
        opened = (gzip.open if is_gzip(path) else open)(path, "rb") if path else nullcontext(sys.stdin.buffer)
        stream: Any  # buffered, which the type of standard input does not say
        with opened as stream:
            waits = not (path.is_file() if path else stream.seekable() and not stream.isatty())
            while chunk := stream.read1(CHUNK):
                yield chunk
                if waits:
                    yield None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        remedy = "Fetch it again, or drop .gz from its name if it is plain text"
        raise bad_input(path or STDIN, None, f"this is not a whole gzip file ({error})", remedy) from None
    except OSError as error:
        raise bad_input(path or STDIN, None, f"cannot read it ({error.strerror})", "Check the path") from None
    yield b""
