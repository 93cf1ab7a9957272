"""Unpacking: cached by content, whole or not at all, and never outside its folder."""

import io
import tarfile
import zipfile

import pytest

from components.corpora import download
from components.errors import RolecallError


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLECALL_CACHE", str(tmp_path / "cache"))


def pack(path, files):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w") as bundle:
            for name, data in files.items():
                bundle.writestr(name, data)
        return path
    with tarfile.open(path, "w:gz") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(data, bytes):
                member.size = len(data)
                tar.addfile(member, io.BytesIO(data))
            else:
                member.type, member.linkname = tarfile.SYMTYPE, str(data)
                tar.addfile(member)
    return path


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("name", ["a.zip", "a.tar.gz"])
def test_unpacks_once_for_each_content(tmp_path, name):
    files = {"top/a.txt": b"one", "top/b.xml": b"two"}
    archive = pack(tmp_path / name, files)
    folder = download.unpack(archive)
    assert contents(folder) == files
    assert download.unpack(archive.rename(tmp_path / f"copy-{name}")) == folder
    assert contents(download.unpack(pack(archive, {"c": b"3", "d": b"4"}), "c")) == {"c": b"3"}


@pytest.mark.parametrize("name", ["a.zip", "a.tar.gz"])
def test_bad_archives_leave_nothing(tmp_path, monkeypatch, name):
    monkeypatch.setattr(download, "MAX_BYTES", 100)
    monkeypatch.setattr(download, "MAX_MEMBERS", 2)
    for files, message in [
        ({"ok": b"", "../../../../out": b"x"}, "outside"),
        ({str(tmp_path / "out"): b"x"}, "outside"),
        ({"a": bytes(60), "b": bytes(60)}, "over 100 bytes"),
        (dict.fromkeys("abc", b""), "2 files"),
    ]:
        with pytest.raises(RolecallError, match=message):
            download.unpack(pack(tmp_path / name, files))
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:40])
    with pytest.raises(RolecallError, match="not a whole"):
        download.unpack(tmp_path / name)
    assert [path for path in contents(tmp_path) if not path.endswith(".lock")] == [name]


def test_links_are_not_followed(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    folder = download.unpack(pack(tmp_path / "a.tgz", {"link": tmp_path / "elsewhere", "link/a": b"x"}))
    assert contents(tmp_path / "elsewhere") == {}
    assert contents(folder) == {"link/a": b"x"}
