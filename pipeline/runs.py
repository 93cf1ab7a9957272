"""The runs of a root, as `rolecall runs` lists them: one for each model, trained or under way."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from components import publishing
from components.evaluation import REPORT_FILE, Evaluation
from components.model_card import CARD_FILE, EXTRAS, base_names
from pipeline.inventory import Entry, Inventory, contents, size

State = Literal["served", "published", "withdrawn", "refused", "unpublished", "running", "stopped"]


class Run(BaseModel, frozen=True):
    when: datetime
    preset: str | None
    data: list[str]
    state: State
    scores: dict[str, dict[str, float]] = {}  # F1 by scheme, then split
    best_dev_f1: float | None = None  # in training, as a mean over the schemes
    versions: list[Path] = []
    artifact: Path | None = None
    report: Path | None = None
    bytes: int  # without the data's artifacts, which runs share


def list_runs(inventory: Inventory) -> list[Run]:
    """Oldest first."""
    runs = [_trained(inventory, model) for model in inventory.runs]
    runs += _unfinished(inventory)
    runs += _only_published(inventory, {version for run in runs for version in run.versions})
    return sorted(runs, key=lambda run: run.when)


def _trained(inventory: Inventory, model: Entry) -> Run:
    own, versions = inventory.runs[model], inventory.versions(model)
    facts: dict[str, Any] = _origin(inventory, model) | {"state": "unpublished"}
    for card in inventory.exports(model):
        facts["preset"] = card.configuration.get("preset")
    with suppress(OSError, ValueError):  # a damaged file costs the list only what it would have told
        history = json.loads((model.slot.path / "history.json").read_bytes())
        facts["best_dev_f1"] = round(max(epoch["dev_f1"] for epoch in history), 2)
    for folder in [entry.slot.path for entry in own if entry.slot.stage == "Evaluator"][-1:]:
        with suppress(OSError, ValueError):
            verdict = Evaluation.load(folder)
            facts |= {"scores": _f1(verdict.scores), "report": folder / REPORT_FILE}
            facts |= {"state": "refused"} if verdict.refusal else {}
    facts |= {"state": _state(versions)} if versions else {}
    return Run(**facts, versions=versions, bytes=size([*(entry.slot.path for entry in own), *versions]))


def _unfinished(inventory: Inventory) -> Iterator[Run]:
    for entry in inventory.entries:
        if entry.state in ("running", "stopped"):
            yield Run(**_origin(inventory, entry), state=entry.state, bytes=size(contents(entry.slot)))


def _only_published(inventory: Inventory, listed: set[Path]) -> Iterator[Run]:
    """Versions whose artifacts are gone."""
    for version, card in inventory.cards.items():
        if card and version not in listed:
            yield Run(
                when=_time((version / EXTRAS / CARD_FILE).stat().st_mtime),
                preset=card.configuration.get("preset"),
                data=_names(card.configuration),
                state=_state([version]),
                scores=_f1(card.scores),
                versions=[version],
                bytes=size([version]),
            )


def _origin(inventory: Inventory, entry: Entry) -> dict[str, Any]:
    manifests = (own.manifest for own in inventory.with_ancestors([entry]) if own.manifest)
    return {
        "when": entry.manifest.made if entry.manifest else _time(entry.used),
        "preset": entry.manifest and entry.manifest.preset,
        "data": next((_names(own.parameters) for own in manifests if "data" in own.parameters), []),
        "artifact": entry.slot.path,
    }


def _state(versions: list[Path]) -> State:
    if any(publishing.versions(version.parent)[-1:] == [version] for version in versions):
        return "served"
    return "published" if any(version.name.isdecimal() for version in versions) else "withdrawn"


def _names(settings: Mapping[str, Any]) -> list[str]:
    return [name for kind in ("corpus", "train") for name in base_names(settings["data"][kind])]


def _f1(scores: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, float]]:
    return {
        scheme: {split: own["overall"]["f1"] for split, own in splits.items()}
        for scheme, splits in scores.items()
    }


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)
