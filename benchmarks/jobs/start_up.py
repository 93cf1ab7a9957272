"""How soon the commands answer."""

import subprocess
import sys
from functools import partial

from benchmarks.commands import ROLECALL, Command, line_times
from benchmarks.plan import Plan
from benchmarks.results import Reading, Row
from benchmarks.timing import fastest
from components.corpora import starter
from components.errors import RolecallError

LIMIT_SECONDS = 0.5


def run(plan: Plan) -> list[Row]:
    file = starter.propbank().dev[0]
    light: list[Command] = [
        ["--help"],
        ["score", file, file],
        ["convert", file, plan.scratch / "small.conll"],
    ]
    label: Command = [*ROLECALL, "label", "--model", plan.compact, "--text", "Mira sold the boat."]
    bare = [
        sys.executable,
        "-c",
        "from components.quiet import import_quietly as i; i('tensorflow'); print()",
    ]
    # Unbuffered, so that neither waits for its interpreter to shut down.
    ours, theirs = (
        min(line_times([command[0], "-u", *command[1:]])[0] for _ in range(2)) for command in (label, bare)
    )
    first = Row(
        title="`rolecall label`, first result",
        unit="s",
        ours=Reading(name="", value=ours),
        peers=[Reading(name="importing TensorFlow", value=theirs)],
        target=0.5,
    )
    return [*map(_light, light), first]


def _light(arguments: Command) -> Row:
    """A whole run on a small file."""
    python, *command = [*ROLECALL, *arguments]
    call = partial(subprocess.run, check=True, capture_output=True, text=True)
    if "tensorflow" in call([python, "-X", "importtime", *command]).stderr:
        raise RolecallError(f"rolecall {arguments[0]} imports TensorFlow.")
    return Row(
        title=f"`rolecall {arguments[0]}`",
        unit="s",
        ours=Reading(name="without TensorFlow", value=fastest(partial(call, [python, *command]))[0]),
        peers=[Reading(name="the limit", value=LIMIT_SECONDS)],
        target=1,
    )
