"""A model's serving signatures. Every input and output is dense, with one row for each example."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import tensorflow as tf

from components.export_settings import BFLOAT16
from components.graph.features import Featurizer, Tensors
from components.graph.labelling import PREDICATE_TYPES, Labelling, Predicates, Spans, no_predicates
from components.graph.tokenizer import tokenize
from components.graph.weights import Weights
from components.vocabulary import Vocabulary
from models.limits import MAX_CHARACTERS, MAX_WORDS
from models.network import Network

Label = Callable[..., tuple[Predicates, Spans]]
Found = TypeVar("Found", Predicates, Spans)
# Traced once and shared by the signatures.
_tokenize = tf.function(tokenize, [tf.TensorSpec([None], tf.string)], autograph=False)


class ServingModule(tf.Module):
    """Weights, tables and `functions`, by signature name. No Keras object is saved with them."""

    def __init__(self, network: Network, tensors: Path, quantize: bool = False, bfloat16: bool = False):
        super().__init__()
        vocabulary = Vocabulary.load(tensors)
        self.featurizer = Featurizer(tensors)
        twin = network.in_precision("bfloat16") if bfloat16 and network.spec.bears_bfloat16 else None
        self.weights = Weights(network, quantize, twin)
        twins = self._signatures(twin, vocabulary) if twin else {}
        self.functions = self._signatures(network, vocabulary) | {
            name + BFLOAT16: twins[name] for name in twins
        }

    def _signatures(self, network: Network, vocabulary: Vocabulary) -> dict[str, Any]:
        functions = {}
        words = tf.RaggedTensorSpec([None, None], tf.string, 1, tf.int64)
        given = Predicates(*(tf.TensorSpec([None], kind) for kind in PREDICATE_TYPES))
        shapes = [words, dict.fromkeys(vocabulary.columns, words), given, tf.TensorSpec([None], tf.bool)]
        finds = network.spec.find_predicates
        for scheme, own in vocabulary.schemes.items():
            # Traced once and shared, so the network stands in the graph once for each scheme.
            label = _traced(Labelling(network, self.featurizer, own), network, self.weights, shapes)
            inputs = dict.fromkeys(("words", *vocabulary.columns), (2, tf.string))
            inputs |= {
                "word_counts": (1, tf.int32),
                "predicates": (2, tf.int32),
                "predicate_counts": (1, tf.int32),
            }
            if scheme == "framenet":
                inputs |= {"predicate_ends": (2, tf.int32), "frames": (2, tf.string)}
                inputs |= {"lexical_units": (2, tf.string)} if finds else {}
            tokens = partial(_label_tokens, label, tuple(vocabulary.columns), finds)
            functions[f"{scheme}_tokens"] = _signature(tokens, inputs)
            if finds and not vocabulary.columns:
                functions[f"{scheme}_text"] = _signature(
                    partial(_label_texts, label), {"text": (1, tf.string)}
                )
        return functions

    def save(self, folder: Path) -> None:
        """`serving_default` is PropBank's where there is a choice, and takes text where the model can."""
        default = min(self.functions, key=lambda name: (name.startswith("framenet"), "tokens" in name, name))
        ends = [end for end in ("", BFLOAT16) if default + end in self.functions]
        signatures = {
            **self.functions,
            **{f"serving_default{end}": self.functions[default + end] for end in ends},
        }
        options = tf.saved_model.SaveOptions(experimental_custom_gradients=False)
        with self.weights.emptied():
            tf.saved_model.save(self, str(folder), signatures, options)


def _traced(labelling: Labelling, network: Network, weights: Weights, shapes: list[Any]) -> Label:
    def label(*arguments: Any) -> tuple[Predicates, Spans]:
        with weights.standing_in(network):
            return labelling(*arguments)

    return tf.function(label, shapes, autograph=False)


def _signature(
    body: Callable[..., Tensors], inputs: dict[str, tuple[int, tf.DType]]
) -> Callable[..., Tensors]:
    specs = {name: tf.TensorSpec([None] * rank, kind, name) for name, (rank, kind) in inputs.items()}
    return tf.function(lambda **given: body(**given), autograph=False).get_concrete_function(**specs)


def _label_tokens(label: Label, column_names: tuple[str, ...], finds: bool, **inputs: tf.Tensor) -> Tensors:
    """Positions count words. A `predicate_counts` of -1 asks the model to find that sentence's predicates."""
    sizes = tf.stack([tf.shape(values)[0] for values in inputs.values()])
    with _checking({"every input must have one row for each sentence": sizes == sizes[0]}):
        word_counts, counts = tf.identity(inputs["word_counts"]), tf.identity(inputs["predicate_counts"])
    longest, most = (
        tf.reduce_min([tf.shape(inputs[name])[1] for name in names if name in inputs])
        for names in (("words", *column_names), ("predicates", "predicate_ends", "frames", "lexical_units"))
    )
    places = tf.where(tf.sequence_mask(counts, most))
    sentences, starts = tf.cast(places[:, 0], tf.int32), tf.gather_nd(inputs["predicates"], places)
    blank = tf.fill(tf.shape(starts), "")
    ends, senses, lemmas = (
        tf.gather_nd(inputs[name], places) if name in inputs else default
        for name, default in (("predicate_ends", starts + 1), ("frames", blank), ("lexical_units", blank))
    )
    checks = {
        f"word_counts must lie between 0 and the row's length, and not pass {MAX_WORDS}": (word_counts >= 0)
        & (word_counts <= tf.minimum(longest, MAX_WORDS)),
        "predicate_counts must not pass the row's length; -1 needs a model that finds predicates": (
            counts >= (-1 if finds else 0)
        )
        & (counts <= most),
        f"a sentence may have {MAX_WORDS} predicates at most": counts <= MAX_WORDS,
        "a predicate lies outside its sentence; positions count from 0": (starts >= 0)
        & (starts < ends)
        & (ends <= tf.gather(word_counts, sentences)),
    }
    with _checking(checks):
        lengths = tf.cast(tf.identity(word_counts), tf.int64)
    words, *columns = (
        tf.RaggedTensor.from_tensor(inputs[name], lengths) for name in ("words", *column_names)
    )
    given = Predicates(sentences, starts, ends, senses, lemmas, tf.ones_like(starts, tf.float32))
    predicates, spans = label(words, dict(zip(column_names, columns, strict=True)), given, counts < 0)
    tags = _tags(spans, tf.gather(word_counts, predicates.sentences), tf.shape(inputs["words"])[1])
    return _rows(predicates.sentences, tf.size(counts), predicates, spans, {"tags": tags}, {})


