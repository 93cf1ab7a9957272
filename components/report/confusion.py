"""Which roles are given in place of which."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from components.report.mistakes import BOUNDARY, Outcome

MAX_ROLES = 14  # with a row and a column of their own


class Confusion(NamedTuple):
    """Gold roles down and predicted roles across: `roles`, then all others, then no argument on that span."""

    roles: list[str]
    rows: list[list[int]]
    rare_correct: int  # right answers among the other roles, which the matrix leaves out


def confusion_matrix(outcomes: Mapping[Outcome, int]) -> Confusion:
    uses: Counter[str] = Counter()
    for outcome, number in outcomes.items():
        uses[outcome.gold or outcome.predicted] += number
    roles = sorted(role for role, _ in uses.most_common(MAX_ROLES))
    other, nothing = len(roles), len(roles) + 1
    places = {role: place for place, role in enumerate(roles)} | {"": nothing}
    rows = [[0] * (nothing + 1) for _ in range(nothing + 1)]
    rare_correct = 0
    for (kind, gold, predicted), number in outcomes.items():
        row, column = places.get(gold, other), places.get(predicted, other)
        if kind == BOUNDARY:
            rows[row][nothing] += number
            rows[nothing][column] += number
        elif row == other and gold == predicted:
            rare_correct += number
        else:
            rows[row][column] += number
    return Confusion(roles, rows, rare_correct)
