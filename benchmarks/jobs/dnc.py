"""The `dnc` preset in training, beside the textbook cell in `keras.layers.RNN`."""

from benchmarks.machine import worth_timing
from benchmarks.plan import Plan
from benchmarks.results import Reading, Row
from benchmarks.slices import on_a_slice
from benchmarks.timing import isolated, on_single_threads
from pipeline.config import load_config

STEP_SENTENCES, EPOCH_SENTENCES = 250, 800


def step(plan: Plan) -> list[Row]:
    config, sentences = load_config("dnc"), plan.training_sample(STEP_SENTENCES)

    arguments = "ours.dnc_step.milliseconds", config, sentences
    peers = [
        Reading(
            name=f"textbook, {name}",
            value=min(run(*arguments, True, policy) for run in (isolated, on_single_threads)),
        )
        for name, policy in worth_timing({"fp32": "float32", "bf16": "mixed_bfloat16"}).items()
    ]
    note = f"the tagger alone, on batches shaped like those of {len(sentences):,} sentences."
    ours = Reading(name="", value=on_single_threads(*arguments, False, None))
    return [Row(title="DNC training step", unit="ms", ours=ours, peers=peers, target=2, note=note)]


def training(plan: Plan) -> list[Row]:
    sentences = plan.training_sample(EPOCH_SENTENCES)
    config = on_a_slice(plan, "dnc", sentences, epochs=2)
    # The cache cannot tell the two cells apart.
    apart = config.model_copy(update={"root": plan.scratch / "textbook"})
    ours, _ = isolated("ours.training.epoch_seconds", config)
    peer, _ = isolated("peers.textbook_dnc.epoch_seconds", apart)
    return [
        Row(
            title="DNC training, the whole network",
            unit="sentences/s",
            ours=Reading(name="", value=len(sentences) / ours),
            peers=[Reading(name="textbook", value=len(sentences) / peer)],
            note=f"an epoch of {len(sentences):,} sentences. The peer has our Trainer, features and CRF.",
        )
    ]
