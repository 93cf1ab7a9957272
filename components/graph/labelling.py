"""Tokenised sentences to predicates and labelled spans, inside the graph."""

from typing import Any, NamedTuple

import tensorflow as tf

from components.graph.features import Featurizer, Tensors
from components.vocabulary import SchemeVocabulary
from models.batch import BEGINS, CONTINUES
from models.network import Network

CHUNK_WORDS = 1536  # padded words that go through the network at once


class Predicates(NamedTuple):
    """P predicates. Going in, `senses` and `lemmas` may be empty strings."""

    sentences: tf.Tensor
    starts: tf.Tensor
    ends: tf.Tensor
    senses: tf.Tensor
    lemmas: tf.Tensor
    confidences: tf.Tensor


class Spans(NamedTuple):
    """A labelled spans, each with the index of its predicate."""

    predicates: tf.Tensor
    starts: tf.Tensor
    ends: tf.Tensor
    roles: tf.Tensor
    confidences: tf.Tensor


PREDICATE_TYPES = Predicates(tf.int32, tf.int32, tf.int32, tf.string, tf.string, tf.float32)
SPAN_TYPES = Spans(tf.int32, tf.int32, tf.int32, tf.string, tf.float32)


class Labelling:
    """One scheme's way from words to spans. Every signature of that scheme calls it."""

    def __init__(self, network: Network, featurizer: Featurizer, vocabulary: SchemeVocabulary):
        self.encoder = network.encoder
        self.head: Any = network.heads[vocabulary.scheme]
        self.featurizer = featurizer
        self.vocabulary = vocabulary

    def __call__(
        self, words: tf.RaggedTensor, columns: dict[str, tf.RaggedTensor], given: Predicates, find: tf.Tensor
    ) -> tuple[Predicates, Spans]:
        """Label the `given` predicates, and those found in the sentences that `find` [S] marks.

        Sentences go through the network longest first, in chunks of like length, so that neither time
        nor memory depends on how a client happened to batch them. Results are in sentence order.
        """
        lengths = tf.cast(words.row_lengths(), tf.int32)
        order = tf.argsort(lengths, direction="DESCENDING", stable=True)
        ranks = tf.gather(tf.math.invert_permutation(order), given.sentences)
        lengths = tf.gather(lengths, order)

        def label_chunk(
            first: tf.Tensor, count: tf.Tensor, stores: list[tf.TensorArray]
        ) -> tuple[object, ...]:
            longest = lengths[first]
            window = lengths[first : first + tf.maximum(CHUNK_WORDS // longest, 1)]
            last = first + tf.math.count_nonzero(window > tf.maximum(longest * 3 // 4 - 4, 0), dtype=tf.int32)
            rows = order[first:last]
            own = given._replace(sentences=ranks - first)
            own = Predicates(*(values[(ranks >= first) & (ranks < last)] for values in own))
            chunk_columns = {name: tf.gather(values, rows) for name, values in columns.items()}
            predicates, spans = self._label(tf.gather(words, rows), chunk_columns, own, tf.gather(find, rows))
            predicates = predicates._replace(sentences=tf.gather(rows, predicates.sentences))
            spans = spans._replace(predicates=spans.predicates + count)
            results = zip(stores, (*predicates, *spans), strict=True)
            return (
                last,
                count + tf.size(predicates.starts),
                [s.write(s.size(), values) for s, values in results],
            )

        stores = [
            tf.TensorArray(kind, 0, dynamic_size=True, infer_shape=False, element_shape=[None]).write(
                0, _none(kind)
            )
            for kind in (*PREDICATE_TYPES, *SPAN_TYPES)
        ]
        filled = tf.math.count_nonzero(lengths, dtype=tf.int32)
        *_, stores = tf.while_loop(
            lambda first, *_: first < filled, label_chunk, (0, 0, stores), parallel_iterations=2
        )
        results = [store.concat() for store in stores]
        predicates, spans = (
            Predicates(*results[: len(PREDICATE_TYPES)]),
            Spans(*results[len(PREDICATE_TYPES) :]),
        )
        by_sentence = tf.argsort(predicates.sentences, stable=True)
        spans = spans._replace(
            predicates=tf.gather(tf.math.invert_permutation(by_sentence), spans.predicates)
        )
        by_predicate = tf.argsort(spans.predicates, stable=True)
        return (
            Predicates(*(tf.gather(values, by_sentence) for values in predicates)),
            Spans(*(tf.gather(values, by_predicate) for values in spans)),
        )

    def _label(
        self,
        words: tf.RaggedTensor,
        columns: dict[str, tf.RaggedTensor],
        predicates: Predicates,
        find: tf.Tensor,
    ) -> tuple[Predicates, Spans]:
        features = self.featurizer.sentences(words, columns)
        encoded, lengths = self.encoder(features), features["lengths"]
        if self.head.finder:
            found = self._find(encoded, lengths, find)
            predicates = Predicates(*(tf.concat(pair, 0) for pair in zip(predicates, found, strict=True)))
            predicates = self._choose_senses(encoded, words, predicates)
        senses = self.featurizer.sense_ids(self.vocabulary.scheme, predicates.senses)
        tags, confidences = self.head(encoded, lengths, _places(predicates) | {"senses": senses})
        places, ends = _runs(tags % 2 == 1, (tags > 0) & (tags % 2 == 0))
        roles = tf.gather(tf.constant(self.vocabulary.roles), (tf.gather_nd(tags, places) + 1) // 2)
        return predicates, Spans(places[:, 0], places[:, 2], ends, roles, tf.gather_nd(confidences, places))

    def _find(self, encoded: tf.Tensor, lengths: tf.Tensor, find: tf.Tensor) -> Predicates:
        marks, confidences = self.head.finder(encoded)
        real = tf.sequence_mask(lengths, tf.shape(marks)[1]) & find[:, None]
        places, ends = _runs(real & (marks == BEGINS), real & (marks == CONTINUES))
        blank = tf.fill(tf.shape(ends), "")
        return Predicates(places[:, 0], places[:, 1], ends, blank, blank, tf.gather_nd(confidences, places))

    def _choose_senses(
        self, encoded: tf.Tensor, words: tf.RaggedTensor, predicates: Predicates
    ) -> Predicates:
        offsets = tf.gather(tf.cast(words.row_starts(), tf.int32), predicates.sentences)
        own_words = tf.gather(
            words.values, tf.ragged.range(offsets + predicates.starts, offsets + predicates.ends)
        )
        candidates = self.featurizer.candidates(self.vocabulary.scheme, own_words, predicates.lemmas)
        ids, confidences = self.head.finder.choose(encoded, _places(predicates) | {"candidates": candidates})
        senses = tf.gather(tf.constant(self.vocabulary.senses), ids)
        if self.vocabulary.scheme == "propbank":
            # Any frame may suit a new word, but another word's roleset is certainly wrong.
            unseen = candidates[:, 0] == 0
            guesses = self.featurizer.stems(tf.gather(words.values, offsets + predicates.starts)) + ".01"
            senses = tf.where(unseen, guesses if len(self.vocabulary.senses) > 1 else "", senses)
            confidences = tf.where(unseen, 0.5, confidences)
        chosen = predicates.senses == ""
        return predicates._replace(
            senses=tf.where(chosen, senses, predicates.senses),
            confidences=predicates.confidences * tf.where(chosen, confidences, 1.0),
        )


def no_predicates() -> Predicates:
    return Predicates(*map(_none, PREDICATE_TYPES))


def _none(kind: tf.DType) -> tf.Tensor:
    return tf.zeros([0], kind)


def _places(predicates: Predicates) -> Tensors:
    return {"sentences": predicates.sentences, "starts": predicates.starts, "ends": predicates.ends}


def _runs(begins: tf.Tensor, continues: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The coordinates of each beginning, and where its run along the last axis ends."""
    places = tf.cast(tf.where(begins), tf.int32)
    # No run goes on into the next row, because no row's first place counts as continuing.
    stops = ~continues | (tf.range(tf.shape(begins)[-1]) == 0)
    flat_stops = tf.concat([tf.cast(tf.where(tf.reshape(stops, [-1]))[:, 0], tf.int32), [tf.size(stops)]], 0)
    flat_begins = tf.cast(tf.where(tf.reshape(begins, [-1]))[:, 0], tf.int32)
    flat_ends = tf.gather(flat_stops, tf.searchsorted(flat_stops, flat_begins, side="right"))
    return places, places[:, -1] + flat_ends - flat_begins
