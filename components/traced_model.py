"""Calling a model's signatures before it is saved, with NumPy arrays."""

from collections.abc import Mapping

import numpy as np
import tensorflow as tf

from components.graph.signatures import ServingModule


class TracedModel:
    """A `components.inference.Model` over a module that has not been saved. It computes in float32."""

    tagger: str | None = None
    lanes = 1

    def __init__(self, module: ServingModule):
        self._module = module
        self.signatures = {
            name: tuple(own.structured_input_signature[1]) for name, own in module.functions.items()
        }

    def __call__(self, signature: str, inputs: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        function = self._module.functions[signature]
        specs = function.structured_input_signature[1]
        outputs = function(
            **{name: tf.constant(values, specs[name].dtype) for name, values in inputs.items()}
        )
        return {name: tensor.numpy() for name, tensor in outputs.items()}
