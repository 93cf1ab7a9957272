"""Batches: who shares one, and that sharing changes no answer."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.annotations import Predicate, Sentence, Span, lay_out
from components.inference import text_inputs, token_inputs
from components.padding import concatenate
from pipeline.server.batching import BATCH_CELLS, BatchingModel
from pipeline.server.refusal import Refusal


@contextmanager
def held(batching):
    """Keeps the worker busy until all the requests made in the block wait. Gives the call that makes one."""
    release, queued, submit = threading.Event(), threading.Semaphore(0), batching._worker.submit
    submit(release.wait)
    batching._worker.submit = lambda work: (submit(work), queued.release())

    def request(signature, inputs):
        answer = pool.submit(batching, signature, inputs)
        assert queued.acquire(timeout=60)
        return answer

    with ThreadPoolExecutor(64) as pool:
        try:
            yield request
        finally:
            release.set()


def listed(outputs):
    return {name: values.tolist() for name, values in outputs.items()}


@given(st.lists(st.lists(st.sampled_from(["", "a", "café", "bad"]), min_size=1, max_size=3), max_size=6))
def test_only_the_bad_requests_of_a_batch_fail(echo, requests):
    with held(BatchingModel(echo())) as request:
        answers = [request("text", text_inputs(texts)) for texts in requests]
    for texts, answer in zip(requests, answers, strict=True):
        if "bad" in texts:
            assert isinstance(answer.exception(), Refusal)
        else:
            assert listed(answer.result()) == listed(echo()("text", text_inputs(texts)))


def test_waiting_requests_share_a_call_if_signature_and_size_allow(echo):
    calls, wide = [], "w" * (BATCH_CELLS // 2)
    with held(BatchingModel(echo(before=calls.append))) as request:
        for signature, text in [("x", "a"), ("y", "b"), ("x", "c"), ("x", wide), ("x", "d")]:
            request(signature, text_inputs([text]))
    assert calls == [["a", "c", "d"], ["b"], [wide]]


def test_a_long_request_does_not_hold_up_short_ones(echo):
    started, release = threading.Event(), threading.Event()
    batching = BatchingModel(echo(before=lambda texts: texts != ["a"] and (started.set(), release.wait(60))))
    with ThreadPoolExecutor() as pool:
        long = pool.submit(batching, "x", text_inputs(["b" * (BATCH_CELLS + 1)]))
        assert started.wait(60)
        assert batching("x", text_inputs(["a"]))["token_counts"] == [1]
        assert not long.done()
        release.set()


@pytest.mark.parametrize("scheme", ["propbank", "framenet"])
def test_the_real_model_answers_in_a_batch_as_it_does_alone(served, scheme):
    def tokens(text, *heads, find=False):
        marked = tuple(Predicate(head, (Span(head, head + 1),)) for head in heads)
        inputs = token_inputs(served.model, [Sentence(*lay_out(text.split()), marked)], scheme, find)
        return f"{scheme}_tokens", inputs

    long = "The farmer sold the boat and she bought a horse ."
    requests = [(f"{scheme}_text", text_inputs(texts)) for texts in ([long, "Hi"], [""], ["She sold it."])]
    requests += [tokens(long, 2, 7), tokens("She sold it", 1), tokens("Hi"), tokens(long, find=True)]
    with held(BatchingModel(served.model)) as request:
        outside = request(*tokens("She sold it", 5))
        answers = [request(*each) for each in requests]
    assert "outside its sentence" in str(outside.exception())
    for each, answer in zip(requests, answers, strict=True):
        for name, alone in served.model(*each).items():
            assert answer.result()[name].shape == alone.shape
            same = partial(np.allclose, atol=1e-4) if alone.dtype.kind == "f" else np.array_equal
            assert same(answer.result()[name], alone)


def test_rows_are_padded_on_every_axis():
    joined = concatenate([{"a": np.full((1, 1, 2), "x", object)}, {"a": np.full((1, 2, 1), "y", object)}])
    assert joined["a"].tolist() == [[["x", "x"], ["", ""]], [["y", ""], ["y", ""]]]
