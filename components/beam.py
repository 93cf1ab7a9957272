"""Running a stage's Beam pipeline: the runner, errors that users can read, and counting."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import apache_beam as beam
from apache_beam.options.pipeline_options import PipelineOptions, StandardOptions

from components.errors import RolecallError

# Under this much input, starting worker processes takes longer than the work.
PARALLEL_FROM_BYTES = 32_000_000
Key = tuple[str, ...]


@contextmanager
def running(arguments: Sequence[str], inputs: Iterable[Path]) -> Iterator[beam.Pipeline]:
    """A pipeline that runs when the block ends. `arguments` are Beam's own options, and win over ours."""
    # Beam's default runner downloads a binary at run time.
    defaults = ["--runner=FnApiRunner"]
    if sum(path.stat().st_size for path in inputs) >= PARALLEL_FROM_BYTES:
        workers = min(os.cpu_count() or 1, 8)
        defaults += ["--direct_running_mode=multi_processing", f"--direct_num_workers={workers}"]
    options = PipelineOptions([*defaults, *arguments])
    if "dask" in options.view_as(StandardOptions).runner.lower():
        raise RolecallError("Beam's DaskRunner drops branches of a pipeline without a word. Choose another.")
    try:
        with beam.Pipeline(options=options) as pipeline:
            yield pipeline
    except Exception as error:
        # From another process, an error arrives as the text of its traceback.
        text = f"RolecallError: {error}" if isinstance(error, RolecallError) else str(error)
        if found := re.findall(r"RolecallError: (.*?)(?: \[while running .*)?$", text, re.MULTILINE):
            raise RolecallError(found[-1]) from None
        raise


def spread(pipeline: beam.Pipeline, label: str, items: Sequence[Any]) -> beam.PCollection:
    """These items, each free to go to another worker."""
    return pipeline | label >> beam.Create(items, reshuffle=True).with_output_types(Any)


def save_json(value: Any, path: Path) -> None:
    path.write_text(json.dumps(value, sort_keys=True, indent=1), encoding="utf-8")


def count(
    shards: Sequence[Path], counter: Callable[[Path], Counter[Key]], arguments: Sequence[str], scratch: Path
) -> Counter[Key]:
    """The sum of each shard's counts. It passes through a file in `scratch`, as workers may be remote."""
    result = scratch / "counts.json"
    with running(arguments, shards) as pipeline:
        _ = (
            spread(pipeline, "Shards", shards)
            | "Count" >> beam.FlatMap(lambda shard: counter(shard).items())
            | "Sum" >> beam.CombinePerKey(sum)
            | "Gather" >> beam.combiners.ToList()
            | "Save" >> beam.Map(save_json, result)
        )
    counts = Counter({tuple(key): number for key, number in sorted(json.loads(result.read_bytes()))})
    result.unlink()
    return counts
