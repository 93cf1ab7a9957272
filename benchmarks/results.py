"""The rows of the speed table, and the JSON file that gathers them job by job."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError, computed_field

from components.errors import bad_input
from components.formats.streams import replacing

RESULTS_FILE = "speed.json"


class Reading(BaseModel, frozen=True):
    name: str
    value: float
    accuracy: str = ""


class Row(BaseModel, frozen=True):
    """Our figure beside each variant of a peer. A unit that ends in `/s` is a rate, others a cost."""

    title: str
    unit: str = ""
    ours: Reading | None = None  # None if it was skipped
    peers: list[Reading] = []
    target: float | None = None  # the least ratio that meets it
    note: str = ""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def ratio(self) -> float | None:
        """How many times better we are than the peer at its best."""
        if not (self.ours and self.peers):
            return None
        ratios = [self.ours.value / peer.value for peer in self.peers]
        return min(ratios) if self.unit.endswith("/s") else 1 / max(ratios)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def met(self) -> bool | None:
        return None if self.ratio is None or self.target is None else self.ratio >= self.target


class Outcome(BaseModel, frozen=True):
    """One job's rows, and how they came about."""

    rows: list[Row]
    machine: str
    split: str
    scale: float
    seconds: float


_FILE = TypeAdapter(dict[str, Outcome])


def merge(folder: Path, new: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """Store these jobs' outcomes over their earlier ones, and return all that are stored."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / RESULTS_FILE
    try:
        results = (_FILE.validate_json(path.read_bytes()) if path.exists() else {}) | dict(new)
    except ValidationError:
        raise bad_input(path, None, "these are not benchmark results", "Choose another --out") from None
    with replacing(path) as stream:
        stream.write(_FILE.dump_json(results, indent=1).decode())
    return results
