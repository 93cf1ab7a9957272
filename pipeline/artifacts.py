"""The artifact store: immutable folders with a manifest, which appear whole or not at all."""

import json
import logging
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from components.errors import RolecallError
from pipeline.fingerprints import fingerprint, folder_hashes

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Artifact:
    """A reference to what a stage made. It is all that passes between stages."""

    path: Path
    digest: str  # of its content
    cached: bool = False


class Slot:
    """The place of one stage's result for one cache key: `<root>/artifacts/<stage>/<key>`."""

    def __init__(self, root: Path, stage: str, key: str):
        self.path = root / "artifacts" / stage / key
        # Kept until the stage succeeds, for work that a killed run can take up again.
        self.scratch = self.path.with_suffix(".scratch")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A second run of the same work waits here, and then finds the first one's result."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path.with_suffix(".lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            log.info("Waiting for another run that is making %s", self.path)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def find(self) -> Artifact | None:
        """The stored artifact, if it is there and every file is as it was written."""
        if not self.path.exists():
            return None
        try:
            manifest = json.loads((self.path / MANIFEST).read_bytes())
            newer, files = manifest["format_version"] > FORMAT_VERSION, manifest["files"]
        except (OSError, ValueError, KeyError, TypeError):
            newer, files = False, None
        if newer:
            raise RolecallError(f"{self.path} was made by a newer Rolecall. Upgrade, or use another --root.")
        if files != _content(self.path):
            log.warning("%s is damaged, so it is made again", self.path)
            return None
        return Artifact(self.path, fingerprint(files), cached=True)

    @contextmanager
    def writing(self, provenance: Mapping[str, Any]) -> Iterator[Path]:
        """An empty folder that becomes the artifact if the block succeeds."""
        partial = self.path.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir()
        try:
            yield partial
            made = datetime.now(UTC).isoformat(timespec="seconds")
            manifest = {
                "format_version": FORMAT_VERSION,
                "made": made,
                **provenance,
                "files": _content(partial),
            }
            (partial / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
            shutil.rmtree(self.path, ignore_errors=True)
            partial.rename(self.path)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
        shutil.rmtree(self.scratch, ignore_errors=True)


def _content(folder: Path) -> dict[str, str]:
    return {name: digest for name, digest in folder_hashes(folder).items() if name != MANIFEST}
