"""Between a predicate's arguments and spans that do not overlap, which is all that BIO tags can hold."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from components.annotations import Argument, Predicate, Scheme, Span
from components.formats.roles import Piece, outer_first, split_pieces, take_arguments


def anchor(predicate: Predicate, scheme: Scheme) -> Span:
    """The words that a network is given as the predicate. PropBank's whole `V` is for it to find."""
    own = [span for span in predicate.spans if span.start <= predicate.head < span.end]
    return own[0] if scheme == "framenet" and own else Span(predicate.head, predicate.head + 1)


def flatten(predicate: Predicate, scheme: Scheme, omissions: Counter[str] | None = None) -> list[Piece]:
    """The labelled spans to tag, in order. Of two that overlap, the outer or earlier one is kept."""
    if scheme == "propbank":
        pieces = list(split_pieces([*predicate.arguments, Argument("V", predicate.spans)]))
    else:  # elements often cover their target, so it gets no tag; their pieces share one label
        pieces = [(argument.role, span, None) for argument in predicate.arguments for span in argument.spans]
    kept: list[Piece] = []
    for piece in sorted(pieces, key=lambda piece: outer_first(piece[1])):
        if not kept or kept[-1][1].end <= piece[1].start:
            kept.append(piece)
        elif omissions is not None:
            omissions["spans inside or across another of the same predicate"] += 1
    return kept


def with_arguments(predicate: Predicate, scheme: Scheme, pieces: Iterable[Piece]) -> Predicate:
    """The inverse of `flatten`: the predicate with the arguments that these labelled spans make."""
    pieces = sorted(pieces, key=lambda piece: piece[1])
    if scheme == "propbank":
        own, arguments = take_arguments(pieces, None)
        if not any(span.start <= predicate.head < span.end for span in own):
            own = (Span(predicate.head, predicate.head + 1),)
        return replace(predicate, spans=own, arguments=arguments)
    elements: dict[str, Argument] = {}
    for role, span, confidence in pieces:
        earlier = elements.get(role, Argument(role, (), confidence))
        elements[role] = replace(earlier, spans=(*earlier.spans, span))
    return replace(predicate, arguments=tuple(elements.values()))


def to_tags(pieces: Iterable[Piece], length: int, role_id: Callable[[str], int]) -> list[int]:
    """Tag ids as `models.batch` describes them. A role whose id is 0 is left untagged."""
    tags = [0] * length
    for label, (start, end), _ in pieces:
        if role := role_id(label):
            tags[start:end] = [2 * role - 1] + [2 * role] * (end - start - 1)
    return tags


def from_tags(tags: Sequence[int], confidences: Sequence[float], roles: Sequence[str]) -> Iterator[Piece]:
    """The inverse of `to_tags`; `roles[id]` is a role's name."""
    for start, tag in enumerate(tags):
        if tag % 2:
            end = start + 1
            while end < len(tags) and tags[end] == tag + 1:
                end += 1
            yield roles[(tag + 1) // 2], Span(start, end), confidences[start]
