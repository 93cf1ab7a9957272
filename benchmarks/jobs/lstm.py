"""Zhou and Xu's 8×128 LSTM and CRF, in training and in labelling, beside stock Keras and PyTorch."""

from collections.abc import Sequence
from pathlib import Path

from benchmarks.plan import WHOLE_SPLIT, Plan
from benchmarks.results import Reading, Row
from benchmarks.slices import on_a_slice
from benchmarks.timing import isolated, on_single_threads
from components.annotations import Sentence
from components.model_card import ModelCard
from models.spec import NetworkSpec, TrainingSpec
from pipeline.config import Config

SENTENCES = 1200  # enough words for batches of the full size


def training(plan: Plan) -> list[Row]:
    config, sentences = _slice(plan)
    seconds, tagger = isolated("ours.training.epoch_and_start", config)
    arguments = tagger, sentences, config.training.batch_tokens
    either = (run("peers.keras_lstm.training", *arguments) for run in (isolated, on_single_threads))
    keras = [max(pair, key=lambda reading: reading.value) for pair in zip(*either, strict=True)]
    torch = isolated("peers.torch_lstm.training", *arguments)
    note = f"an epoch of {len(sentences):,} sentences, in batches of {config.training.batch_tokens} words."
    return _rows("training", Reading(name="", value=len(sentences) / seconds), keras, torch, note)


def labelling(plan: Plan) -> list[Row]:
    config, sentences = _slice(plan)
    published = plan.lstm if plan.lstm and _is_like(plan.lstm, config) else None
    model, tagger = isolated("ours.training.export", config, published)
    gold, _ = plan.sample(WHOLE_SPLIT)
    ours = isolated("ours.labelling.from_tokens", model, gold)
    keras, torch = (
        isolated(f"peers.{peer}.labelling", tagger, gold) for peer in ("keras_lstm", "torch_lstm")
    )
    note = f"{len(gold):,} sentences. The peers have our weights, less the peepholes."
    if not published:
        note += f" These had only {config.training.epochs} epochs on {len(sentences):,} sentences."
    return _rows("labelling", ours, keras, torch, note)


def _slice(plan: Plan) -> tuple[Config, list[Sentence]]:
    """The paper's network under the default training, since its own SGD takes three sentences a step."""
    sentences = plan.training_sample(SENTENCES)
    return on_a_slice(plan, "zhou-xu", sentences, **TrainingSpec(epochs=3).model_dump()), sentences


def _is_like(model: Path, config: Config) -> bool:
    made = ModelCard.load(model).configuration
    return NetworkSpec(**made["network"]) == config.network and not any(
        made["features"][name] for name in ("encoder", "vectors", "syntax")
    )


def _rows(job: str, ours: Reading, keras: list[Reading], torch: Sequence[Reading], note: str) -> list[Row]:
    title, unit = f"8×128 LSTM + CRF, {job}", "sentences/s"
    return [
        Row(title=f"{title}, beside Keras", unit=unit, ours=ours, peers=keras, target=2, note=note),
        Row(title=f"{title}, beside PyTorch fp32", unit=unit, ours=ours, peers=[torch[0]], target=1),
        *(Row(title=f"{title}, beside PyTorch bf16", unit=unit, ours=ours, peers=[own]) for own in torch[1:]),
    ]
