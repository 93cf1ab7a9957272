"""A layer that only joins other layers."""

from typing import Any

import keras


class Composite(keras.layers.Layer):
    """Its layers make their weights when they are first called, which `Network` sees to at once."""

    def __init__(self, **kwargs: Any):
        super().__init__(**kwargs)
        self.built = True
