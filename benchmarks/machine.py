"""The hardware and libraries that a figure was measured on."""

import platform
import re
from importlib.metadata import distributions
from pathlib import Path

import psutil

from components.processor import cores

LIBRARIES = ("tensorflow", "keras", "torch", "transformers")


def describe() -> str:
    cpu = dict(re.findall(r"^(.+?)\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    bf16 = "with" if "bf16" in cpu.get("flags", cpu.get("Features", "")) else "without"
    versions = [f"{own.name} {own.version}" for name in LIBRARIES for own in distributions(name=name)]
    return (
        f"{cpu.get('model name', platform.machine())} {bf16} bf16, {cores()} core(s), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB; {', '.join(dict.fromkeys(versions))}"
    )
