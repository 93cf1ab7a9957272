"""`models.scan` as a bare TensorFlow loop. Keras' own passes the state through a list at every step."""

from collections.abc import Sequence
from typing import Any

import tensorflow as tf

from models.scan import Step


def tensorflow_scan(
    step: Step, initial: Any, like: tf.Tensor, inputs: Sequence[tf.Tensor], reverse: bool
) -> tf.Tensor:
    count = tf.shape(inputs[0])[0]
    sources = [tf.TensorArray(x.dtype, count, element_shape=x.shape[1:]).unstack(x) for x in inputs]
    outputs = tf.TensorArray(like.dtype, count, element_shape=like.shape)

    def body(position: tf.Tensor, state: Any, outputs: Any) -> tuple[tf.Tensor, Any, Any]:
        state, output = step(state, *(source.read(position) for source in sources))
        return position + (-1 if reverse else 1), state, outputs.write(position, output)

    *_, outputs = tf.while_loop(
        lambda position, *_: position >= 0 if reverse else position < count,
        body,
        (count - 1 if reverse else 0, initial, outputs),
        parallel_iterations=1,
    )
    return outputs.stack()
