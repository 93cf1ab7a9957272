import pytest
import tensorflow as tf

from components.graph.features import Featurizer
from components.lexicon import build_lexicon
from components.vocabulary import SchemeVocabulary, Vocabulary

SENSES = ["", "fight.01", "evacuate.01", "govern.01", "authorize.01", "submit.02"]


@pytest.fixture(scope="module")
def featurizer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stems")
    lexicon = build_lexicon({(sense[:-3], "", sense): 1 for sense in SENSES[1:]}, {}, SENSES)
    own = SchemeVocabulary(scheme="propbank", roles=[""], role_counts=[0], senses=SENSES, lexicon=lexicon)
    Vocabulary(words=["", "hope"], schemes={"propbank": own}).save(folder)
    return Featurizer(folder)


def test_an_unseen_form_gets_the_senses_of_its_stem(featurizer):
    words = ["Fought", "evacuations", "governance", "authorised", "submission", "zorbed"]
    found = featurizer.candidates("propbank", tf.ragged.constant([[w] for w in words]), tf.fill([6], ""))
    assert found.numpy()[:, :2].tolist() == [[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [0, 0]]


def test_an_unknown_word_is_named_by_its_likeliest_stem(featurizer):
    stems = {"Swam": "swim", "hoping": "hope", "blogged": "blog", "speculation": "speculate", "zorb": "zorb"}
    assert [stem.decode() for stem in featurizer.stems(tf.constant(list(stems))).numpy()] == [*stems.values()]
