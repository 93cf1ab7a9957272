"""Words into a pretrained encoder's piece ids, in ops that a stock TF Serving runs."""

import dataclasses
import json
from pathlib import Path
from typing import Literal, Self

import numpy as np
import tensorflow as tf
import tensorflow_text as tf_text

from components.errors import bad_input

MAX_PIECES = 8
# Later characters all but never reach the first MAX_PIECES, and they would make byte pairs quadratic.
MAX_CHARACTERS = 100

# Encoders saw brackets and straight quotes, where treebanks and typesetters write these.
SPELLINGS = (
    ("(?i)-LRB-", "("),
    ("(?i)-RRB-", ")"),
    ("(?i)-LSB-", "["),
    ("(?i)-RSB-", "]"),
    ("(?i)-LCB-", "{"),
    ("(?i)-RCB-", "}"),
    (r"\\([/*])|^/([.?])$", r"\1\2"),
    ("``|''|[“”„‟]", '"'),
    ("[`´‘’‚‛ʼ]", "'"),
    (r"[\s\v\x{85}\pZ]+", " "),
    (r"[\pC\x{FFFD}]|^ | $", ""),
)
# BERT makes a word of each of these: punctuation, ASCII symbols and ideographs.
BERT_SINGLES = (
    r"[\pP[:punct:]\x{3400}-\x{4DBF}\x{4E00}-\x{9FFF}\x{F900}-\x{FAFF}"
    r"\x{20000}-\x{2A6DF}\x{2A700}-\x{2CEAF}\x{2F800}-\x{2FA1F}]"
)
# RoBERTa merges bytes only within one of these.
BYTE_PAIR_CHUNK = r"'(?:[stmd]|re|ve|ll)| ?(?:\pL+|\pN+|[^ \pL\pN]+)"


