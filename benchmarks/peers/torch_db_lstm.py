"""A network of `db-lstm`'s shape in PyTorch, for cuDNN. It is spared the predicate and sense losses."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from benchmarks.peers.buckets import padded
from benchmarks.peers.lstm_inputs import Rows, Words, training_rate
from benchmarks.peers.torch_lstm import PRECISIONS, CRFTagger, Stack
from benchmarks.results import Reading
from components.annotations import Sentence
from components.vocabulary import Vocabulary
from models.limits import SPELLING_BYTES
from models.spec import NetworkSpec

LETTER_SIZE, REACH = 24, 24


class TorchDbLstm(CRFTagger):
    def __init__(self, spec: NetworkSpec, words: Words, bf16: bool):
        super().__init__(units := spec.units, 2 * len(words.roles) - 1, bf16)
        spellings = [list(word.encode()[:SPELLING_BYTES]) for word in words.words]
        self.spellings = nn.Buffer(torch.from_numpy(padded(spellings, (len(spellings), SPELLING_BYTES))))
        self.words = nn.Embedding(len(words.words), spec.word_size)
        self.letters, self.spelling = (
            nn.Embedding(256, LETTER_SIZE),
            nn.Conv1d(LETTER_SIZE, spec.spelling_size, 4),
        )
        self.narrow = nn.Sequential(
            nn.Dropout(spec.input_dropout), nn.Linear(spec.word_size + spec.spelling_size, units)
        )
        self.context, self.tagger = (
            Stack(units, layers, units, spec.skip, spec.dropout)
            for layers in (spec.sentence_layers, spec.layers)
        )
        self.from_word, self.from_predicate = nn.Linear(units, units), nn.Linear(units, units)
        self.from_place = nn.Embedding(2 * REACH + 1, units)

    def forward(self, rows: Rows) -> Tensor:
        # As in ours, the lower layers run once for a sentence, whose rows are neighbours.
        joined = torch.cat([rows.words, rows.lengths[:, None]], 1)
        sentences, owners = joined.unique_consecutive(return_inverse=True, dim=0)
        words, lengths = sentences[:, :-1], sentences[:, -1]
        spelled = self.spelling(self.letters(self.spellings[words.flatten()]).mT).amax(2).tanh()
        vectors = torch.cat([self.words(words), spelled.unflatten(0, words.shape)], 2)
        encoded = self.context(self.narrow(vectors), lengths)
        distances = torch.arange(words.shape[1], device=words.device) - rows.heads[:, None]
        x = self.from_word(encoded)[owners] + self.from_predicate(encoded[owners, rows.heads])[:, None]
        return self.tagger(x + self.from_place(distances.clamp(-REACH, REACH) + REACH), rows.lengths)


def gpu_name() -> str | None:
    return torch.cuda.get_device_name() if torch.cuda.is_available() else None


def training(
    spec: NetworkSpec, tensors: Path, sentences: Sequence[Sentence], tokens: int, device: str = "cuda"
) -> list[Reading]:
    vocabulary = Vocabulary.load(tensors)
    words = Words(vocabulary.words, vocabulary.schemes["propbank"].roles)
    steps = {name: TorchDbLstm(spec, words, bf16).to(device).stepper() for name, bf16 in PRECISIONS.items()}
    return [training_rate(f"PyTorch, {name}", step, words, sentences, tokens) for name, step in steps.items()]
