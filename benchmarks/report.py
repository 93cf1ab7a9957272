"""The results as a Markdown table and a plot."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.results import Outcome, Reading, Row

COLUMNS = ("job", "unit", "Rolecall", "beside", "ratio", "target", "met")
VERDICTS = {True: "yes", False: "**no**", None: ""}
COLOURS = {True: "tab:blue", False: "tab:orange", None: "tab:gray"}


def write(folder: Path, results: Mapping[str, Outcome]) -> str:
    """Write `speed.md` and `speed.png`, and return the Markdown."""
    rows = [row for outcome in results.values() for row in outcome.rows]
    jobs = defaultdict(list)
    for name, own in results.items():
        jobs[f"{own.machine}; {own.split} split, scale {own.scale:g}"].append(name)
    conditions = [f"{setting}: {', '.join(names)}." for setting, names in jobs.items()]
    table = [f"| {' | '.join(cells)} |" for cells in (COLUMNS, ["---"] * len(COLUMNS), *map(_cells, rows))]
    notes = [f"- {row.title}: {row.note}" for row in rows if row.note]
    text = "\n\n".join(["\n".join(table), "\n".join(notes), *conditions]) + "\n"
    (folder / "speed.md").write_text(text, encoding="utf-8")
    _plot([row for row in rows if row.ratio], list(jobs)).savefig(folder / "speed.png", dpi=130)
    return text


def _cells(row: Row) -> Sequence[str]:
    return (
        row.title,
        row.unit,
        _reading(row.ours) if row.ours else "skipped",
        "<br>".join(map(_reading, row.peers)),
        f"{row.ratio:.2f}×" if row.ratio else "",
        f"≥ {row.target:g}×" if row.target else "",
        VERDICTS[row.met],
    )


def _reading(reading: Reading) -> str:
    figure = f"{reading.value:,.0f}" if reading.value >= 100 else f"{reading.value:.3g}"
    return f"**{figure}** {reading.name}".strip() + (f" ({reading.accuracy})" if reading.accuracy else "")


def _plot(rows: Sequence[Row], conditions: Sequence[str]) -> Figure:
    figure = Figure((11, 1.6 + 0.3 * len(rows)), layout="constrained")
    axes = figure.subplots()
    axes.set_xscale("log")
    for place, row in enumerate(rows):
        axes.plot([1, row.ratio or 1], [place, place], "-o", markevery=[1], color=COLOURS[row.met])
        axes.annotate(f"{row.ratio:.2f}×", (1.01, place), xycoords=("axes fraction", "data"), va="center")
        if row.target:
            axes.plot(row.target, place, "k|", markersize=14)
    axes.axvline(1, color="lightgray", zorder=0)
    axes.set_yticks(range(len(rows)), [row.title.replace("`", "") for row in rows])
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.set_xlabel("Rolecall over the peer at its best. A stroke is the target; orange misses it.")
    figure.suptitle("\n".join(conditions), fontsize=8)
    return figure
