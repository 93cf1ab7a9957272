"""The look that all our SVG charts share. Their text stays text, and equal input gives equal bytes."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import matplotlib.style

_SHARED = {
    "svg.fonttype": "none",
    "svg.hashsalt": "rolecall",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}


@contextmanager
def chart_style(changes: Mapping[str, Any] | None = None) -> Iterator[None]:
    with matplotlib.style.context(["default", {**_SHARED, **(changes or {})}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the viewer draws the text, in its own fonts
        yield
