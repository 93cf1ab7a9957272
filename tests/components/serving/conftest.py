"""Each kind of export, and TensorFlow's C++ loader to run it in."""

import hashlib
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import keras
import numpy as np
import pytest
import tensorflow as tf
import tensorflow_text
from tensorflow.core.framework.attr_value_pb2 import NameAttrList
from tensorflow.core.protobuf.saved_model_pb2 import SavedModel

from components import records
from components.annotations import Sentence
from components.encoders import save_word_pieces
from components.examples import read_split
from components.graph import weights
from components.graph.features import Featurizer
from components.model_card import SAVED_MODEL
from components.networks import NETWORK_FILE, load_network, new_network
from components.stages import exporter
from components.vocabulary import Vocabulary, column_values
from models.network import Network
from pipeline.config import load_config
from pipeline.recipe import model_settings

SOURCE = Path(__file__).with_name("loader.cc")
TEXT_OPS = sorted(Path(tensorflow_text.__file__).parent.glob("python/ops/*.so"))
SMALL = ["network.units=16", "network.layers=2", "network.memory.slots=4", "network.memory.slot_size=4"]
# A preset, a scheme and settings. The word-level LSTM is the trained model that other tests use.
KINDS = {
    "lstm": None,
    "dnc-crf": ("dnc", "propbank", ["network.find_predicates=true"]),
    "dnc-multilabel-syntax": ("towne-kalita", "framenet", ["network.word_size=16"]),
    "cnn": ("cnn", "propbank", []),
    "quantized-bert": ("compact", "propbank", ["export.quantize=true"]),
}


@dataclass(frozen=True)
class Export:
    artifact: Path  # the Exporter's
    tensors: Path
    network: Network
    dev: list[Sentence]  # as the records number them


class LoadedModel:
    """A `components.inference.Model` in a process of the loader."""

    tagger, lanes = None, 1

    def __init__(self, process, folder):
        self._process = process
        saved = SavedModel.FromString((folder / "saved_model.pb").read_bytes())
        self.definitions = dict(saved.meta_graphs[0].signature_def)
        del self.definitions["__saved_model_init_op"]
        self.signatures = {name: tuple(own.inputs) for name, own in self.definitions.items()}

    def __call__(self, signature, inputs):
        request = NameAttrList(name=signature)
        for name, values in inputs.items():
            kind = self.definitions[signature].inputs[name].dtype
            request.attr[name].tensor.CopyFrom(tf.make_tensor_proto(values, kind))
        self._process.stdin.write(b"%d\n%b" % (request.ByteSize(), request.SerializeToString()))
        self._process.stdin.flush()
        answer = NameAttrList.FromString(self._process.stdout.read(int(self._process.stdout.readline())))
        if answer.name:
            raise RuntimeError(answer.name)
        return {name: tf.make_ndarray(value.tensor) for name, value in answer.attr.items()}


@pytest.fixture(scope="session")
def load_in_cpp(request):
    """The program is kept between test runs, since it takes a while to compile."""
    if not shutil.which("g++"):
        pytest.skip("needs g++ to build a program around TensorFlow's C++ loader")
    libraries = tf.sysconfig.get_lib()
    key = hashlib.sha256(SOURCE.read_bytes() + f"{libraries} {tf.__version__}".encode()).hexdigest()[:16]
    program = request.config.cache.mkdir("loader") / key
    if not program.exists():
        flags = [
            *tf.sysconfig.get_compile_flags(),
            *tf.sysconfig.get_link_flags(),
            "-l:libtensorflow_cc.so.2",
        ]
        partial = program.with_suffix(".partial")
        command = ["g++", "-w", "-DNDEBUG", SOURCE, "-o", partial, *flags, f"-Wl,-rpath,{libraries}"]
        subprocess.run(command, check=True)
        partial.rename(program)

    @contextmanager
    def load(folder):
        with subprocess.Popen(
            [program, folder, *TEXT_OPS], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as own:
            yield LoadedModel(own, folder)

    return load


@pytest.fixture(scope="module")
def model(load_in_cpp, export):
    with load_in_cpp(export.artifact / SAVED_MODEL) as loaded:
        yield loaded


@pytest.fixture(scope="module", params=KINDS)
def export(request, trained, tmp_path_factory):
    examples, tensors = trained["examples"].path, trained["tensors"].path
    dev = read_split(examples, "dev")
    if not KINDS[request.param]:
        return Export(trained["export"].path, tensors, load_network(trained["model"].path, tensors), dev)

    preset, scheme, settings = KINDS[request.param]
    folder, tagger = tmp_path_factory.mktemp("export"), tmp_path_factory.mktemp("tagger")
    (tagger / "config.cfg").touch()
    values = {"data.tagger": str(tagger)} if "syntax" in request.param else {}
    config = load_config(preset, overrides=[*SMALL, *settings], values=values)
    keras.utils.set_random_seed(1)
    dev = [with_syntax(sentence) for sentence in dev if sentence.scheme == scheme]
    write_tensors(folder, Vocabulary.load(tensors), config.features, dev)
    network = new_network(config.network, folder)
    random = np.random.default_rng(1)
    for variable in network.trainable_variables:  # a fresh network's outputs are all close to a tie
        variable.assign_add(random.normal(0, 0.3, variable.shape))
    network.save(folder / NETWORK_FILE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(weights, "MIN_SIZE", 1)
        recipe = {"name": "test", "trained": "", "configuration": model_settings(config), "command": ""}
        exporter.run(folder, examples, folder, folder, trained["verdict"].path, config.export, **recipe)
        for variable in filter(weights.is_large, network.variables if config.export.quantize else ()):
            variable.assign(np.multiply(*weights.to_int8(variable.numpy())))
    return Export(folder, folder, network, dev)


def with_syntax(sentence):
    """Made-up columns, which differ from word to word."""
    tokens = (
        replace(t, lemma=t.text[:3], pos=t.text[-1], dependency=t.text[0], governor=0, parse=str(len(t.text)))
        for t in sentence.tokens
    )
    return replace(sentence, tokens=tuple(tokens))


def write_tensors(folder, vocabulary, features, dev):
    """What Transform would write for these features, with the dev split alone."""
    scheme, encoder = dev[0].scheme, None
    if features.encoder:
        hub, encoder = pytest.importorskip("keras_hub"), str(folder / "encoder")
        letters = [prefix + letter for prefix in ("", "##") for letter in "abcdefghijklmnopqrstuvwxyz"]
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "##ed", *letters]
        hub.models.BertBackbone(len(pieces), 1, 2, 16, 32, max_sequence_length=64).save_to_preset(encoder)
        hub.tokenizers.BertTokenizer(pieces, lowercase=True).save_to_preset(encoder)
        save_word_pieces(encoder, folder)
    columns = {
        name: ["", *sorted({value for sentence in dev for value in column_values(sentence, name)})]
        for name in features.syntax
    }
    changes = {"schemes": {scheme: vocabulary.schemes[scheme]}, "columns": columns, "encoder": encoder}
    vocabulary = vocabulary.model_copy(update=changes)
    vocabulary.save(folder)
    with tf.io.TFRecordWriter(str(folder / "dev-0.tfrecord")) as writer:
        for record in records.encode(dev, 0, vocabulary, Featurizer(folder)):
            writer.write(record)
