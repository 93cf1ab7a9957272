"""Labelling raw text, beside BERT-base once per predicate, which is given its words and predicates."""

from functools import cache
from pathlib import Path

from benchmarks.peers.cases import roles_of
from benchmarks.plan import Plan
from benchmarks.results import Reading, Row
from benchmarks.timing import isolated
from components.model_card import ModelCard

SENTENCES = 400


def base(plan: Plan) -> list[Row]:
    return [_row(plan, "base", plan.base, target=3)]


def compact(plan: Plan) -> list[Row]:
    return [_row(plan, "compact", plan.compact, target=15)]


def lstm(plan: Plan) -> list[Row]:
    reads_text = plan.lstm and ModelCard.load(plan.lstm).configuration["network"]["find_predicates"]
    return [_row(plan, "lstm", plan.lstm, target=None)] if reads_text else []


def _row(plan: Plan, option: str, model: Path | None, target: float | None) -> Row:
    title = f"`{ModelCard.load(model).configuration['preset'] if model else option}` from raw text"
    if not model:
        return Row(title=title, target=target, note=f"skipped, since --{option} names no model.")
    gold, texts = plan.sample(SENTENCES)
    ours = isolated("ours.labelling.from_text", model, gold, texts)
    note = f"speed and F1 on {len(gold):,} sentences."
    return Row(title=title, unit="sentences/s", ours=ours, peers=_bert(plan), target=target, note=note)


@cache
def _bert(plan: Plan) -> list[Reading]:
    """Once in a run, for all three models."""
    gold, _ = plan.sample(SENTENCES)
    return isolated("peers.bert.rates", plan.peer, roles_of(gold), gold)
