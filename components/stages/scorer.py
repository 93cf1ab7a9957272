"""Scorer: the Evaluator's argument scores on dev and test, without its other figures, report or verdict."""

from pathlib import Path
from typing import Any

from components.evaluation import Evaluation
from components.examples import read_frames, read_split
from components.export_settings import ExportSettings
from components.graph.signatures import ServingModule, TracedModel
from components.inference import schemes_of
from components.measuring import score_arguments
from components.networks import load_network


def run(output: Path, examples: Path, tensors: Path, model: Path, export: ExportSettings) -> None:
    module = ServingModule(load_network(model, tensors), tensors, export.quantize)
    candidate, frames = TracedModel(module), read_frames(examples)
    splits = {split: read_split(examples, split) for split in ("dev", "test")}
    scores: dict[str, dict[str, Any]] = {
        scheme: {
            split: score_arguments(candidate, gold, frames).to_json()
            for split, sentences in splits.items()
            if (gold := [sentence for sentence in sentences if sentence.scheme == scheme])
        }
        for scheme in schemes_of(candidate)
    }
    Evaluation(scores=scores).save(output)
