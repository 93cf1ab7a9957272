"""How files spell roles: the two PropBank spellings, and `C-` for a further piece."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from components.annotations import Argument, Span

Piece = tuple[str, Span, float | None]  # a label as a file gives it, its tokens, its confidence


@lru_cache(maxsize=4096)
def canonical_role(role: str) -> str:
    """One spelling for comparing PropBank roles: `A0` is `ARG0`, and `r-am-tmp` is `R-ARGM-TMP`."""
    return re.sub(r"^([RC]-)?A(?=[\dAM](-|$))", r"\1ARG", role.upper())


def join_pieces(pieces: Iterable[Piece]) -> tuple[tuple[Argument, ...], int]:
    """Join each `C-X` to the latest `X` before it. With none it is an `X`: such orphans are counted."""
    found: list[tuple[str, list[Span], float | None]] = []
    latest: dict[str, list[Span]] = {}
    orphans = 0
    for role, span, confidence in pieces:
        if role[:2] in ("C-", "c-") and role[2:]:
            role = role[2:]
            if earlier := latest.get(canonical_role(role)):
                earlier.append(span)
                continue
            orphans += 1
        latest[canonical_role(role)] = spans = [span]
        found.append((role, spans, confidence))
    arguments = [Argument(role, tuple(sorted(spans)), confidence) for role, spans, confidence in found]
    return tuple(sorted(arguments, key=lambda argument: argument.spans[0].start)), orphans


def in_order(pieces: list[Piece]) -> list[Piece]:
    """The pieces as listed or, if a `C-X` is listed before the piece that it continues, as they stand."""
    if any(role[:2] in ("C-", "c-") for role, _, _ in pieces) and join_pieces(pieces)[1]:
        return sorted(pieces, key=lambda piece: outer_first(piece[1]))
    return pieces


def take_arguments(
    pieces: Iterable[Piece], omissions: Counter[str] | None
) -> tuple[tuple[Span, ...], tuple[Argument, ...]]:
    """The predicate's own spans, which are labelled `V`, and its arguments."""
    arguments, orphans = join_pieces(pieces)
    if orphans and omissions is not None:
        omissions["C- pieces that continue nothing, read as whole arguments"] += orphans
    own = sorted(span for argument in arguments if argument.role in ("V", "v") for span in argument.spans)
    return tuple(own), tuple(argument for argument in arguments if argument.role not in ("V", "v"))


def split_pieces(arguments: Iterable[Argument]) -> Iterator[Piece]:
    """The inverse of `join_pieces`: each argument, followed at once by its further pieces."""
    for argument in arguments:
        for index, span in enumerate(argument.spans):
            yield f"C-{argument.role}" if index else argument.role, span, argument.confidence


def outer_first(span: Span) -> tuple[int, int]:
    """The order in which brackets open."""
    return span.start, -span.end
