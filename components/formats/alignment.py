"""Finds words in the text that they were cut from."""

from collections.abc import Sequence

Offsets = tuple[int, int]


def align(text: str, words: Sequence[str]) -> list[Offsets] | None:
    """Where the words are, if the text is these words and white space."""
    offsets, end = [], 0
    for word in words:
        start = text.find(word, end)
        if start < 0 or text[end:start].strip() or not word:
            return None
        end = start + len(word)
        offsets.append((start, end))
    return None if text[end:].strip() else offsets
