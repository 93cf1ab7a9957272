"""CoNLL-U's own ten columns, to a text with its tokens and back."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from components.annotations import Sentence, Token
from components.formats.alignment import align
from components.formats.columns import NO_WORD, Column, Table

WORD_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_NO_SPACE = "SpaceAfter=No"
Multiwords = Mapping[int, tuple[int, Mapping[str, str]]]  # by first word: the end, and cells by name


class _Written(NamedTuple):
    """What stands in the text for the words `first` to `end - 1`, as `im` does for `in dem`."""

    first: int
    end: int
    form: str
    spaced: bool


def read_words(
    table: Table,
    named: Mapping[str, Column],
    multiwords: Multiwords,
    text: str | None,
    omissions: Counter[str],
) -> tuple[str, tuple[Token, ...]]:
    """Every token is a stretch of the text, so words that their contraction does not spell replace it."""
    if "FORM" not in named:
        named, multiwords, text = {"FORM": [NO_WORD] * len(table.lines)}, {}, None
    words = named["FORM"]
    written = list(_written(table, named, multiwords))
    if text and (places := align(text, [own.form for own in written])):
        gaps = [text[end:start] for (_, end), (start, _) in pairwise(places)]
    else:
        gaps = [" " * own.spaced for own in written[:-1]]
        if text:
            omissions["texts that their words do not spell, rebuilt from the words"] += 1
    pieces = []  # each word, and what follows it
    contractions = {}
    for own, gap in zip(written, [*gaps, ""], strict=True):
        parts = words[own.first : own.end]
        if between := " " * ("".join(parts) != own.form):
            omissions["multiword tokens replaced by their words in the text"] += 1
        if len(parts) > 1:
            contractions[own.first] = f"{len(parts)} {own.form}"
        pieces += [word + between for word in parts[:-1]] + [parts[-1] + gap]
    starts = accumulate(map(len, pieces), initial=0)
    tokens = (
        _token(table, named, row, start, contractions.get(row, ""))
        for row, start in zip(range(len(words)), starts, strict=False)
    )
    return "".join(pieces), tuple(tokens)


def _written(table: Table, named: Mapping[str, Column], multiwords: Multiwords) -> Iterator[_Written]:
    first, size = 0, len(table.lines)
    while first < size:
        own = {name: named[name][first] for name in ("FORM", "MISC") if name in named}
        end, cells = multiwords.get(first, (first + 1, own))
        if not first < end <= size:
            problem = f"the range {first + 1}-{end} before this row is not within the sentence"
            raise table.error(first, problem, "Correct or remove it")
        yield _Written(first, end, cells.get("FORM", "_"), _NO_SPACE not in cells.get("MISC", ""))
        first = end


def _token(table: Table, named: Mapping[str, Column], row: int, start: int, multiword: str) -> Token:
    cells = {name: column[row] for name, column in named.items() if column[row] != "_"}
    governor = None
    if (head := cells.get("HEAD", "-")) != "-":
        if not (head.isdecimal() and len(head) < 9 and int(head) <= len(table.lines)):
            problem = f"HEAD is {head[:40]!r}, in a sentence of {len(table.lines)} words"
            raise table.error(row, problem, "Write a word's number, 0 for the root, or _")
        governor = int(head) - 1 if int(head) else row
    other = {name.lower(): cells.get(name, "") for name in ("UPOS", "FEATS", "DEPS")}
    shown = _NO_SPACE if row + 1 < len(table.lines) else None  # by the offsets, but not after the last word
    other["misc"] = "|".join(item for item in cells.get("MISC", "").split("|") if item != shown)
    other["multiword"] = multiword
    word = named["FORM"][row]
    return Token(
        word,
        start,
        start + len(word),
        lemma=cells.get("LEMMA", ""),
        pos=cells.get("XPOS") or cells.get("UPOS", ""),
        dependency=cells.get("DEPREL", ""),
        governor=governor,
        other=tuple((name, cell) for name, cell in other.items() if cell),
    )


def word_rows(sentence: Sentence) -> tuple[str, list[Sequence[str]]]:
    """The text as it was written, and a row for each word and each multiword token."""
    tokens, others = sentence.tokens, [dict(token.other) for token in sentence.tokens]
    gaps = [*(sentence.text[left.end : right.start] for left, right in pairwise(tokens)), " "]
    gaps = [gap if not gap.strip() else " " for gap in gaps]
    has_xpos = any(token.pos != other.get("upos", "") for token, other in zip(tokens, others, strict=True))
    text, rows, covered = [], [], 0
    for row, (token, other) in enumerate(zip(tokens, others, strict=True)):
        spacing = ""
        if row >= covered:
            multiword = re.fullmatch(r"([1-9]\d?) (.+)", other.get("multiword", ""))
            covered = min(row + int(multiword[1]), len(tokens)) if multiword else row + 1
            text += [_cell(multiword[2] if multiword else token.text), gaps[covered - 1]]
            spacing = "" if gaps[covered - 1] else _NO_SPACE
            if multiword:
                rows.append([f"{row + 1}-{covered}", multiword[2], *[""] * 7, spacing])
                spacing = ""
        head = "" if token.governor is None else str(0 if token.governor == row else token.governor + 1)
        tags = other.get("upos", ""), token.pos * has_xpos, other.get("feats", "")
        misc = "|".join(filter(None, [other.get("misc"), spacing]))
        syntax = head, token.dependency, other.get("deps", "")
        rows.append([str(row + 1), token.text, token.lemma, *tags, *syntax, misc])
    return "".join(text).rstrip(), [list(map(_cell, row)) for row in rows]


def _cell(text: str) -> str:
    """Unlike the other layouts, this one lets a word hold spaces."""
    return re.sub(r"[\t-\r\x1c-\x1f\x85\u2028\u2029]|^\s|\s$", "_", text) or "_"
