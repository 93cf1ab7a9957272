"""Platt scaling, so that of the answers given at 90% confidence about 90% are right."""

from typing import Any

import keras
import numpy as np
from keras import ops

from models.batch import Tensor

EDGE = 1e-6  # keeps logits finite


class Calibration(keras.layers.Layer):
    """Probabilities -> probabilities, by a slope and a shift of their logits. It starts as the identity.

    Under confident decoding, an answer whose result lies below `cutoff` is left out.
    """

    def __init__(self, **kwargs: Any):
        super().__init__(**kwargs | {"dtype": "float32"})
        self.cutoff = 0.0
        self.line = self.add_weight(
            (2,), keras.initializers.Constant([1.0, 0.0]), trainable=False, name="line"
        )

    def call(self, probabilities: Tensor) -> Tensor:
        clipped = ops.clip(probabilities, EDGE, 1 - EDGE)
        return ops.sigmoid(self.line[0] * ops.log(clipped / (1 - clipped)) + self.line[1])

    def fit(self, probabilities: np.ndarray, right: np.ndarray) -> None:
        """Logistic regression on held-out answers, drawn towards the identity where there are few."""
        clipped = np.clip(probabilities.astype(np.float64), EDGE, 1 - EDGE)
        design = np.stack([np.log(clipped / (1 - clipped)), np.ones_like(clipped)], axis=1)
        identity = np.array([1.0, 0.0])
        # The curvature never passes this bound, so steps scaled by it cannot overshoot.
        bound = np.linalg.inv(design.T @ design / 4 + np.eye(2))
        line = identity.copy()
        for _ in range(500):
            predicted = (1 + np.tanh(design @ line / 2)) / 2
            line -= bound @ (design.T @ (predicted - right) + line - identity)
        self.line.assign(line)
