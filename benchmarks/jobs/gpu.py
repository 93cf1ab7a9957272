"""An epoch of `db-lstm` on a GPU, beside `torch.nn.LSTM` on cuDNN."""

import shutil

from benchmarks.plan import Plan
from benchmarks.results import Reading, Row
from benchmarks.slices import on_a_slice
from benchmarks.timing import isolated

TITLE, TARGET = "an epoch of `db-lstm` on a GPU", 2
SENTENCES = 13_000  # all of train


def run(plan: Plan) -> list[Row]:
    if not shutil.which("nvidia-smi"):
        return [Row(title=TITLE, target=TARGET, note="skipped, since this machine has no NVIDIA GPU.")]
    if not (gpu := isolated("peers.torch_db_lstm.gpu_name")) or not isolated("ours.training.has_gpu"):
        note = "skipped, since PyTorch or TensorFlow sees no GPU. Install their CUDA builds."
        return [Row(title=TITLE, target=TARGET, note=note)]
    sentences = plan.training_sample(SENTENCES)
    config = on_a_slice(plan, "db-lstm", sentences, epochs=3)
    seconds, tensors = isolated("ours.training.epoch_seconds", config)
    tokens = config.training.batch_tokens
    peers = isolated("peers.torch_db_lstm.training", config.network, tensors, sentences, tokens)
    ours = Reading(name="", value=len(sentences) / seconds)
    note = f"{len(sentences):,} sentences on {gpu}."
    return [Row(title=TITLE, unit="sentences/s", ours=ours, peers=peers, target=TARGET, note=note)]
