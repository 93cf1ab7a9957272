"""From what a user names as the model to something that can be called."""

from pathlib import Path
from typing import TYPE_CHECKING

from components import publishing
from components.annotations import Frames
from components.errors import RolecallError
from components.model_card import EXTRAS
from components.quiet import import_quietly

if TYPE_CHECKING:  # it imports NumPy, which configuration has no need of
    from components.inference import Model

BUNDLED = Path(__file__).parent / "bundled"


def is_address(model: str | Path | None) -> bool:
    return isinstance(model, str) and model.strip().lower().startswith(("http://", "https://"))


def model_folder(model: str | Path | None) -> Path:
    """The SavedModel's own folder. None means the bundled model."""
    if is_address(model):
        raise RolecallError("This needs the model's files, not a server's address. Name its folder.")
    return publishing.resolve(BUNDLED if model is None else Path(model).expanduser())


def setting_folder(name: str) -> Path:
    """The model that a setting names: a folder, or the word `bundled`."""
    return model_folder(None if name == "bundled" else name)


def load_model(model: str | Path | None = None, exact: bool = False) -> "Model":
    if is_address(model):
        from components.remote_model import RemoteModel

        return RemoteModel(str(model))
    folder = model_folder(model)
    return import_quietly("components.saved_model").LocalModel.load(folder, exact)


def known_frames(model: str | Path | None = None) -> Frames:
    """A model's frames. A PropBank model has none, and a server does not show them."""
    from components.examples import FRAMES_FILE
    from components.formats.framenet_frames import load_frames

    return {} if is_address(model) else load_frames(model_folder(model) / EXTRAS / FRAMES_FILE)
