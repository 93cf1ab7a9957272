"""What `Labeler` returns: the fields of `rolecall label --format jsonl`, as attributes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from components.annotations import Sentence
from components.formats import jsonl
from components.rendering.html import to_html


@dataclass(frozen=True)
class ParsedArgument:
    role: str  # `C-ARG1` for a further piece of `ARG1`
    text: str
    start: int
    end: int
    confidence: float | None = None


@dataclass(frozen=True)
class ParsedPredicate:
    text: str
    start: int
    end: int
    sense: str  # the roleset or frame; empty if the model does not choose senses
    confidence: float | None  # None if both the predicate and its sense were given
    arguments: tuple[ParsedArgument, ...]


@dataclass(frozen=True, repr=False)
class Parse:
    """Offsets count code points, so `text[start:end]` is a span. `sentence` has the tokens too."""

    sentence: Sentence

    @property
    def text(self) -> str:
        return self.sentence.text

    @cached_property
    def predicates(self) -> tuple[ParsedPredicate, ...]:
        return tuple(
            ParsedPredicate(
                **{name: entry.get(name) for name in ("text", "start", "end", "sense", "confidence")},
                arguments=tuple(ParsedArgument(**argument) for argument in entry["arguments"]),
            )
            for entry in self.to_json()["predicates"]
        )

    def to_json(self) -> dict[str, Any]:
        return jsonl.to_json(self.sentence)

    def __repr__(self) -> str:
        return f"Parse(text={self.text!r}, predicates={self.predicates!r})"

    def _repr_html_(self) -> str:
        return to_html(self.sentence)
