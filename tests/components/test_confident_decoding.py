"""Cutoffs come from dev, are stored with the network, and hold in its signatures."""

import pytest

from components import records
from components.dev_predictions import DevSet
from components.examples import read_frames, read_split
from components.graph.signatures import ServingModule
from components.inference import label_tokens
from components.measuring import measure
from components.networks import NETWORK_FILE, load_network
from components.traced_model import TracedModel
from components.vocabulary import Vocabulary
from models.calibration import Calibration


@pytest.fixture(scope="module")
def confident(trained, tmp_path_factory):
    """The tiny network, calibrated anew for confident decoding, saved and loaded; and PropBank's dev."""
    examples, tensors, folder = (
        trained["examples"].path,
        trained["tensors"].path,
        tmp_path_factory.mktemp("m"),
    )
    plain, vocabulary = load_network(trained["model"].path, tensors), Vocabulary.load(tensors)
    assert not any(own.cutoff for own in plain.calibrations().values())
    config = plain.get_config()
    network = plain.from_config(config | {"spec": config["spec"] | {"decoding": "confident"}})
    network.set_weights(plain.get_weights())
    for weight in network.weights:
        if weight.name == "line":
            weight.assign(Calibration().line)
    gold = read_split(examples, "dev")
    batches = records.batches(tensors, "dev", list(vocabulary.schemes), 800).as_numpy_iterator()
    DevSet(gold, batches, vocabulary, read_frames(examples)).calibrate(network)
    network.save(folder / NETWORK_FILE)
    return load_network(folder, tensors), [sentence for sentence in gold if sentence.scheme == "propbank"]


def test_cutoffs_are_half_the_f1_and_drop_exactly_what_lies_below_them(confident, trained):
    network, gold = confident
    arguments, predicates = (
        network.calibrations()[f"propbank {kind}"] for kind in ("arguments", "predicates")
    )

    def model_with(cutoff):
        arguments.cutoff = cutoff
        return TracedModel(ServingModule(network, trained["tensors"].path))

    def confidences(model):
        found = label_tokens(model, gold, "propbank")
        return sorted(a.confidence for own in found for p in own.predicates for a in p.arguments)

    chosen, uncut = arguments.cutoff, model_with(0.0)
    measured, every = measure(uncut, gold, None), confidences(uncut)
    assert chosen == pytest.approx(measured.scores.overall.f1 / 200, abs=0.006) and chosen > 0.1
    assert predicates.cutoff == pytest.approx(measured.figures["predicate_f1"] / 200, abs=0.03)
    middle = (every[0] + every[-1]) / 2
    assert confidences(model_with(middle)) == [own for own in every if own > middle] != every
