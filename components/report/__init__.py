"""The Evaluator's report: one self-contained HTML page."""

from collections import Counter, defaultdict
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

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(plots=plots, html=html, highlights=highlights, mistakes=mistakes)
TEMPLATES.globals.update(rounds=resampling.ROUNDS)
TEMPLATES.filters.update(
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
    left_out: dict[str, Counter[str]] = defaultdict(Counter)
    for split, reasons in statistics.left_out.items():
        for reason, number in reasons.items():
            left_out[reason][split] = number
    return TEMPLATES.get_template("report.html").render(
        verdict=verdict,
        analyses=analyses,
        history=history,
        kept=max(history, key=lambda epoch: (epoch["dev_f1"], epoch["number"]), default=None),
        corpus=corpus,
        # The findings list each of the table's cells, which would bury the few that need a look.
        findings=[own for own in findings if ": left out or repaired: " not in own],
        left_out=dict(sorted(left_out.items(), key=lambda entry: -entry[1].total())),
        split_names=[split for split in SPLITS if statistics.left_out.get(split)],
    )
