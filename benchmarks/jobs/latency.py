"""One 20-word sentence at a time on a warm model, beside BERT-base once per predicate."""

from statistics import mean

from benchmarks.peers.cases import roles_of
from benchmarks.plan import WHOLE_SPLIT, Plan, spread
from benchmarks.results import Row
from benchmarks.timing import isolated

WORDS, SENTENCES = 20, 15


def run(plan: Plan) -> list[Row]:
    pairs = [pair for pair in zip(*plan.sample(WHOLE_SPLIT), strict=True) if pair[0].predicates]
    nearest = sorted(pairs, key=lambda pair: abs(len(pair[0].tokens) - WORDS))[: 2 * SENTENCES]
    gold, texts = zip(*spread(nearest, min(SENTENCES, plan.size(SENTENCES))), strict=True)
    predicates = mean(len(sentence.predicates) for sentence in gold)
    return [
        Row(
            title=f"one {WORDS}-word sentence, warm, `compact`",
            unit="ms",
            ours=isolated("ours.labelling.latency", plan.compact, texts),
            peers=isolated("peers.bert.latencies", plan.peer, roles_of(pair[0] for pair in pairs), gold),
            target=5,
            note=f"the median of {len(gold)} sentences, with {predicates:.1f} predicates on average.",
        )
    ]
