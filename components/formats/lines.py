"""The one reader of lines: from plain or gzipped bytes, as they arrive, in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from components.errors import bad_input
from components.formats.streams import Opener, reading

MAX_LINE = 20_000_000  # characters
CHUNK = 1 << 16  # bytes
Line = tuple[int, str]  # its number from 1, and its text
# UTF-16's marks, the starts of gzip and zip, and UTF-16's zero bytes.
_NOT_TEXT = re.compile("^(\udcff\udcfe|\udcfe\udcff|\x1f\udc8b|PK\3\4)|\0.\0")
_BAD_BYTE = re.compile("[\ud800-\udfff]|\0.\0")


def line_batches(name: Path | str, opener: Opener | None = None) -> Iterator[list[str]]:
    """The lines that each read completes, without their endings.

    No line is refused here, so that a caller can refuse one and go on: bad bytes become surrogates,
    and a line over MAX_LINE is cut just past it.
    """
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8")("surrogateescape"), True)
    parts: list[str] = []  # of the line that has not ended yet
    size, skipping = 0, False
    for chunk in chain(_chunks(name, opener), [b""]):
        *ended, rest = decoder.decode(chunk, final=not chunk).split("\n")
        if ended:
            ended[:1] = [] if skipping else ["".join(parts) + ended[0]]
            parts, size, skipping = [], 0, False
        if not skipping:
            parts.append(rest)
            size += len(rest)
            # An endless line is not awaited. A mark does not count towards the limit.
            if size > MAX_LINE + 1 or (not chunk and "".join(parts).lstrip("\ufeff")):
                ended.append("".join(parts))
                parts, skipping = [], True
        # `cat` leaves byte order marks in mid-file.
        yield [line.removeprefix("\ufeff")[: MAX_LINE + 1] for line in ended]


def _chunks(name: Path | str, opener: Opener | None) -> Iterator[bytes]:
    with reading(name, opener) as stream:
        while chunk := stream.read1(CHUNK):
            yield chunk


def numbered_batches(name: Path | str, opener: Opener | None = None) -> Iterator[list[Line]]:
    """As `line_batches`, of a file whose first line does not show that none of it is UTF-8."""
    done = 0
    for batch in line_batches(name, opener):
        if batch and not done and _NOT_TEXT.search(batch[0]):
            remedy = "Save it as UTF-8; unpack an archive first; a gzip file's name must end in .gz"
            raise bad_input(name, 1, "this is not UTF-8 text, but UTF-16 or binary data", remedy)
        yield list(enumerate(batch, done + 1))
        done += len(batch)


def checked(name: Path | str, number: int | None, text: str, limit: int | None = None) -> str:
    """The text, if it is UTF-8 and has at most `limit` characters, by default MAX_LINE."""
    if len(text) > (limit := limit or MAX_LINE):
        raise bad_input(name, number, f"this text has over {limit:,} characters", "Split it into lines")
    if ("\0" in text or not text.isascii()) and _BAD_BYTE.search(text):
        raise bad_input(name, number, "this is not UTF-8 text", "Save it as UTF-8")
    return text


def unchecked_lines(path: Path) -> Iterator[Line]:
    """Lines without white space at their ends. One that was cut keeps it, to stay over the limit."""
    for number, text in chain.from_iterable(numbered_batches(path)):
        yield number, text if len(text) > MAX_LINE else text.strip()


def read_lines(path: Path) -> Iterator[Line]:
    """As `unchecked_lines`, up to the first bad one."""
    return ((number, checked(path, number, text)) for number, text in unchecked_lines(path))
