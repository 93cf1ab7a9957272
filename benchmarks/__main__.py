"""`python -m benchmarks`: every speed job beside its peers, to JSON, a Markdown table and a plot."""

import os
import sys
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal
from unittest.mock import patch

import typer

from benchmarks import report
from benchmarks.jobs import dnc, gpu, interfaces, latency, lstm, peak, raw_text, records, start_up
from benchmarks.machine import describe
from benchmarks.plan import Plan
from benchmarks.results import Outcome, merge
from components.errors import RolecallError, bad_input
from pipeline.commands.several_values import SeveralValues
from pipeline.console import reporting
from pipeline.loading import model_folder

JOBS = {
    "base": raw_text.base,
    "compact": raw_text.compact,
    "lstm": raw_text.lstm,
    "lstm-training": lstm.training,
    "lstm-labelling": lstm.labelling,
    "dnc-step": dnc.step,
    "dnc-training": dnc.training,
    "gpu": gpu.run,
    "interfaces": interfaces.run,
    "latency": latency.run,
    "start-up": start_up.run,
    "records": records.run,
    "peak": peak.run,
}
QUICK_SCALE = 0.02
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command(cls=SeveralValues)
def main(
    only: Annotated[list[str] | None, typer.Option(metavar="JOB", help=f"{', '.join(JOBS)}.")] = None,
    base: Annotated[Path | None, typer.Option(help="A published `base` model.")] = None,
    compact: Annotated[
        Path | None, typer.Option(help="A `compact` model; the bundled one by default.")
    ] = None,
    lstm: Annotated[Path | None, typer.Option(help="A published `db-lstm` or `zhou-xu` model.")] = None,
    peer: Annotated[Path | None, typer.Option(help="What benchmarks.peers.bert_training wrote.")] = None,
    source: Annotated[list[Path] | None, typer.Option(help="Local copies of the Web Treebank.")] = None,
    split: Annotated[Literal["dev", "test"], typer.Option(help="The text to label. Tune on dev.")] = "test",
    scale: Annotated[float, typer.Option(min=0.001, help="Multiplies the size of every input.")] = 1,
    quick: Annotated[bool, typer.Option("--quick", help="Tiny inputs, to see that it all runs.")] = False,
    out: Annotated[Path | None, typer.Option(help="runs/benchmarks, or beside it with --quick.")] = None,
) -> None:
    """Time Rolecall beside its peers. Jobs that are not run keep their earlier rows."""
    if unknown := [name for name in only or () if name not in JOBS]:
        raise RolecallError(f"There is no job {unknown[0]!r}. Choose from {', '.join(JOBS)}.")
    if peer and not peer.is_file():
        raise bad_input(peer, None, "no such file", "Name the one that benchmarks.peers.bert_training wrote")
    out = out or Path("runs", "benchmarks-quick" if quick else "benchmarks")
    results, failed = merge(out, {}), []
    with TemporaryDirectory() as scratch:
        plan = Plan(
            scratch=Path(scratch),
            compact=model_folder(compact),
            base=base and model_folder(base),
            lstm=lstm and model_folder(lstm),
            peer=peer,
            sources=tuple(source or ()),
            split=split,
            scale=QUICK_SCALE if quick else scale,
        )
        for name in only or JOBS:
            print(f"{name}: running", file=sys.stderr)
            started = time.monotonic()
            try:
                with patch.dict(os.environ, {} if name == "gpu" else {"CUDA_VISIBLE_DEVICES": ""}):
                    rows = JOBS[name](plan)
            except Exception as error:  # the other jobs still deserve their turn on an idle machine
                print(error if isinstance(error, RolecallError) else traceback.format_exc(), file=sys.stderr)
                failed.append(name)
                continue
            seconds = round(time.monotonic() - started, 1)
            outcome = Outcome(rows=rows, machine=describe(), split=split, scale=plan.scale, seconds=seconds)
            results = merge(out, {name: outcome})
            print(f"{name}: done in {seconds:.0f} s", file=sys.stderr)
    print(report.write(out, {name: results[name] for name in JOBS if name in results}))
    if failed:
        raise RolecallError(f"Some jobs failed, as told above. Redo them with --only {' '.join(failed)}.")


if __name__ == "__main__":
    with reporting():
        app()
