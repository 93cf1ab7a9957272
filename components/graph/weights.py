"""A network's weights as a SavedModel stores them: as they are, or the large matrices in 8 bits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import keras
import numpy as np
import tensorflow as tf

MIN_SIZE = 2**15  # smaller arrays weigh little, and some of them, such as transitions, matter much


def to_int8(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Codes and scales whose product is near `matrix`.

    The channels, with a scale each, lie along the first axis or the last, whichever loses less: an
    embedding's rows differ in size, and so do a kernel's columns.
    """

    def along(channels: int) -> tuple[np.ndarray, np.ndarray]:
        others = tuple(axis for axis in range(matrix.ndim) if axis != channels)
        scales = np.abs(matrix).max(others, keepdims=True) / 127
        return np.rint(matrix / np.where(scales > 0, scales, 1)).astype(np.int8), scales

    return min(map(along, (0, matrix.ndim - 1)), key=lambda pair: np.square(pair[0] * pair[1] - matrix).sum())


def is_large(variable: keras.Variable) -> bool:
    return variable.dtype == "float32" and variable.ndim > 1 and np.prod(variable.shape) >= MIN_SIZE


class Weights(tf.Module):
    """With `quantize`, each large matrix is saved empty, beside its codes and scales. Loading fills it
    again, so a request runs the same float32 kernels as without."""

    def __init__(self, network: keras.Model, quantize: bool):
        super().__init__()
        large = {i for i, variable in enumerate(network.variables) if quantize and is_large(variable)}
        self.plain = [variable.value for i, variable in enumerate(network.variables) if i not in large]
        self.matrices = {str(i): _Matrix(network.variables[i].numpy()) for i in sorted(large)}
        self.on_load = _OnLoad(self._fill) if large else None
        self._fill()

    def standing_in(self, network: keras.Model) -> keras.StatelessScope:
        """Within it, `network` reads these weights in place of its own."""
        variables = network.variables
        return keras.StatelessScope([(variables[int(i)], own.read()) for i, own in self.matrices.items()])

    @contextmanager
    def emptied(self) -> Iterator[None]:
        """The state in which to save."""
        for matrix in self.matrices.values():
            matrix.empty()
        try:
            yield
        finally:
            self._fill()

    def _fill(self) -> None:
        for matrix in self.matrices.values():
            matrix.fill()


def stored_values(weights: Weights) -> list[np.ndarray]:
    """The network's variables in order, from `Weights` as a SavedModel restores it."""
    plain = iter(weights.plain)
    places = map(str, range(len(weights.plain) + len(weights.matrices)))
    return [(weights.matrices[i].values if i in weights.matrices else next(plain)).numpy() for i in places]


class _Matrix(tf.Module):
    def __init__(self, matrix: np.ndarray):
        super().__init__()
        self.codes, self.scales = (tf.Variable(part, trainable=False) for part in to_int8(matrix))
        self.values = tf.Variable(matrix, trainable=False, shape=[None] * matrix.ndim)

    def read(self) -> tf.Tensor:
        return tf.ensure_shape(self.values, self.codes.shape)

    def fill(self) -> None:
        self.values.assign(tf.cast(self.codes, tf.float32) * self.scales, read_value=False)

    def empty(self) -> None:
        self.values.assign(tf.zeros([0] * self.codes.shape.rank))


class _OnLoad(tf.saved_model.experimental.TrackableResource):
    """Every loader initialises resources, as it must for lookup tables, once the variables are restored."""

    def __init__(self, action: Callable[[], None]):
        super().__init__()
        self._action = action

    def _create_resource(self) -> tf.Tensor:
        return tf.constant(0)  # nothing reads this handle

    def _initialize(self) -> None:
        self._action()
