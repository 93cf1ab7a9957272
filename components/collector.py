"""Keeps Python's garbage collector away from work that makes many objects and no cycles.

TensorFlow leaves a million objects behind, so each full pass takes a quarter of a second.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collection() -> Iterator[None]:
    """What is made within it does not age, so it brings no full pass nearer."""
    was_on = gc.isenabled()
    if was_on:  # else another thread may be about to turn it on again
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
