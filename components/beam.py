"""Running a stage's Beam pipeline: errors that users can read, and counting."""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from typing import Any

import apache_beam as beam
import grpc
from apache_beam.io.filesystems import FileSystems

from components.beam_options import options_for, wants_worker_output
from components.beam_runner import runner_for
from components.errors import RolecallError

Key = tuple[str, ...]


@contextmanager
def running(arguments: Sequence[str], inputs: Iterable[Path] = ()) -> Iterator[beam.Pipeline]:
    """A pipeline that runs when the block ends. `arguments` are Beam's own options, and win over ours."""
    options = options_for(arguments, sum(path.stat().st_size for path in inputs))
    try:
        pipeline = beam.Pipeline(runner_for(options), options)
    except (ValueError, ImportError, AttributeError) as error:
        raise RolecallError(f"Beam cannot start with these options: {error}") from None
    try:
        with (
            Path(os.devnull).open("w", errors="ignore") as nowhere,
            redirect_stderr(sys.stderr if wants_worker_output(options) else nowhere),
            pipeline,
        ):
            yield pipeline
    except grpc.FutureTimeoutError:
        raise RolecallError(
            "Beam's job service does not answer. Start it, or check --job_endpoint."
        ) from None
    except Exception as error:
        if cause := _worker_error(error):
            raise cause from None
        raise


def _worker_error(error: Exception) -> Exception | None:
    """One of ours or the file system's. Beam adds a step's name, and sends a traceback as text."""
    text = f"{type(error).__name__}: {error}"
    ending = r"(?= \[while running |\n\n|\s*\Z)"
    if found := re.findall(rf"RolecallError: (.*?){ending}", text, re.DOTALL):
        return RolecallError(found[-1])
    if found := re.findall(rf"Error: \[Errno (\d+)\] (.*?){ending}", text, re.DOTALL):
        return OSError(int(found[-1][0]), found[-1][1])
    if found := re.findall(rf"BeamIOError: (.*?){ending}", text, re.DOTALL):
        return OSError(found[-1])
    return None


def spread(pipeline: beam.Pipeline, label: str, items: Sequence[Any]) -> beam.PCollection:
    """These items, each free to go to another worker."""
    return pipeline | label >> beam.Create(items, reshuffle=True).with_output_types(Any)


def save_json(value: Any, path: Path | str) -> None:
    with FileSystems.create(str(path)) as stream:
        stream.write(json.dumps(value, sort_keys=True, indent=1).encode())


def save_sums(pairs: beam.PCollection, path: Path | str) -> None:
    """Add up (key, number) pairs for `load_sums`. They pass through a file, as workers may be remote."""
    _ = (
        pairs
        | "Sum" >> beam.CombinePerKey(sum)
        | "Gather" >> beam.combiners.ToList()
        | "Save" >> beam.Map(save_json, path)
    )


def load_sums(path: Path | str) -> Counter[Key]:
    with FileSystems.open(str(path)) as stream:
        return Counter({tuple(key): number for key, number in sorted(json.load(stream))})


def count(
    shards: Sequence[Path], counter: Callable[[Path], Counter[Key]], arguments: Sequence[str], scratch: Path
) -> Counter[Key]:
    """The sum of each shard's counts, by way of a file in `scratch`."""
    result = scratch / "counts.json"
    with running(arguments, shards) as pipeline:
        own = spread(pipeline, "Shards", shards) | "Count" >> beam.FlatMap(
            lambda shard: counter(shard).items()
        )
        save_sums(own, result)
    counts = load_sums(result)
    result.unlink()
    return counts
