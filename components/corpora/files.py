"""What a named corpus comes to once it is on this disk: files by split."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class CorpusFiles:
    """Files that `components.formats.read` takes one at a time, in any order."""

    train: tuple[Path, ...]
    dev: tuple[Path, ...] = ()
    test: tuple[Path, ...] = ()
    exemplars: tuple[Path, ...] = ()  # optional training data
    frames: tuple[Path, ...] = ()  # FrameNet's frame definitions
    credit: str = ""  # who labelled it, and its licence, for the model card
