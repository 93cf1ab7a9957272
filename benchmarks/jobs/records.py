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
from benchmarks.plan import Plan, spread
from benchmarks.results import Reading, Row
from benchmarks.timing import fastest

TIMES = 10
SENTENCES = 13_000  # all of train
LINEAR, FLAT = 0.9, 0.8  # a sentence may take a ninth longer, and the whole a quarter more memory
_FIRST_WORD = re.compile(r"(\S+\s+){3}\S+")


def run(plan: Plan) -> list[Row]:
    sentences = spread(_blocks(plan.files.train[0]), plan.size(SENTENCES))
    dev = plan.scratch / "records-dev.conll"
    dev.write_text("".join(distinct(_blocks(plan.files.dev[0]), 100)), encoding="utf-8")
    small, large = (_measure(plan.scratch, sentences, times, dev) for times in (1, TIMES))
    note = f"{len(sentences):,} and {TIMES * len(sentences):,} distinct sentences, with start-up."
    return [
        Row(
            title="corpus to TFRecords, time",
            unit="ms a sentence",
            ours=large[0],
            peers=[small[0]],
            target=LINEAR,
            note=note,
        ),
        Row(
            title="corpus to TFRecords, peak memory", unit="MB", ours=large[1], peers=[small[1]], target=FLAT
        ),
    ]


def distinct(sentences: Sequence[str], count: int) -> Iterator[str]:
    """CoNLL blocks in turn, each with its number joined to its first word, so the vocabulary grows too."""
    for number, block in zip(range(count), cycle(sentences)):
        yield _FIRST_WORD.sub(rf"\g<0>{number}", block, count=1) + "\n\n"


def _blocks(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().strip().split("\n\n")


def _measure(scratch: Path, sentences: Sequence[str], times: int, dev: Path) -> tuple[Reading, Reading]:
    """Each copy is a file, as the treebank's split is."""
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
    return (
        Reading(name=f"at {times}×, {seconds:.0f} s", value=1000 * seconds / (times * len(sentences))),
        Reading(name=f"at {times}×", value=peak / 1e6),
    )
