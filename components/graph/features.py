"""Strings to the ids that a network takes. Transform and every exported model run this same code."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import tensorflow as tf

from components.annotations import Scheme
from components.graph.stems import DERIVATIONS, ENDINGS, IRREGULAR, first_filled, rewritten
from components.graph.word_pieces import WordPieces
from components.lexicon import LEMMA_KEY
from components.vocabulary import Vocabulary
from models.limits import CANDIDATES, SPELLING_BYTES

Tensors = dict[str, tf.Tensor]


def fold(words: tf.Tensor) -> tf.Tensor:
    """The form under which a word is learnt: lower case, straight quotes, every digit 0."""
    words = tf.strings.lower(words, "utf-8")
    for pattern, spelling in (("[‘’]", "'"), ("[“”]|``|''", '"'), ("[0-9]", "0")):
        words = tf.strings.regex_replace(words, pattern, spelling)
    return words


def lookup_table(keys: Sequence[str], values: Sequence[str] | None = None) -> tf.lookup.StaticHashTable:
    """To each key's position, or else 0; or to its value, or else the empty string."""
    found = tf.range(len(keys), dtype=tf.int64) if values is None else tf.constant(values, tf.string)
    pairs = tf.lookup.KeyValueTensorInitializer(tf.constant(keys, tf.string), found)
    return tf.lookup.StaticHashTable(pairs, 0 if values is None else "")


def _ids(table: tf.lookup.StaticHashTable, strings: tf.Tensor) -> tf.Tensor:
    return tf.cast(table.lookup(strings), tf.int32)


class Featurizer(tf.Module):
    """Built from the folder that Transform wrote. Results are padded with zeros, as `models.batch` says."""

    def __init__(self, folder: Path):
        super().__init__()
        vocabulary = Vocabulary.load(folder)
        self.words = lookup_table(vocabulary.words)
        self.vectors = lookup_table(vocabulary.vector_words) if vocabulary.vector_words else None
        self.pieces = WordPieces(folder) if vocabulary.encoder else None
        self.columns = {name: lookup_table(values) for name, values in vocabulary.columns.items()}
        self.irregular = lookup_table(list(IRREGULAR), list(IRREGULAR.values()))
        self.senses = {scheme: lookup_table(own.senses) for scheme, own in vocabulary.schemes.items()}
        self.lexicons = {
            scheme: lookup_table(
                ["", *own.lexicon], ["", *(" ".join(map(str, ids)) for ids in own.lexicon.values())]
            )
            for scheme, own in vocabulary.schemes.items()
        }

    def sentences(self, words: tf.RaggedTensor, columns: Mapping[str, tf.RaggedTensor]) -> Tensors:
        """The features of [S, (words)] strings, and of their syntax columns in the same shape."""
        features = {"lengths": tf.cast(words.row_lengths(), tf.int32)}
        if self.pieces:
            return features | self._pieces(words)
        flat = {"words": _ids(self.words, fold(words.values)), "spelling": _spelling(words.values)}
        for name, table in self.columns.items():
            flat[name] = _ids(table, fold(columns[name].values) if name == "lemmas" else columns[name].values)
        if self.vectors:
            flat["vectors"] = self._vector_rows(words.values)
        if self.vectors and "lemmas" in self.columns:
            flat["lemma_vectors"] = self._vector_rows(columns["lemmas"].values)
        return features | {name: words.with_values(ids).to_tensor() for name, ids in flat.items()}

    def sense_ids(self, scheme: Scheme, senses: tf.Tensor) -> tf.Tensor:
        return _ids(self.senses[scheme], senses)

    def candidates(self, scheme: Scheme, predicates: tf.RaggedTensor, lemmas: tf.Tensor) -> tf.Tensor:
        """[P, CANDIDATES] for the words [P, (words)] of each predicate, and its lemma or "".

        The lemma decides if the lexicon has it, else all the words, else the first, else its stem.
        """
        phrase = tf.strings.reduce_join(predicates, axis=1, separator=" ")
        first = tf.gather(predicates.values, predicates.row_starts())
        phrase, first = tf.unstack(fold(tf.stack([phrase, first])))
        known = tf.stack([LEMMA_KEY + lemmas, phrase, first, self.irregular.lookup(first)], axis=1)
        keys = tf.concat([known, rewritten(first, ENDINGS + DERIVATIONS)], axis=1)
        listed = first_filled(self.lexicons[scheme].lookup(keys))
        return tf.strings.to_number(tf.strings.split(listed), tf.int32).to_tensor(shape=[None, CANDIDATES])

    def stems(self, words: tf.Tensor) -> tf.Tensor:
        """[N] -> [N]: a word that training saw, if undoing an ending gives one, and else the likeliest."""
        words = tf.strings.lower(words, "utf-8")
        stems = rewritten(words, ENDINGS)
        seen = tf.where(self.words.lookup(stems) > 0, stems, "")
        return first_filled(
            tf.concat([self.irregular.lookup(words)[:, None], seen, stems[:, ::-1], words[:, None]], axis=1)
        )

    def _vector_rows(self, words: tf.Tensor) -> tf.Tensor:
        rows = _ids(self.vectors, words)
        for form in (tf.strings.lower(words, "utf-8"), fold(words)):
            rows = tf.where(rows > 0, rows, _ids(self.vectors, form))
        return rows

    def _pieces(self, words: tf.RaggedTensor) -> Tensors:
        assert self.pieces is not None
        by_word = words.with_values(self.pieces(words.values).with_row_splits_dtype(words.row_splits.dtype))
        pieces = by_word.merge_dims(1, 2)
        first = by_word.values.row_starts() - tf.gather(pieces.row_starts(), words.value_rowids())
        return {
            "pieces": pieces.to_tensor(),
            "piece_counts": tf.cast(pieces.row_lengths(), tf.int32),
            "first_pieces": words.with_values(tf.cast(first, tf.int32)).to_tensor(),
        }


def _spelling(words: tf.Tensor) -> tf.Tensor:
    """[N] -> [N, SPELLING_BYTES]: a word's bytes between spaces, without the middle of a long one."""
    spaced, half = " " + words + " ", SPELLING_BYTES // 2
    size = tf.strings.length(spaced)
    tail = tf.maximum(size - half, tf.minimum(size, half))
    kept = tf.strings.substr(spaced, 0, half) + tf.strings.substr(spaced, tail, size - tail)
    return tf.ensure_shape(
        tf.cast(tf.io.decode_raw(kept, tf.uint8, fixed_length=SPELLING_BYTES), tf.int32),
        [None, SPELLING_BYTES],
    )
