"""Reads FrameNet's full-text and lexical-unit XML, and writes full-text XML."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from lxml import etree

from components.annotations import Argument, Predicate, Sentence, Span, Token
from components.errors import RolecallError, bad_input
from components.formats.framenet_tokens import Extent, Tag, fuse, tokens_of
from components.formats.framenet_xml import NAMESPACE, Element, attribute, kind, name_of, parse
from components.formats.streams import stem

# The other XML files of a release, by their root element.
_WITHOUT_SENTENCES = {
    *("frame", "frameIndex", "frameRelations", "fulltextIndex", "luIndex", "semTypes"),
    *("FrameNet", "LemmaWordforms", "LexemeToWordForm"),
}
# Empty layers of our own, which say whether every target of a sentence is marked.
_EXHAUSTIVE, _PARTIAL = "EXHAUSTIVE", "PARTIAL"
_MID_WORD = re.compile("(?<=[A-Za-z])[A-Za-z]")  # other scripts may have no spaces between words
_OFFSETS = "Give each label its first and its last character, counted from 0 with every space in <text>"


def read(
    path: Path, omissions: Counter[str] | None = None, *, unannotated: bool = True
) -> Iterator[Sentence]:
    """The sentences of one file. `omissions` counts, by reason, what was left out or repaired.

    `unannotated=False` leaves out the `UNANN` sets: targets whose elements nobody has marked.
    """
    root = parse(path)
    if kind(root) in _WITHOUT_SENTENCES:
        return
    sentences = list(root.iter("{*}sentence"))
    if not sentences and kind(root) not in ("fullTextAnnotation", "lexUnit"):
        problem = f"<{kind(root)}> holds no FrameNet <sentence>"
        raise bad_input(path, root.sourceline, problem, "Give FrameNet full-text or lexical-unit XML")
    reader = _Reader(path, root, Counter() if omissions is None else omissions, unannotated)
    found = [reader.sentence(sentence) for sentence in sentences]
    reader.check_offsets()
    yield from found


@dataclass
class _Set:
    """An annotation set in character offsets, before the sentence has tokens."""

    target: tuple[Extent, ...]
    frame: str
    unit: str
    elements: dict[str, list[Extent]] = field(default_factory=dict)


@dataclass
class _Reader:
    """Turns the <sentence> elements of one file into sentences."""

    path: Path
    root: Element
    omissions: Counter[str]
    unannotated: bool
    labels: int = 0
    misplaced: list[tuple[int | None, str]] = field(default_factory=list)  # line, text

    def sentence(self, element: Element) -> Sentence:
        text = element.findtext("{*}text")
        if text is None:
            raise bad_input(self.path, element.sourceline, "<sentence> has no <text>", "Add its text")
        sets: dict[tuple[tuple[Extent, ...], str], _Set] = {}
        layers: dict[str, Element] = {}
        passed_over = False
        for annotation in element.iter("{*}annotationSet"):
            named = [(name_of(layer, self.path).upper(), layer) for layer in annotation.iter("{*}layer")]
            layers.update((name, layer) for name, layer in named if len(layer) or name not in layers)
            if not (found := self._set(annotation, named, text)):
                continue
            if attribute(annotation, "status").upper() == "UNANN":
                self.omissions[f"UNANN sets {'kept' if self.unannotated else 'left out'}"] += 1
                if not self.unannotated:
                    passed_over = True
                    continue
            self._merge(sets.setdefault((found.target, found.frame), found), found)
        tagging = "PENN" if len(layers.get("PENN", ())) else "BNC"
        labels = layers[tagging].iter("{*}label") if tagging in layers else ()
        tags = [Tag(*self._offsets(label), attribute(label, "name")) for label in labels]
        extents = [
            extent for s in sets.values() for pieces in (s.target, *s.elements.values()) for extent in pieces
        ]
        tokens = tokens_of(text, tagging, tags, extents, self.omissions)
        complete = bool(sets) and not passed_over and kind(self.root) != "lexUnit"
        return Sentence(
            text,
            tokens,
            _predicates(sets.values(), tokens),
            "framenet",
            document=element.get("externalID", stem(self.path)),
            part=element.get("ID", ""),
            exhaustive=_EXHAUSTIVE in layers or (complete and _PARTIAL not in layers),
        )

    def _set(self, annotation: Element, layers: list[tuple[str, Element]], text: str) -> _Set | None:
        frame = attribute(annotation, "frameName")
        marked = [layer for name, layer in layers if name in ("TARGET", "FE") and len(layer)]
        if not frame and not marked:
            return None  # parts of speech, named entities and the like
        frame = frame or attribute(self.root, "frame")  # a lexical unit's file names its frame once
        if not frame:
            problem = "<annotationSet> has labels but no frame"
            raise bad_input(self.path, annotation.sourceline, problem, 'Add frameName="..." to it')
        if frame == "Test35":
            self.omissions["sets of the frame Test35 left out"] += 1
            return None
        target = fuse(extent for _, extent in self._labels(layers, "TARGET", text))
        if not target:
            self.omissions["sets without a target left out"] += 1
            return None
        unit = attribute(self.root, "name") if kind(self.root) == "lexUnit" else ""
        found = _Set(target, frame, attribute(annotation, "luName") or unit)
        for label, extent in self._labels(layers, "FE", text):
            found.elements.setdefault(name_of(label, self.path), []).append(extent)
        return found

    def _labels(
        self, layers: list[tuple[str, Element]], wanted: str, text: str
    ) -> Iterator[tuple[Element, Extent]]:
        """The first-rank labels of a layer that mark some words, without spaces at their ends."""
        for layer in (layer for name, layer in layers if name == wanted):
            for label in layer.iter("{*}label"):
                if attribute(label, "itype"):
                    self.omissions["null instantiations left out"] += 1
                elif attribute(layer, "rank").lstrip("0") not in ("", "1"):
                    self.omissions["labels of second or lower rank left out"] += 1
                elif wanted == "TARGET" and len(layer) > 1 and self._offsets(label)[0] >= len(text):
                    self.omissions["pieces of targets beyond the text left out"] += 1
                else:
                    yield label, self._extent(label, text)

    def _extent(self, label: Element, text: str) -> Extent:
        start, end = self._offsets(label)
        covered = text[start:end]
        if end > len(text) or not covered.strip():
            problem = f"start={start} and end={end - 1} mark no words of a text of {len(text)} characters"
            raise bad_input(self.path, label.sourceline, problem, _OFFSETS)
        padded = covered != covered.strip()
        if padded:
            self.omissions["labels trimmed of spaces"] += 1
        self.labels += 1
        if padded or _MID_WORD.match(text, start) or _MID_WORD.match(text, end):
            self.misplaced.append((label.sourceline, covered))
        return end - len(covered.lstrip()), start + len(covered.rstrip())

    def check_offsets(self) -> None:
        """A few misplaced labels are slips. If most are, the file counts characters in another way."""
        if 2 * len(self.misplaced) > self.labels:
            line, covered = self.misplaced[0]
            problem = f"most labels begin or end on a space or within a word, as {covered[-80:]!r} does"
            raise bad_input(self.path, line, problem, _OFFSETS)

    def _offsets(self, label: Element) -> Extent:
        start, end = attribute(label, "start"), attribute(label, "end")
        if not (start.isdecimal() and end.isdecimal() and len(start + end) < 20):
            problem = f"<label> has start={start!r} and end={end!r}"
            raise bad_input(self.path, label.sourceline, problem, _OFFSETS)
        return int(start), int(end) + 1

    def _merge(self, kept: _Set, duplicate: _Set) -> None:
        if kept is not duplicate:
            self.omissions["duplicate sets merged"] += 1
            for role, extents in duplicate.elements.items():
                kept.elements.setdefault(role, []).extend(extents)


def _predicates(sets: Iterable[_Set], tokens: tuple[Token, ...]) -> tuple[Predicate, ...]:
    starts = {token.start: index for index, token in enumerate(tokens)}
    ends = {token.end: index + 1 for index, token in enumerate(tokens)}

    def spans(extents: Iterable[Extent]) -> tuple[Span, ...]:
        return tuple(Span(starts[start], ends[end]) for start, end in fuse(extents))

    predicates = []
    for found in sorted(sets, key=lambda found: found.target[0][0]):
        arguments = [Argument(role, spans(extents)) for role, extents in found.elements.items()]
        arguments.sort(key=lambda argument: argument.spans[0])
        target = spans(found.target)
        predicates.append(Predicate(target[0].start, target, found.frame, found.unit, tuple(arguments)))
    return tuple(predicates)


def write(stream: TextIO, sentences: Iterable[Sentence]) -> None:
    """Write one full-text document, a sentence at a time, to a stream that encodes as UTF-8."""
    stream.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<fullTextAnnotation xmlns="{NAMESPACE}">\n')
    stream.write("<header/>\n")
    for number, sentence in enumerate(sentences, 1):
        if sentence.predicates and sentence.scheme != "framenet":
            raise RolecallError("FrameNet XML cannot hold PropBank roles. Write CoNLL or JSON Lines instead.")
        try:
            element = _sentence_element(sentence)
        except ValueError as error:
            raise RolecallError(
                f"Sentence {number} holds a control character, which XML forbids. "
                "Remove it, or write JSON Lines instead."
            ) from error
        stream.write(etree.tostring(element, encoding="unicode", pretty_print=True))
    stream.write("</fullTextAnnotation>\n")


def _sentence_element(sentence: Sentence) -> Element:
    element = etree.Element("sentence", {"ID": sentence.part} if sentence.part else {})
    element.set("externalID", sentence.document)
    etree.SubElement(element, "text").text = sentence.text
    layers = {"PENN": [(token.pos, (token.start, token.end)) for token in sentence.tokens]}
    if sentence.exhaustive != bool(sentence.predicates):
        layers[_EXHAUSTIVE if sentence.exhaustive else _PARTIAL] = []
    _add_set(element, layers, status="UNANN")
    for predicate in sentence.predicates:
        layers = {
            "Target": [("Target", sentence.offsets(span)) for span in predicate.spans],
            "FE": [(a.role, sentence.offsets(span)) for a in predicate.arguments for span in a.spans],
        }
        _add_set(element, layers, frameName=predicate.sense, luName=predicate.lemma)
    return element


def _add_set(sentence: Element, layers: Mapping[str, list[tuple[str, Extent]]], **attributes: str) -> None:
    annotation = etree.SubElement(sentence, "annotationSet", attributes)
    for name, labels in layers.items():
        layer = etree.SubElement(annotation, "layer", rank="1", name=name)
        for label, (start, end) in labels:
            etree.SubElement(layer, "label", name=label, start=str(start), end=str(end - 1))
