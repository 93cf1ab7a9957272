"""The examples artifact: each split's sentences in JSON Lines shards, and the frames that they use."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from components.annotations import Frame, Sentence
from components.formats import jsonl
from components.formats.framenet_frames import load_frames

SPLITS = ("train", "dev", "test")
SHARD_SENTENCES = 1000
FRAMES_FILE = "frames.json"
SUMMARY_FILE = "summary.json"  # credits, and what was left out of each split


def shards(examples: Path, split: str) -> list[Path]:
    return sorted(examples.glob(f"{split}-*.jsonl"))


def split_of(shard: Path) -> str:
    return shard.name.partition("-")[0]


def read_shard(shard: Path) -> Iterator[Sentence]:
    with shard.open("rb") as lines:
        yield from (jsonl.from_json(json.loads(line)) for line in lines)


def write_shard(shard: Path, sentences: Iterable[Sentence]) -> None:
    shard.write_bytes("".join(map(jsonl.render, sentences)).encode())


def read_split(examples: Path, split: str) -> list[Sentence]:
    return [sentence for shard in shards(examples, split) for sentence in read_shard(shard)]


def read_frames(examples: Path) -> dict[str, Frame]:
    return load_frames(examples / FRAMES_FILE)
