"""What one run measures: its models, its sentences and their number."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from components import formats
from components.annotations import Sentence
from components.corpora import propbank_ewt
from components.corpora.files import CorpusFiles

Item = TypeVar("Item")
FEWEST = 8
WHOLE_SPLIT = 2_100  # more sentences than dev or test has


@dataclass(frozen=True)
class Plan:
    scratch: Path  # lasts for the run, so that no timing ever comes from a cache
    compact: Path
    base: Path | None = None
    lstm: Path | None = None
    peer: Path | None = None
    sources: tuple[Path, ...] = ()
    split: str = "test"
    scale: float = 1

    def size(self, usual: int) -> int:
        return max(FEWEST, round(usual * self.scale))

    def sample(self, usual: int) -> tuple[list[Sentence], list[str]]:
        """Gold sentences from all over the split, and each as it was written."""
        gold = spread(self._gold, self.size(usual))
        return gold, [self._texts[sentence.document, sentence.part] for sentence in gold]

    def training_sample(self, usual: int) -> list[Sentence]:
        return spread(self._train, self.size(usual))

    @cached_property
    def files(self) -> CorpusFiles:
        return propbank_ewt.locate(self.sources)

    @cached_property
    def _gold(self) -> list[Sentence]:
        return list(formats.read(getattr(self.files, self.split)[0]))

    @cached_property
    def _train(self) -> list[Sentence]:
        return list(formats.read(self.files.train[0]))

    @cached_property
    def _texts(self) -> dict[tuple[str, str], str]:
        return propbank_ewt.raw_texts(self.sources)


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """At most `count` items at even steps, since the treebank is ordered by genre."""
    count = min(count, len(items))
    return [items[index * len(items) // count] for index in range(count)]
