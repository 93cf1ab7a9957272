"""Starts the server: takes the port, loads the model, and answers until it is stopped."""

import ipaddress
import logging
import re
import socket
from pathlib import Path

import uvicorn

from components.errors import RolecallError
from components.model_card import ModelCard
from components.quiet import import_quietly
from pipeline.loading import BUNDLED, model_folder
from pipeline.server.app import create_app
from pipeline.server.versions import Versions

log = logging.getLogger(__name__)
KEEP_ALIVE_SECONDS = 75  # longer than the minute for which proxies keep an idle connection


def run_server(model: str | None, name: str | None, host: str, port: int, max_bytes: int) -> None:
    if name is not None and not re.fullmatch(r"[^/:]+", name):
        raise RolecallError(f"The name {name!r} cannot stand in an address. Choose one without / and :.")
    newest = model_folder(model)
    named = BUNDLED if model is None else Path(model).expanduser()
    # Whoever names one version gets that version; whoever names the model gets its newest.
    folder = newest if newest == named else newest.parent
    with listen(host, port) as listener:
        versions = Versions(folder, import_quietly("pipeline.server.servable").load_version)
        name = name or ModelCard.load(versions.current.folder).name
        app = create_app(name, versions, max_bytes)
        config = uvicorn.Config(app, log_level="warning", timeout_keep_alive=KEEP_ALIVE_SECONDS)
        address, port = listener.getsockname()[:2]
        if not ipaddress.ip_address(address).is_loopback:
            log.warning("Other machines can reach this server, and it asks for no password.")
        address = f"[{address}]" if listener.family == socket.AF_INET6 else address
        print(f"Serving {name}, version {versions.current.number}, at http://{address}:{port}", flush=True)
        with versions.following():
            uvicorn.Server(config).run([listener])


def listen(host: str, port: int) -> socket.socket:
    """Done before the slow loading, so that a port in use is reported at once."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise RolecallError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another --port or --host."
        ) from None
    # Headers and body are sent apart, and the body must not wait for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
