"""Sentences for a terminal: each predicate in its sentence, then a row for each argument."""

import colorsys
from collections.abc import Iterable, Iterator
from functools import cache

from rich.color import Color, ColorSystem
from rich.style import Style

from components.annotations import Predicate, Sentence
from components.formats.roles import split_pieces
from components.rendering.highlights import Highlight, highlights, hue, name, percent, printable
from components.rendering.sentences import split_sentences

NAME_WIDTH = 16  # at least, so that most sentences line up with each other
_PLAIN, _BOLD, _FAINT = Style(), Style(bold=True), Style(dim=True)

Run = tuple[str, Style]


def to_terminal(sentence: Sentence, colour: bool) -> str:
    """Whole lines, with an empty one after each sentence. Colour only repeats what the rows say."""
    system = ColorSystem.EIGHT_BIT if colour else None
    return "".join(
        "".join(style.render(printable(text), color_system=system) for text, style in line) + "\n"
        for own in split_sentences(sentence)
        for line in _lines(own)
    )


def _lines(sentence: Sentence) -> Iterator[list[Run]]:
    rows = [row for predicate in sentence.predicates for row in _rows(sentence, predicate)]
    if not rows and sentence.text.strip():
        rows = [(("no predicates", _FAINT), None, [(sentence.text, _PLAIN)])]
    width = max([NAME_WIDTH, *(len(label) for (label, _), _, _ in rows)])
    for (label, style), confidence, words in rows:
        yield [(label.ljust(width), style), (f" {percent(confidence):>4}  ", _FAINT), *words]
    yield []


def _rows(sentence: Sentence, predicate: Predicate) -> Iterator[tuple[Run, float | None, list[Run]]]:
    words = list(_runs(highlights(sentence, predicate), _PLAIN))
    yield (name(sentence, predicate), _BOLD), predicate.confidence, words
    for role, span, confidence in split_pieces(predicate.arguments):
        style = _style(hue(role))
        yield (f"  {role}", style), confidence, [(sentence.text[slice(*sentence.offsets(span))], style)]


def _runs(parts: Iterable[str | Highlight], style: Style) -> Iterator[Run]:
    for part in parts:
        if isinstance(part, str):
            yield part, style
        elif part.role:
            yield from _runs(part.parts, style + _style(hue(part.role)))
        else:
            yield from _runs(["[", *part.parts, "]"], style + _BOLD)


@cache
def _style(degrees: int) -> Style:
    """The lightness at which this hue is as far from black as from white, to suit either background."""
    shades = (colorsys.hls_to_rgb(degrees / 360, step / 20, 0.9) for step in range(20))
    shade = min(
        shades, key=lambda rgb: abs(0.21 * rgb[0] ** 2 + 0.72 * rgb[1] ** 2 + 0.07 * rgb[2] ** 2 - 0.25)
    )
    return Style(color=Color.from_rgb(*(255 * part for part in shade)))
