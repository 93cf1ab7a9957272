"""The corpora that `--corpus` can name."""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from components.corpora.files import CorpusFiles


def _module(name: str) -> Any:
    return import_module(f"components.corpora.{name}")


CORPORA: dict[str, Callable[[Sequence[Path]], CorpusFiles]] = {
    "starter": lambda sources: _module("starter").propbank(),
    "framenet-starter": lambda sources: _module("starter").framenet(),
    "propbank-ewt": lambda sources: _module("propbank_ewt").locate(sources),
    "framenet-1.7": lambda sources: _module("framenet").locate("1.7", sources),
    "framenet-1.5": lambda sources: _module("framenet").locate("1.5", sources),
}
