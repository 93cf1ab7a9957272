"""Labelling through `Labeler`, and through the bare SavedModel under it."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.accuracy import f1
from benchmarks.results import Reading
from benchmarks.timing import fastest
from components.annotations import Sentence
from components.inference import REQUEST_SIZE, text_inputs
from components.saved_model import LocalModel
from pipeline.labeler import Labeler


def from_text(model: Path, gold: Sequence[Sentence], texts: Sequence[str]) -> Reading:
    """Sentences a second."""
    labeler = Labeler.load(model, "propbank")
    labeler(texts[0])
    seconds, parses = fastest(lambda: labeler.label_texts(texts))
    given = [parse.sentence for parse in labeler.label_sentences(gold)]
    accuracy = f"{f1(gold, given)}, {f1(gold, [parse.sentence for parse in parses], from_text=True)}"
    return Reading(name="", value=len(texts) / seconds, accuracy=accuracy)


def from_tokens(model: Path, gold: Sequence[Sentence]) -> Reading:
    """Sentences a second, given their words and predicates."""
    labeler = Labeler.load(model, "propbank")
    list(labeler.label_sentences(gold[:2]))
    seconds, predicted = fastest(lambda: [parse.sentence for parse in labeler.label_sentences(gold)])
    return Reading(name="", value=len(gold) / seconds, accuracy=f1(gold, predicted))


def latency(model: Path, texts: Sequence[str]) -> Reading:
    """The median milliseconds of one text alone."""
    labeler = Labeler.load(model, "propbank")
    labeler(texts[0])
    seconds = [fastest(partial(lambda text: labeler(text).predicates, text))[0] for text in texts]
    return Reading(name="", value=1000 * median(seconds))


def streaming(model: Path, texts: Sequence[str]) -> tuple[float, float]:
    """The seconds to load and answer once, after the imports; then sentences a second."""
    started = time.perf_counter()
    labeler = Labeler.load(model, "propbank")
    labeler(texts[0])
    start_up = time.perf_counter() - started
    seconds, _ = fastest(lambda: sum(len(parse.predicates) for parse in labeler(texts)), passes=1)
    return start_up, len(texts) / seconds


def bare(model: Path, texts: Sequence[str]) -> float:
    """Sentences a second from arrays to arrays, in the precision and on the lanes that `Labeler` uses."""
    loaded, texts = LocalModel.load(model), sorted(texts, key=len, reverse=True)
    batches = [text_inputs(texts[n : n + REQUEST_SIZE]) for n in range(0, len(texts), REQUEST_SIZE)]
    signature = partial(loaded, "propbank_text")
    signature(text_inputs(texts[-1:]))
    with ThreadPoolExecutor(loaded.lanes) as lanes:
        return len(texts) / fastest(lambda: list(lanes.map(signature, batches)), passes=1)[0]
