"""Publishing, rolling back and damaging versions under a running server."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from components.errors import RolecallError
from pipeline.server.versions import Versions


def mark(url):
    return requests.post(f"{url}:predict", json={"inputs": ["a"]}).json()["outputs"]["mark"][0]


def states(url):
    return [(each["version"], each["state"]) for each in requests.get(url).json()["model_version_status"]]


def test_a_request_finishes_on_the_version_that_it_began_with(echoing):
    started, release = threading.Event(), threading.Event()
    echoing.versions.current.model._model.before = lambda _: (started.set(), release.wait(60))
    with ThreadPoolExecutor() as pool:
        early = pool.submit(mark, echoing.url)
        assert started.wait(60)
        echoing.publish(10, "tenth")
        echoing.publish(2, "second")
        echoing.versions.refresh()
        assert mark(echoing.url) == mark(f"{echoing.url}/versions/10") == "tenth"
        release.set()
    assert early.result() == "first"
    assert requests.post(f"{echoing.url}/versions/1:predict", json={"inputs": ["a"]}).status_code == 404


def test_a_rollback_and_a_number_used_again(echoing, tmp_path):
    echoing.publish(2, "second")
    echoing.versions.refresh()
    shutil.rmtree(tmp_path / "2")
    echoing.publish(2, "another second")
    echoing.versions.refresh()
    assert mark(echoing.url) == "another second"
    shutil.rmtree(tmp_path / "2")
    echoing.versions.refresh()
    assert (mark(echoing.url), states(echoing.url)) == ("first", [("1", "AVAILABLE")])
    shutil.rmtree(tmp_path / "1")
    echoing.versions.refresh()
    assert mark(echoing.url) == "first"


def test_a_damaged_version_is_tried_once_and_again_when_mended(echoing):
    echoing.publish(2, "damaged")
    for _ in range(3):
        echoing.versions.refresh()
    assert (mark(echoing.url), echoing.loads) == ("first", ["1", "2"])
    assert states(echoing.url) == [("1", "AVAILABLE"), ("2", "END")]
    assert "it is damaged" in requests.get(f"{echoing.url}/versions/2").text
    echoing.publish(2, "now mended")
    echoing.versions.refresh()
    assert (mark(echoing.url), states(echoing.url)) == ("now mended", [("2", "AVAILABLE")])
    echoing.publish(2, "damaged")
    echoing.versions.refresh()
    assert mark(echoing.url) == "now mended"


def test_starting_takes_the_newest_that_loads_or_the_one_named(echoing, tmp_path):
    echoing.publish(2, "second")
    echoing.publish(3, "damaged")
    assert Versions(tmp_path, echoing.load).current.number == 2
    assert Versions(tmp_path / "1", echoing.load).current.number == 1
    with pytest.raises(RolecallError, match="No version"):
        Versions(tmp_path / "3", echoing.load)
