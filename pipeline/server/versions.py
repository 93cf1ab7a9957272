"""Follows a model's folder, and keeps the newest version that loads ready for requests."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from components import publishing
from components.errors import RolecallError
from components.inference import Model
from pipeline.server.batching import BatchingModel
from pipeline.server.protocol import Definitions

log = logging.getLogger(__name__)
POLL_SECONDS = 1.0
Load = Callable[[Path], tuple[Model, Definitions]]
Stamp = frozenset[tuple[Path, int, int]]


@dataclass(frozen=True)
class Version:
    """A request holds on to the one that it began with, so a change of version drops none."""

    number: int
    folder: Path
    model: Model
    definitions: Definitions
    stamp: Stamp


class Versions:
    """`folder` holds numbered versions, or is one SavedModel. `current` is the version to use now."""

    current: Version

    def __init__(self, folder: Path, load: Load):
        self._folder, self._load = folder, load
        self._failures: dict[int, tuple[Stamp, str]] = {}
        if not (first := self._newest(None)):
            raise RolecallError(f"No version in {folder} loads. Publish the model again.")
        self.current = first

    def refresh(self) -> None:
        if newest := self._newest(self.current):
            self.current = newest
            log.info("Now serving version %d.", newest.number)

    @contextmanager
    def following(self) -> Iterator[None]:
        """Refresh in the background."""
        stop = threading.Event()

        def follow() -> None:
            while not stop.wait(POLL_SECONDS):
                try:
                    self.refresh()
                except OSError as error:  # as when a folder goes while we look at it
                    log.warning("Cannot read %s just now: %s", self._folder, error)

        threading.Thread(target=follow, name="versions", daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def status(self) -> list[dict[str, Any]]:
        """TF Serving's `model_version_status`: the version served, then those that failed to load."""
        served = self.current.number
        states = [(served, "AVAILABLE", "OK", "")]
        states += [(n, "END", "UNKNOWN", why) for n, (_, why) in self._failures.items() if n != served]
        return [
            {"version": str(number), "state": state, "status": {"error_code": code, "error_message": why}}
            for number, state, code, why in states
        ]

    def _newest(self, current: Version | None) -> Version | None:
        """The version to change to, if there is one. What failed is tried again once its files change."""
        single = (self._folder / "saved_model.pb").is_file()
        folders = [self._folder] if single else publishing.versions(self._folder)
        found = {int(path.name) if path.name.isdecimal() else 1: path for path in folders}
        # Replaced, never changed in place: requests read it meanwhile.
        self._failures = {number: failure for number, failure in self._failures.items() if number in found}
        for number, folder in reversed(found.items()):
            stamp = _stamp(folder)
            tried = [current.stamp] if current else []
            if stamp not in (*tried, *self._failures.get(number, ())[:1]):
                try:
                    model, definitions = self._load(folder)
                except Exception as error:  # whatever a damaged model raises, the server must go on
                    log.warning("Version %d does not load: %s", number, error)
                    self._failures = self._failures | {number: (stamp, str(error))}
                else:
                    self._failures = {n: failure for n, failure in self._failures.items() if n > number}
                    return Version(number, folder, BatchingModel(model), definitions, stamp)
            if current and current.number == number:
                break
        return None


def _stamp(folder: Path) -> Stamp:
    """Tells apart two models that had one number, as after a rollback, and a copy from its first half."""
    files = ((path, path.lstat()) for path in folder.rglob("*"))
    return frozenset((path, facts.st_size, facts.st_ctime_ns) for path, facts in files)
