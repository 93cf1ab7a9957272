"""A run's typed configuration: a preset, then a YAML file, then `key=value` overrides."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from components.bulk.settings import BulkSettings
from components.errors import RolecallError
from components.export_settings import ExportSettings
from components.model_card import ModelCard
from components.settings import (
    DataSettings,
    DistillationSettings,
    EvaluationSettings,
    FeatureSettings,
    Location,
    Names,
    VectorSettings,
)
from models.spec import NetworkSpec, Settings, TrainingSpec
from pipeline.loading import setting_folder
from pipeline.yaml_files import read_yaml

PRESETS = {path.stem: path for path in sorted((Path(__file__).parent / "presets").glob("*.yaml"))}
DEFAULT_PRESET = "db-lstm"


class Config(Settings):
    preset: str = Field(default=DEFAULT_PRESET, description="The preset that the other settings change.")
    name: str = Field(
        default="",
        pattern=r"^([A-Za-z0-9][\w.+-]*)?$",
        description="The published name; by default preset and corpus.",
    )
    root: Location = Field(
        default=Path("runs"), validate_default=True, description="Artifacts and published models."
    )
    beam_options: Names = Field(
        default=(), description="Options for every Beam stage, such as `--direct_num_workers=4`."
    )
    data: DataSettings = DataSettings()
    features: FeatureSettings = FeatureSettings()
    vectors: VectorSettings = VectorSettings()
    distillation: DistillationSettings = DistillationSettings()
    network: NetworkSpec = NetworkSpec()
    training: TrainingSpec = TrainingSpec()
    evaluation: EvaluationSettings = EvaluationSettings()
    export: ExportSettings = ExportSettings()
    bulk: BulkSettings = BulkSettings()

    @model_validator(mode="after")
    def _can_see_words(self) -> Self:
        if self.features.vectors and not self.features.vectors.is_file():
            raise ValueError(f"features.vectors names {self.features.vectors}, which is not a file")
        encoder, network = self.features.encoder or "", self.network
        if encoder.startswith(("/", ".")) and not Path(encoder).is_dir():
            raise ValueError(f"features.encoder names {encoder}, which is not a folder")
        if not (
            network.word_size
            or network.spelling_size
            or encoder
            or self.features.vectors
            or self.vectors.pretrain
            or self.features.start_from
        ):
            raise ValueError(
                "this network has no way to see words; set features.vectors or network.word_size"
            )
        return self

    @model_validator(mode="after")
    def _text_has_a_use(self) -> Self:
        features, teacher = self.features, self.distillation.teacher
        if self.vectors.pretrain and (features.vectors or features.encoder or features.start_from):
            raise ValueError(
                "vectors.pretrain takes the place of features.vectors, encoder and start_from; choose one"
            )
        if self.data.unlabelled and not (teacher or self.vectors.pretrain):
            raise ValueError("nothing reads data.unlabelled; set distillation.teacher or vectors.pretrain")
        if teacher and not self.data.unlabelled:
            raise ValueError("the teacher needs text to label; set data.unlabelled")
        if teacher and features.syntax:
            raise ValueError("a teacher gives no syntax columns; set features.syntax=[]")
        return self

    @model_validator(mode="after")
    def _bulk_inputs_exist(self) -> Self:
        if missing := self.bulk.missing():  # said now, not after the training
            raise ValueError(f"bulk.inputs names {missing[0]}, which does not exist")
        return self

    @property
    def serving(self) -> Path:
        """The folder of this model's published versions."""
        # Unrelated data must not share a name, or one model would replace the other on a server.
        words = (
            re.sub(r"[^A-Za-z0-9]+", "-", part.partition(".")[0]).strip("-")
            for path in self.data.train[:1]
            for part in path.parts[::-1]
        )
        own = next(([word] for word in words if word.lower() not in ("", "train", "training")), [])
        return self.root / "serving" / (self.name or "-".join((self.preset, *self.data.corpus, *own)))


