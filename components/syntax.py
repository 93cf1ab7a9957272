"""Adds lemmas, parts of speech and dependencies from a spaCy pipeline to our own tokens."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import tee
from typing import Any

from components.annotations import Sentence
from components.errors import RolecallError, import_extra

# Sentences come already split, and nothing reads entities or categories.
_UNUSED = ["entity_linker", "entity_ruler", "ner", "senter", "spancat", "textcat", "textcat_multilabel"]
_BATCH = 64


def add_syntax(sentences: Iterable[Sentence], tagger: str) -> Iterator[Sentence]:
    """The sentences with the syntax that `tagger`, a spaCy package or folder, gives their tokens.

    It replaces the corpus's own, constituency bits included, because raw text will not have that.
    """
    pipeline = _load(tagger)
    originals, inputs = tee(sentences)
    documents = pipeline.pipe((_document(pipeline, sentence) for sentence in inputs), batch_size=_BATCH)
    for sentence, document in zip(originals, documents, strict=True):
        if len(document) != len(sentence.tokens):
            raise RolecallError(f"The tagger {tagger} merges or splits tokens. Name one that keeps them.")
        tokens = (
            replace(
                token,
                lemma=word.lemma_,
                pos=word.tag_ or word.pos_,
                parse="",
                dependency=word.dep_,
                governor=word.head.i if word.dep_ else None,
            )
            for token, word in zip(sentence.tokens, document, strict=True)
        )
        yield replace(sentence, tokens=tuple(tokens))


@cache
def _load(tagger: str) -> Any:
    try:
        return import_extra("spacy", "tagger").load(tagger, exclude=_UNUSED)
    except OSError as error:
        raise RolecallError(
            f"spaCy has no pipeline {tagger}. Name its folder, or run: python -m spacy download {tagger}"
        ) from error


def _document(pipeline: Any, sentence: Sentence) -> Any:
    """One tree a sentence, and no spacing, which differs between a corpus and raw text."""
    starts = [index == 0 for index in range(len(sentence.tokens))]
    doc = import_extra("spacy.tokens", "tagger").Doc
    return doc(pipeline.vocab, words=list(sentence.words), sent_starts=starts)
