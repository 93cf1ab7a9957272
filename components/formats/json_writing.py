"""From a sentence to its JSON record."""

from typing import Any

from components.annotations import Predicate, Sentence, Span
from components.formats.alignment import align
from components.formats.roles import split_pieces

Record = dict[str, Any]
# A list with an item to a token: the attribute of Token that it fills, in Token's order, and the item's type.
COLUMNS = {
    "lemmas": ("lemma", str),
    "pos": ("pos", str),
    "parse": ("parse", str),
    "dependencies": ("dependency", str),
    "governors": ("governor", int | None),
    "other": ("other", dict),
}


def to_json(sentence: Sentence) -> Record:
    """The record of a sentence, without the optional fields that have their defaults."""
    text, tokens = sentence.text, sentence.tokens
    record: Record = {"text": text, "predicates": [_predicate_json(sentence, p) for p in sentence.predicates]}
    if text.strip() or tokens:
        record["tokens"] = words = [token.text for token in tokens]
        offsets = [(token.start, token.end) for token in tokens]
        if align(text, words) != offsets:
            record["offsets"] = [list(pair) for pair in offsets]
    for name, (attribute, _) in COLUMNS.items():
        column = [getattr(token, attribute) for token in tokens]
        if any(column) or 0 in column:
            record[name] = [dict(item) for item in column] if name == "other" else column
    for name, default in ("scheme", "propbank"), ("document", ""), ("part", ""), ("exhaustive", True):
        if getattr(sentence, name) != default:
            record[name] = getattr(sentence, name)
    return record


def _predicate_json(sentence: Sentence, predicate: Predicate) -> Record:
    def entry(span: Span, confidence: float | None = None, **fields: str) -> Record:
        start, end = sentence.offsets(span)
        record = {"text": sentence.text[start:end], "start": start, "end": end, **fields}
        return record if confidence is None else {**record, "confidence": float(confidence)}

    first, *further = predicate.spans
    record = entry(first, predicate.confidence, sense=predicate.sense)
    if predicate.lemma:
        record["lemma"] = predicate.lemma
    if predicate.head != first.start:
        record["head"] = sentence.tokens[predicate.head].start
    if further:
        record["pieces"] = [entry(span) for span in further]
    pieces = split_pieces(predicate.arguments)
    record["arguments"] = [{"role": role, **entry(span, confidence)} for role, span, confidence in pieces]
    return record
