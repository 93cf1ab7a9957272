"""Every `Labeler` in these tests loads a model made of rules."""

import runpy
from pathlib import Path

import pytest

from pipeline import labeler

RuleModel = runpy.run_path(str(Path(__file__).parents[1] / "label_stand_in.py"))["RuleModel"]


@pytest.fixture
def loaded(monkeypatch):
    """What was named, and the model that it got, for each load."""
    loads = []

    def load(name):
        loads.append((name, RuleModel()))
        return loads[-1][1]

    monkeypatch.setattr(labeler, "load_model", load)
    monkeypatch.setattr(labeler, "known_frames", lambda _: {})
    return loads
