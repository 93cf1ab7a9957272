"""What every renderer draws: one predicate's line as nested highlights, each with its role's colour."""

import re
import zlib
from dataclasses import dataclass, field, replace

from components.annotations import Predicate, Sentence, Span
from components.formats.roles import canonical_role, outer_first, split_pieces
from components.rendering.sentences import extent

CONTEXT = 40  # words shown on each side of a predicate and its arguments, so that run-on text stays linear
HUES = (215, 140, 28, 178, 255, 285, 52, 340, 95, 5, 195, 312)  # degrees; the commonest roles lie far apart
_COMMON = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4", "ARGM-TMP", "ARGM-LOC", "ARGM-MOD", "ARGM-MNR", "ARGM-NEG")
_FIXED = {role: index for index, role in enumerate((*_COMMON, "ARGM-ADV", "ARGM-DIS"))}
_FIXED |= {"TIME": _FIXED["ARGM-TMP"], "PLACE": _FIXED["ARGM-LOC"], "MANNER": _FIXED["ARGM-MNR"]}
# Control characters, halves of surrogate pairs, and what reverses the direction of the text after it.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True)
class Highlight:
    role: str  # empty for the predicate's own words
    confidence: float | None = None
    parts: list["str | Highlight"] = field(default_factory=list)


def hue(role: str) -> int:
    """The same in every run. A further piece or a reference has the colour of its argument."""
    name = re.sub(r"^([CR]-)+", "", canonical_role(role))
    return HUES[_FIXED.get(name, zlib.crc32(name.encode(errors="replace")) % len(HUES))]


def printable(text: str) -> str:
    """One line that a terminal or browser shows and does not obey."""
    return UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def percent(confidence: float | None) -> str:
    return "" if confidence is None else f"{confidence:.0%}"


def name(sentence: Sentence, predicate: Predicate) -> str:
    """Its sense, or else its word."""
    return predicate.sense or sentence.tokens[predicate.head].text


def highlights(sentence: Sentence, predicate: Predicate) -> list[str | Highlight]:
    """The text around a predicate. A span that crosses the end of another goes on in a second highlight."""
    pieces = [*split_pieces(predicate.arguments), *(("", span, None) for span in predicate.spans)]
    waiting = [(Span(*sentence.offsets(span)), Highlight(role, sure)) for role, span, sure in pieces]
    # The sort is stable, so an element over its own target encloses it.
    waiting = sorted(waiting, key=lambda entry: outer_first(entry[0]))[::-1]
    first, last = extent(predicate)
    left = sentence.tokens[first - CONTEXT].start if first > CONTEXT else 0
    right = sentence.tokens[last + CONTEXT - 1].end if last + CONTEXT < len(sentence.tokens) else None
    line = Highlight("", parts=["… "] if left else [])
    opened: list[tuple[int, Highlight]] = []

    def add(part: str | Highlight) -> None:
        if part:
            (opened[-1][1] if opened else line).parts.append(part)

    for border in sorted({border for span, _ in waiting for border in span}):
        add(sentence.text[left:border])
        left = border
        closing = next((depth for depth, (end, _) in enumerate(opened) if end <= border), len(opened))
        starting = [(end, replace(cut, parts=[])) for end, cut in opened[closing:] if end > border]
        del opened[closing:]
        while waiting and waiting[-1][0].start == border:
            span, highlight = waiting.pop()
            starting.append((span.end, highlight))
        for end, highlight in starting:
            add(highlight)
            opened.append((end, highlight))
    add(sentence.text[left:right] + ("" if right is None else " …"))
    return line.parts
