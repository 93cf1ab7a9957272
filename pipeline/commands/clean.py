"""`rolecall clean`: says what can be removed from a root and, when told to, removes it."""

from pathlib import Path
from typing import Annotated

import typer

from components.errors import bad_input
from pipeline.commands.runs import Root


def clean(
    root: Root = Path("runs"),
    older_than: Annotated[
        int | None,
        typer.Option(
            min=0,
            metavar="DAYS",
            help="Also unpublished models, their labels and checkpoints, unused so long.",
        ),
    ] = None,
    keep_versions: Annotated[
        int | None, typer.Option(min=2, metavar="N", help="Also all but each model's newest N versions.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Remove what is listed.")] = False,
) -> None:
    """Reclaim disk from leftovers and unused artifacts. Without --yes, it only lists them."""
    from rich.filesize import decimal

    from pipeline import cleaning
    from pipeline.inventory import Inventory

    root = root.expanduser().resolve()
    inventory, total = Inventory(root), 0
    for removal in cleaning.plan(inventory, older_than, keep_versions):
        path = removal.paths[0]
        try:
            gone = not yes or cleaning.remove(removal)
        except OSError as error:
            problem = f"cannot remove it ({error.strerror})"
            raise bad_input(path, None, problem, "Check that you may write there") from None
        note = "  (kept: now in use)" if not gone else "  (costly to make again)" if removal.costly else ""
        print(f"{removal.kind:8} {decimal(removal.bytes):>10}  {path.relative_to(root)}{note}")
        total += removal.bytes if gone else 0
    for entry in inventory.entries:
        if entry.state == "running":
            print(f"{entry.slot.stage} is running, so whatever it may read stays, with every version.")
    print(f"Freed {decimal(total)}." if yes else f"Nothing was removed. --yes would free {decimal(total)}.")
    if older_than is None and not keep_versions:
        print("--older-than and --keep-versions also take old models.")
