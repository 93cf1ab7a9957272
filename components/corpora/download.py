"""The corpus cache: downloading into it, and unpacking archives safely and once."""

import gzip
import hashlib
import lzma
import os
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

import platformdirs
from filelock import FileLock

from components.errors import RolecallError, bad_input

MAX_BYTES = 4 * 2**30  # unpacked; all of FrameNet 1.7 is under 1 GiB
MAX_MEMBERS = 200_000
ARCHIVE_NAME = re.compile(r"\.(zip|tar|tgz|tar\.(gz|xz|bz2))$", re.IGNORECASE)
_REMEDY = "Fetch it again, or unpack it yourself and name the folder"
_Opener = Callable[[], IO[bytes]] | None
# zipfile raises RuntimeError for encryption and unknown compression.
_DAMAGE = (
    tarfile.TarError,
    zipfile.BadZipFile,
    gzip.BadGzipFile,
    lzma.LZMAError,
    zlib.error,
    EOFError,
    RuntimeError,
)


def cache_folder() -> Path:
    """`ROLECALL_CACHE`, or this user's cache folder."""
    return (
        Path(os.environ.get("ROLECALL_CACHE") or platformdirs.user_cache_dir("rolecall"))
        .expanduser()
        .absolute()
    )


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """The folder `name` of the cache. `fill` makes its content once, and it appears whole or not at all."""
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if not folder.is_dir():
                draft = Path(scratch, "draft")
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    except OSError as error:
        remedy = "Free some space, or set ROLECALL_CACHE to another folder"
        raise bad_input(folder, None, f"cannot fill the cache ({error.strerror or error})", remedy) from None
    return folder


def download(url: str, name: str, check: Callable[[Path], object]) -> Path:
    """Fetch `url` once. It enters the cache only if `check`, which is given the file, does not raise."""

    def fetch(folder: Path) -> None:
        import pooch  # slow to import, and most runs download nothing

        pooch.get_logger().setLevel("WARNING")
        try:
            pooch.retrieve(url, None, name, folder, downloader=pooch.HTTPDownloader(True, 2**16, timeout=60))
        except OSError as error:
            raise RolecallError(
                f"Cannot download {url} ({error}). Try again, or fetch it yourself and pass --source."
            ) from None
        check(folder / name)

    return cached(f"downloads/{hashlib.sha256(url.encode()).hexdigest()[:24]}", fetch) / name


def unpack(archive: Path, only: str = "") -> Path:
    """A folder with the regular files of a tar or zip archive whose names match the pattern `only`."""
    try:
        with archive.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256")
    except OSError as error:
        raise bad_input(archive, None, f"cannot read it ({error.strerror})", "Check the path") from None
    digest.update(only.encode())
    return cached(f"unpacked/{digest.hexdigest()[:24]}", partial(_extract, archive, only))


def _extract(archive: Path, only: str, folder: Path) -> None:
    try:
        if not tarfile.is_tarfile(archive):  # a zip lists its members, so it is refused before any is written
            deque(_checked_members(archive, folder), maxlen=0)
        for inner, opener in _checked_members(archive, folder):
            if opener and re.search(only, str(inner)):
                (folder / inner).parent.mkdir(parents=True, exist_ok=True)
                with opener() as source, (folder / inner).open("wb") as target:
                    shutil.copyfileobj(source, target)
    except _DAMAGE as error:
        problem = f"this is not a whole tar or zip archive ({error})"
        raise bad_input(archive, None, problem, _REMEDY) from None


def _checked_members(archive: Path, folder: Path) -> Iterator[tuple[PurePosixPath, _Opener]]:
    total = 0
    for count, (name, size, opener) in enumerate(_members(archive), 1):
        total += size
        if total > MAX_BYTES or count > MAX_MEMBERS:
            problem = f"it unpacks to over {MAX_BYTES:,} bytes or {MAX_MEMBERS:,} files"
            raise bad_input(archive, None, problem, _REMEDY)
        inner = PurePosixPath(name.replace("\\", "/"))
        if inner.is_absolute() or ".." in inner.parts or not (folder / inner).is_relative_to(folder):
            raise bad_input(archive, None, f"its member {name!r} would land outside its folder", _REMEDY)
        yield inner, opener


def _members(archive: Path) -> Iterator[tuple[str, int, _Opener]]:
    """Name, size and opener. Links and devices have no opener, so nothing can be written through them."""
    if tarfile.is_tarfile(archive):
        with tarfile.open(archive) as tar:
            for member in tar:
                yield member.name, member.size, partial(tar.extractfile, member) if member.isfile() else None  # type: ignore[misc]
    else:
        with zipfile.ZipFile(archive) as bundle:
            for entry in bundle.infolist():
                yield entry.filename, entry.file_size, None if entry.is_dir() else partial(bundle.open, entry)
