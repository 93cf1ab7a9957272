"""Score the tokenizer against the raw text of the English Web Treebank.

python -m benchmarks.tokenizer_accuracy UD_English-EWT.tar.gz propbank-release.tar.gz --split dev
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

import tensorflow as tf
import typer

from components.corpora.download import unpack
from components.errors import RolecallError
from components.graph.tokenizer import tokenize
from components.scoring.counts import Counts


class GoldSentence(NamedTuple):
    text: str
    tokens: set[tuple[int, int]]
    opens_paragraph: bool


def read(sources: Sequence[Path], split: str) -> Iterator[GoldSentence]:
    """The UD sentences of the documents that PropBank lists for a split."""
    folders = [source if source.is_dir() else unpack(source) for source in sources]
    paths = {path.name: path for folder in folders for path in folder.rglob("*")}

    def text_of(name: str) -> str:
        if name not in paths:
            raise RolecallError(f"Found no {name}. Name both UD_English-EWT r2.7 and propbank-release.")
        return paths[name].read_text(encoding="utf-8")

    for entry in text_of(f"ewt.{split}.txt").split():
        for block in text_of(Path(entry).name.removesuffix(".conllu") + ".conllu").strip().split("\n\n"):
            (text,) = re.findall(r"^# text = (.*)", block, re.MULTILINE)
            tokens, end = set(), 0
            for word in re.findall(r"^\d+\t([^\t]*)", block, re.MULTILINE):
                start = text.index(word, end)
                end = start + len(word)
                tokens.add((start, end))
            yield GoldSentence(text, tokens, "# newpar" in block or "# newdoc" in block)


def measure(gold: Sequence[GoldSentence]) -> dict[str, object]:
    """Tokens and wrong breaks in each sentence alone; breaks found between neighbours in a paragraph."""
    alone = tokenize(tf.constant([sentence.text for sentence in gold], tf.string))
    counts = Counts()
    # `to_list` is slow with two ragged dimensions.
    offsets = (column.merge_dims(1, 2).to_list() for column in (alone.starts, alone.ends))
    for sentence, starts, ends in zip(gold, *offsets, strict=True):
        found = set(zip(starts, ends, strict=True))
        tokens = sentence.tokens
        counts += Counts(len(found & tokens), len(found - tokens), len(tokens - found))
    pairs = [(first.text, second.text) for first, second in pairwise(gold) if not second.opens_paragraph]
    joined = tokenize(tf.constant([" ".join(pair) for pair in pairs], tf.string)).starts
    breaks = joined[:, :, :1].merge_dims(1, 2).to_list()
    return {
        "tokens": counts.to_json(),
        "sentences": len(gold),
        "sentences_split": int(sum(alone.words.row_lengths().numpy() > 1)),
        "boundaries": len(pairs),
        "boundaries_found": sum(len(first) + 1 in row for (first, _), row in zip(pairs, breaks, strict=True)),
    }


def main(
    sources: Annotated[list[Path], typer.Argument(exists=True, help="The two archives, or their folders.")],
    split: Annotated[str, typer.Option(help="train, dev or test")] = "dev",
) -> None:
    try:
        print(json.dumps(measure(list(read(sources, split))), indent=2))
    except RolecallError as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    typer.run(main)
