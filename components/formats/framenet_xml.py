"""Opens the XML files of FrameNet safely, with or without its namespace."""

from pathlib import Path

from lxml import etree

from components.errors import bad_input

NAMESPACE = "http://framenet.icsi.berkeley.edu"
Element = etree._Element


def parse(path: Path) -> Element:
    """The root of a file. Entities that point outside it are an error, and are never fetched."""
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(path.read_bytes(), parser)
    except OSError as error:
        raise bad_input(path, None, f"cannot be read ({error.strerror})", "Check the path") from error
    except etree.XMLSyntaxError as error:
        problem = f"not well-formed XML ({error.msg})"
        raise bad_input(path, error.lineno, problem, "Mend it there, or export the file again") from error


def root_kind(path: Path) -> str:
    """The name of a file's root, from its first bytes. Empty if it is broken, which `parse` explains."""
    try:
        with path.open("rb") as stream:
            return kind(next(etree.iterparse(stream, events=["start"], resolve_entities=False))[1])
    except (OSError, etree.XMLSyntaxError):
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
