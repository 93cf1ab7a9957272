"""Fixtures that tests in several folders use."""

from pathlib import Path

import pytest
from hypothesis import settings

from components import publishing
from pipeline.config import load_config
from pipeline.local_run import run_pipeline

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The reference corpora and cases, which lie beside the checkout and are not part of it."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the reference data in ../shared")
    return folder


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps the tests out of the user's own corpus cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROLECALL_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def tiny():
    """Overrides that make any word-level preset small enough to train in seconds."""
    network = ["units=32", "layers=2", "word_size=32", "spelling_size=16", "sentence_layers=0"]
    return [
        *(f"network.{setting}" for setting in network),
        "training.learning_rate=0.02",
        "training.epochs=4",
    ]


@pytest.fixture(scope="session")
def trained(request, tiny):
    """The artifacts of a small run on both starter corpora. They are kept between test runs."""
    root = request.config.cache.mkdir("runs")
    settings = [*tiny, "data.corpus=[starter,framenet-starter]", "name=tiny", "evaluation.max_drop=100"]
    return run_pipeline(load_config(overrides=settings, values={"root": root}))


@pytest.fixture(scope="session")
def published(trained):
    """A published version's folder, which labels raw text in both schemes. Copy it to change it."""
    return publishing.published(trained["publication"].path)
