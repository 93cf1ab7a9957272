"""Train a DNC to copy short sequences, then test it on longer ones, beside the same network without memory.

KERAS_BACKEND=jax python -m benchmarks.copy_task
"""

from collections.abc import Iterator
from typing import Any

import keras
import numpy as np
import typer

from models.dnc.cell import DNCCell
from models.dnc.controller import HighwayLSTMStack

BITS = 6
TRAINED_LENGTH = 8
TESTED_LENGTHS = (4, 8, 16, 32, 48)
TRAINED_SLOTS, TESTED_SLOTS = 16, 128
TEST_SEQUENCES = 200

NETWORKS: dict[str, dict[str, Any]] = {
    "plain": {},
    "fixes": {"layer_norm": True, "masked_lookup": True, "erase_freed": True, "links": "sharpened"},
    "no-memory": {},
}

Batch = tuple[np.ndarray, np.ndarray, np.ndarray]


def copies(lengths: np.ndarray, longest: int, random: np.random.Generator) -> Batch:
    """Inputs, targets and scored steps: random words, an end mark, then silence for repeating them."""
    inputs = np.zeros((len(lengths), 2 * longest + 1, BITS + 1), "float32")
    targets = np.zeros_like(inputs[..., :BITS])
    scored = np.zeros_like(inputs[..., 0])
    for row, length in enumerate(lengths):
        answer = slice(length + 1, 2 * length + 1)
        targets[row, answer] = random.integers(2, size=(length, BITS))
        inputs[row, :length, :BITS] = 2 * targets[row, answer] - 1
        inputs[row, length, BITS] = scored[row, answer] = 1
    return inputs, targets, scored


def training_batches(random: np.random.Generator) -> Iterator[Batch]:
    while True:
        yield copies(random.integers(1, TRAINED_LENGTH + 1, size=16), TRAINED_LENGTH, random)


def network(name: str, slots: int) -> keras.Model:
    slots = 0 if name == "no-memory" else slots
    cell = DNCCell(HighwayLSTMStack(1, 64), BITS, slots, 12, 1, **NETWORKS[name])
    return keras.Sequential([keras.Input((None, BITS + 1)), keras.layers.RNN(cell, return_sequences=True)])


def trained(name: str, steps: int, seed: int) -> keras.Model:
    """No weight depends on the number of slots, so the trained network gets room for longer sequences."""
    keras.utils.set_random_seed(seed)
    model = network(name, TRAINED_SLOTS)
    rate = keras.optimizers.schedules.CosineDecay(5e-3, steps, alpha=0.1)
    model.compile(
        keras.optimizers.Adam(rate, global_clipnorm=1.0), keras.losses.BinaryCrossentropy(from_logits=True)
    )
    model.fit(training_batches(np.random.default_rng(seed)), steps_per_epoch=steps, shuffle=False, verbose=0)
    roomy = network(name, TESTED_SLOTS)
    roomy.set_weights(model.get_weights())
    return roomy


def accuracy(model: keras.Model, length: int) -> str:
    """Percentages of bits, and of whole sequences, that are copied right."""
    inputs, targets, _ = copies(np.full(TEST_SEQUENCES, length), length, np.random.default_rng([1, length]))
    right = ((model.predict_on_batch(inputs) > 0) == targets)[:, -length:]
    return f"{100 * right.mean():.1f} / {100 * right.all(axis=(1, 2)).mean():.1f}"


def main(steps: int = 5000, seeds: int = 3) -> None:
    """Print a Markdown table of bit / sequence accuracy by length."""
    print("| network | seed |", " | ".join(map(str, TESTED_LENGTHS)), "|")
    print("|---" * (2 + len(TESTED_LENGTHS)) + "|")
    for name in NETWORKS:
        for seed in range(seeds):
            model = trained(name, steps, seed)
            cells = " | ".join(accuracy(model, length) for length in TESTED_LENGTHS)
            print(f"| {name} | {seed} | {cells} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