@dataclasses.dataclass(frozen=True)
class PieceVocabulary:
    """All that splitting words needs to know of an encoder; one JSON file on disk."""

    kind: Literal["word-piece", "byte-pair", "sentence-piece"]
    start_id: int
    end_id: int
    pad_id: int
    unknown_id: int
    mask_id: int
    uncased: bool = False
    pieces: tuple[str, ...] = ()  # in order of their ids
    merges: tuple[str, ...] = ()  # "left right", the first to apply first
    model: str = ""  # SentencePiece's own file, in hexadecimal

    FILE = "word_pieces.json"

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / self.FILE).write_text(json.dumps(vars(self)), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / cls.FILE
        try:
            return cls(**json.loads(path.read_bytes()))
        except (OSError, TypeError, ValueError) as error:
            problem = f"cannot read the encoder's word pieces ({error})"
            raise bad_input(path, None, problem, "Run the stage that wrote this folder again") from error


class WordPieces(tf.Module):
    """Splits each word alone, so that pieces map back to words. A SavedModel needs no file of `folder`."""

    def __init__(self, folder: Path | str) -> None:
        super().__init__()
        vocabulary = PieceVocabulary.load(Path(folder))
        self.start_id = vocabulary.start_id
        self.end_id = vocabulary.end_id
        self.pad_id = vocabulary.pad_id
        self.unknown_id = vocabulary.unknown_id
        self.mask_id = vocabulary.mask_id
        self._split = _SPLITTERS[vocabulary.kind](vocabulary)

    def __call__(self, words: tf.Tensor) -> tf.RaggedTensor:
        """[N] strings -> [N, (1 to MAX_PIECES)] int32, without the start and end pieces."""
        words = tf.strings.unicode_transcode(words, "UTF-8", "UTF-8")
        words, order = tf.unique(words)
        words = tf.strings.substr(words, 0, MAX_CHARACTERS, unit="UTF8_CHAR")
        for pattern, spelling in SPELLINGS:
            words = tf.strings.regex_replace(words, pattern, spelling)
        pieces = tf.cast(self._split(words), tf.int32)
        padded = pieces.to_tensor(self.unknown_id, shape=[None, MAX_PIECES])
        lengths = tf.clip_by_value(pieces.row_lengths(), 1, MAX_PIECES)
        return tf.RaggedTensor.from_tensor(tf.gather(padded, order), tf.gather(lengths, order))


class _WordPiece(tf.Module):
    """BERT: the longest known piece first."""

    def __init__(self, vocabulary: PieceVocabulary) -> None:
        super().__init__()
        self._uncased = vocabulary.uncased
        self._tokenizer = tf_text.FastWordpieceTokenizer(
            list(vocabulary.pieces),
            max_bytes_per_word=4 * MAX_CHARACTERS,
            unknown_token=vocabulary.pieces[vocabulary.unknown_id],
            no_pretokenization=True,
        )

    def __call__(self, words: tf.Tensor) -> tf.RaggedTensor:
        if self._uncased:
            words = tf_text.normalize_utf8(tf.strings.lower(words, "utf-8"), "NFD")
            words = tf.strings.regex_replace(words, r"\p{Mn}", "")
        chunks = tf.strings.split(tf.strings.regex_replace(words, BERT_SINGLES, r" \0 "))
        return chunks.with_values(self._tokenizer.tokenize(chunks.values)).merge_dims(1, 2)


class _BytePair(tf.Module):
    """RoBERTa: bytes merge in order of rank. keras-hub's layer has a cache that grows with every new word."""

    def __init__(self, vocabulary: PieceVocabulary) -> None:
        super().__init__()
        ids = {piece: index for index, piece in enumerate(vocabulary.pieces)}
        # The vocabulary writes a visible byte as its Latin-1 character, and the others as U+0100 onwards.
        hidden = [byte for byte in range(256) if byte == ord(" ") or not chr(byte).isprintable()]
        letters = [chr(256 + hidden.index(byte) if byte in hidden else byte) for byte in range(256)]
        self._bytes = tf.constant([ids.get(letter, vocabulary.unknown_id) for letter in letters], tf.int64)
        self._size = len(ids)
        pairs = [merge.split(" ") for merge in vocabulary.merges]
        # One key beyond all pairs keeps every search inside the table.
        keys = np.array([ids[left] * self._size + ids[right] for left, right in pairs] + [self._size**2])
        self._keys = tf.constant(np.sort(keys), tf.int64)
        self._ranks = tf.constant(np.argsort(keys, kind="stable"), tf.int64)
        self._merged = tf.constant([ids[left + right] for left, right in pairs] + [0], tf.int64)

    def __call__(self, words: tf.Tensor) -> tf.RaggedTensor:
        words = tf.where(words == "", words, " " + words)
        chunks = tf_text.regex_split(words, BYTE_PAIR_CHUNK, BYTE_PAIR_CHUNK)
        raw = tf.io.decode_raw(tf.strings.reduce_join(chunks.values), tf.uint8)
        lengths = tf.strings.length(chunks.values)
        count = tf.size(lengths)
        _, ids, owners = tf.while_loop(
            lambda changed, *_: changed,
            lambda _, ids, owners: self._merge(ids, owners, count),
            (True, tf.gather(self._bytes, tf.cast(raw, tf.int32)), tf.repeat(tf.range(count), lengths)),
            shape_invariants=(tf.TensorShape([]), tf.TensorShape([None]), tf.TensorShape([None])),
        )
        rows = tf.gather(chunks.value_rowids(), owners)
        return tf.RaggedTensor.from_value_rowids(ids, rows, chunks.nrows(), validate=False)

    def _merge(self, ids: tf.Tensor, owners: tf.Tensor, count: tf.Tensor) -> tuple[tf.Tensor, ...]:
        """Merges the best pair of each of `count` chunks; `owners` gives each piece's chunk."""
        keys = ids * self._size + tf.roll(ids, -1, 0)
        found = tf.searchsorted(self._keys, keys)
        ranks = tf.gather(self._ranks, found)
        known = (tf.gather(self._keys, found) == keys) & (owners == tf.concat([owners, [-1]], 0)[1:])
        size = tf.size(ids, tf.int64)
        priority = tf.where(known, ranks * size + tf.range(size), tf.int64.max)  # ties go to the left
        best = known & (priority == tf.gather(tf.math.unsorted_segment_min(priority, owners, count), owners))
        kept = ~tf.roll(best, 1, 0)
        return tf.reduce_any(best), tf.where(best, tf.gather(self._merged, ranks), ids)[kept], owners[kept]


class _SentencePiece(tf.Module):
    """XLM-R: SentencePiece's ids, which the encoder counts from one higher."""

    def __init__(self, vocabulary: PieceVocabulary) -> None:
        super().__init__()
        self._unknown_id = vocabulary.unknown_id
        self._tokenizer = tf_text.SentencepieceTokenizer(bytes.fromhex(vocabulary.model))

    def __call__(self, words: tf.Tensor) -> tf.RaggedTensor:
        ids = self._tokenizer.tokenize(words)
        return ids.with_values(tf.where(ids.values == 0, self._unknown_id, ids.values + 1))


_SPLITTERS: dict[str, type[tf.Module]] = {
    "word-piece": _WordPiece,
    "byte-pair": _BytePair,
    "sentence-piece": _SentencePiece,
}
