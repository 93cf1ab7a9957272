"""The training loop: it learns, repeats itself, resumes exactly, stops early, and stops at NaN."""

import subprocess
import sys

import keras
import numpy as np
import pytest

from models.checkpoint import restore_variables
from models.network import Network
from models.optimizers import build_optimizer
from models.spec import NetworkSpec, TrainingSpec
from models.training import DivergedError, train

SENTENCES = [[3, 4, 5, 6], [4, 2, 11, 1], [5, 7, 7, 9], [8, 3, 2, 2]]
SPEC = NetworkSpec(word_size=8, layers=1, units=12, predicate_context=1, position_size=4, dropout=0.1)


@pytest.fixture
def start(sizes):
    def new_network():
        keras.utils.set_random_seed(0)
        return Network(SPEC, sizes.model_copy(update={"schemes": {"propbank": sizes.schemes["propbank"]}}))

    return new_network


@pytest.fixture
def run(make_batch, tmp_path):
    def run(network, scores, folder="checkpoints", steps=10, on_epoch=lambda epoch: None, **settings):
        batch, scores = make_batch(SENTENCES), iter(scores)
        spec = TrainingSpec(**{"learning_rate": 0.05, "epochs": 3} | settings)

        def batches(number):
            return ((batch,) for _ in range(steps))

        return train(network, spec, batches, steps, lambda: next(scores), tmp_path / folder, on_epoch)

    return run


def test_learns_and_an_interrupted_run_ends_exactly_as_a_whole_one(start, run, make_batch):
    whole, batch = start(), make_batch(SENTENCES)
    history = run(whole, [1, 2, 3], "whole")
    np.testing.assert_array_equal(
        whole.predict_on_batch(batch)["propbank"]["tags"][:, 0], batch["propbank"]["tags"]
    )

    def interrupt(epoch):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(start(), [1], on_epoch=interrupt)
    resumed = start()
    # Equal losses need the optimiser's moments, its step and the dropout's random state.
    assert [e.loss for e in run(resumed, [2, 3])] == pytest.approx([e.loss for e in history], rel=1e-5)
    for ours, theirs in zip(resumed.get_weights(), whole.get_weights(), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-5)


def test_stops_early_with_the_best_weights(start, run):
    network, seen = start(), []
    history = run(
        network, [1, 5, 4, 3, 9], epochs=9, patience=2, on_epoch=lambda _: seen.append(network.get_weights())
    )
    assert len(history) == 4
    assert not np.array_equal(seen[1][-1], seen[3][-1]) or not np.array_equal(seen[1][0], seen[3][0])
    for ours, best in zip(network.get_weights(), seen[1], strict=True):
        np.testing.assert_array_equal(ours, best)


def test_a_damaged_checkpoint_is_not_used(start, run, tmp_path, caplog):
    run(start(), [1], epochs=1)
    (tmp_path / "checkpoints" / "last.npz").write_bytes(b"PK")
    assert [epoch.dev_f1 for epoch in run(start(), [7], epochs=1)] == [7]
    assert "damaged" in caplog.text


def test_nan_stops_training_and_the_best_checkpoint_stays(start, run, tmp_path):
    network, seen = start(), []

    def poison(epoch):
        seen.append(network.get_weights())
        network.trainable_weights[0].assign(np.full(network.trainable_weights[0].shape, np.nan))

    with pytest.raises(DivergedError, match="nan"):
        run(network, [1, 2], on_epoch=poison)
    restore_variables(tmp_path / "checkpoints" / "best.npz", network.weights)
    for ours, best in zip(network.get_weights(), seen[0], strict=True):
        np.testing.assert_array_equal(ours, best)


def test_sgd_is_zhou_and_xus_equation_5_at_two_rates(start):
    network = start()
    settings = {"learning_rate": 0.001, "bottom_learning_rate": 0.1, "weight_decay": 0.5, "clip_norm": None}
    optimizer = build_optimizer(network, TrainingSpec(optimizer="sgd", schedule="constant", **settings), 1)
    first = network.heads["propbank"].tagger.stack[0]
    rates = [(network.encoder.words.embeddings, 0.1), (first.kernel, 0.1), (first.recurrent_kernel, 0.001)]
    before = [weight.numpy() for weight, _ in rates]
    optimizer.apply([keras.ops.ones(w.shape) for w in network.trainable_weights], network.trainable_weights)
    for (weight, rate), old in zip(rates, before, strict=True):
        np.testing.assert_allclose(weight.numpy(), old - rate * (1 + 0.5 * old), atol=1e-6)


def test_a_saved_network_goes_on_training_in_a_fresh_process(start, make_batch, tmp_path):
    start().save(tmp_path / "model.keras")
    batch = make_batch(SENTENCES)
    np.savez(tmp_path / "predicates.npz", **batch.pop("propbank"))
    np.savez(tmp_path / "words.npz", **{name: own for name, own in batch.items() if name != "framenet"})
    script = """
import pathlib, sys, keras, numpy as np
from models.spec import TrainingSpec
from models.training import train
folder = pathlib.Path(sys.argv[1])
batch = dict(np.load(folder / "words.npz"), propbank=dict(np.load(folder / "predicates.npz")))
network = keras.saving.load_model(folder / "model.keras")
spec = TrainingSpec(epochs=2, learning_rate=0.05)
first, second = train(network, spec, lambda _: ((batch,) for _ in range(5)), 5, lambda: 0, folder / "steps")
assert second.loss < first.loss
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
