"""Prints scores for people, as a table, or for programs, as JSON."""

import json
from collections.abc import Mapping

from components.scoring.counts import Counts, Scores


def print_scores(scores: Scores, as_json: bool, figures: Mapping[str, float] | None = None) -> None:
    if as_json:
        print(json.dumps(scores.to_json() | dict(figures or {})))
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE)
    table.add_column("role", overflow="fold")
    for heading in "correct", "excess", "missed", "precision", "recall", "F1":
        table.add_column(heading, justify="right", no_wrap=True)
    for role, counts in sorted(scores.labels.items()):
        table.add_row(role, *_cells(counts))
    table.add_section()
    table.add_row("overall", *_cells(scores.overall), style="bold")
    for name, counts in scores.variants.items():
        table.add_row(name.replace("_", " "), *_cells(counts), style="dim")
    Console(markup=False, emoji=False).print(table)  # roles are users' text
    for name, figure in (figures or {}).items():
        print(f"  {name.replace('_', ' ')}: {figure}")


def _cells(counts: Counts) -> list[str]:
    whole = [f"{count:.1f}".removesuffix(".0") for count in (counts.correct, counts.excess, counts.missed)]
    return [*whole, *(f"{percent:.2f}" for percent in (counts.precision, counts.recall, counts.f1))]
