"""Tells a file's layout from its first lines, and names the layouts that we do not read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile
from pathlib import Path

from components.errors import RolecallError, bad_input
from components.formats.columns import cells, ends_like_row, is_comment
from components.formats.streams import Line, plain_name, read_lines

MAX_TITLE_LINES = 5
_JSON = re.compile(r"""\[?\s*\{\s*(["'}]|\w+\s*:|$)|\[\s*\]?$""")
_ROW = re.compile(r"[{}]|(^|\s)[-_](\s|$)|(^|\s)(\(\S*)?\*\)*(\s|$)|\*\)")  # what a title does not have


def recognise(path: Path, omissions: Counter[str]) -> tuple[str, Iterator[Line]]:
    """The name of the layout, and the lines from its first record on."""
    lines = read_lines(path)
    head: list[Line] = []
    for number, line in lines:
        if line and not is_comment(line):
            head = [(number, line), *islice(lines, 40)]
            break
    filled = [line for line in head if line[1] and not is_comment(line[1])]
    if not filled:
        omissions["files without sentences"] += 1
        return "jsonl", iter(())
    if re.match(r"<\?xml|<(fullTextAnnotation|lexUnit)\b", filled[0][1]):
        return "framenet", iter(())
    titles = len(list(takewhile(lambda line: not _is_record(line[1]), filled)))
    if titles > MAX_TITLE_LINES or titles == len(filled) or all(len(cells(line)) == 1 for _, line in filled):
        titles = 0  # they are the file's content: text, or a words file
    head = head[head.index(filled[titles]) :]
    first = head[0][1]
    if not ends_like_row(first) and (_JSON.match(first) or plain_name(path).lower().endswith(".jsonl")):
        layout = "jsonl"
    else:
        rows = [cells(line) for _, line in takewhile(lambda line: line[1], head) if not is_comment(line)]
        layout = _column_layout(path, head[0][0], rows)
    if titles:
        omissions["title lines passed over"] += titles
    return layout, chain(head, lines)


def holds_annotations(path: Path) -> bool:
    """Whether a file with a name that says nothing is in one of our layouts, rather than a README."""
    try:
        layout, lines = recognise(path, Counter())
        head = [line for _, line in islice(lines, 200)]
    except RolecallError:
        return False
    if layout == "jsonl":
        return bool(head) and '"predicates"' in head[0]
    return layout != "conll05" or any("(V*" in line for line in head)


def _is_record(line: str) -> bool:
    return bool(_JSON.match(line) or _ROW.search(line[:200]) or _ROW.search(line[-200:]))


def _counts(rows: Sequence[list[str]], column: int) -> bool:
    """Whether a column numbers the rows."""
    found = [row[column] if column < len(row) else "" for row in rows]
    return any(found == [str(start + row) for row in range(len(rows))] for start in (0, 1))


def _column_layout(path: Path, line: int, rows: Sequence[list[str]]) -> str:
    first = rows[0]
    # Only the first row counts, so that a fault in a later one gets the reader's exact message.
    if len(first) >= 8 and first[2] in ("0", "1") and ("*" in first[5] or first[5] in ("-", "_")):
        if len(first) == 8 or "*" in first[8]:
            return "unified"
        if len(first) >= 11 and ("*" in first[10] or first[10] == "-"):
            return "conll12"
    numbered = len(rows) > 2 and any(_counts(rows, column) for column in range(3))
    if not numbered and any(re.fullmatch(r"-|(\([^*]+)?\*(\S*\))?", row[-1]) for row in rows):
        return "conll05"
    remedy = "Rolecall reads CoNLL-2005, CoNLL-2012, unified PropBank, FrameNet XML and its own JSON Lines"
    raise bad_input(path, line, _foreign(rows), f"{remedy}: see docs/formats.md")


def _foreign(rows: Sequence[list[str]]) -> str:
    first = rows[0]
    if len(first) >= 14 and first[0] == "1" and first[12] in ("Y", "_") and first[8].isdigit():
        return "this looks like CoNLL-2009, which marks the heads of arguments and not their spans"
    if len(first) >= 10 and re.fullmatch(r"1(-\d+)?", first[0]):
        return "this looks like CoNLL-U or CoNLL-X, which has dependencies and no spans of arguments"
    if all(re.fullmatch(r"O|[BIES]-.+", row[-1]) for row in rows):
        return "this looks like BIO tags, not brackets such as (ARG0*"
    if all(len(row) == 1 for row in rows) and not any(re.search(r"[,;|].*[-*]", row[0]) for row in rows):
        return "this looks like a CoNLL-2005 words file, but no props file of the same name is beside it"
    if any(
        re.search(r"""[,;|]["']?(-|\S*\*\)*)["']?[,;|]*$|["'](-|\S*\*\)*)["']$""", r[-1][-80:]) for r in rows
    ):
        return "this looks like CSV, but columns must be separated by tabs or spaces, without quotes"
    return "this is plain text, or columns in an unknown order"
