"""Content hashes of files, folders, values and source code, from which cache keys are made."""

import ast
import hashlib
import json
import re
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

SOURCE = Path(__file__).resolve().parents[1]


def file_hash(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def folder_hashes(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): file_hash(path) for path in files}


def fingerprint(value: Any) -> str:
    """Of JSON values, settings and dataclasses. A path among them counts by its name and content."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=_plain).encode()).hexdigest()


def _plain(value: Any) -> Any:
    if isinstance(value, Path):
        return [value.name, folder_hashes(value) if value.is_dir() else file_hash(value)]
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if is_dataclass(value):
        return vars(value)
    raise TypeError(f"cannot fingerprint {type(value)}")


@cache
def code_fingerprint(module: str) -> str:
    """Of a module and all of this project that it imports, found without running any of it."""
    files: set[Path] = set()
    waiting = _files_of(module)
    while waiting:
        if (path := waiting.pop()) not in files:
            files.add(path)
            waiting += _imported_by(path)
    return fingerprint(sorted(files))


def _files_of(module: str) -> list[Path]:
    base = SOURCE.joinpath(*module.split("."))
    own = module.partition(".")[0] in ("components", "models")
    return [path for path in (base.with_suffix(".py"), base / "__init__.py") if own and path.is_file()]


def _imported_by(path: Path) -> list[Path]:
    """Also the files that it uses without an import: templates, and scripts and modules that it names."""
    if path.suffix != ".py":
        return []
    source = path.read_text(encoding="utf-8")
    # A table that imports its entries by name finds them in its own package.
    found = list(path.parent.glob("*.py")) if 'import_module(f"' in source else []
    found += path.parent.glob("templates/*.*") if path.name == "__init__.py" else ()
    found += [path.with_name(name) for name in re.findall(r'with_name\("(\w+\.py)"\)', source)]
    found += [file for name in re.findall(r'import_quietly\("([\w.]+)"', source) for file in _files_of(name)]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            names = [f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)]
            found += [file for name in names for file in _files_of(name)]
        elif isinstance(node, ast.Import):
            found += [file for alias in node.names for file in _files_of(alias.name)]
    return found
