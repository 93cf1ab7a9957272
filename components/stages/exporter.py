"""Exporter: a self-contained SavedModel, with its card and the requests that warm a server up."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow_serving.apis import prediction_log_pb2

from components import inference
from components.adaptation import save_starting_point
from components.annotations import Predicate, Scheme, Sentence, Span, lay_out
from components.evaluation import Evaluation
from components.examples import FRAMES_FILE, SUMMARY_FILE, read_frames
from components.export_settings import BFLOAT16, ExportSettings
from components.formats.framenet_frames import load_frames, save_frames
from components.graph.signatures import ServingModule
from components.model_card import (
    ANSWERS_FILE,
    EXTRAS,
    SAVED_MODEL,
    TAGGER_FOLDER,
    WARM_UP_FILE,
    ModelCard,
    base_names,
)
from components.model_readme import README_FILE, render_readme
from components.networks import load_network
from components.processor import has_bfloat16
from components.traced_model import TracedModel
from components.vocabulary import Vocabulary

# Our own words, so that no user's text travels inside a model's warm-up file.
WARM_UP_TEXTS = ("Zoë said that the café would open in May , but nobody came .", "Prices rose .")


def run(
    output: Path,
    examples: Path,
    tensors: Path,
    model: Path,
    verdict: Path,
    export: ExportSettings,
    name: str,
    trained: str,
    configuration: dict[str, Any],
    command: str,
    credits: Sequence[str] = (),
    start: Path | None = None,
) -> None:
    """`credits` are those of the models that this one learnt from, and `start` is the one it went on from."""
    folder = output / SAVED_MODEL
    keras_network = load_network(model, tensors)
    module = ServingModule(keras_network, tensors, export.quantize, export.bfloat16)
    module.save(folder)
    (folder / EXTRAS).mkdir()
    save_starting_point(keras_network, tensors, folder)
    frames, own_credits = read_frames(examples), json.loads((examples / SUMMARY_FILE).read_bytes())["credits"]
    if start:
        frames = load_frames(start / EXTRAS / FRAMES_FILE) | frames
    save_frames(frames, folder / EXTRAS / FRAMES_FILE)
    tagger = configuration["data"]["tagger"]
    if tagger and Path(tagger).is_dir():
        shutil.copytree(tagger, folder / EXTRAS / TAGGER_FOLDER)
    card = ModelCard(
        name=name,
        trained=trained,
        tagger=base_names(tagger),
        credits=list(dict.fromkeys([*credits, *own_credits])),
        configuration=base_names(configuration),
        command=command,
        scores=Evaluation.load(verdict).scores,
    )
    card.save(folder)
    (folder / EXTRAS / README_FILE).write_text(render_readme(card), encoding="utf-8")

    # This process's answers to the warm-up requests, which InfraValidator expects of the SavedModel.
    network, vocabulary = TracedModel(module), Vocabulary.load(tensors)
    requests = {
        f"{scheme}_tokens": _token_request(network, scheme, vocabulary) for scheme in vocabulary.schemes
    }
    requests |= {
        name: inference.text_inputs(WARM_UP_TEXTS) for name in network.signatures if name.endswith("text")
    }
    # One twin shows that their weights are filled. It is no warm-up request, which every server must run.
    last = next(reversed(requests))
    twins = {last + BFLOAT16: requests[last]} if last + BFLOAT16 in network.signatures else {}
    with (
        tf.io.TFRecordWriter(str(folder / EXTRAS / WARM_UP_FILE)) as warm_up,
        tf.io.TFRecordWriter(str(output / ANSWERS_FILE)) as answers,
    ):
        for signature, inputs in (requests | (twins if has_bfloat16() else {})).items():
            entry = prediction_log_pb2.PredictionLog()
            entry.predict_log.request.model_spec.signature_name = signature
            _fill(entry.predict_log.request.inputs, inputs)
            if signature in requests:
                warm_up.write(entry.SerializeToString(deterministic=True))
            _fill(entry.predict_log.response.outputs, network(signature, inputs))
            answers.write(entry.SerializeToString(deterministic=True))


def _token_request(network: TracedModel, scheme: Scheme, vocabulary: Vocabulary) -> inference.Arrays:
    predicate = Predicate(1, (Span(1, 2),), vocabulary.schemes[scheme].senses[-1])
    sentences = [Sentence(*lay_out(text.split()), (predicate,), scheme) for text in WARM_UP_TEXTS]
    return inference.token_inputs(network, sentences, scheme)


def _fill(tensors: Any, arrays: dict[str, np.ndarray]) -> None:
    for name, array in arrays.items():
        tensors[name].CopyFrom(tf.make_tensor_proto(array, tf.string if array.dtype == object else None))
