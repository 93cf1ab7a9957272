"""How a model was made, for its card: the settings that shape it, and the command that gives them."""

import shlex
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from components.model_card import ModelCard, base_names
from pipeline.config import Config, load_config
from pipeline.loading import BUNDLED, setting_folder

# These say where a run happens and what it does with the model, but leave the model as it is.
CIRCUMSTANCES = {"name", "root", "beam_options", "evaluation", "bulk"}
DATA_OPTIONS = ("corpus", "source", "train", "dev", "test")


def source_models(config: Config) -> dict[str, Path]:
    """The folders of the models that this one learns from, by the settings that name them."""
    named = {
        "features.start_from": config.features.start_from,
        "distillation.teacher": config.distillation.teacher,
    }
    return {key: setting_folder(str(name)) for key, name in named.items() if name}


def model_settings(config: Config) -> dict[str, Any]:
    """Those models go by name, since a version's folder is called by a mere number."""
    settings = config.model_dump(mode="json", exclude=CIRCUMSTANCES)
    for key, folder in source_models(config).items():
        section, name = key.split(".")
        settings[section][name] = _name_and_version(folder).partition("/")[0]
    return settings


def rebuild_command(config: Config) -> str:
    """For a shell. It names only what differs from the preset, and each file by its base name."""
    settings = model_settings(config)
    data = {name: settings["data"][name] for name in DATA_OPTIONS if settings["data"][name]}
    given = {f"data.{name}": values for name, values in data.items()}
    preset = load_config(config.preset, values=given | {"features.start_from": config.features.start_from})
    options = [(f"--{name}", value) for name, values in base_names(data).items() for value in values]
    changes = {"name": config.name} if config.name else {}
    changes |= base_names(dict(_changes(settings, model_settings(preset))))
    changes |= {key: _name_and_version(folder) for key, folder in source_models(config).items()}
    options += [("--set", f"{key}={_typed(value)}") for key, value in changes.items()]
    first = f"python -m pipeline.local_run --preset {config.preset}"
    return " \\\n  ".join([first, *map(shlex.join, options)])


def _name_and_version(folder: Path) -> str:
    """A model's place under `<root>/serving`."""
    if folder.resolve() == BUNDLED.resolve():
        return "bundled"
    return ModelCard.load(folder).name + (f"/{folder.name}" if folder.name.isdecimal() else "")


def _changes(settings: Mapping[str, Any], preset: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{inner}", own) for inner, own in _changes(value, preset.get(key) or {}))
        elif value != preset.get(key):
            yield key, value


def _typed(value: Any) -> str:
    """As `--set` reads it."""
    if isinstance(value, list):
        return f"[{','.join(map(_typed, value))}]"
    return "null" if value is None else value if isinstance(value, str) else str(value).lower()
