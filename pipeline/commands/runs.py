"""`rolecall runs`: the models that a root holds, with their scores and sizes."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from pipeline.runs import Run

Root = Annotated[Path, typer.Option(help="The folder that the runs were written to.")]


def runs(
    root: Root = Path("runs"),
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """List the training runs: when, what, how good, whether published, and how much disk."""
    from rich import box
    from rich.console import Console
    from rich.filesize import decimal
    from rich.table import Table

    from pipeline.inventory import Inventory, size
    from pipeline.runs import list_runs

    root = root.expanduser().resolve()
    found, total = list_runs(Inventory(root)), size([root / "artifacts", root / "serving"])
    if as_json:
        print(json.dumps({"runs": [run.model_dump(mode="json") for run in found], "bytes": total}))
        return
    table = Table(box=box.SIMPLE, pad_edge=False, collapse_padding=True, show_edge=False)
    for heading in "when", "preset", "data", "F1 dev/test", "state":
        table.add_column(heading, overflow="fold")
    table.add_column("disk", justify="right", no_wrap=True)
    for run in found:
        when, data = f"{run.when.astimezone():%Y-%m-%d%n%H:%M}", "\n".join(run.data)
        state = " ".join([run.state, *(f"{version.parent.name}/{version.stem}" for version in run.versions)])
        table.add_row(when, run.preset or "?", data or "?", _scores(run), state, decimal(run.bytes))
    Console(markup=False, emoji=False).print(table)  # file names are users' text
    print(f"\n{decimal(total)} in all, with the data that runs share. `rolecall clean` shows what can go.")


def _scores(run: "Run") -> str:
    lines = [
        f"{scheme} " + "/".join(f"{f1:.1f}" for f1 in splits.values())
        for scheme, splits in run.scores.items()
    ]
    return "\n".join(lines) or ("" if run.best_dev_f1 is None else f"{run.best_dev_f1:.1f}")
