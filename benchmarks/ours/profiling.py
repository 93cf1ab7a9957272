"""The machine's matrix-product peak, the useful work of a model, and where its time goes."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tensorflow as tf
from tensorflow.tsl.profiler.protobuf import xplane_pb2

from benchmarks.flops import useful_flops
from benchmarks.machine import worth_timing
from benchmarks.timing import fastest
from components.adaptation import SHAPE_FILE
from components.graph.word_pieces import WordPieces
from components.model_card import EXTRAS
from pipeline.labeler import Labeler

PRECISIONS = {"fp32": tf.float32, "bf16": tf.bfloat16}
# These only wait for the ops inside them.
CALLS = re.compile("While$|If$|PartitionedCall$|__inference")


def peaks(size: int) -> dict[str, float]:
    """GFLOP/s of a square matrix product, by precision."""
    squares = {
        name: tf.random.normal((size, size), dtype=kind) for name, kind in worth_timing(PRECISIONS).items()
    }
    return {name: 2e-9 * size**3 / fastest(partial(tf.matmul, x, x), 12)[0] for name, x in squares.items()}


def profile(model: Path, texts: Sequence[str]) -> tuple[float, Counter[str]]:
    """Useful GFLOP/s through `Labeler`, and the time of each op type. The profiler omits the tiniest ops."""
    labeler = Labeler.load(model, "propbank")
    labeler(texts[0])
    seconds, parses = fastest(lambda: labeler.label_texts(texts))
    words = tf.ragged.constant([parse.sentence.words for parse in parses], tf.string)
    pieces = tf.reduce_sum(words.with_values(WordPieces(model / EXTRAS)(words.values).row_lengths()), 1)
    shape = json.loads((model / EXTRAS / SHAPE_FILE).read_bytes())
    flops = sum(
        useful_flops(shape, count + 2, len(parse.sentence.tokens), len(parse.predicates))
        for parse, count in zip(parses, pieces.numpy().tolist(), strict=True)
    )
    return 1e-9 * flops / seconds, _op_times(lambda: labeler.label_texts(texts))


def _op_times(work: Callable[[], Any]) -> Counter[str]:
    with TemporaryDirectory() as folder:
        with tf.profiler.experimental.Profile(folder):
            work()
        trace = xplane_pb2.XSpace.FromString(next(Path(folder).rglob("*.xplane.pb")).read_bytes())
    times: Counter[str] = Counter()
    for plane in trace.planes:
        # An op's event is named `scope/node:Type`, and the runtime's own `Class::Method`.
        names = {key: own.name for key, own in plane.event_metadata.items() if own.name.count(":") == 1}
        for event in (event for line in plane.lines for event in line.events if event.metadata_id in names):
            times[names[event.metadata_id].partition(":")[2]] += event.duration_ps
    return Counter({kind: time for kind, time in times.items() if not CALLS.search(kind)})
