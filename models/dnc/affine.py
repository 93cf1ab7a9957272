"""A dense layer for one step of a loop, whose weights are read ahead of it."""

from collections.abc import Callable
from typing import Any

from keras import ops

from models.dnc.addressing import Tensor


def affine(kernel: Any, bias: Any, dtype: str, for_gradients: bool) -> Callable[[Tensor], Tensor]:
    """[B, D] -> [B, units]. `bias` may be None.

    The gradient multiplies by the transposed kernel. `for_gradients` transposes it once, now, where
    a CPU would otherwise do so at every step.
    """
    kernel, bias = ops.cast(kernel, dtype), None if bias is None else ops.cast(bias, dtype)
    transposed = ops.stop_gradient(ops.transpose(kernel)) if for_gradients else None

    def apply(x: Tensor) -> Tensor:
        product = _product(x, kernel, transposed) if for_gradients else ops.matmul(x, kernel)
        return product if bias is None else ops.add(product, bias)

    return apply


@ops.custom_gradient
def _product(x: Tensor, kernel: Tensor, transposed: Tensor) -> tuple[Tensor, Any]:
    def gradient(upstream: Tensor) -> tuple[Tensor, Tensor, None]:
        return ops.matmul(upstream, transposed), ops.matmul(ops.transpose(x), upstream), None

    return ops.matmul(x, kernel), gradient
