"""The share of the matrix-product peak that labelling raw text reaches, and where the rest goes."""

from benchmarks.plan import Plan
from benchmarks.results import Reading, Row
from benchmarks.timing import isolated

SENTENCES = {"compact": 1000, "base": 300}
MATRIX_SIZE, OP_TYPES = 2048, 12


def run(plan: Plan) -> list[Row]:
    peaks = isolated("ours.profiling.peaks", min(MATRIX_SIZE, 8 * plan.size(MATRIX_SIZE)))
    peers = [Reading(name=f"peak, {name}", value=value) for name, value in peaks.items()]
    rows = []
    for name, model in ("compact", plan.compact), ("base", plan.base):
        if model:
            rate, times = isolated("ours.profiling.profile", model, plan.sample(SENTENCES[name])[1])
            shares = ", ".join(f"{rate / peak:.0%} of {kind}" for kind, peak in peaks.items())
            ops = ", ".join(f"{op} {own / times.total():.1%}" for op, own in times.most_common(OP_TYPES))
            rows.append(
                Row(
                    title=f"`{name}`, useful matrix products",
                    unit="GFLOP/s",
                    ours=Reading(name=shares, value=rate),
                    peers=peers,
                    note=f"of the time in ops, {ops}.",
                )
            )
    return rows
