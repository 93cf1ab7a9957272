"""`rolecall serve`: a model behind TF Serving's REST routes, with a page to try it on."""

from typing import Annotated

import typer

from components.errors import import_extra

LOOPBACK = "127.0.0.1"


def serve(
    model: Annotated[
        str | None,
        typer.Option(help="A model's folder to follow, or one version's; the bundled model by default."),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8501,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in, with no password.")] = LOOPBACK,
    name: Annotated[str | None, typer.Option(help="NAME in /v1/models/NAME, if not the model's own.")] = None,
    max_request_mib: Annotated[int, typer.Option(min=1, help="The largest request body.")] = 16,
) -> None:
    """Serve a model over HTTP, with a page for trying it."""
    # An unset shell variable gives an empty host, which to a socket means every interface.
    import_extra("pipeline.server.running", "serve").run_server(
        model, name, host or LOOPBACK, port, max_request_mib * 2**20
    )
