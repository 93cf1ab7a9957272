"""BERT-base once per predicate in PyTorch, with a linear output layer. Segment 1 marks the predicate."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, Self

import torch
import transformers
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor

from benchmarks.accuracy import f1
from benchmarks.machine import worth_timing
from benchmarks.peers import torch_crf
from benchmarks.peers.buckets import buckets, padded
from benchmarks.peers.cases import Case, bio_penalties, cases_of, labelled
from benchmarks.results import Reading
from benchmarks.timing import fastest
from components.annotations import Sentence
from components.processor import cores

ENCODER = "google-bert/bert-base-cased"
BATCH_PIECES = 1024
PRECISIONS = {"fp32": torch.float32, "bf16": torch.bfloat16}


class BertTagger(torch.nn.Module):
    def __init__(self, roles: Sequence[str]):
        super().__init__()
        torch.set_num_threads(cores())
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self.roles = roles
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(ENCODER)
        self.encoder = transformers.BertModel.from_pretrained(ENCODER, add_pooling_layer=False)
        self.drop = torch.nn.Dropout(0.1)
        self.output = torch.nn.Linear(self.encoder.config.hidden_size, 2 * len(roles) - 1)

    @classmethod
    def load(cls, checkpoint: Path) -> Self:
        with safe_open(checkpoint, "pt") as file:
            tagger = cls(json.loads(file.metadata()["roles"]))
        tagger.load_state_dict(load_file(checkpoint))
        return tagger

    def forward(self, pieces: Tensor, real: Tensor, marks: Tensor, firsts: Tensor) -> Tensor:
        """Scores [P, T, K], from each word's first piece."""
        vectors = self.encoder(pieces, attention_mask=real, token_type_ids=marks).last_hidden_state
        return self.output(self.drop(vectors.take_along_dim(firsts[:, :, None], 1))).float()

    def batches(self, sentences: Sequence[Sentence]) -> Iterator[tuple[list[Case], list[Tensor]]]:
        """Each sentence is split into pieces once, however many predicates it has."""
        if not (cases := cases_of(sentences)):
            return
        words = [list(sentence.words) if sentence.predicates else [] for sentence in sentences]
        split = self.tokenizer(words, is_split_into_words=True, truncation=True).encodings
        pieces, owners = [own.ids for own in split], [own.word_ids for own in split]
        firsts = [_first_pieces(own, len(row)) for own, row in zip(owners, words, strict=True)]
        for batch in buckets([len(pieces[case.sentence]) for case in cases], BATCH_PIECES):
            own = [cases[index] for index in batch]
            columns = (
                [pieces[case.sentence] for case in own],
                [[1] * len(pieces[case.sentence]) for case in own],
                [[word == case.head for word in owners[case.sentence]] for case in own],
                [firsts[case.sentence] for case in own],
            )
            yield own, [torch.from_numpy(padded(rows)).to(self.encoder.device) for rows in columns]

    def label(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        transitions, first = map(torch.from_numpy, bio_penalties(self.output.out_features))
        paths: dict[Case, list[int]] = {}
        with torch.inference_mode():
            for cases, inputs in self.batches(sentences):
                scores, lengths = self(*inputs).cpu(), torch.tensor([case.length for case in cases])
                scores[:, 0] += first
                paths.update(zip(cases, torch_crf.best_paths(scores, lengths, transitions), strict=True))
        return labelled(sentences, paths, self.roles)


def _first_pieces(owners: Sequence[int | None], words: int) -> list[int]:
    """A word that the tokenizer drops reads the start piece."""
    places = {word: place for place, word in reversed(list(enumerate(owners)))}
    return [places.get(word, 0) for word in range(words)]


def _variants(checkpoint: Path | None, roles: Sequence[str]) -> Iterator[tuple[str, Any]]:
    tagger = BertTagger.load(checkpoint) if checkpoint else BertTagger(roles)
    if not checkpoint:  # random tags would make it build an argument of every word
        tagger.output.bias.data[0] = 100
    for name, kind in worth_timing(PRECISIONS).items():
        yield f"BERT per predicate, {name}", tagger.eval().to(kind)


def rates(checkpoint: Path | None, roles: Sequence[str], gold: Sequence[Sentence]) -> list[Reading]:
    """Sentences a second. `roles` size the output layer where there is no checkpoint."""
    readings = []
    for name, tagger in _variants(checkpoint, roles):
        tagger.label(gold[:4])
        seconds, predicted = fastest(partial(tagger.label, gold))
        accuracy = f1(gold, predicted) if checkpoint else "F1 not measured"
        readings.append(Reading(name=name, value=len(gold) / seconds, accuracy=accuracy))
    return readings


def latencies(checkpoint: Path | None, roles: Sequence[str], gold: Sequence[Sentence]) -> list[Reading]:
    """The median milliseconds of one sentence alone, with its predicates in one batch."""
    return [
        Reading(name=name, value=1000 * median(fastest(partial(tagger.label, [own]))[0] for own in gold))
        for name, tagger in _variants(checkpoint, roles)
    ]
