"""The optimiser that a training spec describes, with its schedule and its groups of weights."""

import keras

from models.network import Network
from models.spec import TrainingSpec

WARM_UP_SHARE = 0.04


def build_optimizer(network: Network, spec: TrainingSpec, steps: int) -> keras.optimizers.Optimizer:
    """`steps` is the length of the whole schedule."""
    main = _optimizer(spec, spec.learning_rate, steps)
    if network.pretrained:
        rate, group = spec.encoder_learning_rate, network.encoder.trainable_variables
    elif spec.bottom_learning_rate:
        rate, group = spec.bottom_learning_rate, network.bottom_variables()
    else:
        return main
    other, members = _optimizer(spec, rate, steps), {id(variable) for variable in group}
    return keras.optimizers.MultiOptimizer(lambda variable: other if id(variable) in members else main)


def _optimizer(spec: TrainingSpec, peak: float, steps: int) -> keras.optimizers.Optimizer:
    rate = peak
    if spec.schedule == "cosine":
        warm_up = max(1, round(WARM_UP_SHARE * steps))
        rate = keras.optimizers.schedules.CosineDecay(
            peak / warm_up, max(1, steps - warm_up), alpha=0.02, warmup_target=peak, warmup_steps=warm_up
        )
    # Keras' decay is w <- w - rate * decay * w, which under SGD is Zhou and Xu's equation 5.
    shared = {"weight_decay": spec.weight_decay or None, "global_clipnorm": spec.clip_norm}
    if spec.optimizer == "sgd":
        return keras.optimizers.SGD(rate, **shared)
    return keras.optimizers.Adam(rate, beta_2=0.98, **shared)
