"""TextGen: unlabelled text to tokenised sentences, without any that dev or test has."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import apache_beam
import tensorflow as tf

from components import beam, formats
from components.errors import RolecallError
from components.examples import read_split
from components.formats.lines import checked, unchecked_lines
from components.graph.tokenizer import tokenize
from components.overlap import text_key
from components.unlabelled import read_unlabelled, shard_path
from models.limits import MAX_CHARACTERS

BUNDLES = 16  # of files
BLOCK_CHARACTERS = 400_000  # that are tokenised together, whether lines are sentences or whole books


def run(output: Path, examples: Path, files: Sequence[Path], beam_options: Sequence[str]) -> None:
    held = [sentence.text for split in ("dev", "test") for sentence in read_split(examples, split)]
    # Our tokenizer may see two sentences where the corpus has one, and would then divide a copy too.
    parts = (line for _, lines in _tokenised(held) for line in lines)
    unseen = frozenset(map(text_key, [*held, *parts]))
    bundles = [(number, files[number::BUNDLES]) for number in range(min(BUNDLES, len(files)))]
    with beam.running(beam_options, files) as pipeline:
        _ = beam.spread(pipeline, "Bundles", bundles) | "Tokenise" >> apache_beam.Map(_write, unseen, output)
    if not next(read_unlabelled(output), None):
        raise RolecallError("data.unlabelled holds no text besides that of dev and test. Name other files.")


def _write(bundle: tuple[int, Sequence[Path]], unseen: frozenset[str], output: Path) -> None:
    number, paths = bundle
    with shard_path(output, number).open("w", encoding="utf-8", newline="\n") as shard:
        for text, lines in _tokenised(text for path in paths for text in _texts(path)):
            if text_key(text) not in unseen:
                shard.writelines(line + "\n" for line in lines if text_key(line) not in unseen)


def _texts(path: Path) -> Iterator[str]:
    """A file's lines or, if it is annotated, its sentences."""
    if formats.is_annotated(path):
        yield from (sentence.text for sentence in formats.read(path))
    else:
        yield from (checked(path, number, line, MAX_CHARACTERS) for number, line in unchecked_lines(path))


def _tokenised(texts: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """Each text with its sentences, which have a space between tokens."""
    for block in _blocks(texts):
        words = tokenize(tf.constant(block)).words
        lines = iter(tf.strings.reduce_join(words.values, axis=1, separator=" ").numpy())
        for text, count in zip(block, words.row_lengths().numpy(), strict=True):
            yield text, [line.decode() for line in islice(lines, count)]


def _blocks(texts: Iterable[str]) -> Iterator[list[str]]:
    block, characters = [], 0
    for text in texts:
        block.append(text)
        if (characters := characters + len(text) + 1) >= BLOCK_CHARACTERS:
            yield block
            block, characters = [], 0
    if block:
        yield block
