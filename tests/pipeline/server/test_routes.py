"""The REST routes, against the model called directly and TF Serving's own message types."""

import json

import pytest
import requests
from google.protobuf.json_format import ParseDict
from hypothesis import given
from hypothesis import strategies as st

from components.inference import text_inputs
from pipeline.server.protocol import read_query
from pipeline.server.refusal import Refusal

TEXTS = ["The farmer sold the café.", ""]
SENTENCE = {"words": ["She", "sold", "it"], "word_counts": 3, "predicates": [1], "predicate_counts": 1}


def predict(url, **request):
    return requests.post(f"{url}:predict", json=request)


def tokens(**changes):
    return {"signature_name": "propbank_tokens", "instances": [SENTENCE | changes]}


def test_every_form_of_request_gives_the_models_own_answer(served, published):
    direct = served.model("serving_default", text_inputs(TEXTS))
    columns = json.loads(json.dumps({k: v.tolist() for k, v in direct.items()}, default=bytes.decode))
    rows = [{name: values[row] for name, values in columns.items()} for row in range(2)]
    encoded = [{"b64": "VGhlIGZhcm1lciBzb2xkIHRoZSBjYWbDqS4="}, ""]
    assert "the café" in rows[0]["argument_texts"]
    for inputs in (TEXTS, {"text": TEXTS}, encoded):
        assert predict(served.url, inputs=inputs).json() == {"outputs": columns}
    for instances in (TEXTS, [{"text": text} for text in TEXTS], encoded):
        answer = predict(f"{served.url}/versions/{published.name}", instances=instances)
        assert answer.json() == {"predictions": rows}


def test_tokens_in_row_form(served):
    assert predict(served.url, **tokens()).json()["predictions"][0]["tags"] == [["B-ARG0", "B-V", "B-ARG1"]]
    empty = tokens(words=[], word_counts=0, predicates=[], predicate_counts=0)
    assert predict(served.url, **empty).json()["predictions"][0]["tags"] == []


def test_status_and_metadata_parse_as_tf_servings_messages(served, published):
    from tensorflow_serving.apis import get_model_metadata_pb2, get_model_status_pb2, model_pb2

    status = ParseDict(requests.get(served.url).json(), get_model_status_pb2.GetModelStatusResponse())
    (own,) = status.model_version_status
    assert (own.version, own.state, own.status.error_code) == (int(published.name), own.AVAILABLE, 0)
    answer = requests.get(f"{served.url}/metadata").json()
    assert ParseDict(answer["model_spec"], model_pb2.ModelSpec()).version.value == own.version
    signatures = ParseDict(answer["metadata"]["signature_def"], get_model_metadata_pb2.SignatureDefMap())
    assert [d.size for d in signatures.signature_def["propbank_text"].inputs["text"].tensor_shape.dim] == [-1]


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (b"", 400, "JSON Parse error"),
        pytest.param(b"[" * 100_000, 400, "JSON Parse error", id="deep"),
        (b'{"inputs": ["\xff"]}', 400, "JSON Parse error"),
        ({"text": "Hi"}, 400, "either"),
        ({"inputs": ["a"], "instances": ["a"]}, 400, "either"),
        ({"instances": []}, 400, "at least one"),
        ({"inputs": "Hi"}, 400, "must be a list"),
        ({"instances": ["a", None]}, 400, "takes strings, not None"),
        ({"instances": [{"b64": "?"}]}, 400, "not Base64"),
        ({"instances": [{"texts": "a"}]}, 400, "Missing named input: text"),
        ({"instances": ["a"], "signature_name": "verbnet"}, 400, "Choose from framenet_text"),
        ({"instances": ["a" * 1_000_001]}, 400, "1000000 characters at most"),
        ({"instances": ["a " * 50_000] + ["b"] * 5000}, 413, "long examples apart"),
        ({"instances": [""] * 10_001}, 413, "limit is 10,000"),
        (tokens(id=1), 400, "no input 'id'"),
        (tokens(predicates=[True]), 400, "integers"),
        (tokens(predicates=[2**31]), 400, "integers"),
        (tokens(predicates=[3]), 400, "outside its sentence"),
        (tokens(predicates=[1] * 1001), 400, "limit is 1,000"),
        (tokens(word_counts=4), 400, "only 3 entries"),
        (tokens(predicate_counts=2), 400, "only 1 entries"),
        (tokens() | {"instances": [SENTENCE, SENTENCE | {"words": []}]}, 400, "differ in length"),
        (
            tokens() | {"instances": [SENTENCE | {"words": [""] * 1000, "predicate_counts": -1}] * 11},
            413,
            "cells",
        ),
    ],
)
def test_a_bad_request_is_explained(served, body, status, message):
    answer = requests.post(f"{served.url}:predict", body if isinstance(body, bytes) else json.dumps(body))
    assert (answer.status_code, list(answer.json())) == (status, ["error"])
    assert message in answer.json()["error"]


@pytest.mark.parametrize(
    ("method", "path", "status", "message"),
    [
        ("POST", "/v1/models/other:predict", 404, "Servable not found for request: Latest(other)"),
        ("GET", "/v1/models/tiny/versions/99/metadata", 404, "Specific(tiny, 99)"),
        ("GET", "/v1/models/tiny/versions/99", 404, "Specific(tiny, 99)"),
        ("GET", "/v1/models/tiny:predict", 400, "Malformed request"),
        ("POST", "/v1/models/tiny:classify", 400, "Malformed request"),
        ("GET", "/docs", 404, "Not Found"),
    ],
)
def test_a_wrong_route_is_explained(served, method, path, status, message):
    answer = requests.request(method, served.root + path)
    assert answer.status_code == status
    assert message in answer.json()["error"]


def test_the_size_limit_holds_for_plain_and_chunked_bodies(echoing):
    for size, status in ((100_001, 413), (100_000, 200)):
        body = b'{"inputs": ["a"]}'.ljust(size)
        for url in (f"{echoing.url}:predict", echoing.root):
            assert requests.post(url, body).status_code == status
            assert requests.post(url, iter([body[:60_000], body[60_000:]])).status_code == status


def test_a_byte_order_mark_and_half_a_surrogate_pair_are_read(echoing):
    answer = requests.post(f"{echoing.url}:predict", b'\xef\xbb\xbf{"inputs": ["\\ud83da"]}')
    assert answer.json()["outputs"]["token_starts"] == [[ord("?"), ord("a")]]


def test_the_servers_own_failure_has_the_same_shape(echoing):
    echoing.versions.current.model._model.before = lambda _: 1 / 0
    answer = predict(echoing.url, inputs=["a"])
    assert (answer.status_code, list(answer.json())) == (500, ["error"])


VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["a", "b64"]), inner),
    max_leaves=6,
)


@given(st.sampled_from(["inputs", "instances"]), VALUES, st.sampled_from(["DT_STRING", "DT_INT32"]))
def test_any_json_is_read_at_the_right_rank_or_refused(form, value, kind):
    definitions = {"serving_default": {"inputs": {"a": {"dtype": kind, "tensor_shape": {"dim": [{}, {}]}}}}}
    try:
        query = read_query(json.dumps({form: value}).encode(), definitions)
    except Refusal as refusal:
        assert refusal.status == 400
    else:
        assert query.inputs["a"].ndim == 2
