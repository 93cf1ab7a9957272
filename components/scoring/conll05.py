"""PropBank's scorer: the rules of the CoNLL-2005 shared task, and a stricter form for whole systems."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, zip_longest
from typing import NamedTuple

from components.annotations import Argument, Sentence
from components.errors import RolecallError
from components.formats.columns import has_words
from components.formats.roles import canonical_role
from components.scoring.counts import Counts, Scores

Place = tuple[int, int]
_PREDICATES = "predicates"  # no canonical role is in lower case


class _Proposition(NamedTuple):
    head: Place
    lemma: str
    arguments: Counter[tuple[str, tuple[Place, ...]]]


def score(gold: Iterable[Sentence], predicted: Iterable[Sentence], end_to_end: bool = False) -> Scores:
    """An argument is right when its role and all its pieces are. `V` is counted apart, in `variants`."""
    correct: Counter[str] = Counter()
    excess: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    gold_spellings: dict[str, str] = {}
    predicted_spellings: dict[str, str] = {}
    other_lemmas = 0
    for truth, guess, by_characters in _sentence_pairs(gold, predicted, end_to_end):
        unpaired = defaultdict(list)
        for proposition in _propositions(guess, by_characters, predicted_spellings):
            unpaired[proposition.head].append(proposition)
        for right in _propositions(truth, by_characters, gold_spellings):
            found = unpaired[right.head].pop(0) if unpaired[right.head] else None
            if found and not end_to_end and right.lemma and found.lemma not in ("", right.lemma):
                found, other_lemmas = None, other_lemmas + 1
            given = found.arguments if found else Counter()
            correct.update(role for role, _ in (right.arguments & given).elements())
            excess.update(role for role, _ in (given - right.arguments).elements())
            missed.update(role for role, _ in (right.arguments - given).elements())
        if end_to_end and truth.exhaustive:  # else gold is no evidence against other predicates
            for extras in unpaired.values():
                excess.update(role for extra in extras for role, _ in extra.arguments.elements())
    if other_lemmas:
        message = "%d predicates have another lemma than the gold one, so their arguments count as missed."
        logging.getLogger(__name__).warning(message, other_lemmas)

    def counts(role: str) -> Counts:
        return Counts(correct[role], excess[role], missed[role])

    spellings = predicted_spellings | gold_spellings
    roles = sorted((correct + excess + missed).keys() - {"V", _PREDICATES})
    labels = {spellings[role]: counts(role) for role in roles}
    variants = {name: counts(name) for name in (["V", _PREDICATES] if end_to_end else ["V"])}
    return Scores(sum(labels.values(), Counts()), labels, variants)


def _propositions(
    sentence: Sentence, by_characters: bool, spellings: dict[str, str]
) -> Iterator[_Proposition]:
    """Places count tokens, or else characters without white space, which no tokenisation changes."""
    borders: Sequence[int] = range(len(sentence.tokens) + 1)
    if by_characters:
        borders = [0, *accumulate(len(_squeezed([word])) for word in sentence.words)]
    for predicate in sentence.predicates:
        arguments: Counter[tuple[str, tuple[Place, ...]]] = Counter([(_PREDICATES, ())])
        for argument in *predicate.arguments, Argument("V", predicate.spans):
            role = canonical_role(argument.role)
            spellings.setdefault(role, argument.role)
            arguments[role, tuple((borders[start], borders[end]) for start, end in argument.spans)] += 1
        yield _Proposition((borders[predicate.head], borders[predicate.head + 1]), predicate.lemma, arguments)


def _squeezed(words: Iterable[str]) -> str:
    return "".join("".join(words).split())


def _sentence_pairs(
    gold: Iterable[Sentence], predicted: Iterable[Sentence], end_to_end: bool
) -> Iterator[tuple[Sentence, Sentence, bool]]:
    """Each pair, checked to be one sentence, and whether to compare its places by characters."""
    remedy = "Give both the same sentences in the same order."
    for number, (truth, guess) in enumerate(zip_longest(gold, predicted), 1):
        if truth is None or guess is None:
            short, long = ("gold", "predicted") if truth is None else ("predicted", "gold")
            raise RolecallError(
                f"The {short} data ends after {number - 1} sentences; the {long} goes on. {remedy}"
            )
        worded = has_words(truth) and has_words(guess)
        same_text = worded and _squeezed(truth.words) == _squeezed(guess.words)
        by_characters = end_to_end and same_text
        name = f"Sentence {number} ({truth.document})" if truth.document else f"Sentence {number}"
        if not by_characters and len(truth.tokens) != len(guess.tokens):
            raise RolecallError(
                f"{name} has {len(truth.tokens)} gold tokens and {len(guess.tokens)} predicted ones. "
                + ("Only their tokenisation differs: score with --end-to-end." if same_text else remedy)
            )
        if worded and not same_text:
            # A few words may be spelled otherwise, as `(` and `-LRB-` are.
            unlike = sum(a.lower() != b.lower() for a, b in zip(truth.words, guess.words, strict=True))
            if unlike > max(2, len(truth.tokens) / 2):
                raise RolecallError(
                    f"{name} is {truth.text[:60]!r} in the gold data but {guess.text[:60]!r} "
                    f"in the predicted. {remedy}"
                )
        yield truth, guess, by_characters
