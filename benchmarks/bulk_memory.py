"""Show that `rolecall bulk` accounts for every line, and that its memory does not grow with its input.

python -m benchmarks.bulk_memory MODEL TEXT_OR_CORPUS [--size 10000 --size 100000] [--beam=OPTION]
"""

import json
import random
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.commands import ROLECALL, peak_memory
from components import formats
from components.errors import RolecallError, bad_input
from components.formats.lines import read_lines
from components.formats.streams import plain_name
from pipeline.console import reporting


def read_texts(source: Path) -> list[str]:
    """Shuffled, so that a short run meets the same kind of text as a long one."""
    if plain_name(source).lower().endswith(".txt"):
        texts = [line for _, line in read_lines(source)]
    else:
        texts = [sentence.text for path in formats.expand([source]) for sentence in formats.read(path)]
    if not (texts := [text for text in texts if text.strip()]):
        raise bad_input(source, None, "there is no text here", "Name a .txt file or an annotated corpus")
    return random.Random(1).sample(texts, len(texts))


def check_accounts(output: Path, texts: Sequence[str]) -> None:
    """From the shards themselves: each line once, in order, with its own id and text."""
    found = []
    for shard in sorted(output.glob("labelled/*")):
        with shard.open("rb") as lines:
            found += [(row["id"], row["source_line"], row["text"]) for row in map(json.loads, lines)]
    summary = json.loads((output / "summary.json").read_bytes())
    expected = [(number, number, text) for number, text in enumerate(texts, 1)]
    if found != expected or not summary["lines"] == summary["labelled"] == len(texts):
        raise RolecallError(
            f"{len(texts):,} lines went in, and the {len(found):,} results do not match them."
        )


def measure(model: str, texts: Sequence[str], beam_options: Sequence[str]) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "input.jsonl"), Path(folder, "output")
        with source.open("w", encoding="utf-8") as stream:
            stream.writelines(json.dumps({"id": n, "text": text}) + "\n" for n, text in enumerate(texts, 1))
        command = [*ROLECALL, "bulk", str(source)]
        started = time.monotonic()
        peak = peak_memory([*command, "--output", str(output), "--model", model, *beam_options])
        seconds = time.monotonic() - started
        check_accounts(output, texts)
    return {"lines_accounted_for": len(texts), "peak_mb": round(peak / 1e6), "seconds": round(seconds, 1)}


def main(
    model: Annotated[str, typer.Argument(help="A published model.")],
    source: Annotated[Path, typer.Argument(help="A .txt file, or annotated files; repeated as needed.")],
    size: Annotated[
        list[int] | None, typer.Option(min=1, help="Lines; 10,000 and 100,000 by default.")
    ] = None,
    beam: Annotated[list[str] | None, typer.Option(help="As --beam=--direct_num_workers=2.")] = None,
) -> None:
    texts = read_texts(source)
    runs = [measure(model, list(islice(cycle(texts), n)), beam or ()) for n in size or (10_000, 100_000)]
    growth = round(100 * (runs[-1]["peak_mb"] / runs[0]["peak_mb"] - 1), 1)
    print(json.dumps({"distinct_texts": len(set(texts)), "runs": runs, "growth_percent": growth}, indent=2))


if __name__ == "__main__":
    with reporting():
        typer.run(main)
