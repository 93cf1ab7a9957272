"""What this machine's processor offers."""

import os
from pathlib import Path

from components.errors import RolecallError

PRECISION = "ROLECALL_PRECISION"
MAX_LANES = 8  # each holds its own activations, and Python decodes no faster than this many compute


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def threads_per_op() -> int:
    """Ops that wait for each other's threads get a quarter less done than whole jobs side by side."""
    return -(-cores() // MAX_LANES)


def keep_ops_on_their_threads() -> None:
    """For a network of small ops. It holds for the process, if TensorFlow has not yet run anything."""
    os.environ.setdefault("TF_NUM_INTRAOP_THREADS", str(threads_per_op()))


def has_bfloat16() -> bool:
    """Whether bfloat16 products are faster here than float32 ones."""
    # TensorFlow has these kernels only through oneDNN, which it builds for Linux.
    listing = Path("/proc/cpuinfo")
    one_dnn = listing.exists() and os.environ.get("TF_ENABLE_ONEDNN_OPTS") != "0"
    return one_dnn and b" avx512_bf16" in listing.read_bytes()


def wanted_precision() -> str:
    """What the user wants published models to compute in; empty if the processor is to decide."""
    wanted = os.environ.get(PRECISION, "").lower()
    if wanted not in ("", "float32", "bfloat16"):
        raise RolecallError(f"{PRECISION} is {wanted!r}. Set it to float32 or bfloat16, or leave it out.")
    return wanted
