"""The table of arguments, as a pandas user joins it to their own."""

import sys

import pytest

from components.errors import RolecallError
from pipeline import Labeler
from pipeline.integrations.table import argument_table

pandas = pytest.importorskip("pandas")
TEXTS = ["🙂 Zoë sold it", "", "Nobody came", "sold boats"]


def test_a_row_for_each_argument(loaded):
    table = argument_table(Labeler.load()(TEXTS))
    assert list(table.itertuples(name=None)) == [
        (0, "sold", 6, 10, "sell.01", 0.75, "ARG0", "Zoë", 2, 5, 0.75),
        (0, "sold", 6, 10, "sell.01", 0.75, "ARG1", "it", 11, 13, 0.75),
        (3, "sold", 0, 4, "sell.01", 0.75, "ARG1", "boats", 5, 10, 0.75),
    ]
    for empty in (argument_table([]), argument_table(Labeler.load()("Nobody came"))):
        assert empty.empty and empty.dtypes.equals(table.dtypes)
    assert argument_table(Labeler.load().label_tokens(["I", "go"], [1], ["go.01"])).role.tolist() == ["ARG0"]


@pytest.mark.parametrize("index", [[3, 0, 2, 1], list("abcd"), [list("aabb"), [1, 2, 1, 2]]])
def test_it_joins_a_frame_with_any_index(loaded, index):
    texts = pandas.DataFrame({"text": TEXTS}, index)
    table = argument_table(Labeler.load().label_texts(texts.text), texts.index)
    rows = texts.loc[table.index].text
    assert [text[a:b] for text, a, b in zip(rows, table.start, table.end, strict=True)] == [
        "Zoë",
        "it",
        "boats",
    ]


def test_refusals(loaded, monkeypatch):
    with pytest.raises(RolecallError, match="not str"):
        argument_table(TEXTS)
    with pytest.raises(RolecallError, match="4 parses but 1 index"):
        argument_table(Labeler.load()(TEXTS), ["a"])
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(RolecallError, match=r"pip install .*pandas"):
        argument_table([])
