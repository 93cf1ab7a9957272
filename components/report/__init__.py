"""The Evaluator's report: one self-contained HTML page."""

from collections.abc import Mapping, Sequence
from typing import Any

import jinja2

from components.annotations import Frames, Scheme, Sentence
from components.evaluation import Evaluation
from components.measuring import Measurement
from components.statistics import Statistics

_TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader(__name__, "."), autoescape=True)


def render_report(
    verdict: Evaluation,
    gold: Mapping[Scheme, Mapping[str, Sequence[Sentence]]],
    measured: Mapping[Scheme, Mapping[str, Measurement]],
    frames: Frames,
    history: Sequence[Mapping[str, Any]],
    statistics: Statistics,
    findings: Sequence[str],
) -> str:
    return _TEMPLATES.get_template("report.html").render(verdict=verdict, history=history, findings=findings)
