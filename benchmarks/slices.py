"""The configuration that trains a preset for a few epochs on a slice of the corpus."""

from collections.abc import Sequence
from typing import Any

from benchmarks.plan import FEWEST, Plan, spread
from components import formats
from components.annotations import Sentence
from components.overlap import text_key
from pipeline.config import Config, load_config


def on_a_slice(plan: Plan, preset: str, sentences: Sequence[Sentence], **training: Any) -> Config:
    """Scoring is not timed, so dev is small. It shares no text with the slice, which thus stays whole."""
    used = {text_key(own.text) for own in sentences}
    others = (
        own for own in formats.read(plan.files.dev[0]) if own.predicates and text_key(own.text) not in used
    )
    paths = {split: plan.scratch / f"{preset}-{split}.jsonl" for split in ("train", "dev")}
    formats.write(paths["train"], sentences)
    formats.write(paths["dev"], spread(list(others), FEWEST))
    values = {"root": plan.scratch / "runs", **{f"data.{split}": path for split, path in paths.items()}}
    return load_config(preset, values=values | {f"training.{key}": own for key, own in training.items()})
