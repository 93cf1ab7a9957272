"""From a run's data settings to the files that it reads."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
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


def select_files(data: DataSettings, root: Path) -> Selection:
    """Finds, downloads or unpacks whatever the settings name. What runs write under `root` is not data."""
    corpora = [CORPORA[name](data.source) for name in data.corpus]
    own: list[Path] = []
    if data.train:
        train, dev, test = (_expand(patterns, root) for patterns in (data.train, data.dev, data.test))
        apart = {*dev, *test}  # they may lie in the folder that `train` names
        train = tuple(path for path in train if path not in apart) or train
        own = [*train, *dev, *test]
        corpora.append(CorpusFiles(train, dev, test, frames=tuple(frame_files(own))))
    if not data.exemplars:
        corpora = [replace(corpus, exemplars=()) for corpus in corpora]
    return Selection(tuple(corpora), tuple(other for path in own for other in formats.companions(path)))


def _expand(patterns: Iterable[Path], root: Path) -> tuple[Path, ...]:
    ours = [root / name for name in ("artifacts", "serving", "airflow")]
    found = formats.expand(patterns) if patterns else ()
    return tuple(path for path in found if path in patterns or not any(map(path.is_relative_to, ours)))
