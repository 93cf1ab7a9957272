"""GloVe and word2vec files, as people have them."""

import gzip

import numpy as np
import pytest

from components.errors import RolecallError
from components.word_vectors import read_vectors

TABLE = np.array([[0.4, -0.4], [0.4, 0.4], [-0.4, 0.4]], "float32")
WORDS = ["the", "café", "boat"]
GLOVE = "the 0.4 -0.4\ncafé 0.4 0.4\nboat -0.4 4e-1\n".encode()
BINARY = b"3 2\n" + b"".join(
    w.encode() + b" " + row.tobytes() + b"\n" for w, row in zip(WORDS, TABLE, strict=True)
)
FORMS = {
    "glove.txt": GLOVE,
    "word2vec.vec": b"3 2\n" + GLOVE.replace(b"\n", b" \n"),
    "windows.txt": b"\xef\xbb\xbf" + GLOVE.replace(b"\n", b"\r\n\r\n").strip(),
    "mac.txt": GLOVE.replace(b"\n", b"\r"),
    "notes.txt": b"# Vectors of the shop\n" + GLOVE + b"\xef\xbb\xbf 0.1 0.1\n# the end\n",
    "cut.txt": GLOVE + b"caf\xc3 0.1 0.1\n",
    "tabs.tsv": GLOVE.replace(b" ", b"\t"),
    "glove.txt.gz": gzip.compress(GLOVE),
    "word2vec.bin": BINARY,
    "word2vec.BIN.gz": gzip.compress(BINARY),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_table(name, tmp_path):
    (tmp_path / name).write_bytes(FORMS[name])
    words, table = read_vectors(tmp_path / name, 10, ())
    assert words == WORDS
    np.testing.assert_allclose(table, TABLE, rtol=1e-6)


def test_keeps_the_first_rows_and_later_wanted_ones(tmp_path):
    (tmp_path / "v.txt").write_bytes(GLOVE + b". . . 0.4 0.4\nat 10 0.4 0.4\n")
    assert read_vectors(tmp_path / "v.txt", 1, {"boat", ". . ."})[0] == ["the", "boat", ". . ."]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("v.txt", GLOVE + b"short 1\n", "v.txt:4: this line has 1 numbers, not 2"),
        ("v.txt", GLOVE + b"long 1.0 2.0 3.0\n", "v.txt:4: this line has 3 numbers, not 2"),
        ("v.txt", GLOVE + b"comma 0,1 0,2\n", "v.txt:4: this vector is not all numbers"),
        ("v.txt", GLOVE + b"odd nan 1\n", "v.txt:4: .* NaN"),
        ("v.txt", GLOVE.decode().encode("utf-16"), "UTF-16"),
        ("v.txt.gz", gzip.compress(GLOVE, mtime=0)[:10] + b"\xff" * 20, "not a whole gzip"),
        ("v.txt", GLOVE.decode().encode("cp1252"), "not UTF-8"),
        ("v.txt", b"", "no vectors"),
        ("v.txt", BINARY, "v.txt:2: .*name a binary file .bin"),
        ("v.vec", b"9 2\n" + GLOVE, "ends before its last vector"),
        ("v.bin", BINARY[:-5], "ends before its last vector"),
        ("v.txt.gz", GLOVE, "not a whole gzip"),
    ],
)
def test_a_damaged_file_is_refused_by_line(name, content, message, tmp_path):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(RolecallError, match=message):
        read_vectors(tmp_path / name, 10, ())
