"""`rolecall rollback`: go back to the version before the newest."""

from pathlib import Path
from typing import Annotated

import typer

from components.errors import bad_input


def rollback(
    folder: Annotated[Path, typer.Argument(help="A published model, such as runs/serving/NAME.")],
) -> None:
    """Withdraw a model's newest version, so that the one before it is served. Nothing is deleted."""
    from components import publishing

    try:
        withdrawn, served = publishing.withdraw(publishing.resolve(folder.expanduser().resolve()))
    except OSError as error:
        raise bad_input(
            folder, None, f"cannot roll back ({error.strerror})", "Check that you may write there"
        ) from None
    print(f"Version {served.name} is served now. Version {withdrawn.stem} is kept as {withdrawn}")
