"""A missing extra gives a command that works with or without a checkout."""

import shlex
import sys
from importlib import metadata

import pytest

from components import errors

REQUIRES = [
    "keras~=3.15",
    "fastapi>=0.115; extra == 'serve'",
    "uvicorn; extra == 'serve'",
    "nltk; extra == 'nltk'",
]


def command(extra):
    with pytest.raises(errors.RolecallError, match=f"needs absent_module, of the `{extra}` extra") as raised:
        errors.import_extra("absent_module", extra)
    return shlex.split(str(raised.value).partition("Run: ")[2])


@pytest.mark.parametrize(
    ("has_pip", "start"),
    [
        (True, ["/a b/python", "-m", "pip", "install"]),
        (False, ["uv", "pip", "install", "--python", "/a b/python"]),
    ],
)
def test_the_command_installs_the_extras_packages_into_this_python(monkeypatch, has_pip, start):
    monkeypatch.setattr(sys, "executable", "/a b/python")
    monkeypatch.setattr(metadata, "requires", lambda name: REQUIRES)
    monkeypatch.setattr(errors.util, "find_spec", lambda name: has_pip)
    assert command("serve") == [*start, "fastapi>=0.115", "uvicorn"]


def test_a_checkout_that_was_never_installed_is_told_to_install_itself(monkeypatch):
    def absent(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "requires", absent)
    assert command("tagger")[-1] == ".[tagger]"


def test_the_installed_metadata_is_understood():
    assert command("nltk")[-1].startswith("nltk>=")
