"""The REST client, against a stand-in that answers in TF Serving's shapes."""

import json
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import numpy as np
import pytest

from components.errors import RolecallError
from components.remote_model import RemoteModel

MODEL = "/v1/models/srl"
WORDS = {"words": np.array([["Zoë"], ["b"]], object)}


def tensor(kind, rank):
    shape = {"dim": [{"size": "-1", "name": ""}] * rank, "unknown_rank": not rank}
    return {"dtype": kind, "tensor_shape": shape, "name": "Call:0"}


def metadata(signature="propbank_tokens", inputs=("words",)):
    signatures = {
        "__saved_model_init_op": {
            "inputs": {},
            "outputs": {"__saved_model_init_op": tensor("DT_INVALID", 0)},
        },
        signature: {
            "inputs": dict.fromkeys(inputs, tensor("DT_STRING", 2)),
            "outputs": {"predicate_counts": tensor("DT_INT64", 1), "tags": tensor("DT_STRING", 3)},
            "method_name": "tensorflow/serving/predict",
        },
    }
    spec = {"name": "srl", "signature_name": "", "version": "3"}
    return 200, {"model_spec": spec, "metadata": {"signature_def": {"signature_def": signatures}}}


def outputs(counts, tags):
    return 200, {"outputs": {"predicate_counts": counts, "tags": tags}}


@pytest.fixture
def stand_in():
    """Gives the `answers` in turn, and notes what it was `asked`."""
    answers, asked = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            asked.append((self.command, self.path, json.loads(body or "null")))
            status, content = answers.pop(0)
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield SimpleNamespace(root=f"http://127.0.0.1:{server.server_port}", answers=answers, asked=asked)
        server.shutdown()


@pytest.mark.parametrize("version", ["", "/versions/3", "/labels/stable"])
@pytest.mark.parametrize("ending", ["", "/", ":predict"])
def test_routes_and_column_form(stand_in, version, ending):
    stand_in.answers += [metadata(), outputs([0, 0], [[], []])]
    model = RemoteModel(stand_in.root + MODEL + version + ending)
    assert model.signatures == {"propbank_tokens": ("words",)}
    assert model("propbank_tokens", WORDS)["tags"].shape == (2, 0, 0)
    request = {"signature_name": "propbank_tokens", "inputs": {"words": [["Zoë"], ["b"]]}}
    assert stand_in.asked == [
        ("GET", f"{MODEL}{version}/metadata", None),
        ("POST", f"{MODEL}{version}:predict", request),
    ]


def test_an_unavailable_server_is_asked_again_and_a_large_request_is_halved(stand_in):
    stand_in.answers += [
        metadata(),
        (503, b""),
        (413, b"<html>"),
        outputs([0], [[]]),
        outputs([1], [[["O"]]]),
    ]
    answer = RemoteModel(stand_in.root + MODEL)("propbank_tokens", WORDS)
    assert answer["tags"].tolist() == [[[""]], [["O"]]]
    assert [body["inputs"]["words"] for *_, body in stand_in.asked[3:]] == [[["Zoë"]], [["b"]]]


@pytest.mark.parametrize(
    ("path", "answers", "message"),
    [
        ("", [(400, {"error": "Missing model name in request."})], "names no model"),
        (MODEL, [(404, {"error": "Servable not found for request: Latest(srl)"})], "404: Servable not found"),
        (MODEL, [(200, b"<html>")], "not what TF Serving gives"),
        (MODEL, [(200, {"metadata": []})], "not what TF Serving gives"),
        (MODEL, [(301, b"")], "moved to /elsewhere"),
        (MODEL, [metadata("classify")], "not a Rolecall model"),
        (MODEL, [metadata(inputs=["words", "pos"])], r"reads pos.*\?tagger=NAME"),
        (MODEL, [metadata(), outputs([0], [[]])], "not what TF Serving gives"),
        (MODEL, [metadata(), (500, b"<html>")], "500: Internal Server Error"),
        (MODEL, [metadata(), (413, b""), (413, {"error": "too large"})], "413: too large"),
        (f"{MODEL}?timeout=soon", [], "takes only"),
    ],
)
def test_failures_are_explained_without_the_password(stand_in, path, answers, message):
    stand_in.answers += answers
    with pytest.raises(RolecallError, match=message) as caught:
        RemoteModel(stand_in.root.replace("//", "//user:secret@") + path)("propbank_tokens", WORDS)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(("option", "tagger"), [("en_core_web_sm", "en_core_web_sm"), ("none", None)])
def test_the_address_names_the_tagger(stand_in, option, tagger):
    stand_in.answers.append(metadata(inputs=["words", "pos"]))
    assert RemoteModel(f"{stand_in.root}{MODEL}?tagger={option}").tagger == tagger


def test_a_closed_port_and_a_silent_server():
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{own.getsockname()[1]}{MODEL}?timeout=0.2"
        with pytest.raises(RolecallError, match=r"cannot reach the server \(.*refused"):
            RemoteModel(address)
        own.listen()
        with pytest.raises(RolecallError, match=r"no answer came in 0\.2 s"):
            RemoteModel(address)


def test_loading_an_address_imports_no_tensorflow(stand_in):
    stand_in.answers.append(metadata())
    script = "import sys, pipeline; pipeline.Labeler.load(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output(
        [sys.executable, "-c", script, stand_in.root + MODEL], text=True
    ).split()
    assert "components.remote_model" in modules
    assert not {"tensorflow", "keras", "fastapi"} & set(modules)
