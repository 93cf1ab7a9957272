"""The report's charts, as SVG to put inline."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from components.rendering.highlights import printable
from components.report.chart_style import chart_style
from components.report.reliability import Level
from components.report.slices import Dimension
from components.statistics import SplitStatistics

BLUE, ORANGE, GREEN, FAINT = "#1f66b3", "#d9730d", "#2e8b62", "#8b949e"
OUR_BARS, RIVAL_BARS = "#6ba3dc", "#ccd2d9"  # light, so that intervals show on them
LONGEST = 80  # words; the chart of lengths stops here
_STYLE = {
    "axes.edgecolor": FAINT,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "axes.labelpad": 6,
    "grid.color": "#e8ebef",
    "lines.markersize": 4,
}


class _Chart:
    axes: Axes
    svg: Markup  # once its `with` block has ended


@contextmanager
def new_chart(across: str, up: str, legend_rows: int = 1, legend_columns: int = 3) -> Iterator[_Chart]:
    with chart_style(_STYLE):
        height = 2.8 + 0.2 * legend_rows  # inches
        figure, chart, stream = Figure((5.2, height)), _Chart(), io.StringIO()
        chart.axes = figure.add_axes((0.135, 0.66 / height, 0.835, 2.04 / height), xlabel=across, ylabel=up)
        yield chart
        if len(chart.axes.get_legend_handles_labels()[0]) > 1:
            chart.axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=legend_columns, borderaxespad=0)
        figure.savefig(stream, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    # Every chart numbers its groups from 1, and a page may hold each id only once.
    chart.svg = Markup("<svg" + re.sub(r'<g id="\w+"', "<g", stream.getvalue().partition("<svg")[2]))


def slice_chart(dimension: Dimension) -> Markup:
    slices = dimension.slices
    places = np.arange(len(slices))
    theirs = [own.rival.f1 for own in slices if own.rival]
    width, shift, size = (0.42, 0.21, min(9, 48 / len(slices))) if theirs else (0.6, 0, 9)
    with new_chart(dimension.axis, "F1") as chart:
        axes = chart.axes
        axes.bar(places - shift, [own.counts.f1 for own in slices], width, color=OUR_BARS, label="this model")
        for place, own in zip(places - shift, slices, strict=True):
            if not own.interval:  # or it would look the surest of all
                axes.bar(place, own.counts.f1, width, color="white", edgecolor=OUR_BARS)
            low, high = own.interval or (own.counts.f1, own.counts.f1)
            axes.vlines(place, low, high, color="black", linewidth=1.2)
            axes.text(place, high + 2.5, f"{own.counts.f1:.1f}", ha="center", size=size)
        if theirs:
            bars = axes.bar(places + shift, theirs, width, color=RIVAL_BARS, label="served model")
            axes.bar_label(bars, fmt="%.1f", size=size, color="#59636e")
        room = 64 // len(slices)
        names = [own.name if len(own.name) <= room else own.name[: room - 1] + "…" for own in slices]
        gold = [own.counts.correct + own.counts.missed for own in slices]
        labels = [f"{printable(name)}\n({count:,.12g})" for name, count in zip(names, gold, strict=True)]
        axes.set_xticks(places, labels, size=8)
        axes.set(xlim=(-0.6, len(slices) - 0.4), ylim=(0, 110), yticks=range(0, 101, 20))
    return chart.svg


def calibration_chart(levels: Sequence[Level]) -> Markup:
    with new_chart("Confidence, %", "Right, %") as chart:
        chart.axes.plot((0, 100), (0, 100), "--", color=FAINT, linewidth=1, label="perfect")
        points = [level.confidence for level in levels], [level.right for level in levels]
        chart.axes.plot(*points, color=BLUE, linewidth=1, label="this model")
        most = max(level.arguments for level in levels)
        areas = [4 + 140 * level.arguments / most for level in levels]
        chart.axes.scatter(*points, areas, color=BLUE, clip_on=False)
        chart.axes.set(xlim=(0, 100), ylim=(0, 100))
    return chart.svg


def learning_chart(history: Sequence[Mapping[str, Any]], key: str, name: str, kept: int) -> Markup:
    with new_chart("Epoch", name) as chart:
        points = [epoch["number"] for epoch in history], [epoch[key] for epoch in history]
        chart.axes.plot(*points, "o-" if len(history) < 50 else "-", color=BLUE, label=name)
        chart.axes.axvline(kept, linestyle="--", color=FAINT, linewidth=1, label="epoch kept")
        chart.axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return chart.svg


def length_chart(splits: Mapping[str, SplitStatistics]) -> Markup:
    """Cumulative, which stays readable for a split of thirty sentences."""
    with new_chart("Words in the sentence", "Sentences up to that length, %") as chart:
        for (split, own), colour in zip(splits.items(), (BLUE, ORANGE, GREEN), strict=False):
            chart.axes.ecdf(list(own.lengths), list(own.lengths.values()), color=colour, label=split)
        chart.axes.set_yticks([0, 0.25, 0.5, 0.75, 1], ["0", "25", "50", "75", "100"])
        chart.axes.set(xlim=(0, min(LONGEST, chart.axes.get_xlim()[1])), ylim=(0, 1.02))
    return chart.svg
