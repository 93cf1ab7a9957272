"""Scorer: the Evaluator's argument scores on dev and test, without its other figures, report or verdict."""

from pathlib import Path

from components.candidate import Candidate, scores_of
from components.evaluation import Evaluation
from components.export_settings import ExportSettings
from components.measuring import score_arguments


def run(output: Path, examples: Path, tensors: Path, model: Path, export: ExportSettings) -> None:
    measured = Candidate(examples, tensors, model, export).measured(score_arguments)
    Evaluation(scores=scores_of(measured)).save(output)
