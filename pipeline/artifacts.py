"""The artifact store: immutable folders with a manifest, which appear whole or not at all."""

import json
import logging
import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel

from components.errors import RolecallError
from pipeline.fingerprints import fingerprint, folder_hashes

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
STORE = "artifacts"
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Artifact:
    """A reference to what a stage made. It is all that passes between stages."""

    path: Path
    digest: str  # of its content
    cached: bool = False


class Manifest(BaseModel, frozen=True):
    """What we read of an artifact's manifest."""

    made: datetime
    inputs: dict[str, str] = {}  # their digests
    parameters: dict[str, dict[str, Any]] = {}
    preset: str | None = None
    files: dict[str, str]


class Slot:
    """The place of one stage's result for one cache key: `<root>/artifacts/<stage>/<key>`."""

    def __init__(self, root: Path, stage: str, key: str):
        self.stage = stage
        self.path = root / STORE / stage / key
        self.lock = self.path.with_suffix(".lock")
        self.partial = self.path.with_suffix(".partial")
        # Kept until the stage succeeds, for work that a killed run can take up again.
        self.scratch = self.path.with_suffix(".scratch")
        # Until then too: a manifest without files, which tells what the unfinished work reads.
        self.started = self.path.with_suffix(".started")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A second run of the same work waits here, and then finds the first one's result."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.lock)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            log.info("Waiting for another run that is making %s", self.path)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def manifest(self, finished: bool = True) -> Manifest | None:
        """None if it is missing or damaged."""
        try:
            stored = json.loads((self.path / MANIFEST if finished else self.started).read_bytes())
            if stored["format_version"] <= FORMAT_VERSION:
                return Manifest.model_validate(stored)
        except (OSError, ValueError, KeyError, TypeError):
            return None
        raise RolecallError(
            f"{self.path} was made by a newer Rolecall: it has format {stored['format_version']}, "
            f"and we read up to {FORMAT_VERSION}. Upgrade, or use another --root."
        )

    def find(self) -> Artifact | None:
        """The stored artifact, if it is there and every file is as it was written."""
        if not self.path.exists():
            return None
        if not (manifest := self.manifest()) or manifest.files != _content(self.path):
            log.warning("%s is damaged, so it is made again", self.path)
            return None
        _mark_used(self.path)
        return Artifact(self.path, fingerprint(manifest.files), cached=True)

    @contextmanager
    def writing(self, provenance: Mapping[str, Any]) -> Iterator[Path]:
        """An empty folder that becomes the artifact if the block succeeds."""
        _write_manifest(self.started, provenance, {})
        shutil.rmtree(self.partial, ignore_errors=True)
        self.partial.mkdir()
        try:
            yield self.partial
            _write_manifest(self.partial / MANIFEST, provenance, _content(self.partial))
            shutil.rmtree(self.path, ignore_errors=True)
            self.partial.rename(self.path)
        finally:
            shutil.rmtree(self.partial, ignore_errors=True)
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.started.unlink(missing_ok=True)


@contextmanager
def in_use(artifacts: Collection[Artifact]) -> Iterator[None]:
    """Marks them before and after. A run holds no lock between stages, so cleaning goes by these marks."""
    _mark_used(*(artifact.path for artifact in artifacts))
    try:
        yield
    finally:
        _mark_used(*(artifact.path for artifact in artifacts))


def _mark_used(*folders: Path) -> None:
    """A folder's date is when it was last used."""
    for folder in folders:
        with suppress(PermissionError):  # another user's, in a shared root
            os.utime(folder)


def _write_manifest(path: Path, provenance: Mapping[str, Any], files: Mapping[str, str]) -> None:
    made = datetime.now(UTC).isoformat(timespec="seconds")
    manifest = {"format_version": FORMAT_VERSION, "made": made, **provenance, "files": files}
    path.write_text(json.dumps(manifest, indent=1), encoding="utf-8")


def _content(folder: Path) -> dict[str, str]:
    return {name: digest for name, digest in folder_hashes(folder).items() if name != MANIFEST}
