"""The settings that stages take, beside those of `models.spec`."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    field_validator,
    model_validator,
)

from components.corpora.named import CORPORA
from models.spec import Settings


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | Path) else value


def _absolute(path: Path) -> Path:
    """So that a task in another folder means the same file. A link keeps its name, which tells its format."""
    if re.match(r"\w\w+:/", path.as_posix()):
        raise ValueError("this must be on a disk, local or mounted, and cannot be a URL")
    return Path(os.path.normpath(path.expanduser().absolute()))


Location = Annotated[Path, AfterValidator(_absolute)]
Locations = Annotated[tuple[Location, ...], BeforeValidator(_listed)]
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Column = Literal["lemmas", "pos", "dependencies", "governors", "parse"]


class DataSettings(Settings):
    """Named corpora, your own files, or both."""

    corpus: Names = Field(default=(), description=f"Any of {', '.join(CORPORA)}.")
    source: Locations = Field(default=(), description="Local copies of those corpora's archives or folders.")
    train: Locations = Field(default=(), description="Your training files, folders or globs.")
    dev: Locations = Field(default=(), description="Your files for choosing the best epoch.")
    test: Locations = Field(default=(), description="Your files for the final score.")
    unlabelled: Locations = Field(
        default=(),
        description="Text for a teacher or for word vectors; any labels are ignored.",
    )
    dev_share: float = Field(
        default=0.1, gt=0, le=0.5, description="Share of `train` held out when there is no `dev`."
    )
    seed: NonNegativeInt = Field(default=1, description="Seeds that split, and the choice of exemplars.")
    exemplars: NonNegativeInt = Field(
        default=0, description="Most FrameNet exemplars to train on per lexical unit."
    )
    tagger: str | None = Field(
        default=None, description="A spaCy pipeline that adds lemmas, tags and dependencies."
    )

    @field_validator("corpus")
    @classmethod
    def _known(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in CORPORA:
                raise ValueError(f"there is no corpus {name!r}; choose from {', '.join(CORPORA)}")
        return tuple(dict.fromkeys(names))

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if (self.dev or self.test) and not self.train:
            raise ValueError("dev and test files go with train files; add --train")
        if self.source and all(name.endswith("starter") for name in self.corpus):
            raise ValueError("a source is a copy of a named corpus; add --corpus, or use --train")
        return self


class FeatureSettings(Settings):
    """What the network is told about each word."""

    encoder: str | None = Field(
        default=None, description="A keras-hub preset, `hf://owner/model` or a folder."
    )
    start_from: Location | None = Field(
        default=None, description="A published model to go on from, or `bundled`."
    )
    vectors: Location | None = Field(default=None, description="A GloVe or word2vec file.")
    max_vectors: PositiveInt = Field(
        default=60_000, description="First rows kept, besides the training words."
    )
    min_word_count: PositiveInt = Field(default=2, description="Rarer training words count as unknown.")
    syntax: Annotated[tuple[Column, ...], BeforeValidator(_listed)] = Field(
        default=(), description="Columns to use, as far as the training data has them."
    )

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.start_from and self.vectors:
            raise ValueError("the model in start_from brings its own vectors; leave out features.vectors")
        if self.encoder and (self.vectors or self.syntax):
            raise ValueError("an encoder takes the place of vectors and syntax; set one or the other")
        return self


class VectorSettings(Settings):
    """Word vectors that the run trains itself, in place of `features.vectors`."""

    pretrain: bool = Field(default=False, description="Train word2vec on train and `data.unlabelled`.")
    size: PositiveInt = Field(default=32, description="Width of a vector.")
    passes: PositiveInt = Field(default=5, description="How often word2vec reads the text.")


class DistillationSettings(Settings):
    """A published model whose labels for `data.unlabelled` join the training data."""

    teacher: str | None = Field(default=None, description="Its folder, or `bundled`.")
    sentences: PositiveInt = Field(default=100_000, description="Most sentences that it labels.")


class EvaluationSettings(Settings):
    """What a model must reach on dev to be published."""

    min_f1: float = Field(default=1.0, ge=0, le=100, description="The floor for each scheme.")
    max_drop: float = Field(
        default=0.0, ge=0, le=100, description="How far below the served model it may be."
    )
