"""InfraValidator: the SavedModel must give the Keras model's answers in a process without our code."""

import json
import subprocess
import sys
from pathlib import Path

from components.errors import RolecallError
from components.model_card import ANSWERS_FILE, SAVED_MODEL

PROBE = Path(__file__).with_name("infra_probe.py")
TIME_LIMIT = 900


def run(output: Path, export: Path) -> None:
    # -P keeps the script's own folder off the import path.
    command: list[str | Path] = [sys.executable, "-P", PROBE, export / SAVED_MODEL, export / ANSWERS_FILE]
    try:
        result = subprocess.run(command, capture_output=True, text=True, timeout=TIME_LIMIT, cwd=output)
    except subprocess.TimeoutExpired:
        raise RolecallError(
            f"{export} did not answer within {TIME_LIMIT} s, so it is not published."
        ) from None
    if result.returncode:
        cause = (result.stderr.strip().splitlines() or [f"status {result.returncode}"])[-1]
        raise RolecallError(f"{export} failed in a fresh process, so it is not published: {cause}")
    (output / "clearance.json").write_text(json.dumps({"signatures": int(result.stdout.split()[-1])}))
