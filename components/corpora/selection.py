"""From a run's data settings to the files that it reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from components import formats
from components.corpora.files import CorpusFiles
from components.corpora.named import CORPORA
from components.formats.framenet_frames import frame_files
from components.settings import DataSettings


@dataclass(frozen=True)
class Selection:
    corpora: tuple[CorpusFiles, ...]
    companions: tuple[Path, ...]  # files that are opened along with those, which a cache must watch too


def select_files(data: DataSettings) -> Selection:
    """Finds, downloads or unpacks whatever the settings name."""
    corpora = [CORPORA[name](data.source) for name in data.corpus]
    own: list[Path] = []
    if data.train:
        train, dev, test = (_expand(patterns) for patterns in (data.train, data.dev, data.test))
        own = [*train, *dev, *test]
        corpora.append(CorpusFiles(train, dev, test, frames=tuple(frame_files(own))))
    if not data.exemplars:
        corpora = [CorpusFiles(**vars(corpus) | {"exemplars": ()}) for corpus in corpora]
    return Selection(tuple(corpora), tuple(other for path in own for other in formats.companions(path)))


def _expand(patterns: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(formats.expand(patterns)) if patterns else ()
