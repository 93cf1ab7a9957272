"""Cuts a labelled text into its sentences, which models find but do not report."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from components.annotations import Predicate, Sentence, Span
from models.limits import RUN_ON_WORDS

_STOP = re.compile(r"\.|[.!?]*[!?][.!?]*|[。！？؟।]+")  # an abbreviation keeps its full stop in its own token
_CLOSER = re.compile(r"""["'”’»)\]」』]+""")
_BLANK_LINE = re.compile(r"\n\s*\n")


def extent(predicate: Predicate) -> Span:
    """From the first word of a predicate or its arguments to the last."""
    spans = [*predicate.spans, *(span for argument in predicate.arguments for span in argument.spans)]
    return Span(min(span.start for span in spans), max(span.end for span in spans))


def split_sentences(text: Sentence) -> list[Sentence]:
    """Cut after final punctuation, at blank lines and in run-ons, but never within a predicate's extent."""
    joined = {place for start, end in map(extent, text.predicates) for place in range(start + 1, end)}
    starts, cuts = set(_starts(text)), [0]
    for place, (before, token) in enumerate(pairwise(text.tokens), 1):
        after_blank_line = _BLANK_LINE.search(text.text, before.end, token.start)
        if place not in joined and (place in starts or after_blank_line or place - cuts[-1] >= RUN_ON_WORDS):
            cuts.append(place)
    if cuts == [0]:
        return [text]
    waiting = sorted(text.predicates, key=lambda predicate: predicate.head)[::-1]
    sentences = []
    for first, end in pairwise([*cuts, len(text.tokens)]):
        own = []
        while waiting and waiting[-1].head < end:
            own.append(_moved(waiting.pop(), first))
        left, right = text.offsets(Span(first, end))
        tokens = tuple(replace(t, start=t.start - left, end=t.end - left) for t in text.tokens[first:end])
        sentences.append(replace(text, text=text.text[left:right], tokens=tokens, predicates=tuple(own)))
    return sentences


def _starts(text: Sentence) -> Iterator[int]:
    """Where a sentence starts after another."""
    words, first, stop = text.words, 0, ""
    for place, (before, token) in enumerate(pairwise(text.tokens), 1):
        if _STOP.fullmatch(before.text):
            stop += before.text
        closes = before.end == token.start and _CLOSER.fullmatch(token.text)
        if stop and not closes and not _STOP.fullmatch(token.text):
            numbers_a_list = place == first + 2 and words[first].isdigit()
            goes_on = token.text in (",", ";", ":") or (stop != "." and token.text.islower())
            stop = ""
            if not numbers_a_list and not goes_on:
                first = place
                yield place


def _moved(predicate: Predicate, first: int) -> Predicate:
    def moved(spans: tuple[Span, ...]) -> tuple[Span, ...]:
        return tuple(Span(start - first, end - first) for start, end in spans)

    arguments = tuple(replace(argument, spans=moved(argument.spans)) for argument in predicate.arguments)
    return replace(predicate, head=predicate.head - first, spans=moved(predicate.spans), arguments=arguments)
