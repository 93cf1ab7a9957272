"""Transform: vocabularies from the train split alone, then TFRecords of feature tensors for train and dev."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

import apache_beam
import numpy as np
import tensorflow as tf

from components import beam, records
from components.annotations import Frames, Scheme
from components.encoders import save_word_pieces
from components.examples import read_frames, read_shard, shards
from components.graph.features import Featurizer, fold
from components.graph.word_pieces import PieceVocabulary
from components.lexicon import build_lexicon
from components.model_card import EXTRAS
from components.settings import FeatureSettings
from components.tagging import anchor, flatten
from components.vocabulary import UNKNOWN, SchemeVocabulary, Vocabulary, column_values, role_key
from components.word_vectors import PRETRAINED_FILE, VECTORS_FILE, read_vectors

MAX_COLUMN_VALUES = 200  # these columns are one-hot, and parse bits have thousands of rare values
Tables = Mapping[str, Counter[beam.Key]]


def run(
    output: Path,
    examples: Path,
    features: FeatureSettings,
    beam_options: Sequence[str],
    word_vectors: Path | None = None,
    taught: Path | None = None,
) -> None:
    """A teacher's sentences are numbered after the gold ones. They add words, but no labels."""
    # Each further process would load TensorFlow, which takes more memory than all the work does.
    beam_options = ["--direct_num_workers=1", *beam_options]
    if word_vectors:
        features = features.model_copy(update={"vectors": word_vectors / PRETRAINED_FILE})
    more = shards(taught, "train") if taught else []
    counted = shards(examples, "train") + ([] if features.encoder else more)  # an encoder has its own pieces
    tables: Tables = defaultdict(Counter)
    counter = partial(_count, columns=features.syntax, taught=more)
    for (table, *key), number in beam.count(counted, counter, beam_options, output).items():
        tables[table][tuple(key)] = number
    vocabulary = _vocabulary(tables, read_frames(examples), features, output)
    if features.start_from:
        vocabulary = Vocabulary.load(features.start_from / EXTRAS).extended(vocabulary)
    vocabulary.save(output)
    if features.start_from and vocabulary.encoder:
        PieceVocabulary.load(features.start_from / EXTRAS).save(output)
    elif features.encoder:
        save_word_pieces(features.encoder, output)

    work = []
    for split in ("train", "dev"):
        first_number = 0
        for shard in shards(examples, split) + (more if split == "train" else []):
            work.append((shard, first_number))
            first_number += shard.read_bytes().count(b"\n")
    with beam.running(beam_options) as pipeline:
        _ = beam.spread(pipeline, "Shards", work) | "Write records" >> apache_beam.ParDo(
            _WriteRecords(output)
        )


class _WriteRecords(apache_beam.DoFn):
    """A record file for each shard, so that the result is the same on any number of workers."""

    def __init__(self, folder: Path):
        super().__init__()
        self.folder = folder

    def setup(self) -> None:
        self.vocabulary = Vocabulary.load(self.folder)
        self.featurizer = Featurizer(self.folder)

    def process(self, work: tuple[Path, int]) -> None:
        shard, first_number = work
        with tf.io.TFRecordWriter(str(self.folder / f"{shard.stem}.tfrecord")) as writer:
            for record in records.encode(
                list(read_shard(shard)), first_number, self.vocabulary, self.featurizer
            ):
                writer.write(record)


def _count(shard: Path, columns: Sequence[str], taught: Sequence[Path]) -> Counter[beam.Key]:
    counts: Counter[beam.Key] = Counter()
    for sentence in read_shard(shard):
        scheme, words = sentence.scheme, sentence.words
        counts.update(("words", word) for word in words)
        for column in columns:
            counts.update((column, value) for value in column_values(sentence, column) if value)
        for predicate in () if shard in taught else sentence.predicates:
            form = " ".join(words[slice(*anchor(predicate, scheme))])
            counts[f"{scheme} uses", form, predicate.lemma, predicate.sense] += 1
            for role, span, _ in flatten(predicate, scheme):
                counts[f"{scheme} roles", predicate.sense if scheme == "framenet" else "", role] += (
                    span.end - span.start
                )
    return counts


def _vocabulary(tables: Tables, frames: Frames, features: FeatureSettings, output: Path) -> Vocabulary:
    vector_words: list[str] = []
    width = 0
    if features.vectors:
        wanted = {
            form
            for table in ("words", "lemmas")
            for (word,) in tables[table]
            for form in (word, word.lower())
        }
        vector_words, table = read_vectors(features.vectors, features.max_vectors, wanted)
        vector_words, width = [UNKNOWN, *vector_words], table.shape[1]
        np.save(output / VECTORS_FILE, np.pad(table, [(1, 0), (0, 0)]))
    columns: dict[str, list[str]] = {
        column: _listed(_folded(tables[column]), features.min_word_count)
        if column == "lemmas"
        else _listed(tables[column], 1)[:MAX_COLUMN_VALUES]
        for column in features.syntax
        if tables[column]
    }
    schemes: Iterable[Scheme] = ("framenet", "propbank")
    return Vocabulary(
        words=_listed(_folded(tables["words"]), features.min_word_count),
        schemes={
            scheme: _scheme_vocabulary(scheme, tables, frames if scheme == "framenet" else {})
            for scheme in schemes
            if tables[f"{scheme} uses"]
        },
        vector_words=vector_words,
        vector_width=width,
        columns=columns,
        encoder=features.encoder,
    )


def _scheme_vocabulary(scheme: Scheme, tables: Tables, frames: Frames) -> SchemeVocabulary:
    words_with: Counter[str] = Counter({role: 0 for frame in frames.values() for role in frame.elements})
    spelling = {role: role for role in words_with}
    elements = {name: dict.fromkeys(frame.elements, 0) for name, frame in frames.items()}
    for (frame, role), number in tables[f"{scheme} roles"].most_common():
        words_with[spelling.setdefault(role_key(role, scheme), role)] += number
        elements.setdefault(frame, {})[role] = number
    roles = [UNKNOWN, *sorted(words_with)]
    uses = {
        (form, lemma, sense): n
        for (form, lemma, sense), n in _folded(tables[f"{scheme} uses"]).items()
        if sense
    }
    senses = [UNKNOWN, *sorted({sense for _, _, sense in uses} | frames.keys())]
    ids = {role: index for index, role in enumerate(roles)}
    # Commonest first, so that a slot of the CRF means about the same in every frame.
    frame_roles = [
        [ids[role] for role, _ in Counter(elements.get(sense, {})).most_common()] for sense in senses
    ]
    return SchemeVocabulary(
        scheme=scheme,
        roles=roles,
        role_counts=[words_with[role] for role in roles],
        senses=senses,
        frame_roles=frame_roles if scheme == "framenet" else [],
        lexicon=build_lexicon(uses, frames, senses),
    )


def _folded(counts: Counter[beam.Key]) -> Counter[beam.Key]:
    """The counts with each key's first part folded as the graph folds words."""
    folded: Counter[beam.Key] = Counter()
    forms = fold(tf.constant([key[0] for key in counts], tf.string)).numpy()
    for form, (key, number) in zip(forms, counts.items(), strict=True):
        folded[(form.decode(), *key[1:])] += number
    return folded


def _listed(counts: Counter[beam.Key], at_least: int) -> list[str]:
    return [UNKNOWN, *(value for (value,), number in counts.most_common() if number >= at_least and value)]
