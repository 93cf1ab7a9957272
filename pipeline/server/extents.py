"""How large a request's padded answer is, and which part of a batch's answer is its own."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple

import numpy as np

from components.inference import Arrays
from models.limits import MAX_WORDS
from pipeline.server.refusal import Refusal

MAX_EXAMPLES = 10_000
MAX_CELLS = 10_000_000
PER_PREDICATE = ("predicates", "predicate_ends", "frames", "lexical_units")  # other tables are per word


class Extent(NamedTuple):
    """Every row of an answer is as long as the longest, so its size is a product."""

    examples: int
    length: int  # of the longest: characters of text, or words
    predicates: int = 1  # in a row of tokens, each of which gets a row of tags

    @property
    def cells(self) -> int:
        return self.examples * max(self.length, 1) * max(self.predicates, 1)

    def join(self, other: "Extent") -> "Extent":
        return Extent(self.examples + other.examples, *map(max, self[1:], other[1:]))


def checked_extent(inputs: Mapping[str, np.ndarray]) -> Extent:
    """Refuses what is too large, and what only the padding of a batch would make valid."""
    if len(counts := set(map(len, inputs.values()))) > 1 or not (examples := counts.pop()):
        raise Refusal("Send at least one example, and the same number in every input.")
    if "text" in inputs:
        extent = Extent(examples, max(map(len, inputs["text"])))
    else:
        words, predicates = _width(inputs, "word_counts"), _width(inputs, "predicate_counts")
        if predicates > MAX_WORDS:
            raise Refusal(f"A row has {predicates:,} predicates, and the limit is {MAX_WORDS:,}. Split it.")
        finding = (inputs["predicate_counts"] < 0).any()
        extent = Extent(examples, words, max(predicates, words) if finding else predicates)
    if examples > MAX_EXAMPLES:
        problem = f"The request has {examples:,} examples, and the limit is {MAX_EXAMPLES:,}. Split it."
    elif extent.cells > MAX_CELLS:
        problem = (
            f"Padded to the longest example, the answer has {extent.cells:,} cells, and the limit is "
            f"{MAX_CELLS:,}. Send long examples apart from short ones."
        )
    else:
        return extent
    raise Refusal(problem, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def own_part(outputs: Arrays, first: int, extent: Extent) -> Arrays:
    """A request's rows, from `first` on, padded as if it had been alone."""
    own = {name: values[first : first + extent.examples] for name, values in outputs.items()}
    for name, values in own.items():
        if values.ndim > 1:
            kind = "predicate" if name in ("senses", "tags") else name.partition("_")[0]
            values = values[:, : own[f"{kind}_counts"].max()]
            own[name] = values[..., : extent.length] if name == "tags" else values
    return own


def _width(inputs: Mapping[str, np.ndarray], counts: str) -> int:
    """The length of the rows that `counts` measures."""
    widths = {
        name: values.shape[1]
        for name, values in inputs.items()
        if values.ndim > 1 and (name in PER_PREDICATE) == (counts == "predicate_counts")
    }
    if (width := min(widths.values())) != max(widths.values()):
        raise Refusal(f"The rows of {', '.join(sorted(widths))} must have one length. Pad them.")
    if (count := inputs[counts].max()) > width:
        raise Refusal(f"{counts} has {count}, but the rows that it counts have only {width} entries.")
    return width