def load_config(
    preset: str | None = None,
    file: Path | None = None,
    overrides: Iterable[str] = (),
    values: Mapping[str, Any] | None = None,
) -> Config:
    """`overrides` are `section.key=value` as typed; `values` has the same dotted keys, and comes last."""
    own: dict[str, Any] = {}
    written = dotted(read_yaml(file)) if file else ()
    for key, value in [*written, *map(parse_override, overrides), *(values or {}).items()]:
        for part in reversed(key.split(".")):
            value = {part: value}
        own = _merge(own, value)
    if isinstance(own.get("features"), dict) and own["features"].get("start_from"):
        own = _continuing(own)
    preset = preset or own.get("preset", DEFAULT_PRESET)
    if not isinstance(preset, str) or preset not in PRESETS:
        raise RolecallError(f"There is no preset {preset!r}.{suggest(str(preset), PRESETS)}")
    settings = _merge(read_yaml(PRESETS[preset]), own | {"preset": preset})
    data = settings.setdefault("data", {})
    if isinstance(data, dict) and not (data.get("corpus") or data.get("train")):
        data["corpus"] = "starter"
    try:
        return Config(**settings)
    except ValidationError as error:
        problems = "".join(f"\n  {_explain(problem)}" for problem in error.errors())
        raise RolecallError(
            f"The configuration{f' in {file}' if file else ''} is not valid:{problems}"
        ) from None


def _continuing(own: dict[str, Any]) -> dict[str, Any]:
    """The settings with the network and features of the model that they start from."""
    folder = setting_folder(str(own["features"]["start_from"]))
    card = ModelCard.load(folder)
    made = card.configuration
    changed = own.get("network") if isinstance(own.get("network"), dict) else {}
    if fixed := [
        key for key in changed or () if not key.endswith(("dropout", "weight", "penalty", "decoding"))
    ]:
        raise RolecallError(f"network.{fixed[0]} is fixed by the model in features.start_from. Leave it out.")
    features = {name: made["features"][name] for name in ("encoder", "syntax")} | {"start_from": folder}
    data = {"tagger": card.find_tagger(folder)}
    inherited = {"preset": made["preset"], "network": made["network"], "data": data}
    return _merge(_merge(inherited, own), {"features": features})


def setting_keys(model: type[BaseModel] = Config) -> Iterator[str]:
    """Every dotted key that can be set."""
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            yield from (f"{name}.{key}" for key in setting_keys(type(field.default)))
        else:
            yield name


def dotted(settings: Mapping[str, Any], section: str = "") -> Iterator[tuple[str, Any]]:
    """Keys as `--set` writes them. A section whose lines are all commented out changes nothing."""
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from dotted(value, f"{section}{key}.")
        elif value is not None or not any(known.startswith(f"{section}{key}.") for known in setting_keys()):
            yield section + key, value


def parse_override(override: str) -> tuple[str, Any]:
    """Values stay text for their fields to convert, but for `null` and lists in brackets."""
    key, equals, value = (part.strip() for part in override.partition("="))
    if not equals:
        raise RolecallError(f"{override!r} is not key=value. Write, for example, training.epochs=5.")
    if value.startswith("[") and value.endswith("]"):
        return key, [item.strip(" '\"") for item in value[1:-1].split(",") if item.strip()]
    return key, None if value == "null" else value


def _merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = _merge(merged[key], value) if both else value
    return merged


def _explain(problem: Mapping[str, Any]) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        inner = problem["input"]
        while isinstance(inner, dict) and inner:
            first, inner = next(iter(inner.items()))
            key += f".{first}"
        return f"There is no setting {key}.{suggest(key, setting_keys())}"
    if problem["type"] == "string_pattern_mismatch":
        return (
            f"{key} is {problem['input']!r}, but becomes part of a URL. Use ASCII letters, digits and - _ ."
        )
    if problem["type"] == "value_error":
        return f"{key}: {problem['ctx']['error']}.".removeprefix(": ")
    return f"{key} is {problem['input']!r}: {problem['msg'][0].lower()}{problem['msg'][1:]}."


def suggest(wrong: str, known: Iterable[str]) -> str:
    known, wrong = list(known), wrong.lower()
    last = wrong.rpartition(".")[2]
    namesakes = [key for key in known if key.rpartition(".")[2] == last]
    close = difflib.get_close_matches(wrong, namesakes, cutoff=0) or difflib.get_close_matches(wrong, known)
    close = close or [
        key for key in known if difflib.get_close_matches(last, [key.rpartition(".")[2]], cutoff=0.75)
    ]
    if close:
        return f" Did you mean {close[0]}?"
    return (
        f" Choose from {', '.join(known)}." if len(known) < 20 else " docs/configuration.md lists them all."
    )
