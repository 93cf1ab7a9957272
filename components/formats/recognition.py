"""Tells a file's layout from its first lines, and names the layouts that we do not read."""

import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile
from pathlib import Path

from components.errors import RolecallError, bad_input
from components.formats.columns import TAG, cells, conllu_cells, ends_like_row, is_comment
from components.formats.lines import Line, unchecked_lines
from components.formats.streams import plain_name

MAX_TITLE_LINES = 5
_JSON = re.compile(r"""\[?\s*\{\s*(["'}]|\w+\s*:|$)|\[\s*\]?$""")
# What a title does not have.
_ROW = re.compile(
    r"""[{}] | (^|\s)[-_](\s|$) | (^|\s)(\(\S*)?\*\)*(\s|$) | \*\)  # JSON, empty cells, brackets
    | ^1(\s+\S+){5,9}\s+\d+\s | \s(?i:O|[BIESLU]-[A-Z]\S*)$  # CoNLL-U's first word, a BIO tag""",
    re.VERBOSE,
)
_CSV = re.compile(r"""[,;|]["']?([-_O]|[BI]-\S+|\S*\*\)*)["']?[,;|]*$|["'](-|\S*\*\)*)["']$""")
_READS = (
    "Rolecall reads CoNLL-2005, CoNLL-2012, unified PropBank, CoNLL-U, BIO columns, FrameNet XML "
    "and its own JSON Lines: see docs/formats.md"
)


class _OtherLayout(RolecallError):
    """Annotations beyond doubt, in a layout that we do not read."""


def recognise(path: Path, lines: Iterator[Line], omissions: Counter[str]) -> tuple[str, Iterator[Line]]:
    """The name of the layout, and the lines without any title."""
    comments: deque[Line] = deque(maxlen=1000)  # CoNLL-U's are part of its first sentence
    head: list[Line] = []
    for number, line in lines:
        if line and not is_comment(line):
            head = [(number, line), *islice(lines, 40)]
            break
        comments.append((number, line))
    filled = [line for line in head if line[1] and not is_comment(line[1])]
    if not filled:
        if any(re.fullmatch(r"#\S*(\s+(O|[BI]-\S+))+", line[:500]) for _, line in comments):
            return "bio", iter(comments)  # all its words are hashtags
        omissions["files without sentences"] += 1
        return "jsonl", iter(())
    if re.match(r"<\?xml|<(fullTextAnnotation|lexUnit)\b", filled[0][1]):
        return "framenet", iter(())
    titles = len(list(takewhile(lambda line: not _is_record(line[1]), filled)))
    if titles > MAX_TITLE_LINES or titles == len(filled) or all(len(cells(line)) == 1 for _, line in filled):
        titles = 0  # they are the file's content: text, or a words file
    head = [*comments, *(line for line in head if line not in filled[:titles])]
    number, first = filled[titles]
    if not ends_like_row(first) and (_JSON.match(first) or plain_name(path).lower().endswith(".jsonl")):
        layout = "jsonl"
    elif any(re.match(r"#\s*global\.columns\s*=", line) for _, line in head):
        layout = "conllu"
    else:
        block = takewhile(lambda line: line[1], head[head.index(filled[titles]) :])
        layout = _column_layout(path, number, [line for _, line in block if not is_comment(line)])
    if titles:
        omissions["title lines passed over"] += titles
    return layout, chain(head, lines)


def holds_annotations(path: Path) -> bool:
    """Whether a file with a name that says nothing holds annotations, rather than prose."""
    try:
        layout, lines = recognise(path, unchecked_lines(path), Counter())
        head = [line for _, line in islice(lines, 200) if line and not is_comment(line)]
    except RolecallError as error:
        return isinstance(error, _OtherLayout)
    if layout == "jsonl":
        return bool(head) and '"predicates"' in head[0]
    if layout == "bio":
        return any(re.search(r"\s(?i:[BISU]-V)(\s|$)|\s[BI]-(PER|LOC|ORG|NP)$", line) for line in head)
    return layout != "conll05" or any("(V*" in line for line in head)


def _is_record(line: str) -> bool:
    return bool(_JSON.match(line) or _ROW.search(line[:200]) or _ROW.search(line[-200:]))


def _counts(rows: Sequence[list[str]], column: int) -> bool:
    """Whether a column numbers the rows."""
    found = [row[column] if column < len(row) else "" for row in rows]
    return any(found == [str(start + row) for row in range(len(rows))] for start in (0, 1))


def _column_layout(path: Path, line: int, block: Sequence[str]) -> str:
    rows = list(map(cells, block))
    first = rows[0]
    # Only the first row counts, so that a fault in a later one gets the reader's exact message.
    if len(first) >= 8 and first[2] in ("0", "1") and ("*" in first[5] or first[5] in ("-", "_")):
        if len(first) == 8 or "*" in first[8]:
            return "unified"
        if len(first) >= 11 and ("*" in first[10] or first[10] == "-"):
            return "conll12"
    if name := _shared_task(tabbed := conllu_cells(block[0])):
        raise _OtherLayout(*bad_input(path, line, f"this looks like {name}", _READS).args)
    if _starts_conllu(tabbed) and ("_" in tabbed or block[0].count("\t") >= 9):
        return "conllu"
    numbered = len(rows) > 2 and any(_counts(rows, column) for column in range(3))
    if not numbered and any(re.fullmatch(r"-|(\([^*]+)?\*(\S*\))?", row[-1]) for row in rows):
        return "conll05"
    if len(first) > 1 and TAG.fullmatch(first[-1]) and "|||" not in first[1:]:
        # The words must come first: not their numbers, nor the name of their document.
        starts = {row[0] for row in rows}
        if TAG.fullmatch(first[1]) or len(rows) == 1 or not (_counts(rows, 0) or len(starts) == 1):
            return "bio"
    raise bad_input(path, line, _foreign(rows), _READS)


def _starts_conllu(row: Sequence[str]) -> bool:
    starts = len(row) >= 10 and re.fullmatch(r"1(-\d+)?|0\.1", row[0])
    return bool(starts and (row[6].isdigit() or row[6] == "_") and "*" not in row[-1])


def _shared_task(row: Sequence[str]) -> str | None:
    if row[0] == "-DOCSTART-":
        return "CoNLL-2003, which has named entities and no semantic roles"
    if len(row) < 11 or row[0] != "1" or not row[8].isdigit() or not re.fullmatch(r"[\w:-]+", row[9]):
        return None
    if len(row) >= 13 and row[12] in ("Y", "_") and (row[9].isdigit() or row[9] == "_"):
        return "CoNLL-2009"
    return "CoNLL-2008" if "_" in row else None


def _foreign(rows: Sequence[list[str]]) -> str:
    if "|||" in rows[0]:
        return "this looks like words ||| tags with a sentence to a line, but BIO needs a word to a line"
    if all(TAG.fullmatch(row[-1]) and len(row) > 2 for row in rows):
        return "this looks like BIO tags, but the words must be in the first column"
    if any(_CSV.search(row[-1][-80:]) for row in rows):
        return "this looks like CSV, but columns must be separated by tabs or spaces, without quotes"
    if all(len(row) == 1 for row in rows):
        return "this looks like a CoNLL-2005 words file, but no props file of the same name is beside it"
    return "this is plain text, or columns in an unknown order"
