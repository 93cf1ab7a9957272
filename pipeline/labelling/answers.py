"""Answers a stream of requests in order, in blocks as large as the input allows."""

import difflib
import logging
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from components import inference
from components.annotations import Scheme, Sentence
from components.errors import RolecallError
from pipeline.labeler import FIRST_BLOCK, next_block
from pipeline.labelling.requests import EXAMPLE, Given, Request, refused

BLOCK_CHARACTERS = 400_000  # keeps memory flat when lines are whole documents
Task = tuple[Request, Scheme]
Answer = tuple[Request, Sentence]
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Answerer:
    model: inference.Model
    scheme: Scheme | None  # None follows the input
    frames: Collection[str] = ()  # those that the model knows; empty where it cannot be asked
    _reported: set[str] = field(default_factory=set)

    def __call__(self, requests: Iterable[Request | None]) -> Iterator[Answer]:
        """None asks for the answers that are due. So does a fault that ends the run, before it is raised."""
        tasks = (self._admit(request) if request else None for request in requests)
        # The caller writes one block while the next is labelled.
        with ThreadPoolExecutor(1) as worker:
            started: deque[Future[list[Answer]]] = deque()
            for block, full in _blocks(tasks):
                started.append(worker.submit(self._answer, block))
                while len(started) > full:
                    yield from started.popleft().result()

    def _answer(self, block: list[Task]) -> list[Answer]:
        groups: dict[tuple[Given, Scheme], list[Sentence]] = defaultdict(list)
        for request, scheme in block:
            if not request.error:
                groups[request.given, scheme].append(request.sentence)
        results = {key: iter(self._label(sentences, *key)) for key, sentences in groups.items()}
        return [
            (request, request.sentence if request.error else next(results[request.given, scheme]))
            for request, scheme in block
        ]

    def _label(self, sentences: list[Sentence], given: Given, scheme: Scheme) -> list[Sentence]:
        if given != "text":
            find = given == "tokens" and inference.reads_text(self.model, scheme)  # else they are blank
            return inference.label_tokens(self.model, sentences, scheme, find)
        results = inference.label_texts(self.model, [sentence.text for sentence in sentences], scheme)
        pairs = zip(sentences, results, strict=True)
        return [replace(result, document=own.document, part=own.part) for own, result in pairs]

    def _admit(self, request: Request) -> Task:
        """The request, or its refusal, and its scheme. The wrong model or scheme ends the run."""
        sentence, known = request.sentence, inference.schemes_of(self.model)
        senses = [predicate.sense for predicate in sentence.predicates if predicate.sense]
        names_frames = sentence.scheme == "framenet" or any(map(_looks_like_frame, senses))
        scheme = self.scheme or ("framenet" if names_frames and "framenet" in known else known[0])
        inputs = self.model.signatures[f"{scheme}_tokens"]
        needs_frames = "frames" in inputs and "lexical_units" not in inputs
        example = EXAMPLE.replace("]", ":Commerce_sell]") if needs_frames else EXAMPLE
        how = f'Type tokens with marks, as in --tokens --text "{example}", or name an annotated file'

        to_find = request.given == "text" or (request.given == "tokens" and sentence.tokens)
        if to_find and not inference.reads_text(self.model, scheme):
            raise request.refusal("this model does not read raw text or find predicates", how)
        if scheme == "propbank" and sentence.scheme == "framenet" and senses:
            raise request.refusal("these are FrameNet's targets", "Label them with --scheme framenet")
        try:
            if needs_frames and len(senses) < len(sentence.predicates):
                raise request.refusal("this model does not choose frames, and a target here has none", how)
            for sense in senses if scheme == "framenet" else ():
                self._check_frame(request, sense)
        except RolecallError as error:
            return refused(request.place, error, sentence), scheme
        return request, scheme

    def _check_frame(self, request: Request, sense: str) -> None:
        if sense in self.frames or sense in self._reported:
            return
        if "." in sense:
            raise request.refusal(
                f"{sense[:40]!r} is a roleset, not a frame", "Label it with --scheme propbank"
            )
        if self.frames:  # no refusal, since a corpus may well have frames that training lacked
            self._reported.add(sense)
            close = "".join(
                f" Is it {name}?" for name in difflib.get_close_matches(sense[:100], self.frames, 1)
            )
            log.warning("%s: this model does not know the frame %r.%s", request.place, sense[:40], close)


def _looks_like_frame(sense: str) -> bool:
    return sense[0].isalpha() and "." not in sense


def _blocks(tasks: Iterable[Task | None]) -> Iterator[tuple[list[Task], bool]]:
    """Each with whether it ended for being full, and so can wait for the next to be read."""
    block: list[Task] = []
    size, characters = FIRST_BLOCK, 0
    try:
        for task in tasks:
            if task:
                block.append(task)
                characters += len(task[0].sentence.text)
            if not task or len(block) == size or characters > BLOCK_CHARACTERS:
                yield block, bool(task)
                block, size, characters = [], next_block(size), 0
    except (RolecallError, OSError):
        yield block, False
        raise
    yield block, False
