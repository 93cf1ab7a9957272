"""What each word can evoke."""

from components.annotations import Frame
from components.lexicon import LEMMA_KEY, build_lexicon


def evoked(uses, frames=()):
    frames = {name: Frame(name, (), frozenset(), units) for name, units in frames}
    senses = ["", *sorted({sense for *_, sense in uses} | frames.keys())]
    return {key: [senses[n] for n in ids] for key, ids in build_lexicon(uses, frames, senses).items()}


def test_every_form_of_a_lemma_evokes_all_its_senses_commonest_first():
    lexicon = evoked(
        {("took", "take", "take.01"): 1, ("takes", "take", "take_off.06"): 5, ("x", "stop", "stop.01"): 1}
    )
    assert lexicon["took"] == lexicon["taking"] == lexicon[LEMMA_KEY + "take"] == ["take_off.06", "take.01"]
    assert lexicon["stopped"] == ["stop.01"]


def test_lexical_units_count_without_any_training_example():
    frames = [("Giving", ("give.v",)), ("Quitting", ("give up.v",)), ("Bringing", ("carry (load).v",))]
    lexicon = evoked({("gave", "give.v", "Giving"): 1}, frames)
    assert lexicon["gave up"] == lexicon["giving up"] == ["Quitting"]
    assert lexicon["gave"] == ["Giving"]
    assert lexicon["carried"] == ["Bringing"]
