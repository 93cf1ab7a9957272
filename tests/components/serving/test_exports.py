"""Every kind of export in TensorFlow's C++ loader: it warms up, answers as Keras does, and can be batched."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from tensorflow_serving.apis.prediction_log_pb2 import PredictionLog

from components import records
from components.export_settings import BFLOAT16
from components.inference import label_texts, label_tokens, reads_text, schemes_of, text_inputs, token_inputs
from components.model_card import ANSWERS_FILE, EXTRAS, SAVED_MODEL, WARM_UP_FILE, ModelCard
from components.saved_model import LocalModel
from components.vocabulary import Vocabulary
from models.batch import BEGINS, CONTINUES


def read_log(path):
    found = tf.data.TFRecordDataset(str(path)).as_numpy_iterator()
    return [PredictionLog.FromString(record).predict_log for record in found]


def arrays(tensors):
    return {name: tf.make_ndarray(tensor) for name, tensor in tensors.items()}


def assert_same(actual, expected, name):
    if expected.dtype.kind == "f":
        np.testing.assert_allclose(actual, expected, atol=1e-4, err_msg=name)
    else:
        np.testing.assert_array_equal(actual, expected, err_msg=name)


def requests(export, model):
    """For each signature, requests whose rows differ in width, with an empty sentence among them."""
    for scheme in schemes_of(model):
        own = sorted((s for s in export.dev if s.scheme == scheme), key=lambda s: len(s.tokens))
        busy = replace(own[-1], predicates=own[-1].predicates * 3)
        groups = [own[:2], [replace(own[0], text="", tokens=(), predicates=())], [busy], own[5:8]]
        tokens = [token_inputs(model, group, scheme) for group in groups]
        if reads_text(model, scheme):
            tokens.append(token_inputs(model, own[2:4], scheme, find=True))
            yield f"{scheme}_text", [text_inputs([s.text for s in group]) for group in groups]
        yield f"{scheme}_tokens", tokens


def test_the_warm_up_file_replays_and_covers_every_signature(export, model):
    warm_up = read_log(export.artifact / SAVED_MODEL / EXTRAS / WARM_UP_FILE)
    assert len(warm_up) <= 1000
    named = {log.request.model_spec.signature_name for log in warm_up}
    assert named == {name.removesuffix(BFLOAT16) for name in model.signatures} - {"serving_default"}
    for log, answer in zip(warm_up, read_log(export.artifact / ANSWERS_FILE)[: len(warm_up)], strict=True):
        outputs = model(log.request.model_spec.signature_name, arrays(log.request.inputs))
        assert outputs.keys() == answer.response.outputs.keys()
        for name, expected in arrays(answer.response.outputs).items():
            assert_same(outputs[name], expected, name)


def test_an_export_needs_and_names_no_folder_of_this_machine(export, tmp_path_factory):
    folder, place = export.artifact / SAVED_MODEL, bytes(tmp_path_factory.getbasetemp())
    assert [path for path in folder.rglob("*") if path.is_file() and place in path.read_bytes()] == []
    if ModelCard.load(folder).tagger:
        assert list(Path(LocalModel.load(folder).tagger).iterdir()) == [folder / EXTRAS / "tagger/config.cfg"]


def test_every_tensor_is_dense_with_the_batch_first(model):
    for definition in model.definitions.values():
        for name, tensor in (*definition.inputs.items(), *definition.outputs.items()):
            assert tensor.WhichOneof("encoding") == "name"
            assert tensor.tensor_shape.dim[0].size == -1
            assert not name.endswith("_bytes")  # REST would turn it into base64


def test_an_empty_request_has_an_empty_answer(export, model):
    for signature, (first, *_) in requests(export, model):
        outputs = model(signature, {name: values[:0] for name, values in first.items()})
        assert {len(values) for values in outputs.values()} == {0}


def test_batch_mates_only_widen_an_answer(export, model):
    """Does to the requests what the server's batching does: pads each with its own first element."""

    def padded(values, shape, filler):
        whole = np.full((len(values), *shape[1:]), filler, values.dtype)
        whole[tuple(map(slice, values.shape))] = values
        return whole

    for signature, group in requests(export, model):
        merged = {}
        for name in group[0]:
            shape = np.max([request[name].shape for request in group], axis=0)
            merged[name] = np.concatenate([padded(own[name], shape, own[name].flat[0]) for own in group])
        together, alone = model(signature, merged), [model(signature, request) for request in group]
        assert together["argument_counts"].any()
        for name, values in together.items():
            blank = b"" if values.dtype == object else 0
            assert_same(
                values, np.concatenate([padded(own[name], values.shape, blank) for own in alone]), name
            )


def test_the_bfloat16_twins_give_nearly_the_same_tags(export, model):
    for scheme in schemes_of(model):
        twin = f"{scheme}_tokens{BFLOAT16}"
        assert (twin in model.signatures) == (export.network.spec.tagger != "dnc")
        if twin in model.signatures:
            inputs = token_inputs(model, [s for s in export.dev if s.scheme == scheme], scheme)
            exact, fast = model(f"{scheme}_tokens", inputs), model(twin, inputs)
            assert np.mean((exact["tags"] == fast["tags"])[exact["tags"] != b""]) > 0.9
            assert not np.array_equal(exact["argument_confidences"], fast["argument_confidences"])


