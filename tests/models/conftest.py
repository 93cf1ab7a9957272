"""tensorflow-addons as an oracle, and small networks with batches to feed them."""

import importlib.util
import sys
import types
from pathlib import Path

import numpy as np
import pytest

from models.limits import CANDIDATES, SPELLING_BYTES
from models.spec import SchemeSizes, Sizes


@pytest.fixture(scope="session", autouse=True)
def the_trainers_loop():
    """TensorFlow gets its own loop, as in the pipeline. The run on JAX covers the portable one."""
    importlib.import_module("components.graph.loop")


@pytest.fixture(scope="session")
def addons():
    """Loads one of its source files by path, since the package no longer imports under Keras 3."""
    import keras

    if keras.backend.backend() != "tensorflow":
        pytest.skip("tensorflow-addons runs on TensorFlow alone")
    import tensorflow as tf

    root = Path(importlib.util.find_spec("tensorflow_addons").origin).parent
    stand_ins = {
        "tensorflow_addons": {},
        "tensorflow_addons.utils": {},
        "tensorflow_addons.utils.types": {"TensorLike": object},
    }

    def load(file):
        with pytest.MonkeyPatch.context() as patch:
            for name, members in stand_ins.items():
                patch.setitem(sys.modules, name, types.SimpleNamespace(**members))
            patch.setattr(tf.keras.layers, "AbstractRNNCell", keras.layers.Layer, raising=False)
            spec = importlib.util.spec_from_file_location("oracle", root / file)
            module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
        return module

    return load


@pytest.fixture(scope="session")
def sizes():
    schemes = {
        "propbank": SchemeSizes(roles=4, senses=5),
        "framenet": SchemeSizes(roles=6, senses=3, roles_per_frame=2),
    }
    return Sizes(words=12, schemes=schemes, vectors=(12, 6), lemmas=12, columns={"pos": 12})


@pytest.fixture(scope="session")
def frame_roles():
    return np.array([[0, 0], [2, 5], [4, 0]], "int32")


@pytest.fixture(scope="session")
def make_batch(frame_roles):
    """Sentences of word ids, each with a predicate in each scheme on its last word, whose argument is the
    first word. `junk` fills the padding."""

    def make(sentences, junk=0):
        lengths = np.array([len(sentence) for sentence in sentences], "int32")
        words = np.array([[*own, *[junk] * (max(lengths) - len(own))] for own in sentences], "int32")
        place, rows = np.arange(max(lengths)), np.arange(len(sentences), dtype="int32")
        batch = dict.fromkeys(("words", "vectors", "lemmas", "lemma_vectors", "pos", "pieces"), words)
        batch |= {"lengths": lengths, "piece_counts": lengths, "first_pieces": (place * (words >= 0))}
        batch["first_pieces"] = np.minimum(batch["first_pieces"], lengths[:, None] - 1).astype("int32")
        batch["spelling"] = np.repeat(words[:, :, None], SPELLING_BYTES, axis=2)
        senses = 1 + words[:, 0] % 2
        for scheme, roles in ("propbank", senses), ("framenet", frame_roles[senses, 0]):
            batch[scheme] = {
                "sentences": rows,
                "starts": lengths - 1,
                "ends": lengths,
                "senses": senses,
                "candidates": np.tile(np.array([1, 2] + [0] * (CANDIDATES - 2), "int32"), (len(rows), 1)),
                "tags": np.where(place == 0, 2 * roles[:, None] - 1, 0).astype("int32"),
                "marks": ((place < lengths[:, None]) * (1 + (place == lengths[:, None] - 1))).astype("int32"),
            }
        return batch

    return make
