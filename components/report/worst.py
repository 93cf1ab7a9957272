"""Chooses the sentences to show: those with most mistakes, and the worst for each role."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import NamedTuple

from components.annotations import Predicate, Sentence, Span
from components.rendering.sentences import extent
from components.report.mistakes import CORRECT, Outcome

WORST = 25  # sentences chosen whatever their roles
PER_ROLE = 10
CONTEXT = 6  # words shown on each side of what gold or the model marks
MAX_CHARACTERS = 400_000  # of the page for one scheme: about 3 MB with the markup
_MARKUP = 200  # characters charged for a predicate however short its sentence, which bounds their number


class Failure(NamedTuple):
    gold: Predicate
    predicted: Predicate
    mistakes: Sequence[Outcome]

    @property
    def roles(self) -> list[str]:
        return sorted({role for _, *both in self.mistakes for role in both if role})

    def excerpt(self, sentence: Sentence) -> Sentence:
        """The same stretch of text for gold and model. Tokens keep their numbers, so the spans still hold."""
        starts, ends = zip(extent(self.gold), extent(self.predicted), strict=True)
        shown = Span(max(min(starts) - CONTEXT, 0), min(max(ends) + CONTEXT, len(sentence.tokens)))
        left, right = sentence.offsets(shown)
        before, after = "… " if shown.start else "", " …" if shown.end < len(sentence.tokens) else ""
        shift = left - len(before)
        tokens = (
            replace(token, start=max(token.start - shift, 0), end=max(token.end - shift, 0))
            for token in sentence.tokens[: shown.end]
        )
        return Sentence(before + sentence.text[left:right] + after, tuple(tokens))


class Example(NamedTuple):
    number: int  # among the scheme's dev sentences, from 1
    sentence: Sentence
    mistakes: int  # of all its predicates, shown or not
    failures: Sequence[Failure]


def worst_sentences(
    gold: Sequence[Sentence], predicted: Sequence[Sentence], outcomes: Sequence[Sequence[Sequence[Outcome]]]
) -> list[Example]:
    """Worst first, and so are each one's predicates. `outcomes` are by sentence, then predicate."""
    failures = {
        (number, place): Failure(gold[number].predicates[place], predicted[number].predicates[place], wrong)
        for number, sentence in enumerate(outcomes)
        for place, own in enumerate(sentence)
        if (wrong := [outcome for outcome in own if outcome.kind != CORRECT])
    }
    mistakes: Counter[int] = Counter()
    for (number, _), failure in failures.items():
        mistakes[number] += len(failure.mistakes)
    ranked = sorted(failures, key=lambda key: (-mistakes[key[0]], key[0], -len(failures[key].mistakes)))
    by_role = defaultdict(list)
    for key in ranked:
        for role in failures[key].roles:
            by_role[role].append(key)
    worst = {number for number, _ in mistakes.most_common(WORST)}
    first, *later = [*zip_longest(*(keys[:PER_ROLE] for keys in by_role.values()))] or [()]
    # Every role gets an example before anything else takes room.
    wishes = chain(first, (key for key in ranked if key[0] in worst), *later)
    chosen, room = set(), MAX_CHARACTERS
    for key in filter(None, dict.fromkeys(wishes)):
        if (cost := len(gold[key[0]].text) + _MARKUP) <= room:
            chosen.add(key)
            room -= cost
    shown = defaultdict(list)
    for key in filter(chosen.__contains__, ranked):
        shown[key[0]].append(failures[key])
    return [Example(number + 1, gold[number], mistakes[number], own) for number, own in shown.items()]
