"""TFRecords of feature tensors, one per sentence: how they are written, and read back as batches."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import tensorflow as tf

from components.annotations import Scheme, Sentence
from components.graph.features import Featurizer, Tensors
from components.tagging import anchor, flatten, to_tags
from components.vocabulary import Vocabulary, column_values
from models.batch import BEGINS, CONTINUES, OUTSIDE, UNMARKED, Batch
from models.limits import CANDIDATES, MAX_WORDS, SPELLING_BYTES

SHUFFLED_RECORDS = 100_000
_PER_PREDICATE = ("starts", "ends", "senses", "candidates", "tags")
# Each bucket is a sixth longer than the last, which bounds the padding.
_BUCKET_ENDS = sorted({round(4 * 1.17**step) for step in range(40)} | {MAX_WORDS + 1})


def encode(
    sentences: Sequence[Sentence], first_number: int, vocabulary: Vocabulary, featurizer: Featurizer
) -> Iterator[bytes]:
    """A `tf.train.Example` for each sentence, which carries its number within the split."""
    columns = {name: _ragged([column_values(s, name) for s in sentences]) for name in vocabulary.columns}
    features = featurizer.sentences(_ragged([sentence.words for sentence in sentences]), columns)
    arrays = {name: tensor.numpy() for name, tensor in features.items()}
    lexical = {scheme: _lexical_features(sentences, scheme, featurizer) for scheme in vocabulary.schemes}
    for row, sentence in enumerate(sentences):
        scheme, length = sentence.scheme, len(sentence.tokens)
        record: Batch = {"numbers": first_number + row, "schemes": sorted(vocabulary.schemes).index(scheme)}
        for name, array in arrays.items():
            size = arrays["piece_counts"][row] if name == "pieces" else length
            record[name] = array[row] if array.ndim == 1 else array[row, :size]
        anchors = [anchor(predicate, scheme) for predicate in sentence.predicates]
        marks = np.full(length, OUTSIDE if sentence.exhaustive else UNMARKED)
        for start, end in anchors if sentence.exhaustive else ():
            marks[start:end] = [BEGINS] + [CONTINUES] * (end - start - 1)
        own = [next(lexical[scheme]) for _ in anchors]
        role_id = vocabulary.schemes[scheme].role_id
        labels: Batch = {
            "marks": marks,
            "starts": [span.start for span in anchors],
            "ends": [span.end for span in anchors],
            "senses": [sense for sense, _ in own],
            "candidates": [candidates for _, candidates in own],
            "tags": [
                to_tags(flatten(predicate, scheme), length, role_id) for predicate in sentence.predicates
            ],
        }
        example = tf.train.Example()
        for name, values in (record | labels).items():
            example.features.feature[name].int64_list.value.extend(np.ravel(values).tolist())
        yield example.SerializeToString(deterministic=True)


def _ragged(rows: Sequence[Sequence[str]]) -> tf.RaggedTensor:
    values = tf.constant([value for row in rows for value in row], tf.string)
    return tf.RaggedTensor.from_row_lengths(values, tf.constant([len(row) for row in rows], tf.int64))


def _lexical_features(
    sentences: Sequence[Sentence], scheme: Scheme, featurizer: Featurizer
) -> Iterator[tuple[int, np.ndarray]]:
    """The sense and candidates of each of the scheme's predicates in turn. Raw text has no lemmas to give."""
    own = [(s, predicate) for s in sentences if s.scheme == scheme for predicate in s.predicates]
    words = _ragged([s.words[slice(*anchor(predicate, s.scheme))] for s, predicate in own])
    senses = featurizer.sense_ids(scheme, tf.constant([predicate.sense for _, predicate in own], tf.string))
    candidates = featurizer.candidates(scheme, words, tf.fill([len(own)], ""))
    return zip(senses.numpy(), candidates.numpy(), strict=True)


def record_files(tensors: Path, split: str) -> list[str]:
    return sorted(map(str, tensors.glob(f"{split}-*.tfrecord")))


def batches(
    tensors: Path,
    split: str,
    schemes: Sequence[str],
    tokens: int,
    seed: int | None = None,
    keep: Callable[[Tensors], tf.Tensor] | None = None,
) -> tf.data.Dataset:
    """Batches of about `tokens` words from sentences of like length; shuffled if there is a `seed`."""
    files = record_files(tensors, split)
    first = tf.train.Example.FromString(next(iter(tf.data.TFRecordDataset(files))).numpy())
    layout = {
        name: tf.io.FixedLenSequenceFeature([], tf.int64, True) for name in sorted(first.features.feature)
    }
    if seed is None:
        records = tf.data.TFRecordDataset(files)
    else:
        order = np.random.default_rng(seed).permutation(files)
        records = tf.data.TFRecordDataset(order).shuffle(
            SHUFFLED_RECORDS, seed, reshuffle_each_iteration=False
        )
    sentences = records.map(lambda record: _shape(tf.io.parse_single_example(record, layout)))
    if keep:
        sentences = sentences.filter(keep)
    sizes = [max(1, round(tokens / (end - 1))) for end in _BUCKET_ENDS] + [1]
    padded = sentences.bucket_by_sequence_length(lambda sentence: sentence["lengths"], _BUCKET_ENDS, sizes)
    options = tf.data.Options()
    # Nothing here needs tuning, and ending an epoch can wait a minute for the tuner's thread to wake.
    options.autotune.enabled = False
    return padded.map(lambda batch: _pack(batch, sorted(schemes))).prefetch(2).with_options(options)


def _shape(flat: Tensors) -> Tensors:
    sentence = {name: tf.cast(values, tf.int32) for name, values in flat.items()}
    for name in {"numbers", "schemes", "lengths", "piece_counts"} & sentence.keys():
        sentence[name] = sentence[name][0]
    widths = {"spelling": SPELLING_BYTES, "candidates": CANDIDATES, "tags": sentence["lengths"]}
    for name in widths.keys() & sentence.keys():
        sentence[name] = tf.reshape(sentence[name], [-1, widths[name]])
    return sentence


def _pack(padded: Tensors, schemes: Sequence[str]) -> Batch:
    """From predicates in a padded row per sentence to one list per scheme."""
    batch: Batch = {name: padded[name] for name in padded.keys() - {"marks", *_PER_PREDICATE}}
    for index, scheme in enumerate(schemes):
        own = (padded["schemes"] == index)[:, None]
        places = tf.where(own & (padded["ends"] > 0))
        batch[scheme] = {name: tf.gather_nd(padded[name], places) for name in _PER_PREDICATE}
        batch[scheme]["sentences"] = tf.cast(places[:, 0], tf.int32)
        batch[scheme]["marks"] = tf.where(own, padded["marks"], UNMARKED)
    return batch
