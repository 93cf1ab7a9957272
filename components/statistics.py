"""The statistics artifact: what each split holds."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel


class SplitStatistics(BaseModel):
    sentences: int = 0
    tokens: int = 0
    predicates: int = 0
    arguments: int = 0
    unknown_tokens: int = 0  # whose lower-case form train does not have
    lengths: dict[int, int] = {}
    roles: dict[str, int] = {}
    senses: dict[str, int] = {}
    untaggable: dict[str, int] = {}  # annotation that is scored, but that BIO tags cannot teach


class Statistics(BaseModel):
    schemes: dict[str, dict[str, SplitStatistics]]  # by scheme, then split
    left_out: dict[str, dict[str, int]]  # by split, then reason
    shared_texts: dict[str, int]  # by pair of splits, such as "dev and test"

    def save(self, folder: Path) -> None:
        (folder / "statistics.json").write_text(self.model_dump_json(indent=1), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / "statistics.json").read_bytes())
