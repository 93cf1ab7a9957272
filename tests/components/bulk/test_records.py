"""Lines into blocks, records and output lines, against Python's own JSON and line splitting."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.annotations import Sentence
from components.bulk import blocks, records
from components.bulk.blocks import Line
from components.formats import lines as reading
from models.limits import MAX_CHARACTERS

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
NAMES = st.sampled_from(["id", "tokens", "input_tokens", "input_input_tokens", "source_line"]) | st.text()


def through(content, text_field="text"):
    line = Line("in.jsonl", 7, True, content.encode())
    record = records.parse(line, text_field)
    return records.render_result(line, record, Sentence(record.text, ())).decode()


@given(
    st.dictionaries(NAMES, VALUES), st.text(), st.booleans(), st.sampled_from([(",", ":"), (" ,\t", " : ")])
)
def test_no_field_is_lost(fields, text, escaped, separators):
    fields.pop("text", None)
    written = through(json.dumps({"text": text} | fields, ensure_ascii=escaped, separators=separators))
    pairs = json.loads(written, object_pairs_hook=list)
    assert len(dict(pairs)) == len(pairs)
    result = json.loads(written)
    assert (result["text"], result["source_line"]) == (text, 7)
    passed = {name: value for name, value in result.items() if name not in records.OUR_FIELDS}
    assert list(passed.values()) == list(fields.values())
    assert all(new == old for new, old in zip(passed, fields, strict=True) if old not in records.OUR_FIELDS)


def test_values_keep_their_spelling():
    fields = f'"id": 0.12345678901234567890123, "big": {"9" * 5000}, "price": 1.10, "far": 1e400, '
    assert through("{" + fields + '"text": "Hi"}').startswith("{" + fields)


def test_clashing_names_get_a_prefix():
    result = json.loads(through('{"body": "Hi", "text": 1, "tokens": 2, "input_tokens": 3}', "body"))
    assert [result[name] for name in ("body", "text", "input_text")] == ["Hi", "Hi", 1]
    assert (result["input_input_tokens"], result["input_tokens"]) == (2, 3)


def test_half_a_surrogate_pair_survives():
    assert json.loads(through(r'{"text": "a\ud83d"}'))["text"] == "a\ud83d"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'{"text": "cut', "not JSON"),
        (b'["text"]', "not JSON"),
        (b'{"text": "a", "text": "b"}', "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b'{"id": 1}', "no text"),
        (b'{"text": 5}', "no text"),
        ('{"text": "café"}'.encode("latin-1"), "not UTF-8"),
        ('{"text": "a"}'.encode("utf-16-le"), "not UTF-8"),
        (b'{"text": "%b"}' % (b"a" * (MAX_CHARACTERS + 1)), "over the limit"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_bad_records_have_a_reason(content, reason):
    line = Line("in.jsonl", 7, True, content)
    reject = json.loads(records.render_reject(line, records.parse(line, "text")))
    assert (reject["reason"], reject["source_file"], reject["source_line"]) == (reason, "in.jsonl", 7)
    assert reject["content"][:1].encode() == content[:1]


@given(
    st.lists(st.binary(max_size=9).map(lambda line: b"\t".join(line.splitlines()) + b"."), max_size=12),
    st.sampled_from([b"\n", b"\r\n", b"\r"]),
    st.booleans(),
    st.booleans(),
)
def test_blocks_hold_each_line_once(tmp_path_factory, lines, ending, closed, zipped):
    folder = tmp_path_factory.mktemp("blocks")
    path = folder / ("in.txt.GZ" if zipped else "in.txt")
    content = b"\xef\xbb\xbf" + ending.join(lines) + ending * closed if lines else b""
    path.write_bytes(gzip.compress(content) if zipped else content)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(blocks, "BLOCK_LINES", 3)
        patch.setattr(blocks, "BLOCK_BYTES", 15)
        names = list(blocks.write_blocks(blocks.read_lines(str(path), "text"), str(folder / "block")))
    cut = [blocks.read_block(name) for name in sorted(names)]
    assert all(0 < len(block) <= 3 for block in cut)
    assert [(line.number, line.content) for block in cut for line in block] == list(enumerate(lines, 1))


def test_a_huge_line_is_rejected_without_being_held(tmp_path, monkeypatch):
    for module in reading, records:
        monkeypatch.setattr(module, "MAX_LINE", 10)
    path = tmp_path / "in.txt"
    path.write_bytes(b"\xef\xbb\xbf" + b"a" * 500 + b"\r\n" + b"b" * 10 + b"\r\n" + b"c" * 11)
    lines = list(blocks.read_lines(str(path), None))
    assert len(lines[0].content) < 20
    assert [records.parse(line, "text")[0] for line in lines] == [
        "over the limit",
        "b" * 10,
        "over the limit",
    ]


@pytest.mark.parametrize(
    ("name", "content", "layout", "is_json"),
    [
        ("a.JSONL", "oops", None, True),
        ("part-00000", '\n{"text": "Hi"}', None, True),
        ("a.txt", "{Laughs} Hi", None, False),
        ("a.jsonl", '{"text": "Hi"}', "text", False),
    ],
)
def test_layout(tmp_path, name, content, layout, is_json):
    (tmp_path / name).write_text(content)
    assert list(blocks.read_lines(str(tmp_path / name), layout))[-1].is_json == is_json
