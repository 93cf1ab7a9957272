"""Which sentences count as the same text."""

import pytest

from components.overlap import text_key


@pytest.mark.parametrize(
    "text",
    [
        "`` The café ( ours ) ca n't re - open . '' ",
        "“THE CAFE\u0301 (ours)\u00a0can’t reopen”",
        "The café -LRB- ours -RRB- can 't re-open",
    ],
)
def test_the_same_text(text):
    assert text_key(text) == text_key('"The café (ours) can\'t re-open."')


def test_different_texts():
    texts = [
        "Mira sold 2 boats",
        "Mira sold 3 boats",
        "Tom sold 2 boats",
        "船",
        "卖",
        "की",
        "का",
        "?",
        "* *",
        "",
    ]
    assert len(set(map(text_key, texts))) == len(texts)
