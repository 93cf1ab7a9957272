"""Which senses or frames a word can evoke, from the training data and FrameNet's lexical units."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from components.annotations import Frames
from models.limits import CANDIDATES

LEMMA_KEY = "\t"  # a key that starts with it is a lemma or lexical unit; any other is a word form


def build_lexicon(
    uses: Mapping[tuple[str, str, str], int], frames: Frames, senses: Iterable[str]
) -> dict[str, list[int]]:
    """Keys -> sense ids, commonest first. `uses` counts (lower-case form, lemma, sense) in training."""
    senses_of: dict[str, set[str]] = defaultdict(set)  # by lemma
    forms_of: dict[str, set[str]] = defaultdict(set)  # by headword, so that it spans parts of speech
    evoked: dict[str, set[str]] = defaultdict(set)
    frequency: Counter[str] = Counter()
    for frame in frames.values():
        for unit in frame.lexical_units:
            senses_of[unit].add(frame.name)
    for (form, lemma, sense), count in uses.items():
        lemma = lemma or sense.rpartition(".")[0] or form
        senses_of[lemma].add(sense)
        forms_of[_headword(lemma)].add(form)
        frequency[sense] += count
    for lemma, own in senses_of.items():
        evoked[LEMMA_KEY + lemma] = own
        for form in _forms(_headword(lemma), forms_of):
            evoked[form] |= own
    ids = {sense: index for index, sense in enumerate(senses)}
    return {
        key: [ids[sense] for sense in sorted(own, key=lambda sense: (-frequency[sense], sense))[:CANDIDATES]]
        for key, own in sorted(evoked.items())
    }


def _headword(lemma: str) -> str:
    """`give up` for `give up.v`, and `take` for `take (time).v`."""
    return " ".join(re.sub(r"\.[a-z]+$|[(\[].*?[)\]]", "", lemma.lower()).replace("_", " ").split())


def _forms(headword: str, seen: Mapping[str, set[str]]) -> Iterator[str]:
    """Every form that training showed or that English spelling allows. Forms that do not exist do no harm."""
    yield from seen.get(headword, ())
    words = headword.split()
    for place in {0, len(words) - 1} if words else ():
        for form in {*_inflections(words[place]), *seen.get(words[place], ())}:
            yield " ".join([*words[:place], form, *words[place + 1 :]])


def _inflections(word: str) -> list[str]:
    forms = [word, word + ("es" if re.search("(s|x|z|ch|sh|o)$", word) else "s")]
    if word.endswith("e"):
        return [*forms, word + "d", word + "ing", word[:-1] + "ing"]
    if re.search("[^aeiou]y$", word):
        return [word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"]
    stems = [word, word + word[-1]] if re.search("[^aeiou][aeiou][bdglmnprt]$", word) else [word]
    return forms + [stem + ending for stem in stems for ending in ("ed", "ing")]
