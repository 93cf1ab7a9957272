"""An experiment's outcomes as Markdown, as CSV and as JSON."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pipeline.experiments.definition import Experiment
from pipeline.experiments.outcomes import SPLITS, Outcome, Spread


def records(outcomes: Sequence[Outcome]) -> list[dict[str, Any]]:
    """A flat row for each variation."""
    rows = []
    for outcome in outcomes:
        row: dict[str, Any] = {"name": outcome.variation.name, "label": outcome.variation.label}
        for split in SPLITS:
            f1 = outcome.f1(split)
            row[f"{split}_f1"] = f1 and round(f1.mean, 2)
            row[f"{split}_sd"] = f1 and f1.deviation and round(f1.deviation, 2)
            row[f"paper_{split}_f1"] = outcome.paper(split)
        finished = sum(not run.error for run in outcome.runs)
        rows.append(row | {"finished_seeds": finished, "problem": outcome.problem or None})
    return rows


def to_json(experiment: Experiment, outcomes: Sequence[Outcome]) -> dict[str, Any]:
    variations = [
        row | {"runs": [asdict(run) for run in outcome.runs]}
        for row, outcome in zip(records(outcomes), outcomes, strict=True)
    ]
    return {"name": experiment.name, "budget": experiment.budget, "variations": variations}


def to_csv(outcomes: Sequence[Outcome]) -> str:
    rows, stream = records(outcomes), io.StringIO()
    writer = csv.writer(stream)
    writer.writerow(rows[0])
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row.values()] for row in rows
    )
    return stream.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet takes what does not begin with a letter for a formula, a number or a date."""
    return cell if cell[:1].isalpha() else f"'{cell}"


def to_markdown(experiment: Experiment, outcomes: Sequence[Outcome]) -> str:
    """The title, the table, and how it was made. A column with nothing in it is left out."""
    columns = {"variation": [_escaped(outcome.variation.label) for outcome in outcomes]}
    columns |= {f"{split} F1": [_ours(outcome.f1(split)) for outcome in outcomes] for split in SPLITS}
    columns |= {f"paper, {split}": [figure(outcome.paper(split)) for outcome in outcomes] for split in SPLITS}
    columns |= {"problem": [_escaped(outcome.problem) for outcome in outcomes]}
    columns = {heading: cells for heading, cells in columns.items() if any(cells)}
    rule = ["---" if heading in ("variation", "problem") else "--:" for heading in columns]
    rows = [columns, rule, *zip(*columns.values(), strict=True)]
    facts = [f"Budget of each variation: {_settings(experiment.budget)}."]
    if experiment.changes:
        facts.append(f"Changed from the experiment's file: {_settings(experiment.changes)}.")
    seeds = ", ".join(map(str, experiment.seeds))
    facts.append(
        f"Mean ± standard deviation over seeds {seeds}." if experiment.seeds[1:] else f"Seed {seeds}."
    )
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    parts = [f"# {_escaped(experiment.title)}", table, "\n".join(facts), _escaped(experiment.notes)]
    return "\n\n".join(filter(None, parts)) + "\n"


def figure(f1: float | None) -> str:
    """Two decimals, and more where a paper gives more."""
    return "" if f1 is None else f"{f1:.2f}" if round(f1, 2) == f1 else f"{f1:g}"


def _ours(f1: Spread | None) -> str:
    if not f1:
        return ""
    return f"{f1.mean:.2f}" + ("" if f1.deviation is None else f" ± {f1.deviation:.2f}")


def _settings(settings: Mapping[str, Any]) -> str:
    return _escaped(", ".join(f"{key}={_shown(value)}" for key, value in settings.items()))


def _shown(value: Any) -> str:
    """Files go by their base names, since the table is for sharing."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_shown, value))}]"
    return Path(value).name if isinstance(value, Path) or str(value).startswith("/") else str(value)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*|<\[\]&~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(text.split()))
