"""The trigger form, whose fields are `local_run`'s options, and the configuration that it stands for."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from airflow.sdk import Param

from components.corpora.named import CORPORA
from components.errors import RolecallError
from components.settings import DataSettings
from pipeline.config import DEFAULT_PRESET, PRESETS, Config, load_config

DATA_PATHS = ("source", "train", "dev", "test")


def _optional(kind: str, description: str, **schema: Any) -> Param:
    """Every field starts empty, since a default here would overrule the preset and the YAML file."""
    return Param(None, description, type=[kind, "null"], **schema)


FORM = {
    "preset": _optional("string", f"{DEFAULT_PRESET} by default.", enum=[None, *PRESETS]),
    "corpus": _optional(
        "array",
        "starter by default, unless you give training files.",
        items={"type": "string", "enum": list(CORPORA)},
        examples=list(CORPORA),  # the form's choices
    ),
    **{
        name: _optional(
            "array", f"{DataSettings.model_fields[name].description} One a line.", items={"type": "string"}
        )
        for name in DATA_PATHS
    },
    "root": _optional("string", "Where artifacts and published models go; runs by default."),
    "config": _optional("string", "A YAML file of settings."),
    "overrides": _optional(
        "array",
        "One key=value a line, as training.epochs=5.",
        items={"type": "string", "pattern": r"=|^\s*$"},
    ),
}


def configure(params: Mapping[str, Any]) -> Config:
    # Airflow lets unknown names through, and a misspelt one would train the default model.
    if unknown := sorted(params.keys() - FORM.keys()):
        raise RolecallError(f"There is no parameter {unknown[0]!r}. Choose from {', '.join(FORM)}.")
    given = {name: _trimmed(params.get(name)) for name in FORM}
    values = {"root": given["root"]} | {f"data.{name}": given[name] for name in ("corpus", *DATA_PATHS)}
    return load_config(
        given["preset"],
        Path(given["config"]).expanduser() if given["config"] else None,
        given["overrides"] or (),
        {key: value for key, value in values.items() if value},
    )


def _trimmed(value: str | list[str] | None) -> Any:
    """A blank line in a list of paths would otherwise name the whole working folder."""
    if isinstance(value, list):
        return [line.strip() for line in value if line.strip()]
    return value and value.strip()
