"""Finds the tokens of a FrameNet sentence, whose file gives only character offsets."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from components.annotations import Token
from components.formats.framenet_tags import penn_tag

Extent = tuple[int, int]  # characters, the end excluded

_CHUNK = re.compile(r"\S+")
# What stands apart from its word in text without a tag layer. Text that is tokenised stays as it is.
_APART = re.compile(
    r"""["“”()\[\]] | [,;:](?![\w/]) | (?<![!?])[!?]++(?!\w) | (?<!\.)\.++(?=[^\w.]{0,8}$)
    | (?<=\w)(?:n['’]t|['’](?:s|re|ve|ll|d|m))\b""",
    re.VERBOSE | re.IGNORECASE,
)


class Tag(NamedTuple):
    """A label of a part-of-speech layer."""

    start: int
    end: int
    name: str


def fuse(extents: Iterable[Extent]) -> tuple[Extent, ...]:
    """The pieces of one target or element in order. Pieces that overlap become one; neighbours do not."""
    pieces: list[Extent] = []
    for start, end in sorted(extents):
        if pieces and start < pieces[-1][1]:
            start, earlier_end = pieces.pop()
            end = max(end, earlier_end)
        pieces.append((start, end))
    return tuple(pieces)


def tokens_of(
    text: str, layer: str, tags: Sequence[Tag], labels: Sequence[Extent], omissions: Counter[str]
) -> tuple[Token, ...]:
    """Tokens that end at spaces, at the ends of `tags`, and wherever one of `labels` needs them to."""
    words = [word.span() for word in _CHUNK.finditer(text)]
    cuts = {offset for word in words for offset in word}
    if not tags:
        cuts.update(offset for mark in _APART.finditer(text) for offset in mark.span())
    elif all(_fits(tag, text) for tag in tags):
        cuts.update(offset for tag in tags for offset in (tag.start, tag.end))
    elif len(tags) == len(words):
        omissions["tag layers with shifted offsets realigned"] += 1
        tags = [Tag(*word, tag.name) for word, tag in zip(words, sorted(tags), strict=True)]
    else:
        omissions["tag layers with shifted offsets left out"] += 1
        tags = []
    if inside := sum(not cuts.issuperset(label) for label in labels):
        omissions["labels off token boundaries kept by splitting the token"] += inside
        cuts.update(offset for label in labels for offset in label)
    tokens = []
    waiting = sorted(tags, reverse=True)
    for start, end in pairwise(sorted(cuts)):
        while waiting and waiting[-1].end <= start:
            waiting.pop()
        if not (word := text[start:end]).isspace():
            tagged = waiting and waiting[-1].start <= start
            tokens.append(
                Token(word, start, end, pos=penn_tag(layer, waiting[-1].name, word) if tagged else "")
            )
    return tuple(tokens)


def _fits(tag: Tag, text: str) -> bool:
    return tag.start < tag.end <= len(text) and " " not in text[tag.start : tag.end]
