"""The immutable types that every reader, writer, scorer, model and renderer shares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Scheme = Literal["propbank", "framenet"]
SCHEME_NAMES = {"propbank": "PropBank", "framenet": "FrameNet"}


class Span(NamedTuple):
    """The tokens `start` to `end - 1` of a sentence."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Token:
    """A word at `sentence.text[start:end]`, with whatever syntax its corpus gives."""

    text: str
    start: int
    end: int
    lemma: str = ""
    pos: str = ""
    parse: str = ""  # this word's bit of the bracketed constituency tree
    dependency: str = ""  # the relation to `governor`
    governor: int | None = None  # a token index; the root governs itself
    other: tuple[tuple[str, str], ...] = ()  # named columns that only a conversion needs


@dataclass(frozen=True, slots=True)
class Argument:
    """A role and its pieces in order. CoNLL's `C-X` is a further piece of `X`, never a role."""

    role: str
    spans: tuple[Span, ...]
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Predicate:
    """A PropBank predicate or a FrameNet target, with its arguments in order of their first pieces."""

    head: int  # the token that names it: the roleset's row, or a target's first token
    spans: tuple[Span, ...]  # PropBank's `V` and `C-V`, or the target's pieces
    sense: str = ""  # the roleset (`sell.01`) or the frame (`Commerce_sell`)
    lemma: str = ""  # the frame file or target lemma (`sell`), or the lexical unit (`sell.v`)
    arguments: tuple[Argument, ...] = ()
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Sentence:
    """A text with its tokens and its predicates, in order of their heads. Offsets count code points."""

    text: str
    tokens: tuple[Token, ...]
    predicates: tuple[Predicate, ...] = ()
    scheme: Scheme = "propbank"
    document: str = ""
    part: str = ""  # what the corpus calls this sentence, or its section, within the document
    # False where only some predicates are marked, as in FrameNet's exemplars: the other words
    # are then no evidence against being a predicate.
    exhaustive: bool = True

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(token.text for token in self.tokens)

    def offsets(self, span: Span) -> tuple[int, int]:
        """Where a span of tokens starts and ends in `text`."""
        return self.tokens[span.start].start, self.tokens[span.end - 1].end


@dataclass(frozen=True, slots=True)
class Frame:
    """A FrameNet frame: the elements that it allows and the words that evoke it."""

    name: str
    elements: tuple[str, ...]
    core: frozenset[str]  # the elements of type Core; Core-Unexpressed is not among them
    lexical_units: tuple[str, ...] = ()


Frames = Mapping[str, Frame]


def lay_out(words: Iterable[str]) -> tuple[str, tuple[Token, ...]]:
    """The text and tokens of words that come without a text: one space stands between them."""
    tokens: list[Token] = []
    for word in words:
        start = tokens[-1].end + 1 if tokens else 0
        tokens.append(Token(word, start, start + len(word)))
    return " ".join(token.text for token in tokens), tuple(tokens)
