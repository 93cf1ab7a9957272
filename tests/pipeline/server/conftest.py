"""Real servers on loopback, over a model that only echoes or over the published one."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest
import uvicorn

from pipeline.server.app import create_app
from pipeline.server.refusal import Refusal
from pipeline.server.running import listen
from pipeline.server.versions import Versions


class Echo:
    """Gives each text's code points as `token_starts`, and its own mark. Runs `before` in every call."""

    tagger, lanes = None, 1

    def __init__(self, mark="", before=lambda texts: None):
        self.signatures = {"serving_default": ("text",), "propbank_tokens": ("words",)}
        self.mark, self.before = mark, before

    def __call__(self, signature, inputs):
        texts = list(inputs["text"])
        self.before(texts)
        if "bad" in texts:
            raise Refusal("a bad text")
        longest = max(map(len, texts))
        return {
            "token_counts": np.array([len(text) for text in texts]),
            "token_starts": np.array([list(map(ord, text.ljust(longest, "\0"))) for text in texts], int),
            "mark": np.array([self.mark.encode()] * len(texts), object),
        }


def load_echo(folder):
    mark = (folder / "saved_model.pb").read_text()
    if mark == "damaged":
        raise ValueError("it is damaged")
    text = {"dtype": "DT_STRING", "tensor_shape": {"dim": [{"size": "-1"}]}}
    return Echo(mark), {"serving_default": {"inputs": {"text": text}}}


@contextmanager
def serving(versions, max_bytes=2**24):
    server = uvicorn.Server(uvicorn.Config(create_app("tiny", versions, max_bytes), log_config=None))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def echo():
    return Echo


@pytest.fixture
def echoing(tmp_path):
    """A server of echoes, with a limit of 100,000 bytes. `publish(number, mark)` writes a version."""

    def publish(number, mark):
        (tmp_path / str(number)).mkdir(exist_ok=True)
        (tmp_path / str(number) / "saved_model.pb").write_text(mark)

    def load(folder):
        loads.append(folder.name)
        return load_echo(folder)

    loads = []
    publish(1, "first")
    versions = Versions(tmp_path, load)
    with serving(versions, 100_000) as root:
        url = f"{root}/v1/models/tiny"
        yield SimpleNamespace(root=root, url=url, versions=versions, publish=publish, loads=loads, load=load)


@pytest.fixture(scope="session")
def served(published):
    """The published model's server, and the same model to call without server or batching."""
    from pipeline.server.servable import load_version

    model, definitions = load_version(published)
    with serving(Versions(published, lambda _: (model, definitions))) as root:
        yield SimpleNamespace(root=root, url=f"{root}/v1/models/tiny", model=model)
