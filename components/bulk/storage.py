"""Files and folders alike on a disk and in an object store, through Beam's file systems."""

import glob
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from apache_beam.io.filesystem import CompressionTypes, FileMetadata
from apache_beam.io.filesystems import FileSystems

from components.bulk.settings import is_remote
from components.errors import bad_input


def find_files(patterns: Iterable[str]) -> list[FileMetadata]:
    """The files that users mean by files, folders and globs: each once, in the order named."""
    found: dict[str, FileMetadata] = {}
    for pattern in patterns:
        files = _match(glob.escape(pattern))
        if not files:
            below = _match(_everything_in(pattern)) or _match(pattern) + _match(f"{pattern.rstrip('/')}/**")
            # As in a shell, a wildcard does not stand for hidden names.
            files = [file for file in below if file.path.count("/.") <= pattern.count("/.")]
        if not files:
            raise bad_input(pattern, None, "there is no such file, or folder with files", "Check the path")
        for file in files:
            if not is_remote(pattern) and not Path(file.path).is_file():
                raise bad_input(file.path, None, "workers cannot share a pipe", "Save it as a file first")
            found.setdefault(file.path if is_remote(pattern) else os.path.realpath(file.path), file)
    return list(found.values())


def names_in(folder: str) -> list[str]:
    """Of every file below it, relative to it, in order."""
    return [file.path[len(folder.rstrip("/")) + 1 :] for file in _match(_everything_in(folder))]


def _everything_in(folder: str) -> str:
    return glob.escape(folder.rstrip("/")) + "/**"


def _match(pattern: str) -> list[FileMetadata]:
    try:
        files = FileSystems.match([pattern])[0].metadata_list
    except ValueError:
        remedy = "Use a path, or gs://, s3://, azfs:// or hdfs:// with Beam's extra for it installed"
        raise bad_input(pattern.removesuffix("/**"), None, "Beam cannot open this address", remedy) from None
    # Consoles mark a folder in an object store with an empty object.
    files = [file for file in files if not file.path.endswith("/") and not Path(file.path).is_dir()]
    return sorted(files, key=lambda file: file.path)


def reading(path: str) -> BinaryIO:
    """The bytes as they are stored. Beam's own gzip reader takes a cut file for a whole one."""
    return FileSystems.open(path, compression_type=CompressionTypes.UNCOMPRESSED)


@contextmanager
def writing(path: str) -> Iterator[BinaryIO]:
    """The file appears whole, so a runner may try the same work twice, even at once."""
    draft = path if is_remote(path) else str(Path(path).with_name(f".{uuid.uuid4().hex}"))
    with FileSystems.create(draft, compression_type=CompressionTypes.UNCOMPRESSED) as stream:
        yield stream
    if draft != path:
        Path(draft).replace(path)


def download(folder: str, local: Path) -> None:
    for name in names_in(folder):
        if ".." not in Path(name).parts and not Path(name).is_absolute():  # an object may have any name
            with reading(f"{folder.rstrip('/')}/{name}") as source, writing(str(local / name)) as copy:
                shutil.copyfileobj(source, copy)


def move(folder: str, target: str) -> None:
    """One step on a disk; a file at a time in an object store, which has no folders."""
    names = [f"/{name}" for name in names_in(folder)] if is_remote(folder) else [""]
    FileSystems.rename([folder + name for name in names], [target + name for name in names])


def remove(folder: str) -> None:
    if is_remote(folder):
        FileSystems.delete([f"{folder}/{name}" for name in names_in(folder)])
    else:
        shutil.rmtree(folder, ignore_errors=True)
