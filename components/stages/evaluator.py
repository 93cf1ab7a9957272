"""Evaluator: official scores, a report, and whether the model may replace the one being served."""

import json
import logging
from collections.abc import Iterator, Mapping
from pathlib import Path

from components.candidate import Candidate, scores_of
from components.evaluation import REPORT_FILE, Evaluation
from components.examples import read_shard, shards
from components.export_settings import ExportSettings
from components.inference import schemes_of
from components.measuring import measure, score_arguments
from components.model_card import ModelCard
from components.networks import HISTORY_FILE
from components.report import render_report
from components.saved_model import LocalModel
from components.settings import EvaluationSettings
from components.stages.example_validator import FINDINGS_FILE
from components.statistics import Statistics

log = logging.getLogger(__name__)


def run(
    output: Path,
    examples: Path,
    statistics: Path,
    findings: Path,
    tensors: Path,
    model: Path,
    evaluation: EvaluationSettings,
    export: ExportSettings,
    served: Path | None,
) -> None:
    candidate = Candidate(examples, tensors, model, export)
    gold, frames, measured = candidate.gold, candidate.frames, candidate.measured(measure)
    scores = scores_of(measured)

    # The served model is scored afresh, since its own card may speak of another dev set.
    rival = LocalModel.load(served, exact=True) if served else None
    theirs = schemes_of(rival) if rival else []
    rivals = {
        own: score_arguments(rival, gold[own]["dev"], frames) for own in theirs if rival and own in gold
    }
    rival_f1: dict[str, float | None] = {
        own: round(rivals[own].scores.overall.f1, 2) if own in rivals else None for own in theirs
    }
    f1 = {scheme: own["dev"]["overall"]["f1"] for scheme, own in scores.items()}
    verdict = Evaluation(
        scores=scores,
        rival=ModelCard.load(served).trained if served else None,
        rival_f1=rival_f1,
        refusal=" ".join(objections(f1, rival_f1, evaluation)) or None,
    )
    verdict.save(output)
    history, notes = (
        json.loads(path.read_bytes()) for path in (model / HISTORY_FILE, findings / FINDINGS_FILE)
    )
    train = (sentence for shard in shards(examples, "train") for sentence in read_shard(shard))
    page = render_report(
        verdict, gold, measured, rivals, train, frames, history, Statistics.load(statistics), notes
    )
    (output / REPORT_FILE).write_text(page, encoding="utf-8")
    for name, results in scores.items():
        listed = ", ".join(f"{split} {own['overall']['f1']:.2f}" for split, own in results.items())
        log.info("%s F1: %s", name, listed)


def objections(
    f1: Mapping[str, float], rival_f1: Mapping[str, float | None], settings: EvaluationSettings
) -> Iterator[str]:
    """Why a model with this dev F1 by scheme may not be published."""
    for scheme, own in f1.items():
        if own < settings.min_f1:
            yield f"Its {scheme} dev F1, {own:.2f}, is under the floor evaluation.min_f1={settings.min_f1:g}."
    for scheme, theirs in rival_f1.items():
        if theirs is None:
            yield f"The served model labels {scheme} and this one does not. Use --set name=OTHER."
        elif f1[scheme] < theirs - settings.max_drop:
            yield (
                f"Its {scheme} dev F1, {f1[scheme]:.2f}, is under the served model's {theirs:.2f}. "
                "To publish it even so, raise evaluation.max_drop or give it another name."
            )
