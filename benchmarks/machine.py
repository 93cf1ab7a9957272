"""The hardware and libraries that a figure was measured on."""

import platform
import re
from collections.abc import Mapping
from importlib.metadata import distributions
from pathlib import Path
from typing import TypeVar

import psutil

from components.processor import cores

LIBRARIES = ("tensorflow", "keras", "torch", "transformers")
Variant = TypeVar("Variant")


def worth_timing(precisions: Mapping[str, Variant]) -> dict[str, Variant]:
    """Without `bf16` on a CPU that only emulates it, where it takes several times as long."""
    return {name: own for name, own in precisions.items() if name != "bf16" or _has_bf16()}


def _has_bf16() -> bool:
    return "bf16" in _cpu().get("flags", _cpu().get("Features", ""))


def _cpu() -> dict[str, str]:
    return dict(re.findall(r"^(.+?)\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE))


def describe() -> str:
    cpu, bf16 = _cpu(), "with" if _has_bf16() else "without"
    versions = [f"{own.name} {own.version}" for name in LIBRARIES for own in distributions(name=name)]
    return (
        f"{cpu.get('model name', platform.machine())} {bf16} bf16, {cores()} core(s), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB; {', '.join(dict.fromkeys(versions))}"
    )
