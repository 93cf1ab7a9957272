"""Opens the XML files of FrameNet safely, with or without its namespace."""

from pathlib import Path
from typing import TypeAlias

from lxml import etree

from components.errors import bad_input
from components.formats.streams import reading

NAMESPACE = "http://framenet.icsi.berkeley.edu"
MAX_BYTES = 250_000_000  # a tree takes several times its file's size in memory
Element: TypeAlias = etree._Element


def parse(path: Path) -> Element:
    """The root of a file. Entities that point outside it are an error, and are never fetched."""
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    with reading(path) as stream:
        content = stream.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise bad_input(path, None, f"over {MAX_BYTES:,} bytes of XML", "Split it into several files")
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        problem = f"not well-formed XML ({error.msg})"
        raise bad_input(path, error.lineno, problem, "Mend it there, or export the file again") from error


def root_kind(path: Path) -> str:
    """The name of a file's root, even if `parse` will find a fault after it; empty if it has none."""
    try:
        with path.open("rb") as stream:
            for _, root in etree.iterparse(stream, events=["start"], resolve_entities=False, recover=True):
                return kind(root)
    except (OSError, ValueError, etree.XMLSyntaxError):
        pass
    return ""


def kind(element: Element) -> str:
    """An element's name without its namespace."""
    return etree.QName(element).localname


def attribute(element: Element, name: str) -> str:
    """An attribute's value without stray spaces; empty if it is absent."""
    return element.get(name, "").strip()


def name_of(element: Element, path: Path) -> str:
    """The `name` attribute of an element that means nothing without one."""
    if name := attribute(element, "name"):
        return name
    raise bad_input(path, element.sourceline, f"<{kind(element)}> has no name", 'Add name="..." to it')
