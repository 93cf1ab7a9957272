"""What a layout did not hold, found by comparing sentences with what was read back."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from components.annotations import Sentence
from components.formats.columns import has_words

_TOKEN_FACTS = {
    "lemma": "token lemmas",
    "pos": "parts of speech",
    "parse": "parse bits",
    "dependency": "dependency relations",
    "governor": "governors",
}


def losses(originals: Iterable[Sentence], copies: Iterable[Sentence]) -> Counter[str]:
    """How many facts of each kind the originals have and their copies lack."""
    lost: Counter[str] = Counter()
    # Columns cannot hold a sentence without tokens, so those are matched by number alone.
    empty: Counter[str] = Counter()

    def filled(sentences: Iterable[Sentence], step: int) -> Iterator[Sentence]:
        for sentence in sentences:
            if sentence.tokens:
                yield sentence
            else:
                empty["sentences without tokens"] += step

    copies = filled(copies, -1)
    for original in filled(originals, 1):
        copy = next(copies, None)
        if copy is None:
            lost["sentences"] += 1
        elif copy != original:
            lost.update(kind for kind, *_ in (Counter(_facts(original)) - Counter(_facts(copy))).elements())
    next(copies, None)
    return lost + empty


def _facts(sentence: Sentence) -> Iterator[tuple[str, Hashable]]:
    yield "schemes", sentence.scheme
    if has_words(sentence):
        yield "the text's own spacing", tuple((token.start, token.end) for token in sentence.tokens)
        yield from (("words", word) for word in enumerate(sentence.words))
    if sentence.document:
        yield "document names", sentence.document
    if sentence.part:
        yield "sentence or part numbers", sentence.part
    if not sentence.exhaustive:
        yield "marks that a sentence is only partly annotated", None
    for row, token in enumerate(sentence.tokens):
        for name, kind in _TOKEN_FACTS.items():
            if getattr(token, name) not in ("", None):
                yield kind, (row, getattr(token, name))
        yield from ((f"cells of the {name} column", (row, cell)) for name, cell in token.other)
    for predicate in sentence.predicates:
        head = predicate.head
        yield "predicates", (head, predicate.spans)
        for kind, text in ("senses", predicate.sense), ("predicate lemmas", predicate.lemma):
            if text:
                yield kind, (head, text)
        for argument in predicate.arguments:
            yield "arguments", (head, argument.role, argument.spans)
        for confidence in predicate.confidence, *(argument.confidence for argument in predicate.arguments):
            if confidence is not None:
                yield "confidences", confidence
