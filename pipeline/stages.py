"""The stage graph: what each stage takes and makes. Every scheduler runs this one description."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from components import formats, publishing
from components.bulk.settings import is_remote
from components.corpora.selection import select_files
from components.evaluation import Evaluation
from components.model_card import SAVED_MODEL, ModelCard
from components.processor import wanted_precision
from pipeline.artifacts import Artifact
from pipeline.config import Config
from pipeline.fingerprints import fingerprint
from pipeline.loading import setting_folder
from pipeline.recipe import model_settings, rebuild_command, source_models

Inputs = Mapping[str, Artifact]


@dataclass(frozen=True)
class Stage:
    """The work is `run(output, ...)` in `module`, which gets those of these things that it names:
    each input's folder, each setting, what `finds` returns, `beam_options` and `scratch`."""

    name: str
    module: str
    output: str  # what later stages call its artifact
    inputs: tuple[str, ...] = ()  # the work gets None for that of a stage which is not wanted
    settings: tuple[str, ...] = ()  # sections of the configuration
    # Things outside the store that the result depends on. Paths among them count by content.
    finds: Callable[[Config, Inputs], dict[str, Any]] = field(default=lambda config, inputs: {})
    wanted: Callable[[Config], bool] = field(default=lambda config: True)  # if not, it is skipped in silence
    skip_reason: Callable[[Config, Inputs], str | None] = field(default=lambda config, inputs: None)
    still_holds: Callable[[Path], bool] = field(default=lambda output: True)  # of a cached result


def _folder(name: str | None) -> Path | None:
    """An encoder or a tagger that is named by its folder can change under the same name."""
    return Path(name) if name and Path(name).is_dir() else None


def _data_files(config: Config, inputs: Inputs) -> dict[str, Any]:
    return {"files": select_files(config.data, config.root), "tagger": _folder(config.data.tagger)}


def _pretrained_files(config: Config, inputs: Inputs) -> dict[str, Any]:
    features = config.features
    return {"start": features.start_from, "vectors": features.vectors, "encoder": _folder(features.encoder)}


def _unlabelled_files(config: Config, inputs: Inputs) -> dict[str, Any]:
    return {"files": formats.expand(config.data.unlabelled)}


def _teacher(config: Config, inputs: Inputs) -> dict[str, Any]:
    return {"teacher": setting_folder(str(config.distillation.teacher)), "precision": wanted_precision()}


def _trained(config: Config, inputs: Inputs) -> str:
    """What tells one published model from another: its weights, as they are exported."""
    return fingerprint([inputs["model"].digest, config.export])


def _served_model(config: Config, inputs: Inputs) -> dict[str, Any]:
    return {"served": publishing.rival(config.serving, _trained(config, inputs))}


def _provenance(config: Config, inputs: Inputs) -> dict[str, Any]:
    return {
        "name": config.serving.name,
        "trained": _trained(config, inputs),
        "configuration": model_settings(config),
        "command": rebuild_command(config),
        "credits": [own for path in source_models(config).values() for own in ModelCard.load(path).credits],
        "start": config.features.start_from,
    }


def _texts(config: Config, inputs: Inputs) -> dict[str, Any]:
    """Results name their files, so a whole path counts. An object counts by its size and date."""
    from components.beam_options import options_for
    from components.bulk.storage import find_files

    options_for(config.beam_options)
    texts = {
        f.path: [f.size_in_bytes, f.last_updated_in_seconds] if is_remote(f.path) else Path(f.path)
        for f in find_files(config.bulk.inputs)
    }
    return {"texts": texts, "precision": wanted_precision()}


def _refusal(config: Config, inputs: Inputs) -> str | None:
    return Evaluation.load(inputs["verdict"].path).refusal


def _refusal_or_rollback(config: Config, inputs: Inputs) -> str | None:
    """A scheduled run must not undo a rollback."""
    trained = ModelCard.load(inputs["export"].path / SAVED_MODEL).trained
    if folder := publishing.withdrawn(config.serving, trained):
        return f"This model was withdrawn. To publish it again, empty the folder {folder}."
    return _refusal(config, inputs)


STAGES = (
    Stage(
        "ExampleGen",
        "components.stages.example_gen",
        "examples",
        settings=("data",),
        finds=_data_files,
    ),
    Stage("StatisticsGen", "components.stages.statistics_gen", "statistics", ("examples",)),
    # It reads only the counts, but its verdict is on these very examples.
    Stage("ExampleValidator", "components.stages.example_validator", "findings", ("examples", "statistics")),
    Stage(
        "TextGen",
        "components.stages.text_gen",
        "text",
        ("examples",),
        finds=_unlabelled_files,
        wanted=lambda config: bool(config.data.unlabelled),
    ),
    Stage(
        "VectorTrainer",
        "components.stages.vector_trainer",
        "word_vectors",
        ("examples", "text"),
        ("vectors",),
        wanted=lambda config: config.vectors.pretrain,
    ),
    Stage(
        "Teacher",
        "components.stages.teacher",
        "taught",
        ("statistics", "findings", "text"),
        ("distillation",),
        finds=_teacher,
        wanted=lambda config: bool(config.distillation.teacher),
    ),
    Stage(
        "Transform",
        "components.stages.transform",
        "tensors",
        ("examples", "findings", "word_vectors", "taught"),
        ("features",),
        finds=_pretrained_files,
    ),
    Stage(
        "Trainer",
        "components.stages.trainer",
        "model",
        ("examples", "statistics", "tensors"),
        ("network", "training"),
        finds=_pretrained_files,
    ),
    Stage(
        "Evaluator",
        "components.stages.evaluator",
        "verdict",
        ("examples", "statistics", "findings", "tensors", "model"),
        ("evaluation", "export"),
        finds=_served_model,
    ),
    Stage(
        "Exporter",
        "components.stages.exporter",
        "export",
        ("examples", "tensors", "model", "verdict"),
        ("export",),
        finds=_provenance,
    ),
    Stage("InfraValidator", "components.stages.infra_validator", "clearance", ("export",)),
    Stage(
        "Pusher",
        "components.stages.pusher",
        "publication",
        ("verdict", "export", "clearance"),
        finds=lambda config, inputs: {"destination": str(config.serving)},
        skip_reason=_refusal_or_rollback,
        still_holds=publishing.is_current,
    ),
    Stage(
        "BulkInferrer",
        "components.stages.bulk_inferrer",
        "labels",
        ("verdict", "export"),
        ("bulk",),
        finds=_texts,
        wanted=lambda config: bool(config.bulk.inputs),
        skip_reason=_refusal,
    ),
)
# Experiments end with this, in place of the Evaluator and all after it.
SCORER = Stage("Scorer", "components.stages.scorer", "scores", ("examples", "tensors", "model"), ("export",))
