"""Calling a published model's signatures in this process, with NumPy arrays."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import numpy as np
import tensorflow as tf
import tensorflow_text  # noqa: F401  (registers the ops that exports use)
from google.protobuf.message import DecodeError
from tensorflow.core.protobuf.saved_model_pb2 import SavedModel

from components.errors import bad_input
from components.export_settings import BFLOAT16
from components.model_card import ModelCard
from components.processor import MAX_LANES, cores, has_bfloat16, wanted_precision
from components.sessions import GrowingSession

_INITIALIZER = "__saved_model_init_op"


def load_saved_model(folder: Path) -> Any:
    """As Python objects, which is slower than `LocalModel.load` but shows the weights."""
    with _loading(folder):
        return tf.saved_model.load(str(folder))


class LocalModel:
    """A `components.inference.Model` that runs a SavedModel as TF Serving does: in a session.

    That spares rebuilding every function in Python, and leaves the process's own TensorFlow settings alone.
    """

    def __init__(
        self,
        folder: Path,
        session: GrowingSession,
        definitions: Mapping[str, Any],
        tagger: str | None,
        bfloat16: bool,
    ):
        self._folder = folder
        self.definitions = definitions
        self.tagger = tagger
        self.signatures = {name: tuple(own.inputs) for name, own in definitions.items()}
        self.lanes = min(cores(), MAX_LANES)
        self._session = session
        self._suffix = BFLOAT16 if bfloat16 else ""

    @classmethod
    def load(cls, folder: Path, exact: bool = False) -> Self:
        """It computes in bfloat16 where that is faster, unless its scores must be `exact`."""
        card = ModelCard.load(folder)
        with _loading(folder):
            saved = SavedModel.FromString((folder / "saved_model.pb").read_bytes()).meta_graphs[0]
            definitions = dict(saved.signature_def)
            initializer = definitions.pop(_INITIALIZER).outputs[_INITIALIZER].name
            outputs = (tensor.name for own in definitions.values() for tensor in own.outputs.values())
            session = GrowingSession(saved.graph_def, outputs)
            variables = {saved.saver_def.filename_tensor_name: str(folder / "variables" / "variables")}
            session.run([saved.saver_def.restore_op_name], variables)
            session.run([initializer], {})
        bfloat16 = wanted == "bfloat16" if (wanted := wanted_precision()) else has_bfloat16() and not exact
        return cls(folder, session, definitions, card.find_tagger(folder), bfloat16)

    def __call__(self, signature: str, inputs: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        own = self.definitions.get(signature + self._suffix) or self.definitions[signature]
        feeds = {own.inputs[name].name: values for name, values in inputs.items()}
        fetches = {name: tensor.name for name, tensor in own.outputs.items()}
        lone = all(len(values) == 1 for values in inputs.values())  # more examples may be one request of many
        try:
            return dict(zip(fetches, self._session.run(list(fetches.values()), feeds, lone), strict=True))
        except tf.errors.NotFoundError as error:  # a signature's ops are looked up at its first call
            cause = error.message.removeprefix("Graph execution error:").strip().partition(" in binary")[0]
            remedy = "Upgrade TensorFlow and tensorflow-text, or run its pipeline again here"
            raise bad_input(
                self._folder, None, f"this SavedModel does not run ({cause[:200]})", remedy
            ) from None


@contextmanager
def _loading(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, LookupError, RuntimeError, DecodeError, tf.errors.OpError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        remedy = "Run its pipeline again, or withdraw it with rolecall rollback"
        raise bad_input(folder, None, f"this SavedModel does not load ({cause})", remedy) from None
