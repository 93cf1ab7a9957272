"""The training loop: seeded, resumable, with early stopping, over any iterable of batches."""

import logging
import math
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import keras

from models.batch import Batch, Tensor
from models.checkpoint import is_whole, restore_variables, save_variables
from models.network import Network
from models.optimizers import build_optimizer
from models.spec import TrainingSpec


class DivergedError(ArithmeticError):
    """The loss is no longer a number."""


@dataclass(frozen=True)
class Epoch:
    number: int  # from 1
    loss: float  # the mean over its batches
    dev_f1: float
    seconds: float  # of training, without scoring


class Learner(keras.Model):
    """Presents a network's loss to `fit`. The optimiser's state stays here, out of the saved network."""

    def __init__(self, network: Network, strands: int = 1):
        super().__init__()
        self.strands = strands
        self.network = network
        self.built = True

    def call(self, batch: Batch, training: bool = False) -> Tensor:
        return self.network.total_loss(batch, training, self.strands)

    def compute_loss(self, x: Any = None, y: Any = None, y_pred: Any = None, *_: Any, **__: Any) -> Tensor:
        return y_pred

    def _maybe_symbolic_build(self, *_: Any, **__: Any) -> None:
        """All is built. Keras would build on the mean of the devices' batches, whose shapes differ."""


class _StopAtNaN(keras.callbacks.Callback):
    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        if not math.isfinite(logs["loss"]):
            raise DivergedError(f"the loss became {logs['loss']} at step {batch + 1}")


def train(
    network: Network,
    spec: TrainingSpec,
    batches: Callable[[int], Iterable[Any]],
    steps_per_epoch: int,
    dev_f1: Callable[[], float],
    checkpoints: Path,
    on_epoch: Callable[[Epoch], None] = lambda epoch: None,
    callbacks: Sequence[keras.callbacks.Callback] = (),
    device_scope: Callable[[], AbstractContextManager[Any]] = nullcontext,
    strands: int = 1,
) -> list[Epoch]:
    """Train, going on from `checkpoints` if it holds any, and leave the best weights in `network`.

    `batches(n)` gives epoch n's batches, in anything that `keras.Model.fit` takes. `device_scope` is the
    scope of the distribution strategy that `network` was made under, if any. For `strands`,
    see `models.strands`.
    """
    with device_scope():
        learner = Learner(network, strands)
        optimizer = build_optimizer(network, spec, steps_per_epoch * spec.epochs)
        # XLA would compile anew for every length and count of predicates; JAX's batches are rounded up.
        learner.compile(optimizer, jit_compile=keras.backend.backend() == "jax")
        learner.optimizer.build(learner.trainable_variables)
    state = [*network.variables, *learner.optimizer.variables]  # random generators included

    checkpoints.mkdir(parents=True, exist_ok=True)
    last, best = checkpoints / "last.npz", checkpoints / "best.npz"
    history = []
    if is_whole(last) and is_whole(best):
        history = [Epoch(**epoch) for epoch in restore_variables(last, state)]
    elif last.exists():
        logging.getLogger(__name__).warning(
            "The checkpoint in %s is damaged, so training starts over", checkpoints
        )
    while len(history) < spec.epochs and len(history) - _best_number(history) < spec.patience:
        number, started = len(history) + 1, time.monotonic()
        logs = learner.fit(
            batches(number),
            initial_epoch=number - 1,
            epochs=number,
            steps_per_epoch=steps_per_epoch,
            shuffle=False,
            verbose=0,
            callbacks=[_StopAtNaN(), *callbacks],
        )
        seconds = time.monotonic() - started
        history.append(Epoch(number, float(logs.history["loss"][-1]), dev_f1(), seconds))
        if _best_number(history) == number:
            save_variables(best, network.weights)
        save_variables(last, state, [asdict(epoch) for epoch in history])
        on_epoch(history[-1])
    restore_variables(best, network.weights)
    return history


def _best_number(history: Sequence[Epoch]) -> int:
    """The later epoch wins a tie, so that a model which still scores 0 is given time."""
    return max(history, key=lambda epoch: (epoch.dev_f1, epoch.number)).number if history else 0
