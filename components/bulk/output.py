"""The output folder: results gather in a hidden draft, and come into view only when they are complete."""

import json
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from apache_beam.io.filesystems import FileSystems
from filelock import FileLock, Timeout
from pydantic import BaseModel

from components.bulk import storage
from components.bulk.settings import is_remote
from components.errors import bad_input

LABELLED, REJECTS_FILE, SUMMARY_FILE = "labelled", "rejects.jsonl", "summary.json"
REJECTED = "rejected"  # in the draft: each block's rejects
_DRAFT = ".rolecall-draft"
# An object store has no locks: a second run removes the first one's draft, this file before the rest.
_INTACT = ".intact"


class Tally(BaseModel, frozen=True):
    lines: int
    labelled: int
    blank: int
    rejected: int


class Summary(Tally, frozen=True):
    model: str
    reasons: dict[str, int]
    files: dict[str, Tally]

    def __str__(self) -> str:
        reasons = ", ".join(f"{reason}: {number:,}" for reason, number in self.reasons.items())
        counts = f"{self.labelled:,} labelled, {self.blank:,} blank, {self.rejected:,} rejected"
        return f"{self.lines:,} lines: {counts}{f' ({reasons})' if reasons else ''}."


@contextmanager
def drafting(folder: str) -> Iterator[str]:
    """A draft for `publish`. It lies inside `folder`, which may be a mount point and so cannot be renamed."""
    draft = f"{folder}/{_DRAFT}-{uuid.uuid4().hex}"
    with ExitStack() as cleanup:
        if not is_remote(folder):
            cleanup.enter_context(_locked(Path(folder)))
        _clear(folder)
        cleanup.callback(_discard, folder, draft)
        FileSystems.create(f"{draft}/{_INTACT}").close()
        if not is_remote(folder):
            Path(draft, LABELLED).mkdir(parents=True)
        yield draft


def publish(draft: str, folder: str, summary: Summary) -> None:
    """The summary moves last: a folder that has one is complete."""
    with storage.writing(f"{draft}/{REJECTS_FILE}") as rejects:
        for name in storage.names_in(f"{draft}/{REJECTED}"):
            with storage.reading(f"{draft}/{REJECTED}/{name}") as part:
                shutil.copyfileobj(part, rejects)
    if not FileSystems.exists(f"{draft}/{_INTACT}"):
        raise bad_input(folder, None, "another run took this folder over", "Give each run its own")
    _check_empty(folder)
    with storage.writing(f"{draft}/{SUMMARY_FILE}") as stream:
        stream.write(json.dumps(summary.model_dump(), indent=1).encode())
    storage.move(f"{draft}/{LABELLED}", f"{folder}/{LABELLED}")
    for name in REJECTS_FILE, SUMMARY_FILE:
        FileSystems.rename([f"{draft}/{name}"], [f"{folder}/{name}"])


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    if folder.exists() and not folder.is_dir():
        raise bad_input(folder, None, "this is a file", "Name a new or empty folder for the output")
    folder.mkdir(parents=True, exist_ok=True)
    lock = folder / f"{_DRAFT}.lock"
    try:
        with FileLock(lock, blocking=False):
            try:
                yield
            finally:
                lock.unlink(missing_ok=True)
    except Timeout:
        raise bad_input(folder, None, "another run is writing here", "Wait, or name another folder") from None


def _clear(folder: str) -> None:
    """Remove what killed runs left, and nothing else."""
    for name in _entries(folder):
        if name.startswith(f"{_DRAFT}-"):
            _discard(folder, f"{folder}/{name}")
    _check_empty(folder)


def _discard(folder: str, draft: str) -> None:
    # A draft with a summary was stopped while it moved into an empty folder, so what is there is its own.
    if FileSystems.exists(f"{draft}/{SUMMARY_FILE}") and not FileSystems.exists(f"{folder}/{SUMMARY_FILE}"):
        storage.remove(f"{folder}/{LABELLED}")
        if FileSystems.exists(rejects := f"{folder}/{REJECTS_FILE}"):
            FileSystems.rename([rejects], [f"{draft}/{REJECTS_FILE}"])
    storage.remove(draft)


def _entries(folder: str) -> set[str]:
    if is_remote(folder):
        return {name.partition("/")[0] for name in storage.names_in(folder)}
    return {path.name for path in Path(folder).iterdir()}


def _check_empty(folder: str) -> None:
    if others := [
        name for name in _entries(folder) if not name.startswith((_DRAFT, ".DS_Store", "lost+found"))
    ]:
        problem = f"this folder already holds {min(others)}, and nothing is ever overwritten"
        raise bad_input(folder, None, problem, "Name a new or empty folder")
