"""ExampleGen: corpus files to one record per sentence, by split, with no dev or test text in train."""

import json
import random
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import Any

import apache_beam as beam

from components import examples, formats
from components.annotations import Sentence
from components.beam import load_sums, running, save_json, save_sums, spread
from components.corpora.selection import Selection
from components.errors import bad_input
from components.formats.framenet_frames import frames_of, read_frames, save_frames
from components.overlap import text_key
from components.settings import DataSettings
from components.syntax import add_syntax
from models.limits import MAX_WORDS

BUNDLES = 16  # of files, for each split of each corpus
Block = tuple[str, int]  # a document, and which ten sentences of it
Omission = tuple[tuple[str, str], int]  # (split, reason), how many


@dataclass(frozen=True)
class Bundle:
    """Files that one worker reads. `divide` marks training files that must give up a dev set."""

    name: str
    split: str
    paths: tuple[Path, ...]
    exemplars: bool = False
    divide: bool = False


@dataclass(frozen=True)
class Shard:
    path: Path
    divide: bool


def run(output: Path, files: Selection, data: DataSettings, beam_options: Sequence[str]) -> None:
    staging = output / "staging"
    staging.mkdir()
    bundles = list(_bundles(files))
    with running(beam_options, (path for bundle in bundles for path in bundle.paths)) as pipeline:
        read = spread(pipeline, "Bundles", bundles) | "Read" >> beam.FlatMap(
            _stage, data, staging
        ).with_outputs("omissions", main="shards")
        shards = read.shards | "Spread" >> beam.Reshuffle()
        held_out = beam.pvalue.AsSingleton(
            shards
            | "Documents" >> beam.FlatMap(_blocks_to_divide)
            | "Sentences of each" >> beam.combiners.Count.PerElement()
            | "All documents" >> beam.combiners.ToDict()
            | "Hold out" >> beam.Map(hold_out, data.dev_share, data.seed)
        )
        unseen = beam.pvalue.AsSingleton(
            shards | "Dev and test text" >> beam.FlatMap(_held_out_text, held_out) | beam.combiners.ToSet()
        )
        repeats = shards | "Write" >> beam.FlatMap(_write, held_out, unseen, output)
        save_sums((read.omissions, repeats) | beam.Flatten(), staging / "omissions.json")
    left_out: dict[str, dict[str, int]] = {split: {} for split in examples.SPLITS}
    for (split, reason), number in load_sums(staging / "omissions.json").items():
        left_out[split][reason] = number
    shutil.rmtree(staging)
    credits = [corpus.credit for corpus in files.corpora if corpus.credit]
    save_json({"credits": credits, "left_out": left_out}, output / examples.SUMMARY_FILE)
    _save_frames(output, files)


def hold_out(sizes: Mapping[Block, int], share: float, seed: int) -> frozenset[Block]:
    """Choose dev from the sizes of (document, block) pairs: whole documents, unless all are too large."""
    total = sum(sizes.values())
    documents: dict[str, list[Block]] = {}
    for block in sorted(sizes):
        documents.setdefault(block[0], []).append(block)
    units = {name: own for name, own in documents.items() if sum(map(sizes.__getitem__, own)) <= total / 2}
    if sum(sizes[block] for unit in units.values() for block in unit) < share * total:
        units = {str(block): [block] for block in sizes}
    # Each unit has a lot of its own, so that as the data grows, dev keeps its documents and gains none
    # that an earlier model was trained on. The bounds only bind on a few documents.
    lots = sorted((random.Random(f"{seed} {name}").random(), unit) for name, unit in units.items())
    chosen: list[Block] = []
    taken = 0
    for lot, unit in lots:
        size = sum(sizes[block] for block in unit)
        if (lot < share or taken < share * total / 2) and taken + size <= total / 2:
            chosen += unit
            taken += size
    return frozenset(chosen)


