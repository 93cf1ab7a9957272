"""The line reader, against Python's own."""

import gzip
import io
from contextlib import nullcontext
from itertools import chain
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.errors import RolecallError
from components.formats import lines


@given(st.text("a é🙂\r\n\x0c\x85\u2028"), st.integers(1, 7), st.integers(1, 9), st.booleans())
def test_lines_equal_pythons_own_however_the_bytes_arrive(text, chunk, limit, zipped):
    content = text.encode("utf-8-sig")
    expected = [line.rstrip("\n")[: limit + 1] for line in io.StringIO(text, newline=None)]
    name, stored = ("a.gz", gzip.compress(content)) if zipped else ("a", content)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lines, "CHUNK", chunk)
        patch.setattr(lines, "MAX_LINE", limit)
        found = chain.from_iterable(lines.numbered_batches(name, lambda: io.BytesIO(stored)))
        assert list(found) == list(enumerate(expected, 1))


def test_an_endless_line_is_refused_without_being_awaited(monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINE", 100_000)
    endless = SimpleNamespace(read1=lambda size: b"x" * size)
    number, text = next(chain.from_iterable(lines.numbered_batches("pipe", lambda: nullcontext(endless))))
    with pytest.raises(RolecallError, match="pipe:1: this text has over 100,000"):
        lines.checked("pipe", number, text)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_wide_encoding_is_refused_as_a_whole(tmp_path, encoding):
    (tmp_path / "a").write_text("Mira\nsold\n", encoding=encoding)
    with pytest.raises(RolecallError, match=r":1: .* but UTF-16"):
        list(lines.unchecked_lines(tmp_path / "a"))
