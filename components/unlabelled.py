"""The text artifact: shards with a sentence on each line, and a space between its tokens."""

from collections.abc import Iterator
from pathlib import Path


def shard_path(text: Path, number: int) -> Path:
    return text / f"sentences-{number:05}.txt"


def read_unlabelled(text: Path) -> Iterator[list[str]]:
    for shard in sorted(text.glob("sentences-*.txt")):
        with shard.open(encoding="utf-8", newline="\n") as lines:
            yield from (line.removesuffix("\n").split(" ") for line in lines)