def test_a_malformed_request_is_refused_with_the_reason(export, model):
    signature, (good, *_) = next(pair for pair in requests(export, model) if pair[0].endswith("tokens"))
    faults = [
        ("word_counts", good["word_counts"] + 99, "word_counts must"),
        ("word_counts", good["word_counts"][:1], "one row for each sentence"),
        ("predicate_counts", good["predicate_counts"] + 9, "predicate_counts must"),
        ("predicates", good["predicates"] + 99, "outside its sentence"),
        ("pos" if "pos" in good else "words", good["words"][:, :1], "word_counts must"),
    ]
    for name, values, message in faults:
        with pytest.raises(RuntimeError, match=message):
            model(signature, good | {name: values})


def runs(labels, begins, continues):
    """(start, end) of each run, by walking along the row."""
    for start, label in enumerate(labels):
        if begins(label):
            end = start + 1
            while end < len(labels) and continues(label, labels[end]):
                end += 1
            yield start, end


@pytest.fixture(scope="module")
def keras_answers(export):
    """By scheme: each sentence of some TFRecord batches, with what `Network.call` makes of it."""
    vocabulary = Vocabulary.load(export.tensors)
    answers = {scheme: [] for scheme in vocabulary.schemes}
    batches = list(records.batches(export.tensors, "dev", list(answers), 800).as_numpy_iterator())
    for batch in sorted(batches, key=lambda batch: -len(batch["lengths"]))[:2]:
        results = tf.nest.map_structure(np.asarray, export.network(batch))
        for row, number in enumerate(batch["numbers"]):
            sentence = export.dev[number]
            result, own = results[sentence.scheme], batch[sentence.scheme]
            labels, length = vocabulary.schemes[sentence.scheme], len(sentence.tokens)
            predicates = np.flatnonzero(own["sentences"] == row)
            answer = {"sentence": sentence}
            answer["arguments"] = {
                (index, labels.roles[(lane[start] + 1) // 2].encode(), start, end): confidences[start]
                for index, p in enumerate(predicates)
                for lane, confidences in zip(result["tags"][p], result["confidences"][p], strict=True)
                for start, end in runs(
                    lane[:length], lambda tag: tag % 2, lambda first, tag: tag == first + 1
                )
            }
            if "marks" in result:
                marks = result["marks"][row, :length]
                answer["found"] = list(runs(marks, lambda m: m == BEGINS, lambda _, m: m == CONTINUES))
                # PropBank makes up a sense for a word that has no candidates.
                answer["senses"] = {
                    index: labels.senses[result["senses"][p]]
                    for index, p in enumerate(predicates)
                    if own["candidates"][p, 0] or sentence.scheme == "framenet"
                }
            answers[sentence.scheme].append(answer)
    assert all(len(own) > 1 for own in answers.values())
    return answers


@pytest.mark.parametrize("size", [1, 100], ids=["singly", "together"])
def test_arguments_are_the_keras_networks(model, keras_answers, size):
    for scheme, answers in keras_answers.items():
        assert any(answer["arguments"] for answer in answers)
        for first in range(0, len(answers), size):
            group = answers[first : first + size]
            outputs = model(f"{scheme}_tokens", token_inputs(model, [a["sentence"] for a in group], scheme))
            for row, answer in enumerate(group):
                *keys, confidences = (
                    outputs[f"argument_{name}"][row, : outputs["argument_counts"][row]]
                    for name in ("predicates", "roles", "starts", "ends", "confidences")
                )
                arguments = dict(zip(zip(*keys, strict=True), confidences, strict=True))
                assert arguments == pytest.approx(answer["arguments"], abs=1e-4)


def test_predicates_and_senses_are_the_keras_networks(export, model, keras_answers):
    for scheme, answers in keras_answers.items():
        assert reads_text(model, scheme) == export.network.spec.find_predicates
        if not reads_text(model, scheme):
            continue
        sentences = [answer["sentence"] for answer in answers]
        bare = [
            replace(s, predicates=tuple(replace(p, sense="", lemma="") for p in s.predicates))
            for s in sentences
        ]
        assert any(answer["found"] for answer in answers)
        assert any(answer["senses"] for answer in answers)
        chosen, found = label_tokens(model, bare, scheme), label_tokens(model, bare, scheme, find=True)
        parsed = label_texts(model, [sentence.text for sentence in sentences], scheme)
        for answer, senses, *guesses in zip(answers, chosen, found, parsed, strict=True):
            assert {index: senses.predicates[index].sense for index in answer["senses"]} == answer["senses"]
            for guess in guesses:
                assert guess.words == answer["sentence"].words
                assert [p.head for p in guess.predicates] == [start for start, _ in answer["found"]]


def test_the_loader_does_refuse_xla(load_in_cpp, tmp_path):
    module = tf.Module()
    compiled = tf.function(tf.sin, jit_compile=True)
    module.call = tf.function(
        lambda x: {"y": compiled(x)}, [tf.TensorSpec([None], name="x")], autograph=False
    )
    tf.saved_model.save(module, str(tmp_path), module.call)
    with load_in_cpp(tmp_path) as model, pytest.raises(RuntimeError, match="XLA compilation disabled"):
        model("serving_default", {"x": np.ones(1, "float32")})
