"""The four ways to label much text, beside the bare SavedModel on ready batches."""

import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path

from benchmarks import bulk_memory, serve_load
from benchmarks.commands import ROLECALL, line_times
from benchmarks.plan import WHOLE_SPLIT, Plan
from benchmarks.results import Reading, Row
from benchmarks.timing import fastest, isolated, without_start_up
from components.errors import RolecallError
from pipeline.labeler import FIRST_BLOCK

LINES = 4000
ROUNDS = 2  # each takes its turn in every round, since a shared machine's pace drifts by a tenth
BARE = "bare SavedModel"
CLIENTS, REQUEST_TEXTS = 3, 500
Timing = tuple[float, float]  # the seconds of start-up, and sentences a second after it


def run(plan: Plan) -> list[Row]:
    texts = list(islice(cycle(plan.sample(WHOLE_SPLIT)[1]), plan.size(LINES)))
    contestants: dict[str, Callable[[], Timing]] = {
        BARE: lambda: (0, isolated("ours.labelling.bare", plan.compact, texts)),
        "`Labeler`": lambda: isolated("ours.labelling.streaming", plan.compact, texts),
        "`rolecall label`": lambda: _label(plan.compact, texts, plan.scratch / "lines.txt"),
        "`rolecall serve`": lambda: _serve(plan.compact, texts),
        "BulkInferrer": lambda: _bulk(plan.compact, texts),
    }
    rounds = [{name: timed() for name, timed in contestants.items()} for _ in range(ROUNDS)]
    timings = {name: max((own[name] for own in rounds), key=lambda own: own[1]) for name in contestants}
    bare = Reading(name=BARE, value=timings.pop(BARE)[1])
    return [
        Row(
            title=f"{name}, {len(texts):,} lines",
            unit="sentences/s",
            ours=Reading(name=f"after {start_up:.1f} s of start-up", value=rate),
            peers=[bare],
            target=0.85,
        )
        for name, (start_up, rate) in timings.items()
    ]


def _label(model: Path, texts: Sequence[str], file: Path) -> Timing:
    """The command answers its first block at once, so that block counts as start-up."""
    file.write_text("".join(f"{text}\n" for text in [texts[0]] * FIRST_BLOCK + [*texts]), encoding="utf-8")
    times = line_times([*ROLECALL, "label", file, "--model", model, "--format", "jsonl"])[FIRST_BLOCK - 1 :]
    return times[0], (len(times) - 1) / (times[-1] - times[0])


def _serve(model: Path, texts: Sequence[str]) -> Timing:
    """The clients share the server's cores, so they decode its answers only afterwards."""
    started = time.perf_counter()
    with serve_load.server(model) as address, ThreadPoolExecutor(CLIENTS) as pool:

        def ask(group: Sequence[str]) -> bytes:
            with closing(HTTPConnection(address)) as connection:
                body = json.dumps({"instances": group})
                connection.request("POST", f"/v1/models/{serve_load.NAME}:predict", body)
                return connection.getresponse().read()

        ask(texts[:1])
        start_up = time.perf_counter() - started
        groups = [texts[first : first + REQUEST_TEXTS] for first in range(0, len(texts), REQUEST_TEXTS)]
        seconds, answers = fastest(lambda: list(pool.map(ask, groups)), passes=1)
    for group, answer in zip(groups, answers, strict=True):
        if len(json.loads(answer).get("predictions", ())) != len(group):
            raise RolecallError(f"The server answered {answer[:200]!r}.")
    return start_up, len(texts) / seconds


def _bulk(model: Path, texts: Sequence[str]) -> Timing:
    """Its results appear all at once, so start-up is a whole run on one line. A slow one would flatter it."""
    *small, whole = (bulk_memory.measure(str(model), own, ())["seconds"] for own in (*[texts[:1]] * 3, texts))
    return min(small), len(texts) / without_start_up(whole, min(small))
