"""`python -m pipeline.local_run`: every stage in turn, in this process."""

import json
import logging
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from components import publishing
from components.corpora.named import CORPORA
from components.errors import RolecallError
from components.evaluation import REPORT_FILE, Evaluation
from pipeline.artifacts import Artifact
from pipeline.commands.several_values import SeveralValues
from pipeline.config import PRESETS, Config, load_config
from pipeline.console import reporting
from pipeline.runner import run_stage
from pipeline.stages import STAGES

log = logging.getLogger("pipeline.local_run")
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
Paths = list[Path] | None

TOY_NOTICE = """
The starter corpus is a toy: it shows that the pipeline works, and its model is of little use.
Train on a real corpus with:
  python -m pipeline.local_run --corpus {corpus}"""


def run_pipeline(config: Config, until: str | None = None) -> dict[str, Artifact]:
    """The artifacts by their output names, up to the stage `until`."""
    names = [stage.name.lower() for stage in STAGES]
    if until and until.lower() not in names:
        raise RolecallError(f"There is no stage {until!r}. Choose from {', '.join(s.name for s in STAGES)}.")
    made: dict[str, Artifact] = {}
    for stage in STAGES[: names.index(until.lower()) + 1 if until else None]:
        if artifact := run_stage(stage, config, made):
            made[stage.output] = artifact
    return made


def summarise(made: dict[str, Artifact]) -> dict[str, Any]:
    """With both schemes, `scores` is PropBank's; `schemes` has each one's."""
    verdict = made.get("verdict")
    schemes = Evaluation.load(verdict.path).scores if verdict else {}
    return {
        "model": str(publishing.published(made["publication"].path)) if "publication" in made else None,
        "report": str(verdict.path / REPORT_FILE) if verdict else None,
        "labels": str(made["labels"].path) if "labels" in made else None,
        "scores": {"dev": None, "test": None} | schemes.get("propbank", schemes.get("framenet", {})),
        "schemes": schemes,
        "cached": {stage.name: made[stage.output].cached for stage in STAGES if stage.output in made},
    }


@app.command(cls=SeveralValues)
def local_run(
    preset: Annotated[str | None, typer.Option(help=f"{', '.join(PRESETS)}; db-lstm by default.")] = None,
    config: Annotated[Path | None, typer.Option(help="A YAML file of settings.")] = None,
    overrides: Annotated[
        list[str] | None, typer.Option("--set", help="key=value, as training.epochs=5.")
    ] = None,
    root: Annotated[Path | None, typer.Option(help="Where everything is written; ./runs by default.")] = None,
    corpus: Annotated[list[str] | None, typer.Option(help=f"{', '.join(CORPORA)}.")] = None,
    source: Annotated[Paths, typer.Option(help="Local copies of the corpus, in place of a download.")] = None,
    train: Annotated[Paths, typer.Option(help="Your training files, folders or globs.")] = None,
    dev: Annotated[Paths, typer.Option(help="Your dev files; else some documents are held out.")] = None,
    test: Annotated[Paths, typer.Option(help="Your test files.")] = None,
    until: Annotated[str | None, typer.Option(help="Stop after this stage, such as Trainer.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Train, evaluate, export and publish a semantic role labeller."""
    given = {"root": root, "data.corpus": corpus, "data.source": source}
    given |= {"data.train": train, "data.dev": dev, "data.test": test}
    settings = load_config(
        preset, config, overrides or (), {key: value for key, value in given.items() if value}
    )
    with redirect_stdout(sys.stderr):  # whatever a library prints is not our result
        summary = summarise(run_pipeline(settings, until))
    if as_json:
        print(json.dumps(summary))
    else:
        for scheme, splits in summary["schemes"].items():
            print(
                f"{scheme} F1:",
                ", ".join(f"{split} {own['overall']['f1']:.2f}" for split, own in splits.items()),
            )
        print(f"Report: {summary['report'] or 'none'}\nModel:  {summary['model'] or 'not published'}")
        if summary["labels"]:
            print(f"Labels: {summary['labels']}")
    if not settings.data.train and all(name.endswith("starter") for name in settings.data.corpus):
        log.info(
            TOY_NOTICE.format(corpus="propbank-ewt" if "starter" in settings.data.corpus else "framenet-1.7")
        )


if __name__ == "__main__":
    with reporting():
        app()
