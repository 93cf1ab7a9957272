"""An experiment's charts, as SVG: our F1 beside the paper's, and the learning curves."""

import io
import textwrap
from collections.abc import Callable, Sequence
from itertools import zip_longest
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from components.rendering.highlights import printable
from components.report.chart_style import chart_style
from components.report.plots import OUR_BARS, RIVAL_BARS
from pipeline.experiments.outcomes import Outcome
from pipeline.experiments.tables import figure


def charts(title: str, outcomes: Sequence[Outcome]) -> dict[str, str]:
    """By file name."""
    return {
        "scores.svg": _svg(_bars, title, outcomes, 1 + 0.42 * len(outcomes)),
        "learning.svg": _svg(_curves, title, outcomes, 4),
    }


def _svg(
    draw: Callable[[Axes, Sequence[Outcome]], None], title: str, outcomes: Sequence[Outcome], height: float
) -> str:
    with chart_style():
        page, stream = Figure((6, height)), io.StringIO()
        axes = page.add_subplot(title=printable(title))
        draw(axes, outcomes)
        if axes.get_legend_handles_labels()[0]:
            axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
        page.savefig(stream, format="svg", bbox_inches="tight", metadata={"Date": None})
    return stream.getvalue()


def _bars(axes: Axes, outcomes: Sequence[Outcome]) -> None:
    split = "test" if any(outcome.f1("test") for outcome in outcomes) else "dev"
    ours = {row: f1 for row, outcome in enumerate(outcomes) if (f1 := outcome.f1(split))}
    theirs = {row: own for row, outcome in enumerate(outcomes) if (own := outcome.paper(split)) is not None}
    shift = 0.2 if theirs else 0
    if ours:
        means, errors = [f1.mean for f1 in ours.values()], [f1.deviation or 0 for f1 in ours.values()]
        places = [row - shift for row in ours]
        bars = axes.barh(
            places, means, 0.4, xerr=errors if any(errors) else None, color=OUR_BARS, label="ours"
        )
        axes.bar_label(bars, fmt="%.2f", padding=3)
    if theirs:
        bars = axes.barh(
            [row + shift for row in theirs], list(theirs.values()), 0.4, color=RIVAL_BARS, label="paper"
        )
        axes.bar_label(bars, list(map(figure, theirs.values())), padding=3)
    for row in set(range(len(outcomes))) - set(ours):
        axes.text(1, row - shift, "failed" if outcomes[row].problem else f"no {split} data", va="center")
    axes.set_yticks(range(len(outcomes)), list(map(_label, outcomes)))
    axes.set(xlim=(0, 100), ylim=(len(outcomes) - 0.4, -0.6), xlabel=f"{split} F1")


def _curves(axes: Axes, outcomes: Sequence[Outcome]) -> None:
    for number, outcome in enumerate(outcomes):
        epochs = zip_longest(*(run.curve for run in outcome.runs))  # seeds may stop at different epochs
        if means := [fmean(f1 for f1 in epoch if f1 is not None) for epoch in epochs]:
            line = ("-", "--", ":")[number // 10 % 3]  # there are ten colours
            axes.plot(range(1, len(means) + 1), means, f".{line}C{number % 10}", label=_label(outcome))
    axes.set(xlabel="epoch", ylabel="dev F1")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))


def _label(outcome: Outcome) -> str:
    return textwrap.fill(printable(outcome.variation.label), 44, max_lines=2, placeholder="…")
