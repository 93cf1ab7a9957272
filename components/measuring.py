"""Scoring a model on gold sentences through its signatures, for the Evaluator and `rolecall evaluate`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from components import scoring
from components.annotations import Frames, Sentence
from components.inference import Model, label_texts, label_tokens, reads_text
from components.scoring.confidence import calibration_error, judged_confidences
from components.scoring.counts import Counts, Scores


@dataclass(frozen=True)
class Measurement:
    """`scores` are of arguments with gold predicates and frames. `figures` are what else the model allows."""

    scores: Scores
    figures: dict[str, float]
    predicted: Sequence[Sentence]

    def to_json(self) -> dict[str, Any]:
        return self.scores.to_json() | self.figures


def score_arguments(model: Model, gold: Sequence[Sentence], frames: Frames | None) -> Measurement:
    """`gold` is all of one scheme."""
    predicted = _relabelled(model, gold)
    answers = (answer for pair in zip(gold, predicted, strict=True) for answer in judged_confidences(*pair))
    figures = {"calibration_error": round(calibration_error(answers), 4)}
    return Measurement(scoring.score(gold, predicted, frames), figures, predicted)


def measure(model: Model, gold: Sequence[Sentence], frames: Frames | None) -> Measurement:
    """As `score_arguments`, and for a model that reads raw text, how well it does with less given."""
    measured, scheme = score_arguments(model, gold, frames), gold[0].scheme
    if not reads_text(model, scheme):
        return measured
    figures = {}
    # PropBank's signature takes no lemma; FrameNet's takes the lexical unit.
    senseless = [replace(s, predicates=tuple(replace(p, sense="") for p in s.predicates)) for s in gold]
    senses = [
        truth.sense == guess.sense
        for sentence, labelled in zip(gold, _relabelled(model, senseless), strict=True)
        for truth, guess in zip(sentence.predicates, labelled.predicates, strict=True)
        if truth.sense
    ]
    if senses:
        figures["sense_accuracy"] = 100 * sum(senses) / len(senses)
    if complete := [sentence for sentence in gold if sentence.exhaustive]:
        found = label_tokens(model, complete, scheme, find=True)
        figures["predicate_f1"] = sum(map(_predicate_counts, complete, found), Counts()).f1
        parsed = label_texts(model, [sentence.text for sentence in complete], scheme)
        figures["text_f1"] = scoring.score(complete, parsed, frames, end_to_end=True).overall.f1
    return replace(measured, figures=measured.figures | {name: round(n, 2) for name, n in figures.items()})


def _relabelled(model: Model, sentences: Sequence[Sentence]) -> list[Sentence]:
    """Much of FrameNet's full text has no target, and need not go through the network."""
    answers = iter(label_tokens(model, [own for own in sentences if own.predicates], sentences[0].scheme))
    return [next(answers) if own.predicates else own for own in sentences]


def _predicate_counts(gold: Sentence, found: Sentence) -> Counts:
    truth, guess = ({predicate.head for predicate in sentence.predicates} for sentence in (gold, found))
    return Counts(len(truth & guess), len(guess - truth), len(truth - guess))
