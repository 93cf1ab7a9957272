"""Once imported, this is `models.loop` on TensorFlow: a bare loop, with a backward loop of its own.

TensorFlow's gradient of a loop stores every small result, and adds up each weight's gradient word by
word. Here the way forward records only the results of products and fused functions. The way back replays
the step from those, and each kernel's gradient is one large product after the last word.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import Any

import tensorflow as tf
from keras import tree

from models.loop import LOOPS, Loop, Step

Tensors = list[tf.Tensor]


class TensorFlowLoop(Loop):
    def __init__(self, training: bool = False):
        super().__init__(training)
        self._weights: Tensors = []
        self._products: list[_Product] = []
        self._results: Tensors = []  # of products and fused functions, within one step
        self._replayed: Iterator[tf.Tensor | None] | None = None

    def weight(self, values: Any, dtype: str) -> tf.Tensor:
        self._weights.append(super().weight(values, dtype))
        return self._weights[-1]

    def product(self, kernel: Any, dtype: str, bias: Any = None) -> Callable[[tf.Tensor], tf.Tensor]:
        if not self.training:
            return super().product(kernel, dtype, bias)
        product = _Product([Loop().weight(own, dtype) for own in (kernel, bias) if own is not None])
        self._products.append(product)
        return partial(self._call, product.forward, product.backward)

    def fused(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return partial(self._call, *_compiled(function)) if self.training else function

    def run(
        self, step: Step, initial: Any, inputs: Sequence[tf.Tensor], reverse: bool = False
    ) -> tuple[Any, Any]:
        if not self.training:
            last, stores = _scan(step, initial, inputs, reverse)
            return last, _stacked(stores)
        results: list[Any] = []

        def recording(state: Any, *given: tf.Tensor) -> tuple[Any, Any]:
            self._results = []
            following, outputs = step(state, *given)
            # Within its own step, the way back seldom needs the new state.
            new = set(map(id, tree.flatten(following)))
            kept = {place: own for place, own in enumerate(self._results) if id(own) not in new}
            return following, (outputs, (state, kept))

        @tf.custom_gradient
        def recur(*_: tf.Tensor) -> tuple[Tensors, Callable[..., Tensors]]:
            last, (outputs, records) = _scan(recording, initial, inputs, reverse)
            results.extend((last, _stacked(outputs)))
            return tree.flatten(results), partial(self._backward, step, [*inputs, *records], reverse)

        learnt = [*self._weights, *(own for product in self._products for own in product.weights)]
        flat = recur(*tree.flatten(initial), *inputs, *learnt)
        last, outputs = tree.pack_sequence_as(results, flat)
        return last, outputs

    def _backward(self, step: Step, history: list[Any], reverse: bool, *upstream: tf.Tensor) -> Tensors:
        """From the gradients of the last state and the outputs to those of all that `run` depends on.

        `history` has the inputs, then each word's state, then the results that were kept.
        """
        size = len(tf.nest.flatten(history[-2]))

        def back(carried: tuple[Tensors, Tensors], then: list[Any], of_outputs: Tensors) -> tuple[Any, Any]:
            *given, state, kept = then
            self._replayed, sources = map(kept.get, count()), [tree.flatten(state), given, self._weights]
            with tf.GradientTape() as tape:
                tape.watch(sources)
                results = tree.flatten(step(state, *given))
            found = tape.gradient(results, sources, [*carried[0], *of_outputs], "zero")
            of_state, of_given, of_weights = tree.map_structure(tf.convert_to_tensor, found)
            sums = [a + tf.cast(b, a.dtype) for a, b in zip(carried[1], of_weights, strict=True)]
            return (of_state, sums), (of_given, [product.met for product in self._products])

        dense = list(map(tf.convert_to_tensor, upstream))
        start = (dense[:size], [tf.zeros_like(own, tf.float32) for own in self._weights])
        (of_initial, sums), stores = _scan(back, start, [history, dense[size:]], not reverse)
        of_inputs, met = _stacked(stores)
        of_weights = [tf.cast(total, own.dtype) for total, own in zip(sums, self._weights, strict=True)]
        for product, pair in zip(self._products, met, strict=True):
            of_weights += product.gradients(*pair)
        return [*of_initial, *of_inputs, *of_weights]

    def _call(self, forward: Callable[..., Any], backward: Callable[..., Any], *arguments: tf.Tensor) -> Any:
        if (replayed := self._replayed) is None:
            results = forward(*arguments)
            self._results += tree.flatten(results)
            return results

        def recorded(result: tf.Tensor) -> tf.Tensor:
            return result if (kept := next(replayed)) is None else kept

        @tf.custom_gradient
        def replay(*given: tf.Tensor) -> tuple[Any, Callable[..., Any]]:
            # A graph runs `forward` again only for a result that is needed and was not kept.
            return tree.map_structure(recorded, forward(*given)), lambda *upstream: backward(given, upstream)

        return replay(*arguments)


LOOPS["tensorflow"] = TensorFlowLoop


class _Product:
    """A kernel, and perhaps a bias."""

    def __init__(self, weights: Tensors):
        self.weights = weights
        self.met: Tensors = []  # the input and the result's gradient, at the word last replayed
        self._transposed = tf.stop_gradient(tf.linalg.matrix_transpose(weights[0]))

    def forward(self, x: tf.Tensor) -> tf.Tensor:
        product = x @ self.weights[0]
        return tf.nn.bias_add(product, self.weights[1]) if self.weights[1:] else product

    def backward(self, given: Tensors, upstream: Tensors) -> tf.Tensor:
        self.met = [*given, *upstream]
        return upstream[0] @ self._transposed

    def gradients(self, inputs: tf.Tensor, upstream: tf.Tensor) -> Tensors:
        """Of the weights, from all that the product `met`: [T, B, D] and [T, B, units]."""
        rows, columns = self.weights[0].shape
        inputs, upstream = tf.reshape(inputs, (-1, rows)), tf.reshape(upstream, (-1, columns))
        of_bias = [tf.raw_ops.BiasAddGrad(out_backprop=upstream)] if self.weights[1:] else []
        return [tf.matmul(inputs, upstream, transpose_a=True), *of_bias]


@lru_cache(8)
def _compiled(function: Callable[..., Any]) -> tuple[Callable[..., Any], Callable[..., Any]]:
    """The function and its gradient. Layers share them, since XLA compiles anew for each count of rows."""

    def backward(given: Tensors, upstream: Tensors) -> Tensors:
        with tf.GradientTape() as tape:
            tape.watch(given)
            results = tree.flatten(function(*given))
        return tape.gradient(results, list(given), list(upstream), "zero")

    compile_ = partial(tf.function, jit_compile=True, autograph=False)
    return compile_(function), compile_(backward)


def _scan(step: Step, initial: Any, inputs: Sequence[Any], reverse: bool) -> tuple[Any, Any]:
    """The last state, and a `TensorArray` for each output. Inputs may be nested, and may be such arrays."""
    length = tf.shape(tf.nest.flatten(inputs)[0])[0]

    def at(position: tf.Tensor, state: Any) -> tuple[Any, Any]:
        def read(values: Any) -> tf.Tensor:
            return (
                values.read(position) if isinstance(values, tf.TensorArray) else tf.gather(values, position)
            )

        return step(state, *tf.nest.map_structure(read, inputs))

    def body(position: tf.Tensor, state: Any, stores: Any) -> tuple[tf.Tensor, Any, Any]:
        following, outputs = at(position, state)
        for new, old in zip(*map(tf.nest.flatten, (following, state)), strict=True):
            new.set_shape(old.shape)
        stores = tf.nest.map_structure(lambda store, own: store.write(position, own), stores, outputs)
        return position + (-1 if reverse else 1), following, stores

    stores = tf.nest.map_structure(
        lambda own: tf.TensorArray(own.dtype, length, element_shape=own.shape, clear_after_read=False),
        at(0, initial)[1],  # for its types and shapes; a graph never runs it
    )
    return tf.while_loop(
        lambda position, *_: position >= 0 if reverse else position < length,
        body,
        (length - 1 if reverse else 0, initial, stores),
        parallel_iterations=1,
    )[1:]


def _stacked(stores: Any) -> Any:
    return tf.nest.map_structure(lambda store: store.stack(), stores)
