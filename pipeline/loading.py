"""From what a user names as the model to something that can be called."""

from pathlib import Path

from components import publishing
from components.inference import Model
from components.quiet import import_quietly

BUNDLED = Path(__file__).parent / "bundled"


def model_folder(model: str | Path | None) -> Path:
    """The SavedModel's own folder. None means the bundled model."""
    return publishing.resolve(BUNDLED if model is None else Path(model).expanduser())


def load_model(model: str | Path | None = None) -> Model:
    folder = model_folder(model)
    return import_quietly("components.saved_model").LocalModel.load(folder)
