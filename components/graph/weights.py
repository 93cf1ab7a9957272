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
    again, so a request runs the same float32 kernels as without. So too the copies for a bfloat16 `twin`."""

    def __init__(self, network: keras.Model, quantize: bool, twin: keras.Model | None = None):
        super().__init__()
        large = {i for i, variable in enumerate(network.variables) if quantize and is_large(variable)}
        self.plain = [variable.value for i, variable in enumerate(network.variables) if i not in large]
        self.matrices = {str(i): _Matrix(network.variables[i].numpy()) for i in sorted(large)}
        self.copies = {
            str(i): _unshaped(tf.zeros([0] * variable.ndim, tf.bfloat16))
            for i, variable in enumerate(twin.variables if twin else ())
            if variable.dtype == "bfloat16" and is_large(network.variables[i])
        }
        self.on_load = _OnLoad(self._fill) if large or self.copies else None
        self._fill()

    def standing_in(self, network: keras.Model) -> keras.StatelessScope:
        """Within it, `network` reads these weights in place of its own."""
        values = []
        for place, (variable, own) in enumerate(zip(network.variables, _in_order(self), strict=True)):
            own = self.copies.get(str(place), own) if variable.dtype == "bfloat16" else own
            values.append((variable, tf.ensure_shape(tf.cast(own, variable.dtype), variable.shape)))
        return keras.StatelessScope(values)

    @contextmanager
    def emptied(self) -> Iterator[None]:
        """The state in which to save."""
        for variable in (*(matrix.values for matrix in self.matrices.values()), *self.copies.values()):
            variable.assign(tf.zeros([0] * variable.shape.rank, variable.dtype))
        try:
            yield
        finally:
            self._fill()

    def _fill(self) -> None:
        for matrix in self.matrices.values():
            matrix.fill()
        originals = _in_order(self)
        for place, copy in self.copies.items():
            copy.assign(tf.cast(originals[int(place)], tf.bfloat16), read_value=False)


def stored_values(weights: Weights) -> list[np.ndarray]:
    """The network's variables in order, from `Weights` as a SavedModel restores it."""
    return [variable.numpy() for variable in _in_order(weights)]


def _in_order(weights: Weights) -> list[tf.Variable]:
    plain = iter(weights.plain)
    places = map(str, range(len(weights.plain) + len(weights.matrices)))
    return [weights.matrices[i].values if i in weights.matrices else next(plain) for i in places]


def _unshaped(values: tf.Tensor | np.ndarray) -> tf.Variable:
    return tf.Variable(values, trainable=False, shape=[None] * len(values.shape))


class _Matrix(tf.Module):
    def __init__(self, matrix: np.ndarray):
        super().__init__()
        self.codes, self.scales = (tf.Variable(part, trainable=False) for part in to_int8(matrix))
        self.values = _unshaped(matrix)

    def fill(self) -> None:
        self.values.assign(tf.cast(self.codes, tf.float32) * self.scales, read_value=False)


class _OnLoad(tf.saved_model.experimental.TrackableResource):
    """Every loader initialises resources, as it must for lookup tables, once the variables are restored."""

    def __init__(self, action: Callable[[], None]):
        super().__init__()
        self._action = action

    def _create_resource(self) -> tf.Tensor:
        return tf.constant(0)  # nothing reads this handle

    def _initialize(self) -> None:
        self._action()
