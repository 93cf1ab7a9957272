"""What a root holds, and which artifact was made from which, read from its files alone."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from filelock import FileLock

from components import publishing
from components.errors import RolecallError, bad_input
from components.model_card import CARD_FILE, EXTRAS, SAVED_MODEL, ModelCard
from pipeline.artifacts import STORE, Manifest, Slot
from pipeline.fingerprints import fingerprint

SLOT_FILE = re.compile(r"[0-9a-f]{20}(\.(lock|partial|scratch|started))?")
log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Entry:
    """A slot with something in it. A `stopped` stage saved work to go on from, and a `failed` one none."""

    slot: Slot
    state: Literal["finished", "running", "stopped", "failed"]
    manifest: Manifest | None  # None if damaged, and for release 0.1.0's unfinished work
    used: float

    @property
    def inputs(self) -> dict[str, str]:
        return self.manifest.inputs if self.manifest else {}


class Inventory:
    def __init__(self, root: Path):
        self.root = root
        names = {(p.parent.name, p.stem) for p in root.glob(f"{STORE}/*/*") if SLOT_FILE.fullmatch(p.name)}
        if not names and not any(root.glob(f"serving/*/*/{EXTRAS}/{CARD_FILE}")):
            remedy = "Give --root the folder that holds artifacts/ and serving/"
            raise bad_input(root, None, "this is not the root of any run", remedy)
        slots = (Slot(root, stage, key) for stage, key in sorted(names))
        self.entries = [_survey(slot) for slot in slots if contents(slot)]
        self.models = sorted(path for path in root.glob("serving/[!.]*") if path.is_dir())

    @cached_property
    def cards(self) -> dict[Path, ModelCard | None]:
        """Of every version, withdrawn or not."""
        found = (publishing.versions(folder) + publishing.set_aside(folder) for folder in self.models)
        return {version: _card(version) for versions in found for version in versions}

    @cached_property
    def parents(self) -> dict[Entry, list[Entry]]:
        """Several artifacts may have an input's content. The one last used counts, of those that fit."""
        by_digest = defaultdict(list)
        for entry in sorted(self.entries, key=lambda entry: -entry.used):
            if entry.state == "finished" and entry.manifest:
                by_digest[fingerprint(entry.manifest.files)].append(entry)

        def find(child: Entry) -> Iterator[Entry]:
            for digest in child.inputs.values():
                # Every export's clearance reads the same, so what they were made from must tell them apart.
                yield from [
                    own
                    for own in by_digest[digest]
                    if all(child.inputs.get(name, value) == value for name, value in own.inputs.items())
                ][:1]

        return {entry: list(find(entry)) for entry in self.entries}

    def with_ancestors(self, entries: Iterable[Entry]) -> set[Entry]:
        found, waiting = set(), list(entries)
        while waiting:
            if (entry := waiting.pop()) not in found:
                found.add(entry)
                waiting += self.parents[entry]
        return found

    @cached_property
    def runs(self) -> dict[Entry, list[Entry]]:
        """Each trained model, with all that was made from it, itself included. The last used comes last."""
        finished = sorted((e for e in self.entries if e.state == "finished"), key=lambda entry: entry.used)
        runs: dict[Entry, list[Entry]] = {entry: [] for entry in finished if entry.slot.stage == "Trainer"}
        for entry in finished:
            for model in self.with_ancestors([entry]) & runs.keys():
                runs[model].append(entry)
        return runs

    def exports(self, model: Entry) -> list[ModelCard]:
        folders = (own.slot.path / SAVED_MODEL for own in self.runs[model] if own.slot.stage == "Exporter")
        return [card for folder in folders if (card := _card(folder))]

    def versions(self, model: Entry) -> list[Path]:
        """Where a trained model is published. By its weights, so that a root may be moved."""
        weights = {card.trained for card in self.exports(model)}
        return [version for version, card in self.cards.items() if card and card.trained in weights]


def contents(slot: Slot) -> list[Path]:
    """All but its lock: whoever waits for that holds the file open."""
    return [path for path in (slot.path, slot.scratch, slot.partial, slot.started) if path.exists()]


def last_used(slot: Slot) -> float:
    """Unfinished work counts from the last file that it wrote."""
    with suppress(FileNotFoundError):
        return slot.path.stat().st_mtime
    return max((facts.st_mtime for facts in _file_facts(contents(slot))), default=0)


def size(paths: Iterable[Path]) -> int:
    return sum(facts.st_size for facts in _file_facts(paths))


def _file_facts(paths: Iterable[Path]) -> Iterator[os.stat_result]:
    for path in paths:
        inside = (Path(folder, name) for folder, _, names in os.walk(path) for name in names)
        for file in inside if path.is_dir() and not path.is_symlink() else [path]:
            with suppress(FileNotFoundError):  # a running stage has just renamed it
                yield file.lstat()


def _survey(slot: Slot) -> Entry:
    used = last_used(slot)
    if (slot.partial.exists() or slot.started.exists()) and _is_held(slot):
        return Entry(slot, "running", slot.manifest(finished=False), used)
    if slot.path.exists():
        return Entry(slot, "finished", slot.manifest(), used)
    saved = size(path for path in slot.scratch.glob("*") if path.name != "logs")
    return Entry(slot, "stopped" if saved else "failed", slot.manifest(finished=False), used)


def _is_held(slot: Slot) -> bool:
    try:
        with FileLock(slot.lock, blocking=False):
            return False
    except OSError:  # it is held, or is not ours to try
        return True


def _card(saved_model: Path) -> ModelCard | None:
    try:
        return ModelCard.load(saved_model)
    except RolecallError as error:
        log.warning("%s", error)
        return None
