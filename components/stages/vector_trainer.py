"""VectorTrainer: word2vec vectors from the training sentences and any unlabelled text."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from components.errors import RolecallError, import_extra
from components.examples import read_shard, shards
from components.settings import VectorSettings
from components.unlabelled import read_unlabelled
from components.word_vectors import PRETRAINED_FILE

WINDOW = 2  # words on each side; narrow windows group words by syntax, and wide ones by topic
MIN_COUNT = 2


def run(output: Path, examples: Path, text: Path | None, vectors: VectorSettings) -> None:
    corpus = _Corpus(examples, text)
    # With more than one worker, the order of updates and so the result would differ from run to run.
    model = import_extra("gensim.models", "vectors").Word2Vec(
        vector_size=vectors.size, window=WINDOW, min_count=MIN_COUNT, workers=1
    )
    model.build_vocab(corpus)
    if not len(model.wv):
        raise RolecallError("No word occurs twice, so there are no vectors to train. Add data.unlabelled.")
    model.train(corpus, total_examples=model.corpus_count, epochs=vectors.passes)
    model.wv.save_word2vec_format(str(output / PRETRAINED_FILE), binary=True)


@dataclass(frozen=True)
class _Corpus:
    """Lower-case words, read from the disk anew for each epoch."""

    examples: Path
    text: Path | None

    def __iter__(self) -> Iterator[list[str]]:
        own = (sentence.words for shard in shards(self.examples, "train") for sentence in read_shard(shard))
        for words in chain(read_unlabelled(self.text) if self.text else (), own):
            yield " ".join(words).lower().split()
