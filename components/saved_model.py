"""Calling a model's signatures in this process, with NumPy arrays."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np
import tensorflow as tf
import tensorflow_text  # noqa: F401  (registers the ops that exports use)

from components.errors import bad_input
from components.model_card import EXTRAS, TAGGER_FOLDER, ModelCard


def load_saved_model(folder: Path) -> Any:
    try:
        return tf.saved_model.load(str(folder))
    except (OSError, ValueError, IndexError, RuntimeError, tf.errors.OpError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise bad_input(
            folder,
            None,
            f"this SavedModel does not load ({cause})",
            "Run its pipeline again, or withdraw it with rolecall rollback",
        ) from None


class LocalModel:
    """A `components.inference.Model` over concrete functions: a loaded SavedModel's, or ones just traced."""

    def __init__(self, functions: Mapping[str, Any], owner: object, tagger: str | None = None):
        self._functions = functions
        self._owner = owner  # functions hold their weights only weakly
        self.tagger = tagger
        self.signatures = {name: tuple(own.structured_input_signature[1]) for name, own in functions.items()}

    @classmethod
    def load(cls, folder: Path) -> Self:
        card = ModelCard.load(folder)
        loaded = load_saved_model(folder)
        tagger = folder / EXTRAS / TAGGER_FOLDER
        return cls(dict(loaded.signatures), loaded, str(tagger) if tagger.is_dir() else card.tagger)

    def __call__(self, signature: str, inputs: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        function = self._functions[signature]
        specs = function.structured_input_signature[1]
        outputs = function(
            **{name: tf.constant(values, specs[name].dtype) for name, values in inputs.items()}
        )
        return {name: tensor.numpy() for name, tensor in outputs.items()}
