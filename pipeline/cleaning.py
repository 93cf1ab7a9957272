"""What may be removed from a root, and removing it beside whatever is running there."""

import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from components import publishing
from components.errors import RolecallError
from components.model_card import ModelCard
from pipeline.inventory import Entry, Inventory, contents, last_used, size

# These take minutes at most. Any other stage's result, such as a model or labels, goes only when it is old.
CHEAP_STAGES = {
    *("ExampleGen", "StatisticsGen", "ExampleValidator", "TextGen", "Transform"),
    *("Evaluator", "Scorer", "Exporter", "InfraValidator", "Pusher"),
}
GRACE_SECONDS = 15 * 60  # a run may be between two stages, or wait for Airflow to retry one
DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Removal:
    kind: Literal["leftover", "unused", "old", "version"]
    paths: list[Path]
    bytes: int
    costly: bool  # to make again
    entry: Entry | None = None  # None under `serving`


def plan(inventory: Inventory, older_than: int | None = None, keep: int | None = None) -> list[Removal]:
    """`older_than` is in days, and `keep` counts each model's newest versions. Nothing is changed."""
    unreadable = [version for version, card in inventory.cards.items() if not card]
    if unreadable and (older_than is not None or keep):
        raise RolecallError(f"We cannot tell what {unreadable[0]} needs. Mend it or move it away first.")
    running = [entry for entry in inventory.entries if entry.state == "running"]
    # A stage may be reading any version, as the model to start from or to compare with.
    versions = list(_old_versions(inventory, keep)) if keep and not running else []
    needed, removals = _needed(inventory, running, older_than, set(versions)), []
    for entry in inventory.entries:
        paths = contents(entry.slot)
        if entry.state == "failed":
            removals.append(Removal("leftover", paths, size(paths), False, entry))
        elif entry not in needed:
            costly = _is_costly(entry)
            removals.append(Removal("old" if costly else "unused", paths, size(paths), costly, entry))
        elif entry.state != "running" and (partial := entry.slot.partial) in paths:
            removals.append(Removal("leftover", [partial], size([partial]), False, entry))
    if not running:
        drafts = filter(Path.exists, map(publishing.draft, inventory.models))
        removals += [Removal("leftover", [draft], size([draft]), False) for draft in drafts]
    removals += [Removal("version", [version], size([version]), True) for version in versions]
    # A link is something that a user has set up, and what it leads to is not ours.
    return [removal for removal in removals if not any(map(Path.is_symlink, removal.paths))]


def remove(removal: Removal) -> bool:
    """False if it has come into use since the plan was made."""
    if not (entry := removal.entry):
        return _remove_published(removal)
    try:
        with FileLock(entry.slot.lock, blocking=False):
            if last_used(entry.slot) != entry.used:
                return False
            for path in filter(Path.exists, removal.paths):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    except Timeout:
        return False
    return True


def _remove_published(removal: Removal) -> bool:
    (path,) = removal.paths
    is_version = removal.kind == "version"
    folder = path.parent if is_version else path.with_name(path.stem.removeprefix("."))
    with publishing.locked(folder):
        if is_version and path in _spare(folder):
            publishing.remove_version(path)
        elif not is_version and path.exists():
            shutil.rmtree(path)
        else:
            return False
    return True


def _spare(folder: Path) -> list[Path]:
    """All but the served version, the one that a rollback would serve, and the Evaluator's rival."""
    versions = publishing.versions(folder)
    rival = versions and publishing.rival(folder, ModelCard.load(versions[-1]).trained)
    return [version for version in versions[:-2] if version != rival]


def _old_versions(inventory: Inventory, keep: int) -> Iterator[Path]:
    linked = {version.resolve() for version in inventory.cards if version.is_symlink()}
    for folder in inventory.models:
        kept = publishing.versions(folder)[-keep:]
        if not folder.is_symlink():
            yield from (old for old in _spare(folder) if old not in kept and old.resolve() not in linked)


def _needed(
    inventory: Inventory, running: list[Entry], older_than: int | None, going: set[Path]
) -> set[Entry]:
    if not all(entry.manifest for entry in running):  # it does not say what it reads
        return set(inventory.entries)
    now = time.time()
    # A stage marks its run's artifacts when it starts, which may be days ago.
    recent = min([now, *(e.manifest.made.timestamp() for e in running if e.manifest)]) - GRACE_SECONDS
    young = 0 if older_than is None else now - older_than * DAY
    needed = {
        entry
        for entry in inventory.entries
        if entry.state != "failed" and entry.used >= (min(young, recent) if _is_costly(entry) else recent)
    }
    needed.update(running)
    for model, own in inventory.runs.items():
        if not needed.isdisjoint(own) or set(inventory.versions(model)) - going:
            needed.update(own)
    return inventory.with_ancestors(needed)


def _is_costly(entry: Entry) -> bool:
    return entry.slot.stage not in CHEAP_STAGES
