"""Sentences to a signature's inputs, and its outputs back to sentences, wherever the model runs."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Any, Protocol, get_args

import numpy as np

from components.annotations import Predicate, Scheme, Sentence, Span, Token
from components.collector import without_collection
from components.errors import RolecallError
from components.formats.roles import Piece
from components.settings import Column
from components.syntax import add_syntax
from components.tagging import anchor, with_arguments
from components.vocabulary import column_values
from models.limits import MAX_CHARACTERS, MAX_WORDS

Arrays = dict[str, np.ndarray]
MIN_REQUEST = 64  # fewer examples are not worth dividing
REQUEST_SIZE = 512  # examples in one call; the graph divides them further by length
MAX_CELLS = 500 * REQUEST_SIZE  # characters or words in one call, padding included
DIGITS = 4  # of a confidence


class Model(Protocol):
    signatures: dict[str, tuple[str, ...]]  # the names of each one's inputs
    tagger: str | None
    lanes: int  # how many calls it gains from running at once

    def __call__(self, signature: str, inputs: Mapping[str, np.ndarray]) -> Arrays:
        """Strings go in as objects, and come out as `bytes` or `str` objects."""


def schemes_of(model: Model) -> list[Scheme]:
    return [scheme for scheme in get_args(Scheme) if f"{scheme}_tokens" in model.signatures]


def reads_text(model: Model, scheme: Scheme) -> bool:
    return f"{scheme}_text" in model.signatures


def label_texts(model: Model, texts: Sequence[str], scheme: Scheme) -> list[Sentence]:
    """One result for each text, however many sentences it holds."""
    check_scheme(model, scheme)
    if not reads_text(model, scheme):
        raise RolecallError(
            "This model does not find predicates in raw text. Give it tokens with marked predicates, "
            "or train one with network.find_predicates=true and no syntax columns."
        )

    if (longest := max(map(len, texts), default=0)) > MAX_CHARACTERS:
        raise RolecallError(
            f"A text has {longest:,} characters, and the limit is {MAX_CHARACTERS:,}. Split it."
        )

    def label(group: Sequence[str]) -> Iterator[Sentence]:
        for text, row in zip(group, _rows(model(f"{scheme}_text", text_inputs(group))), strict=True):
            starts, ends = (row[name][: row["token_counts"]] for name in ("token_starts", "token_ends"))
            tokens = tuple(
                Token(text[start:end], start, end) for start, end in zip(starts, ends, strict=True)
            )
            first = {start: index for index, start in enumerate(starts)}
            last = {end: index for index, end in enumerate(ends, 1)}
            yield Sentence(
                text, tokens, _predicates(row, scheme, first.__getitem__, last.__getitem__), scheme
            )

    return _by_length(model, texts, len, label)


def label_tokens(
    model: Model, sentences: Sequence[Sentence], scheme: Scheme, find: bool = False
) -> list[Sentence]:
    """The sentences with predicted arguments for their own predicates; with `find`, for found ones.

    A predicate keeps its sense if it has one. Its arguments are never looked at.
    """
    check_scheme(model, scheme)
    if find and not reads_text(model, scheme):
        raise RolecallError("This model does not find predicates. Mark them in the input.")
    for name in set(model.signatures[f"{scheme}_tokens"]) & set(get_args(Column)):
        if sentences and not model.tagger and not any(any(column_values(own, name)) for own in sentences):
            _warn_once(f"This model was trained with {name}, which the input lacks; expect more mistakes.")

    def label(group: Sequence[Sentence]) -> Iterator[Sentence]:
        rows = _rows(model(f"{scheme}_tokens", token_inputs(model, group, scheme, find)))
        for sentence, row in zip(group, rows, strict=True):
            predicates = _predicates(row, scheme, int, int)
            if not find:
                predicates = tuple(
                    replace(
                        predicted,
                        head=given.head,
                        spans=given.spans if scheme == "framenet" else predicted.spans,
                        sense=given.sense or predicted.sense,
                        lemma=given.lemma,
                        confidence=None if given.sense or not predicted.sense else predicted.confidence,
                    )
                    for given, predicted in zip(sentence.predicates, predicates, strict=True)
                )
            yield replace(sentence, predicates=predicates, scheme=scheme)

    return _by_length(model, sentences, lambda sentence: len(sentence.tokens), label)


def text_inputs(texts: Sequence[str]) -> Arrays:
    # Half of a surrogate pair becomes one "?", which keeps the offsets.
    return {"text": np.array([text.encode(errors="replace").decode() for text in texts], object)}


def token_inputs(model: Model, sentences: Sequence[Sentence], scheme: Scheme, find: bool = False) -> Arrays:
    names = model.signatures[f"{scheme}_tokens"]
    if (longest := max(len(sentence.tokens) for sentence in sentences)) > MAX_WORDS:
        raise RolecallError(f"A sentence has {longest:,} words, and the limit is {MAX_WORDS:,}. Split it.")
    predicates = [() if find else sentence.predicates for sentence in sentences]
    if (
        "frames" in names
        and "lexical_units" not in names
        and not all(p.sense for own in predicates for p in own)
    ):
        raise RolecallError('This model does not choose frames. Name each target\'s frame in its "sense".')
    columns = [name for name in names if name in get_args(Column)]
    tagged = list(add_syntax(sentences, model.tagger)) if columns and model.tagger else sentences
    inputs = {
        "words": _padded([sentence.words for sentence in sentences], ""),
        "word_counts": np.array([len(sentence.tokens) for sentence in sentences], np.int32),
        "predicates": _padded([[anchor(p, scheme).start for p in own] for own in predicates], 0),
        "predicate_ends": _padded([[anchor(p, scheme).end for p in own] for own in predicates], 0),
        "predicate_counts": np.array([-1 if find else len(own) for own in predicates], np.int32),
        "frames": _padded([[p.sense for p in own] for own in predicates], ""),
        "lexical_units": _padded([[p.lemma for p in own] for own in predicates], ""),
        **{name: _padded([column_values(sentence, name) for sentence in tagged], "") for name in columns},
    }
    return {name: inputs[name] for name in names}


@cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)


def check_scheme(model: Model, scheme: Scheme) -> None:
    if scheme not in (known := schemes_of(model)):
        raise RolecallError(
            f"This model labels {' and '.join(known)}, not {scheme}. Choose another model or scheme."
        )


def _by_length(
    model: Model,
    items: Sequence[Any],
    length: Callable[[Any], int],
    label: Callable[[Sequence[Any]], Iterator[Sentence]],
) -> list[Sentence]:
    """Label in requests of like length, and answer in the given order.

    Requests run side by side where the model allows, so one is decoded while the others compute.
    """
    requests = _divide([length(item) + 1 for item in items], model.lanes)

    def answer(request: list[int]) -> list[tuple[int, Sentence]]:
        return list(zip(request, label([items[index] for index in request]), strict=True))

    with without_collection(), ThreadPoolExecutor(model.lanes) as pool:
        run = pool.map if min(model.lanes, len(requests)) > 1 else map
        answers = dict(chain.from_iterable(run(answer, requests)))
    return [answers[index] for index in range(len(items))]


def _divide(sizes: Sequence[int], lanes: int) -> list[list[int]]:
    """The indices in each request, longest first, since rows are padded to the longest."""
    requests: list[list[int]] = []
    left, room, least = sum(sizes), 0, MIN_REQUEST * sum(sizes) // max(len(sizes), 1)
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index]):
        last = requests[-1] if requests else []
        if room > 0 and len(last) < REQUEST_SIZE and (len(last) + 1) * sizes[last[0]] <= MAX_CELLS:
            last.append(index)
        else:
            requests.append([index])
            # Large requests waste less, and ever smaller ones let all lanes end at about the same time.
            room = max(left // (2 * lanes - 1), least)
        left, room = left - sizes[index], room - sizes[index]
    return requests


def _padded(rows: Sequence[Sequence[Any]], blank: str | int) -> np.ndarray:
    # At least one column, since JSON cannot say how wide an empty row is.
    table = np.full((len(rows), max(1, *map(len, rows))), blank, object if blank == "" else np.int32)
    for index, row in enumerate(rows):
        table[index, : len(row)] = row
    return table


def _rows(outputs: Arrays) -> Iterator[dict[str, Any]]:
    lists = {
        name: values.tolist() for name, values in outputs.items() if not name.endswith(("tags", "_texts"))
    }
    return (dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True))


def _predicates(
    row: Mapping[str, Any], scheme: Scheme, first: Callable[[int], int], last: Callable[[int], int]
) -> tuple[Predicate, ...]:
    """`first` and `last` turn the row's starts and ends into token positions."""

    def entries(kind: str, label: str) -> Iterator[Piece]:
        columns = (row[label], *(row[f"{kind}_{name}"] for name in ("starts", "ends", "confidences")))
        for name, start, end, confidence in list(zip(*columns, strict=True))[: row[f"{kind}_counts"]]:
            name = name.decode() if isinstance(name, bytes) else name
            yield name, Span(first(start), last(end)), round(confidence, DIGITS)

    pieces: dict[int, list[Piece]] = defaultdict(list)
    for owner, piece in zip(row["argument_predicates"], entries("argument", "argument_roles"), strict=False):
        pieces[owner].append(piece)
    return tuple(
        with_arguments(Predicate(span.start, (span,), sense, confidence=confidence), scheme, pieces[index])
        for index, (sense, span, confidence) in enumerate(entries("predicate", "senses"))
    )
