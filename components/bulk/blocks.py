"""Cutting input files into blocks of numbered lines. Only a block's name passes between workers.

Beam's text source knows no line numbers, gives all of a gzip file to one worker, and cuts where the runner
pleases. These blocks depend on the input alone, so batches and shards are the same on every runner.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from apache_beam.io.filesystem import FileMetadata

from components.bulk import storage
from components.bulk.settings import Layout
from components.errors import bad_input
from components.formats.lines import line_batches

BLOCK_LINES = 2048  # a batch: enough that sorting it by length leaves little padding
BLOCK_BYTES = 1_000_000
BUNDLE_BYTES = 1_000_000  # small files are read together, to fill blocks
_JSON_NAME = re.compile(r"\.(jsonl|ndjson|json)(\.gz)?$", re.IGNORECASE)
_JSON_START = re.compile(rb'\s*\{\s*"[^"]*"\s*:')
_OTHER_ARCHIVE = re.compile(r"\.(zip|bz2|xz|zst|7z|tgz|tar|tar\.gz|parquet)$", re.IGNORECASE)


class Line(NamedTuple):
    file: str
    number: int  # from 1
    is_json: bool
    content: bytes  # without its ending; of a line over MAX_LINE, just enough to show that


def bundles(files: Iterable[FileMetadata]) -> list[list[str]]:
    """The files that one worker reads in turn."""
    groups: list[list[str]] = []
    size = BUNDLE_BYTES
    for file in files:
        if _OTHER_ARCHIVE.search(file.path):
            raise bad_input(file.path, None, "this is not plain or gzipped text", "Unpack or export it first")
        if size >= BUNDLE_BYTES:
            groups.append([])
            size = 0
        groups[-1].append(file.path)
        size += file.size_in_bytes
    return groups


def read_lines(path: str, layout: Layout | None) -> Iterator[Line]:
    layout = layout or ("jsonl" if _JSON_NAME.search(path) else None)
    batches = line_batches(path, lambda: storage.reading(path))
    for number, text in enumerate(chain.from_iterable(batches), 1):
        content = text.encode(errors="surrogateescape")
        if not layout and content.strip():
            layout = "jsonl" if _JSON_START.match(content) else "text"
        yield Line(path, number, layout == "jsonl", content)


def write_blocks(lines: Iterator[Line], prefix: str) -> Iterator[str]:
    """Store the lines in files that start with `prefix`, and yield those. They sort in the lines' order."""
    for index, first in enumerate(lines):
        path, size = f"{prefix}-{index:07}", 0
        with storage.writing(path) as stream:
            for taken, line in enumerate(chain([first], lines), 1):
                stream.write(b"%b\t%b\n" % (json.dumps(line[:-1]).encode(), line.content))
                size += len(line.content)
                if taken == BLOCK_LINES or size >= BLOCK_BYTES:
                    break
        yield path


def read_block(path: str) -> Sequence[Line]:
    with storage.reading(path) as stream:
        rows = [row[:-1].split(b"\t", 1) for row in stream]
    return [Line._make([*json.loads(place), content]) for place, content in rows]
