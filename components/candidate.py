"""A trained network as its export will compute, measured on dev and test."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from components.annotations import Frames, Scheme, Sentence
from components.examples import read_frames, read_split
from components.export_settings import ExportSettings
from components.graph.signatures import ServingModule
from components.inference import Model, schemes_of
from components.measuring import Measurement
from components.networks import load_network
from components.traced_model import TracedModel


class Candidate:
    """`gold` and its measurements go by scheme, then split. A split without sentences is left out."""

    def __init__(self, examples: Path, tensors: Path, model: Path, export: ExportSettings):
        self.model = TracedModel(ServingModule(load_network(model, tensors), tensors, export.quantize))
        self.frames = read_frames(examples)
        splits = {split: read_split(examples, split) for split in ("dev", "test")}
        self.gold = {
            scheme: {
                split: own
                for split, sentences in splits.items()
                if (own := [sentence for sentence in sentences if sentence.scheme == scheme])
            }
            for scheme in schemes_of(self.model)
        }

    def measured(
        self, measure: Callable[[Model, Sequence[Sentence], Frames], Measurement]
    ) -> dict[Scheme, dict[str, Measurement]]:
        return {
            scheme: {split: measure(self.model, gold, self.frames) for split, gold in own.items()}
            for scheme, own in self.gold.items()
        }


def scores_of(measured: Mapping[Scheme, Mapping[str, Measurement]]) -> dict[str, dict[str, Any]]:
    """As an `Evaluation` stores them."""
    return {
        scheme: {split: result.to_json() for split, result in own.items()} for scheme, own in measured.items()
    }
