"""Reads, finds and stores the inventory of frames: their elements, core elements and lexical units."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from components.annotations import Frame, Frames, Sentence
from components.corpora.download import unpack
from components.errors import bad_input
from components.formats.framenet_xml import attribute, kind, name_of, parse, root_kind

_CORE_TYPES = ("core", "core-unexpressed", "peripheral", "extra-thematic")
_REMEDY = "Give --frames a FrameNet release, a folder of frame XML, or the frames JSON of a trained model"


def read_frames(paths: Iterable[Path]) -> dict[str, Frame]:
    """The frames that these XML files define, by name."""
    frames: dict[str, Frame] = {}
    for path in paths:
        frame = _read_frame(path)
        if frames.setdefault(frame.name, frame) != frame:
            problem = f"another file defines the frame {frame.name} differently"
            raise bad_input(path, None, problem, "Use the frames of one release only")
    return dict(sorted(frames.items()))


def _read_frame(path: Path) -> Frame:
    root = parse(path)
    if kind(root) != "frame":
        raise bad_input(path, root.sourceline, f"<{kind(root)}> is not a <frame>", "Give a frame file")
    types = {}
    for element in root.iter("{*}FE"):
        name = name_of(element, path)
        types[name] = attribute(element, "coreType").lower()
        if types[name] not in _CORE_TYPES:
            problem = f"the element {name} has coreType={attribute(element, 'coreType')!r}"
            remedy = f"Use one of {', '.join(_CORE_TYPES).title()}"
            raise bad_input(path, element.sourceline, problem, remedy)
    core = frozenset(name for name, core_type in types.items() if core_type == "core")
    units = dict.fromkeys(name_of(unit, path) for unit in root.iter("{*}lexUnit"))
    return Frame(name_of(root, path), tuple(types), core, tuple(units))


def frames_of(sentences: Iterable[Sentence]) -> dict[str, Frame]:
    """The frames as far as annotations show them, with every element core."""
    elements: dict[str, set[str]] = defaultdict(set)
    units: dict[str, set[str]] = defaultdict(set)
    for sentence in sentences:
        for predicate in sentence.predicates:
            elements[predicate.sense].update(argument.role for argument in predicate.arguments)
            units[predicate.sense].add(predicate.lemma)
    return {
        name: Frame(name, tuple(sorted(roles)), frozenset(roles), tuple(sorted(units[name] - {""})))
        for name, roles in sorted(elements.items())
    }


def save_frames(frames: Frames, path: Path) -> None:
    """Write one JSON file. Equal inventories give equal bytes, since caches hash them."""
    rows = [
        {"name": f.name, "elements": f.elements, "core": sorted(f.core), "lexical_units": f.lexical_units}
        for _, f in sorted(frames.items())
    ]
    path.write_text(json.dumps(rows) + "\n", encoding="utf-8")


def load_frames(path: Path) -> dict[str, Frame]:
    """Read what `save_frames` wrote."""
    try:
        frames = TypeAdapter(list[Frame]).validate_json(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError) as error:
        raise bad_input(path, None, f"cannot be read ({error})", _REMEDY) from error
    except ValidationError as error:
        raise bad_input(path, None, f"not a list of frames ({error.errors()[0]['msg']})", _REMEDY) from error
    return {frame.name: frame for frame in frames}


def frame_files(paths: Iterable[Path]) -> list[Path]:
    """The frame XML among these files and folders, or in a `frame` folder in or beside their folders."""
    files: set[Path] = set()
    folders: set[Path] = set()
    for path in map(Path.resolve, paths):
        files.update(path.rglob("*") if path.is_dir() else [path])
        folders.add(path if path.is_dir() else path.parent)
    for home in folders | {folder.parent for folder in folders}:
        files.update(file for name in ("frame", "frames") for file in home.glob(f"{name}/*"))
    xml = (file for file in files if file.suffix.lower() == ".xml" and not file.name.startswith("."))
    return sorted(file for file in xml if root_kind(file) == "frame")


def find_frames(gold_paths: Iterable[Path], explicit: Path | None) -> Frames | None:
    """The frames that `explicit` names, or else those that lie with the gold files, if any do."""
    if explicit is None:
        return read_frames(frame_files(gold_paths)) or None
    if not explicit.exists():
        raise bad_input(explicit, None, "no such file or folder", _REMEDY)
    suffix = explicit.suffix.lower()
    if suffix == ".json":
        return load_frames(explicit)
    files = frame_files([explicit if explicit.is_dir() or suffix == ".xml" else unpack(explicit)])
    if not files:
        raise bad_input(explicit, None, "holds no frame definitions", _REMEDY)
    return read_frames(files)
