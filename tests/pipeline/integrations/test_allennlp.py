"""AllenNLP's shape, from the predictor and from `rolecall label`."""

import json

import pytest
from typer.testing import CliRunner

from components.annotations import Argument, Predicate, Sentence, Span, lay_out
from components.errors import RolecallError
from pipeline.cli import app
from pipeline.integrations.allennlp import Predictor, to_allennlp

SOLD = {
    "verbs": [
        {
            "verb": "sold",
            "description": "[ARG0: Zoë] [V: sold] [ARG1: it] .",
            "tags": ["B-ARG0", "B-V", "B-ARG1", "O"],
        }
    ],
    "words": ["Zoë", "sold", "it", "."],
}
NOTHING = {"verbs": [], "words": []}


def test_the_predictors_methods(loaded):
    predictor = Predictor.from_path()
    assert predictor.predict(sentence="Zoë sold it.") == SOLD
    assert predictor.predict_json({"sentence": "Zoë sold it."}) == SOLD
    assert predictor.predict_tokenized(tokenized_sentence=SOLD["words"]) == SOLD
    assert predictor.predict_batch_json([{"sentence": ""}, {"sentence": "Zoë sold it."}]) == [NOTHING, SOLD]
    assert predictor.predict_batch_json([]) == [] and predictor.predict_tokenized([]) == NOTHING
    with pytest.raises(RolecallError, match="must look like"):
        predictor.predict_batch_json(["sentence"])


def test_only_allennlps_own_archives_stand_for_the_bundled_model(loaded, caplog):
    Predictor.from_path("models/structured-prediction-srl-bert.2020.12.15.tar.gz", cuda_device=0)
    Predictor.from_path("runs/serving/mine", "semantic_role_labeling")
    assert [name for name, _ in loaded] == [None, "runs/serving/mine"]
    assert "bundled model in place of" in caplog.text
    with pytest.raises(RolecallError, match="cannot read AllenNLP archives"):
        Predictor.from_path("my-srl/model.tar.gz")


def verb(scheme, target, *arguments):
    own = tuple(Argument(role, tuple(Span(*span) for span in spans)) for role, *spans in arguments)
    predicate = Predicate(target[0], (Span(*target),), "Kinship", arguments=own)
    return to_allennlp(Sentence(*lay_out("abcdef"), (predicate,), scheme))["verbs"][0]


def test_split_arguments_and_the_short_spelling():
    assert verb("propbank", (2, 4), ("A1", (0, 2), (5, 6))) == {
        "verb": "c",
        "description": "[ARG1: a b] [V: c d] e [C-ARG1: f]",
        "tags": ["B-ARG1", "I-ARG1", "B-V", "I-V", "O", "B-C-ARG1"],
    }


def test_a_frame_element_may_lie_on_its_target():
    assert verb("framenet", (1, 2), ("Ego", (0, 1)))["description"] == "[Ego: a] [V: b] c d e f"
    covered = verb("framenet", (1, 2), ("Alter", (1, 3)))
    assert (covered["description"], covered["frame"]) == ("a [Alter: b c] d e f", "Kinship")


def test_the_command_writes_a_line_for_each_line_up_to_the_limit(loaded):
    lines = "Zoë sold it.\n\n" + "sold " * 3200
    result = CliRunner().invoke(app, ["label", "--format", "allennlp"], input=lines)
    assert list(map(json.loads, result.stdout.splitlines())) == [SOLD, NOTHING]
    assert ":3: A text of 3,200 words" in str(result.exception)