def _label_texts(label: Label, text: tf.Tensor) -> Tensors:
    """Positions count Unicode code points."""
    characters = tf.strings.unicode_decode(text, "UTF-8")
    fits = characters.row_lengths() <= MAX_CHARACTERS
    with _checking({f"a text may have {MAX_CHARACTERS} characters at most": fits}):
        tokens = _tokenize(tf.identity(text))
    sentences = tokens.words.values
    predicates, spans = label(sentences, {}, no_predicates(), tf.ones([sentences.nrows()], tf.bool))
    first_words = tf.gather(tf.cast(sentences.row_starts(), tf.int32), predicates.sentences)
    examples = tf.gather(tf.cast(tokens.words.value_rowids(), tf.int32), predicates.sentences)

    def locate(found: Found, owners: tf.Tensor) -> tuple[Found, tf.Tensor]:
        first = tf.gather(first_words, owners)
        starts = tf.gather(tokens.starts.flat_values, first + found.starts)
        ends = tf.gather(tokens.ends.flat_values, first + found.ends - 1)
        base = tf.gather(tf.cast(characters.row_starts(), tf.int32), tf.gather(examples, owners))
        own = tf.gather(characters.values, tf.ragged.range(base + starts, base + ends))
        return found._replace(starts=starts, ends=ends), tf.strings.unicode_encode(own, "UTF-8")

    predicates, predicate_texts = locate(predicates, tf.range(tf.size(examples)))
    spans, span_texts = locate(spans, spans.predicates)
    texts = {"predicate_texts": predicate_texts}, {"argument_texts": span_texts}
    starts, ends = (offsets.merge_dims(1, 2) for offsets in (tokens.starts, tokens.ends))
    return _rows(examples, tf.size(text), predicates, spans, *texts) | {
        "token_counts": tf.cast(starts.row_lengths(), tf.int32),
        "token_starts": starts.to_tensor(),
        "token_ends": ends.to_tensor(),
    }


def _checking(checks: Tensors) -> AbstractContextManager[None]:
    """Ops made within it wait for the checks. One that is false anywhere fails the request with its key."""
    return tf.control_dependencies([tf.Assert(tf.reduce_all(holds), [key]) for key, holds in checks.items()])


def _tags(spans: Spans, lengths: tf.Tensor, width: tf.Tensor) -> tf.Tensor:
    """[P, width] BIO tags as strings, empty on padding."""
    covered = tf.ragged.range(spans.starts, spans.ends)
    owners = covered.value_rowids()
    prefixes = tf.where(covered.values == tf.gather(spans.starts, owners), "B-", "I-")
    places = tf.stack([tf.gather(spans.predicates, owners), covered.values], axis=1)
    outside = tf.where(tf.sequence_mask(lengths, width), "O", "")
    return tf.tensor_scatter_nd_update(outside, places, prefixes + tf.gather(spans.roles, owners))


def _rows(
    examples: tf.Tensor,
    count: tf.Tensor,
    predicates: Predicates,
    spans: Spans,
    per_predicate: Tensors,
    per_span: Tensors,
) -> Tensors:
    """Flat lists to a padded row for each example; `examples` [P] says whose each predicate is."""
    span_examples = tf.gather(examples, spans.predicates)
    by_predicate = tf.RaggedTensor.from_value_rowids(examples, examples, count, validate=False)
    by_span = tf.RaggedTensor.from_value_rowids(span_examples, span_examples, count, validate=False)
    per_predicate = per_predicate | {
        "predicate_starts": predicates.starts,
        "predicate_ends": predicates.ends,
        "predicate_confidences": predicates.confidences,
        "senses": predicates.senses,
    }
    per_span = per_span | {
        "argument_predicates": spans.predicates - tf.gather(by_predicate.row_starts(), span_examples),
        "argument_starts": spans.starts,
        "argument_ends": spans.ends,
        "argument_confidences": spans.confidences,
        "argument_roles": spans.roles,
    }
    return (
        {"predicate_counts": by_predicate.row_lengths(), "argument_counts": by_span.row_lengths()}
        | {name: by_predicate.with_values(values).to_tensor() for name, values in per_predicate.items()}
        | {name: by_span.with_values(values).to_tensor() for name, values in per_span.items()}
    )
