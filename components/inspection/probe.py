"""Runs a published model's Keras network as far as its tagger, and records what happens there."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import tensorflow as tf

from components import inference
from components.adaptation import published_network
from components.annotations import Predicate, Sentence
from components.errors import bad_input
from components.graph.features import Featurizer
from components.graph.tokenizer import tokenize
from components.inspection.activity import Activity, Weights
from components.inspection.parses import tree_distances
from components.model_card import EXTRAS
from components.saved_model import LocalModel
from components.tagging import anchor
from models.batch import Tensor
from models.memory_trace import trace_memory

BATCH_WORDS = 8192  # padded, and counted once for each predicate
_ARROWS = {"forward": "→", "backward": "←"}
Pair = tuple[Sentence, Predicate]


class Probe:
    def __init__(self, folder: Path):
        self.model = LocalModel.load(folder)
        self.network = published_network(folder)
        self.spec = spec = self.network.spec
        if spec.tagger != "lstm" and not (spec.tagger == "dnc" and spec.memory.slots):
            problem = "this model's tagger is neither the alternating LSTM nor a DNC with a memory"
            raise bad_input(folder, None, problem, "Name one that is, such as a db-lstm or a dnc")
        self.featurizer = Featurizer(folder / EXTRAS)
        self._tokenize = tf.function(lambda texts: tokenize(texts).words, autograph=False)

    def sentences(self, text: str) -> list[list[str]]:
        """The words of each sentence, as the model itself divides a text."""
        (sentences,) = self._tokenize(tf.constant(inference.text_inputs([text])["text"])).to_list()
        return [[word.decode() for word in words] for words in sentences]

    def __call__(self, sentences: Sequence[Sentence]) -> list[Activity]:
        """One for each predicate, in order. The sentences are all of one scheme."""
        pairs = [(sentence, predicate) for sentence in sentences for predicate in sentence.predicates]
        order = sorted(range(len(pairs)), key=lambda index: -len(pairs[index][0].tokens))
        results: dict[int, Activity] = {}
        while (done := len(results)) < len(pairs):
            chosen = order[done : done + BATCH_WORDS // len(pairs[order[done]][0].tokens)]
            results.update(zip(chosen, self._batch([pairs[index] for index in chosen]), strict=True))
        return [results[index] for index in range(len(pairs))]

    def tagger_inputs(self, pairs: Sequence[Pair]) -> tuple[Tensor, Tensor]:
        """Features [P, T, F] and lengths [P]."""
        scheme = pairs[0][0].scheme
        sentences = {id(sentence): sentence for sentence, _ in pairs}
        rows = {key: row for row, key in enumerate(sentences)}
        given = inference.token_inputs(self.model, list(sentences.values()), scheme)
        strings = {
            name: tf.RaggedTensor.from_tensor(given[name], given["word_counts"].astype("int64"))
            for name in ("words", *self.featurizer.columns)
        }
        features = self.featurizer.sentences(strings.pop("words"), strings)
        starts, ends = zip(*(anchor(predicate, scheme) for _, predicate in pairs), strict=True)
        predicates = {
            "sentences": tf.constant([rows[id(sentence)] for sentence, _ in pairs]),
            "starts": tf.constant(starts),
            "ends": tf.constant(ends),
            "senses": self.featurizer.sense_ids(scheme, tf.constant([own.sense for _, own in pairs])),
        }
        lengths = tf.gather(features["lengths"], predicates["sentences"])
        return self.network.heads[scheme].features(
            self.network.encoder(features), lengths, predicates
        ), lengths

    def _batch(self, pairs: Sequence[Pair]) -> Iterator[Activity]:
        tagger, inputs = self.network.heads[pairs[0][0].scheme].tagger, self.tagger_inputs(pairs)
        signals: dict[str, np.ndarray] = {}  # [P, T] each
        passes: dict[str, Weights] = {}
        if self.spec.tagger == "lstm":
            for depth, gates in enumerate(np.mean(tagger.forget_gates(*inputs), axis=-1)):
                direction = "backward" if tagger.stack[depth].backward else "forward"
                signals[f"layer {depth + 1} {_ARROWS[direction]}"] = gates
        else:
            directions = [own for own in (self.spec.memory.first_pass, "forward") if own in _ARROWS]
            for index, traced in enumerate(trace_memory(tagger, *inputs)):
                name = f"pass {index + 1} {_ARROWS[directions[index]]}"
                passes[name] = writes, reads = Weights(*map(np.asarray, traced))
                signals[f"{name} written"] = writes.sum(-1)
                signals[f"{name} read focus"] = reads.max(-1).mean(-1)
        for row, (sentence, predicate) in enumerate(pairs):
            words = row, slice(len(sentence.tokens))
            yield Activity(
                sentence,
                predicate,
                tree_distances(sentence, predicate.head),
                {name: values[words] for name, values in signals.items()},
                {name: Weights(own.writes[words], own.reads[words]) for name, own in passes.items()},
            )
