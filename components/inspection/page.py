"""The inspection as one self-contained HTML page, in the look of the Evaluator's report."""

import math
from collections.abc import Mapping

import jinja2
from markupsafe import Markup
from matplotlib import colormaps

from components.inspection.activity import Activity
from components.inspection.summary import FARTHEST_EDGES, FARTHEST_WORDS, Summary
from components.report import TEMPLATES
from components.report.plots import new_chart
from components.tagging import flatten
from models.spec import NetworkSpec

_LOADER = jinja2.ChoiceLoader([jinja2.PackageLoader(name) for name in (__package__, "components.report")])


def render_page(summary: Summary, model: str, spec: NetworkSpec) -> str:
    template = TEMPLATES.overlay(loader=_LOADER).get_template("inspection.html")
    return template.render(
        summary=summary, model=model, spec=spec, charts=_charts(summary, spec), roles=_roles, edges=_edges
    )


def _charts(summary: Summary, spec: NetworkSpec) -> dict[str, Markup]:
    up = "Mean forget gate" if spec.tagger == "lstm" else "Mean weight"
    by_offset = {name: own.by_offset for name, own in summary.signals.items()}
    ticks = {
        n: _offset(n) for n in summary.words_by_offset if n % 5 == 0 or len(summary.words_by_offset) < 12
    }
    charts = {"By place in the sentence": _lines("Words from the predicate", up, by_offset, ticks)}
    if summary.parsed_predicates:
        by_distance = {name: own.by_dependency_distance for name, own in summary.signals.items()}
        ticks = {n: _edges(n) for n in summary.words_by_dependency_distance}
        charts["By dependency distance"] = _lines("Edges from the predicate", up, by_distance, ticks)
    return charts


def _lines(
    across: str, up: str, lines: Mapping[str, Mapping[int, float]], ticks: Mapping[int, str]
) -> Markup:
    columns = 4 if max(map(len, lines)) < 12 else 2
    with new_chart(across, up, math.ceil(len(lines) / columns), columns) as chart:
        for index, (name, means) in enumerate(lines.items()):
            style, colour = "o-" if index < 10 else "s--", colormaps["tab10"](index % 10)
            chart.axes.plot(list(means), list(means.values()), style, color=colour, label=name)
        chart.axes.set_xticks(list(ticks), list(ticks.values()))
    return chart.svg


def _offset(words: int) -> str:
    return ({-FARTHEST_WORDS: "≤ ", FARTHEST_WORDS: "≥ "}.get(words, "") + str(words)).replace("-", "−")


def _edges(distance: int) -> str:
    return f"≥ {distance}" if distance == FARTHEST_EDGES else str(distance)


def _roles(activity: Activity) -> dict[int, str]:
    """The role of each word that has one."""
    pieces = flatten(activity.predicate, activity.sentence.scheme)
    return {place: role for role, span, _ in pieces if role not in ("V", "C-V") for place in range(*span)}
