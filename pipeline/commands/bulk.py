"""`rolecall bulk`: labels any amount of text with Beam, on this machine or on a cluster."""

from typing import Annotated, Literal

import typer

from components.errors import RolecallError

# What Typer does not know is Beam's, and arrives among the inputs.
WITH_BEAM_OPTIONS = {"ignore_unknown_options": True}


def bulk(
    arguments: Annotated[
        list[str],
        typer.Argument(
            metavar="INPUT",
            help="Text or JSON Lines files, folders or globs, gzipped or not; gs:// and s3:// too.",
        ),
    ],
    output: Annotated[str, typer.Option(metavar="DIR", help="A new or empty folder.")],
    model: Annotated[str | None, typer.Option(help="A published model; the bundled one by default.")] = None,
    scheme: Annotated[
        Literal["propbank", "framenet"] | None,
        typer.Option(case_sensitive=False, help="PropBank by default, if the model has it."),
    ] = None,
    layout: Annotated[
        Literal["text", "jsonl"] | None,
        typer.Option(case_sensitive=False, help="By default, told from each file's name and first line."),
    ] = None,
    text_field: Annotated[str, typer.Option(help="The field of a JSON record that holds its text.")] = "text",
) -> None:
    """Label many or large files with Beam. Its options pass through, as in --direct_num_workers=4."""
    from components.bulk.output import REJECTS_FILE
    from components.bulk.settings import BulkSettings, is_remote
    from components.stages.bulk_inferrer import label_files
    from pipeline.loading import is_address, model_folder

    beam_options = [argument for argument in arguments if argument.startswith("-")]
    inputs = tuple(argument for argument in arguments if not argument.startswith("-"))
    if not inputs or not all(map(str.strip, [*inputs, output])):
        raise RolecallError("An input or the output has no name. Write: rolecall bulk INPUT... --output DIR")
    if is_address(model):
        raise RolecallError("Each worker loads the model itself. Name its folder, not a server.")
    folder = model if model and is_remote(model) else str(model_folder(model))
    settings = BulkSettings(inputs=inputs, scheme=scheme, layout=layout, text_field=text_field)
    try:
        summary = label_files(settings, folder, output, beam_options)
    except OSError as error:
        raise RolecallError(
            f"Labelling stopped, and nothing was kept: {error}. Mend that, and run the same command again."
        ) from None
    print(f"{summary}\nResults: {output}")
    if summary.rejected and not summary.labelled:
        raise RolecallError(f"Every record was rejected. {output.rstrip('/')}/{REJECTS_FILE} says why.")
