"""Parses as a pandas table with a row for each argument."""

from collections.abc import Iterable, Sequence
from typing import Any

from components.errors import RolecallError, import_extra
from pipeline.parse import Parse

COLUMNS = {
    "predicate": "string",
    "predicate_start": "int64",
    "predicate_end": "int64",
    "sense": "string",
    "predicate_confidence": "float64",
    "role": "string",
    "argument": "string",
    "start": "int64",
    "end": "int64",
    "confidence": "float64",
}


def argument_table(parses: Parse | Iterable[Parse], index: Sequence[Any] | None = None) -> Any:
    """A `DataFrame`. Each row's index is its text's: the one in `index`, or else its position."""
    pandas = import_extra("pandas", "pandas")
    rows, owners, count = [], [], 0
    for count, parse in enumerate([parses] if isinstance(parses, Parse) else parses, 1):
        if not isinstance(parse, Parse):
            raise RolecallError(
                f"argument_table takes parses, not {type(parse).__name__}. Pass it labeler(texts)."
            )
        for own in parse.predicates:
            predicate = own.text, own.start, own.end, own.sense, own.confidence
            rows += [(*predicate, a.role, a.text, a.start, a.end, a.confidence) for a in own.arguments]
            owners += [count - 1] * len(own.arguments)
    if index is not None and len(index) != count:
        raise RolecallError(f"There are {count:,} parses but {len(index):,} index labels. Give one each.")
    labels = pandas.Series(index=range(count) if index is None else index).index
    return pandas.DataFrame(rows, labels.take(owners), list(COLUMNS)).astype(COLUMNS)
