"""How predicates lie on a spaCy `Doc`: in a span group, since every way of saving a `Doc` keeps those."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import get_args

from spacy.tokens import Doc, Span, SpanGroup, Token

from components.annotations import Argument, Scheme, Sentence
from components.errors import RolecallError
from components.formats.roles import split_pieces

PREDICATE, PIECE = "V", "C-V"
SCORES = "scores"  # where spaCy's own span components keep theirs
LENGTH = "tokens"


@dataclass(frozen=True)
class DocArgument:
    role: str  # `C-ARG1` for a further piece of `ARG1`
    span: Span
    confidence: float | None


@dataclass(frozen=True)
class DocPredicate:
    span: Span
    sense: str
    scheme: Scheme
    confidence: float | None
    arguments: tuple[DocArgument, ...]
    pieces: tuple[Span, ...]  # further words of its own, as "up" in "gave it up"


def put_predicates(doc: Doc, scheme: Scheme, sentences: Iterable[tuple[Sequence[Token], Sentence]]) -> None:
    """Each labelled sentence comes with the tokens that its words were. Arguments follow their predicate."""
    spans, scores = [], []
    for tokens, sentence in sentences:
        for predicate in sorted(sentence.predicates, key=lambda predicate: predicate.spans):
            own = Argument(PREDICATE, predicate.spans, predicate.confidence)
            for label, (start, end), confidence in split_pieces([own, *predicate.arguments]):
                spans.append(Span(doc, tokens[start].i, tokens[end - 1].i + 1, label, kb_id=predicate.sense))
                scores.append(confidence)
    doc.spans[scheme] = SpanGroup(doc, name=scheme, spans=spans, attrs={SCORES: scores, LENGTH: len(doc)})


def predicates_in(part: Doc | Span | Token) -> list[DocPredicate]:
    """Those that start there: PropBank's in order, then FrameNet's."""
    span = part.doc[part.i : part.i + 1] if isinstance(part, Token) else part[:]
    schemes = [scheme for scheme in get_args(Scheme) if scheme in span.doc.spans and len(span)]
    return [predicate for scheme in schemes for predicate in _read(span, scheme)]


def _read(within: Span, scheme: Scheme) -> Iterator[DocPredicate]:
    doc, group = within.doc, within.doc.spans[scheme]
    scores = group.attrs.get(SCORES, ())
    if group.attrs.get(LENGTH, len(doc)) != len(doc):  # spaCy does not move a group's spans
        raise RolecallError("Tokens were merged or split after labelling. Put rolecall after that step.")

    def predicate_start(place: int) -> int:
        while place and group[place].label_ != PREDICATE:
            place -= 1
        return group[place].start_char

    def entry(place: int) -> DocArgument:
        span = group[place]
        return DocArgument(span.label_, span, scores[place] if len(scores) == len(group) else None)

    # Bisection keeps a loop over a long document's sentences linear.
    first, end = (
        bisect_left(range(len(group)), offset, key=predicate_start)
        for offset in (within.start_char, within.end_char)
    )
    starts = [place for place in range(first, end) if group[place].label_ == PREDICATE]
    for places in pairwise([*starts, end]):
        own, *others = map(entry, range(*places))
        arguments = tuple(other for other in others if other.role != PIECE)
        pieces = tuple(other.span for other in others if other.role == PIECE)
        yield DocPredicate(own.span, own.span.kb_id_, scheme, own.confidence, arguments, pieces)


for _kind in (Doc, Span, Token):
    _kind.set_extension("rolecall", getter=predicates_in, force=True)
