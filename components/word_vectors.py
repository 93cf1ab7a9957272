"""Reading pretrained word vectors: GloVe text, and word2vec text or binary, plain or gzipped."""

import re
from collections.abc import Container, Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from components.errors import bad_input
from components.formats.lines import MAX_LINE, checked, numbered_batches
from components.formats.streams import plain_name, reading

VECTORS_FILE = "vectors.npy"  # the chosen rows, in the tensors artifact
PRETRAINED_FILE = "word2vec.bin"  # VectorTrainer's artifact
# Files differ in scale by orders of magnitude; this is about GloVe's, which the presets are tuned for.
ROOT_MEAN_SQUARE = 0.4
_Row = tuple[int | None, str, bytes]  # its line, its word and its numbers
_CUT_SHORT = "this file ends before its last vector"
_FORMAT = (
    "Each line must hold a word and its numbers, as GloVe and word2vec write them; name a binary file .bin"
)


def read_vectors(path: Path, first: int, wanted: Container[str]) -> tuple[list[str], np.ndarray]:
    """The `first` words of the file and any later ones that are `wanted`, with their rescaled vectors."""
    rows: dict[str, np.ndarray] = {}
    binary = plain_name(path).lower().endswith(".bin")
    foreign = broken = 0
    for line, word, numbers in (_binary_rows if binary else _text_rows)(path):
        foreign += not word.isascii()
        if "\ufffd" in word:
            broken += 1
        elif word and word not in rows and (len(rows) < first or word in wanted):
            rows[word] = _vector(path, line, numbers, binary)
    if 2 * broken > foreign:  # a few are no fault: word2vec cuts long words in mid-letter
        raise bad_input(path, None, "its words are not UTF-8 text", "Save it as UTF-8")
    if not rows:
        raise bad_input(path, None, "this file holds no vectors", _FORMAT)
    table = np.stack(list(rows.values()))
    return list(rows), table * (ROOT_MEAN_SQUARE / max(float(np.sqrt(np.mean(table**2))), 1e-12))


def _vector(path: Path, line: int | None, numbers: bytes, binary: bool) -> np.ndarray:
    try:
        vector = np.frombuffer(numbers, "<f4") if binary else np.array(numbers.split(), np.float32)
    except ValueError as error:
        raise bad_input(path, line, f"this vector is not all numbers ({error})", _FORMAT) from None
    if not np.isfinite(vector).all():
        raise bad_input(path, line, "this vector holds NaN or infinity", "Remove its word")
    return vector


def _text_rows(path: Path) -> Iterator[_Row]:
    width = missing = 0
    for line, text in chain.from_iterable(numbered_batches(path)):
        if len(text) > MAX_LINE:
            checked(path, line, text)
        # As bytes, since only ASCII spaces separate: a word may hold others.
        fields = text.encode(errors="surrogateescape").split()
        if not fields or (text[0] == "#" and not _is_number(fields[-1])):  # `#` is also a word
            continue
        if text[0] == " " and len(fields) == width:  # the word was a space or a byte order mark
            fields.insert(0, b"")
        if not width:
            if len(fields) == 2 and all(field.isdigit() for field in fields):  # word2vec's rows and width
                missing, width = map(int, fields)
                continue
            if not (len(fields) > 1 and _is_number(fields[-1])):
                raise bad_input(path, line, "this line is not a word and its vector", _FORMAT)
            width = len(fields) - 1
        # A few of GloVe's words contain spaces. A number there means that the row is too wide.
        if len(fields) <= width or (len(fields) > width + 1 and _is_number(fields[-width - 1], b".")):
            raise bad_input(path, line, f"this line has {len(fields) - 1} numbers, not {width}", _FORMAT)
        yield line, b" ".join(fields[:-width]).decode(errors="replace"), b" ".join(fields[-width:])
        missing -= 1
    if missing > 0:
        raise bad_input(path, None, _CUT_SHORT, "Download it again, or correct the count in its first line")


def _is_number(field: bytes, needs: bytes = b"") -> bool:
    return needs in field and bool(re.fullmatch(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", field))


def _binary_rows(path: Path) -> Iterator[_Row]:
    with reading(path) as stream:
        if not (header := re.fullmatch(rb"(\d+) (\d{1,5})\s*", stream.readline(100))):
            raise bad_input(path, 1, "word2vec's binary format starts with its rows and width", _FORMAT)
        size = 4 * int(header[2])
        for _ in range(int(header[1])):
            word = bytearray()
            while (letter := stream.read(1)) not in (b" ", b""):
                word += letter
            if len(numbers := stream.read(size)) < size:
                raise bad_input(path, None, _CUT_SHORT, "Download it again")
            yield None, word.strip().decode(errors="replace"), numbers
