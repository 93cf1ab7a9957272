"""The Evaluator's report: one self-contained HTML page."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import jinja2

from components.annotations import Frames, Scheme, Sentence
from components.evaluation import Evaluation
from components.examples import SPLITS
from components.measuring import Measurement
from components.rendering import highlights, html
from components.report import mistakes, plots, resampling
from components.report.analysis import analyse
from components.report.slices import seen_predicates
from components.statistics import Statistics

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(plots=plots, html=html, highlights=highlights, mistakes=mistakes)
_TEMPLATES.globals.update(rounds=resampling.ROUNDS)
_TEMPLATES.filters.update(
    number=lambda count: f"{count:,.1f}".removesuffix(".0"),  # SemEval's points come in halves
    score="{:.2f}".format,
    signed=lambda difference: f"{difference:+z.2f}".replace("-", "−"),
)


def render_report(
    verdict: Evaluation,
    gold: Mapping[Scheme, Mapping[str, Sequence[Sentence]]],
    measured: Mapping[Scheme, Mapping[str, Measurement]],
    rivals: Mapping[Scheme, Measurement],
    train: Iterable[Sentence],
    frames: Frames,
    history: Sequence[Mapping[str, Any]],
    statistics: Statistics,
    findings: Sequence[str],
) -> str:
    """`gold` and `measured` are by scheme, then split. `rivals` are the served model's results on dev."""
    seen = seen_predicates(train)
    corpus = {
        scheme: {split: splits[split] for split in SPLITS if split in splits}
        for scheme, splits in sorted(statistics.schemes.items(), reverse=True)
    }
    analyses = {
        scheme: analyse(gold[scheme], own, rivals.get(scheme), frames, corpus[scheme]["train"].roles, seen)
        for scheme, own in measured.items()
    }
    return _TEMPLATES.get_template("report.html").render(
        verdict=verdict,
        analyses=analyses,
        history=history,
        kept=max(history, key=lambda epoch: (epoch["dev_f1"], epoch["number"]), default=None),
        corpus=corpus,
        findings=findings,
    )