def _bundles(files: Selection) -> Iterator[Bundle]:
    for number, corpus in enumerate(files.corpora):
        for kind in (*examples.SPLITS, "exemplars"):
            paths, split = getattr(corpus, kind), "train" if kind == "exemplars" else kind
            size = -(-len(paths) // BUNDLES) or 1
            for first in range(0, len(paths), size):
                name = f"{split}-{number}{kind[0]}{first:06}"
                divide = kind == "train" and not corpus.dev
                yield Bundle(name, split, paths[first : first + size], kind == "exemplars", divide)


def _stage(bundle: Bundle, data: DataSettings, staging: Path) -> Iterator[Any]:
    """Write a bundle's sentences as shards, and emit those and what reading left out."""
    omissions: Counter[str] = Counter()
    sentences: Iterator[Sentence] = (
        sentence for path in bundle.paths for sentence in _read(path, bundle, data, omissions)
    )
    if data.tagger:
        sentences = add_syntax(sentences, data.tagger)
    for number in count():
        if not (chunk := list(islice(sentences, examples.SHARD_SENTENCES))):
            break
        shard = staging / f"{bundle.name}-{number:05}.jsonl"
        examples.write_shard(shard, chunk)
        yield Shard(shard, bundle.divide)
    for reason, times in omissions.items():
        yield beam.pvalue.TaggedOutput("omissions", ((bundle.split, reason), times))


def _read(path: Path, bundle: Bundle, data: DataSettings, omissions: Counter[str]) -> Iterator[Sentence]:
    sentences: Iterable[Sentence] = formats.with_roles(
        path, formats.with_words(path, formats.read(path, omissions))
    )
    if bundle.exemplars:
        labelled = [sentence for sentence in sentences if sentence.predicates]
        sentences = random.Random(f"{data.seed} {path.name}").sample(
            labelled, min(data.exemplars, len(labelled))
        )
    for number, sentence in enumerate(sentences, 1):
        if len(sentence.tokens) > MAX_WORDS:
            problem = f"sentence {number} has {len(sentence.tokens):,} words, and the limit is {MAX_WORDS:,}"
            raise bad_input(path, None, problem, "Split it")
        if not sentence.tokens:
            omissions["sentences without words"] += 1
        elif bundle.split == "train" and not sentence.predicates and not sentence.exhaustive:
            omissions["sentences in which nothing was annotated"] += 1
        else:
            yield sentence


def _lines(shard: Path) -> Iterator[tuple[Block, str, bytes]]:
    """Each line, with its block and its text. Making sentences would take several times as long."""
    first = int(shard.stem.rpartition("-")[2]) * examples.SHARD_SENTENCES
    for number, line in enumerate(shard.read_bytes().splitlines(keepends=True), first):
        record = json.loads(line)
        yield (record.get("document", ""), number // 10), record["text"], line


def _blocks_to_divide(shard: Shard) -> Iterable[Block]:
    return (block for block, *_ in _lines(shard.path)) if shard.divide else ()


def _held_out_text(shard: Shard, held_out: frozenset[Block]) -> Iterator[tuple[str, str]]:
    """Texts that were given as dev or test, and texts that are held out of train as dev."""
    if shard.divide:
        yield from (("held", text_key(text)) for block, text, _ in _lines(shard.path) if block in held_out)
    elif examples.split_of(shard.path) != "train":
        yield from (("given", text_key(text)) for _, text, _ in _lines(shard.path))


def _write(
    shard: Shard, held_out: frozenset[Block], unseen: set[tuple[str, str]], output: Path
) -> Iterator[Omission]:
    name = shard.path.name
    if examples.split_of(shard.path) != "train":
        shutil.copyfile(shard.path, output / name)
        return
    train, dev, repeats = [], [], 0
    for block, text, line in _lines(shard.path):
        key = text_key(text)
        if shard.divide and block in held_out and ("given", key) not in unseen:
            dev.append(line)
        elif ("given", key) in unseen or ("held", key) in unseen:
            repeats += 1
        else:
            train.append(line)
    for split, lines in ("train", train), ("dev", dev):
        if lines:
            (output / name.replace("train", split, 1)).write_bytes(b"".join(lines))
    if repeats:
        yield ("train", "sentences whose text is also in dev or test"), repeats


def _save_frames(output: Path, files: Selection) -> None:
    """The defined frames. Without definitions, FrameNet-style data stands for its own inventory."""
    frames = read_frames(path for corpus in files.corpora for path in corpus.frames)
    own = [
        shard
        for shard in sorted(output.glob("train-*.jsonl"))
        if b'"scheme": "framenet"' in shard.read_bytes()
    ]
    seen = (
        sentence for shard in own for sentence in examples.read_shard(shard) if sentence.scheme == "framenet"
    )
    save_frames(frames_of(seen) | frames, output / examples.FRAMES_FILE)
