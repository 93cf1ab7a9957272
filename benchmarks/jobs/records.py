"""From a corpus to TFRecords, at the size of the Web Treebank and at ten times that."""

import gzip
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.commands import peak_memory
from benchmarks.plan import FEWEST, Plan, spread
from benchmarks.results import Reading, Row
from benchmarks.timing import fastest, without_start_up

TIMES = 10
SENTENCES = 13_000  # all of train
LINEAR, FLAT = 0.9, 0.8  # a sentence may take a ninth longer, and the whole a quarter more memory
_FIRST_WORD = re.compile(r"(\S+\s+){3}\S+")


def run(plan: Plan) -> list[Row]:
    sentences = spread(_blocks(plan.files.train[0]), plan.size(SENTENCES))
    dev = plan.scratch / "records-dev.conll"
    dev.write_text("".join(distinct(_blocks(plan.files.dev[0]), 100)), encoding="utf-8")
    start_up, _ = _measure(plan.scratch, sentences[:FEWEST], 1, dev)
    times, memories = [], []
    for copies in 1, TIMES:
        seconds, peak = _measure(plan.scratch, sentences, copies, dev)
        each = 1000 * without_start_up(seconds, start_up) / (copies * len(sentences))
        times.append(Reading(name=f"at {copies}×, {seconds:.0f} s in all", value=each))
        memories.append(Reading(name=f"at {copies}×", value=peak / 1e6))
    title = "corpus to TFRecords"
    note = f"{len(sentences):,} distinct sentences at 1×, less {start_up:.0f} s of start-up."
    return [
        Row(title=f"{title}, time", unit="ms each", ours=times[1], peers=times[:1], target=LINEAR, note=note),
        Row(title=f"{title}, peak memory", unit="MB", ours=memories[1], peers=memories[:1], target=FLAT),
    ]


def distinct(sentences: Sequence[str], count: int) -> Iterator[str]:
    """CoNLL blocks in turn, each with its number joined to its first word, so the vocabulary grows too."""
    for number, block in zip(range(count), cycle(sentences)):
        yield _FIRST_WORD.sub(rf"\g<0>{number}", block, count=1) + "\n\n"


def _blocks(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().strip().split("\n\n")


def _measure(scratch: Path, sentences: Sequence[str], times: int, dev: Path) -> tuple[float, int]:
    """Seconds and peak bytes. Each copy is a file, as the treebank's split is."""
    folder = scratch / "records"
    (folder / "train").mkdir(parents=True)
    blocks = distinct(sentences, times * len(sentences))
    for copy in range(times):
        with gzip.open(
            folder / "train" / f"{copy}.conll.gz", "wt", compresslevel=1, encoding="utf-8"
        ) as file:
            file.writelines(next(blocks) for _ in sentences)
    options = ["--train", folder / "train", "--dev", dev, "--root", folder / "runs", "--until", "Transform"]
    command = [sys.executable, "-m", "pipeline.local_run", "--preset", "zhou-xu", *map(str, options)]
    seconds, peak = fastest(partial(peak_memory, command), passes=1)
    shutil.rmtree(folder)
    return seconds, peak
