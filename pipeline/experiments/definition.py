"""An experiment's file, and the checked configuration of each of its variations."""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeInt, ValidationError

from components.errors import RolecallError, bad_input
from models.spec import Settings
from pipeline.config import Config, dotted, load_config, parse_override, suggest
from pipeline.recipe import DATA_OPTIONS
from pipeline.yaml_files import read_yaml

SHIPPED = {path.stem: path for path in sorted(Path(__file__).with_name("shipped").glob("*.yaml"))}
log = logging.getLogger(__name__)


def _flat(section: Any) -> Any:
    """Dotted keys. A section whose lines are all commented out is empty."""
    return dict(dotted(section)) if isinstance(section, dict) else {} if section is None else section


Section = Annotated[dict[str, Any], BeforeValidator(_flat)]
Percent = Annotated[float, Field(ge=0, le=100)]


class Figures(Settings):
    """F1 in percent."""

    dev: Percent | None = None
    test: Percent | None = None


class _Entry(Settings):
    """A variation as it is written. Its other keys are settings."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    label: str = ""
    like: str = ""
    paper: Figures = Figures()


class _File(Settings):
    title: str = ""
    notes: str = ""
    base: Section = Field(default_factory=dict)
    budget: Section
    seeds: tuple[NonNegativeInt, ...] = Field(default=(1,), min_length=1)
    variations: dict[str, _Entry | None] = Field(min_length=1)


@dataclass(frozen=True)
class Variation:
    name: str
    label: str
    paper: Figures
    config: Config


@dataclass(frozen=True)
class Experiment:
    name: str
    title: str
    notes: str
    budget: Mapping[str, Any]
    changes: Mapping[str, Any]  # what the command changed besides the budget
    seeds: tuple[int, ...]
    variations: tuple[Variation, ...]


def load_experiment(
    source: str,
    overrides: Iterable[str] = (),
    values: Mapping[str, Any] | None = None,
    seeds: Sequence[int] = (),
    only: Sequence[str] = (),
) -> Experiment:
    """`source` is a file or a shipped name. `overrides` and `values` are as for `load_config`, and change
    the base and the budget. Every variation is checked, and those in `only` are kept."""
    path = _locate(source)
    file = _read(path)
    given = dict(map(parse_override, overrides)) | dict(values or {})
    shared = file.base | file.budget
    if given.keys() & {"data.corpus", "data.train"}:  # other data takes the place of the file's
        shared = {
            key: value for key, value in shared.items() if key.removeprefix("data.") not in DATA_OPTIONS
        }
    own = _own_settings(path, file)
    for key in given:
        if keeping := [name for name, settings in own.items() if key in settings]:
            log.warning("These variations keep their own %s: %s", key, ", ".join(keeping))
    configs = _configs(path, {name: shared | given | settings for name, settings in own.items()})
    for name in only:
        if name not in configs:
            raise RolecallError(f"{source} has no variation {name!r}.{suggest(name, configs)}")
    entries = {
        name: entry or _Entry() for name, entry in file.variations.items() if name in (only or configs)
    }
    return Experiment(
        name=path.stem,
        title=file.title or path.stem,
        notes=file.notes,
        budget={key: given.get(key, value) for key, value in file.budget.items()},
        changes={key: value for key, value in given.items() if key not in (*file.budget, "root")},
        seeds=tuple(dict.fromkeys(seeds or file.seeds)),
        variations=tuple(
            Variation(name, e.label or name, e.paper, configs[name]) for name, e in entries.items()
        ),
    )


def _locate(source: str) -> Path:
    if Path(source).is_file():
        return Path(source)
    if source not in SHIPPED:
        raise RolecallError(f"{source} is neither a file nor a shipped experiment.{suggest(source, SHIPPED)}")
    return SHIPPED[source]


def _read(path: Path) -> _File:
    try:
        file = _File(**read_yaml(path))
    except ValidationError as error:
        problems = "; ".join(
            f"{'.'.join(map(str, own['loc']))}: {own['msg'].lower()}" for own in error.errors()
        )
        raise bad_input(path, None, problems, "docs/experiments.md describes an experiment's file") from None
    if "training.epochs" not in file.budget:
        raise bad_input(path, None, "the budget does not say how long to train", "Add training.epochs to it")
    return file


def _own_settings(path: Path, file: _File) -> dict[str, dict[str, Any]]:
    """What each variation changes, with what it takes over from an earlier one."""
    own: dict[str, dict[str, Any]] = {}
    for name, written in file.variations.items():
        entry = written or _Entry()
        if not re.fullmatch(r"[^\W\d_][\w.+-]*", name):
            remedy = (
                "Begin it with a letter, go on with letters, digits and - _ . and put the rest in `label`"
            )
            raise bad_input(path, None, f"{name!r} cannot name a variation", remedy)
        if entry.like and entry.like not in own:
            raise bad_input(path, None, f"{name} is like {entry.like!r}", "Name a variation above it")
        own[name] = own.get(entry.like, {}) | _flat(entry.model_extra)
        if fixed := [key for key in own[name] if key in (*file.budget, "root")]:
            problem = f"{name} changes {fixed[0]}, which is the same for all variations"
            raise bad_input(path, None, problem, "Leave it out there, or move it from `budget` to `base`")
    return own


def _configs(path: Path, variations: Mapping[str, Mapping[str, Any]]) -> dict[str, Config]:
    configs = {}
    for name, settings in variations.items():
        if "training.seed" in settings:
            raise RolecallError(
                "An experiment sets training.seed itself. Use --seeds, or `seeds` in its file."
            )
        try:
            configs[name] = _config(settings)
        except RolecallError as error:
            raise RolecallError(f"{path}, variation {name}: {error}") from None
    given = any(settings.get("data.unlabelled") for settings in variations.values())
    if given and not any(config.data.unlabelled for config in configs.values()):
        raise bad_input(path, None, "no variation reads data.unlabelled", "Set vectors.pretrain in one")
    return configs


def _config(settings: Mapping[str, Any]) -> Config:
    """Unlabelled text is kept from a variation with no use for it, since a run refuses such text."""
    if settings.get("data.unlabelled") and not settings.get("distillation.teacher"):
        config = load_config(values={**settings, "data.unlabelled": ()})
        if not config.vectors.pretrain:
            return config
    return load_config(values=settings)
