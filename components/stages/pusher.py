"""Pusher: publishes a model as the next version in TF Serving's folder layout, and configures the server."""

from pathlib import Path

from components import publishing
from components.errors import RolecallError
from components.evaluation import Evaluation
from components.model_card import SAVED_MODEL, ModelCard
from components.server_config import write_server_config


def run(output: Path, verdict: Path, export: Path, destination: str) -> None:
    folder, saved_model = Path(destination), export / SAVED_MODEL
    with publishing.locked(folder):
        rival = publishing.rival(folder, ModelCard.load(saved_model).trained)
        if (rival and ModelCard.load(rival).trained) != Evaluation.load(verdict).rival:
            raise RolecallError(
                f"The model served from {folder} changed while this one was being evaluated. "
                "Run the same command again to compare with the new one; training is cached."
            )
        version = publishing.served_copy(saved_model, folder) or publishing.add_version(saved_model, folder)
        publishing.record(output, saved_model, version)
    write_server_config(folder.parent)
