"""`rolecall experiment`: train a file's variations, and write a table and plots of their scores."""

import json
import logging
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from components.errors import RolecallError

Paths = list[Path] | None
log = logging.getLogger(__name__)


def experiment(
    file: Annotated[str, typer.Argument(help="A YAML file, or one that is shipped: ladder, cnn, dnc.")],
    seeds: Annotated[list[int] | None, typer.Option(min=0, help="Train each variation with each.")] = None,
    only: Annotated[list[str] | None, typer.Option(help="Run just these variations.")] = None,
    overrides: Annotated[
        list[str] | None, typer.Option("--set", help="key=value, for the base or the budget.")
    ] = None,
    root: Annotated[Path | None, typer.Option(help="Where everything is written; ./runs by default.")] = None,
    corpus: Annotated[list[str] | None, typer.Option(help="A corpus in place of the file's data.")] = None,
    source: Annotated[Paths, typer.Option(help="Local copies of the corpus, in place of a download.")] = None,
    train: Annotated[Paths, typer.Option(help="Your training files, in place of the file's data.")] = None,
    dev: Annotated[Paths, typer.Option(help="Your dev files; else some documents are held out.")] = None,
    test: Annotated[Paths, typer.Option(help="Your test files.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Train variations of a configuration under one budget, and compare them. Nothing is published."""
    from components.formats.streams import replacing
    from pipeline.experiments import plots, tables
    from pipeline.experiments.definition import load_experiment
    from pipeline.experiments.running import run_experiment
    from pipeline.fingerprints import fingerprint

    given = {"root": root, "data.corpus": corpus, "data.source": source}
    given |= {"data.train": train, "data.dev": dev, "data.test": test}
    values = {key: value for key, value in given.items() if value}
    plan = load_experiment(file, overrides or (), values, seeds or (), only or ())
    with redirect_stdout(sys.stderr):  # whatever a library prints is not our result
        outcomes = run_experiment(plan)

    folder = plan.variations[0].config.root / "experiments" / plan.name
    if only:  # a part must not replace the whole, nor another part
        folder /= f"only-{fingerprint(sorted(only))[:8]}"
    markdown = tables.to_markdown(plan, outcomes)
    files = {"results.md": markdown, "results.csv": tables.to_csv(outcomes)} | plots.charts(
        plan.title, outcomes
    )
    for name, text in files.items():
        with replacing(folder / name) as stream:
            stream.write(text)
    summary = tables.to_json(plan, outcomes) | {"folder": str(folder)}
    print(json.dumps(summary, default=str) if as_json else markdown)
    log.info("The table and plots are in %s", folder)
    if failed := [outcome.variation.name for outcome in outcomes if outcome.problem]:
        raise RolecallError(f"Failed: {', '.join(failed)}. The table says why; the other results are kept.")
