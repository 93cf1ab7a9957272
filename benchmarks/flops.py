"""The matrix products that an encoder model cannot do without, for one sentence."""

from collections.abc import Mapping
from typing import Any


def useful_flops(shape: Mapping[str, Any], pieces: int, words: int, predicates: int) -> int:
    """`shape` is the model's `network.json`. Padding, the small classifiers and the CRF count for nothing."""
    encoder, spec = shape["backbone"]["config"], shape["spec"]
    width, units = encoder["hidden_dim"], spec["units"]
    # Four attention projections, two feed-forward layers, then scores and their mixture.
    block = 4 * width**2 + 2 * width * encoder["intermediate_dim"] + 2 * pieces * width
    tags = 2 * shape["sizes"]["schemes"]["propbank"]["roles"] - 1
    tagger = spec["layers"] * 8 * units**2 + units * tags
    return 2 * (pieces * encoder["num_layers"] * block + words * width * units + predicates * words * tagger)
