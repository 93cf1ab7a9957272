"""TF Serving's folder layout: `<name>/<version>/`, of which the highest version is served."""

import filecmp
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from components.errors import bad_input
from components.model_card import ModelCard

PUBLICATION_FILE = "publication.json"
WITHDRAWN = ".withdrawn"  # after a version's number; servers pass over a name that is not a number


def versions(folder: Path) -> list[Path]:
    """Oldest first."""
    found = (path for path in folder.glob("*") if path.name.isdecimal() and path.is_dir())
    return sorted(found, key=lambda path: int(path.name))


def set_aside(folder: Path) -> list[Path]:
    """The withdrawn versions, but for those that a user has emptied."""
    return sorted(path for path in folder.glob(f"*{WITHDRAWN}") if (path / "saved_model.pb").exists())


def resolve(folder: Path) -> Path:
    """The SavedModel that a user means by a version's folder, a model's, or a root that has one model."""
    if (folder / "saved_model.pb").is_file():
        return folder
    models = [
        path for pattern in ("*", "serving/*") for path in sorted(folder.glob(pattern)) if versions(path)
    ]
    if versions(folder) or len(models) == 1:
        return (versions(folder) or versions(models[0]))[-1]
    if models:
        raise bad_input(
            folder, None, "there are several models here", f"Name one of {', '.join(map(str, models))}"
        )
    raise bad_input(folder, None, "there is no published model here", "Name a folder under <root>/serving")


def rival(folder: Path, trained: str) -> Path | None:
    """The newest version made from other weights: the one that these must match to be served."""
    return next(
        (path for path in reversed(versions(folder)) if ModelCard.load(path).trained != trained), None
    )


def withdrawn(folder: Path, trained: str) -> Path | None:
    """Where a version with these weights was set aside, unless they are served all the same."""
    if any(ModelCard.load(path).trained == trained for path in versions(folder)[-1:]):
        return None
    return next((path for path in set_aside(folder) if ModelCard.load(path).trained == trained), None)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Held while versions are added or withdrawn. Its files lie beside the folder that a server watches."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f".{folder.name}.lock")):
        yield


def draft(folder: Path) -> Path:
    """Where a version lies, out of a server's sight, while it is copied or deleted under `locked`."""
    return folder.with_name(f".{folder.name}.partial")


def add_version(saved_model: Path, folder: Path) -> Path:
    """Copy, then rename, so that a server never sees half a model. Call it under `locked`."""
    partial = draft(folder)
    shutil.rmtree(partial, ignore_errors=True)
    names = (path.name.removesuffix(WITHDRAWN) for path in folder.iterdir())
    number = max((int(name) for name in names if name.isdecimal()), default=0) + 1
    try:
        shutil.copytree(saved_model, partial)
        return partial.rename(folder / str(number))
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def remove_version(version: Path) -> None:
    """Rename, then delete, for the same reason. Call it under `locked`."""
    partial = draft(version.parent)
    shutil.rmtree(partial, ignore_errors=True)
    shutil.rmtree(version.rename(partial))


def served_copy(saved_model: Path, folder: Path) -> Path | None:
    """The newest version if it is this very export, as when a run was killed just after publishing."""
    return next((newest for newest in versions(folder)[-1:] if _same_files(saved_model, newest)), None)


def _same_files(original: Path, copy: Path) -> bool:
    names = [path.relative_to(original) for path in original.rglob("*") if path.is_file()]
    return bool(names) and filecmp.cmpfiles(original, copy, names, shallow=False)[0] == names


def withdraw(version: Path) -> tuple[Path, Path]:
    """Set the newest version aside under its number. Returns where it lies now, and the version served."""
    folder = version.parent
    if version not in versions(folder):
        raise bad_input(version, None, "this is not a served version", "Name a folder under <root>/serving")
    with locked(folder):
        *older, newest = versions(folder)
        if version != newest:
            problem = f"only the newest version can be withdrawn, and that is {newest.name}"
            raise bad_input(version, None, problem, f"To withdraw it, name {folder}")
        if not older:
            raise bad_input(folder, None, "there is no earlier version to serve", "Publish another first")
        ModelCard.load(older[-1])  # never leave a server with a version that is not one
        return version.rename(version.with_suffix(WITHDRAWN)), older[-1]


def record(publication: Path, saved_model: Path, version: Path) -> None:
    """Write Pusher's artifact."""
    notes = {"model": str(version), "export": str(saved_model)}
    (publication / PUBLICATION_FILE).write_text(json.dumps(notes), encoding="utf-8")


def published(publication: Path) -> Path:
    return Path(json.loads((publication / PUBLICATION_FILE).read_bytes())["model"])


def is_current(publication: Path) -> bool:
    """Whether the version that Pusher's artifact names is still the one served, and whole."""
    notes = json.loads((publication / PUBLICATION_FILE).read_bytes())
    version = Path(notes["model"])
    return versions(version.parent)[-1:] == [version] and _same_files(Path(notes["export"]), version)
