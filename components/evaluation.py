"""The Evaluator's verdict: scores, and whether the model may be published."""

from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

REPORT_FILE = "report.html"


class Evaluation(BaseModel, frozen=True):
    scores: dict[str, dict[str, Any]]  # by scheme, then split; see `components.measuring`
    rival: str | None = None  # the digest of the served model that this one was compared with
    rival_f1: dict[str, float | None] = {}  # its dev F1 by scheme; None in one that this model lacks
    refusal: str | None = None  # why the model may not be published

    def save(self, folder: Path) -> None:
        (folder / "evaluation.json").write_text(self.model_dump_json(indent=1), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / "evaluation.json").read_bytes())
