"""The `rolecall` command. Subcommands import what is slow to load only when they run."""

import gc

import typer

from pipeline.commands.bulk import WITH_BEAM_OPTIONS, bulk
from pipeline.commands.clean import clean
from pipeline.commands.convert import convert
from pipeline.commands.evaluate import evaluate
from pipeline.commands.experiment import experiment
from pipeline.commands.inspect import inspect
from pipeline.commands.label import label
from pipeline.commands.rollback import rollback
from pipeline.commands.runs import runs
from pipeline.commands.score import score
from pipeline.commands.serve import serve
from pipeline.commands.several_values import SeveralValues
from pipeline.console import reporting

app = typer.Typer(
    help="Semantic role labelling: who did what to whom. Train with `python -m pipeline.local_run`.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(label)
app.command()(score)
app.command()(evaluate)
app.command()(inspect)
app.command(cls=SeveralValues)(experiment)
app.command()(convert)
app.command()(rollback)
app.command()(runs)
app.command()(clean)
app.command()(serve)
app.command(context_settings=WITH_BEAM_OPTIONS)(bulk)


def main() -> None:
    gc.freeze()  # see `components.quiet`
    with reporting():
        app()
