"""Towne and Kalita's loss and decoding against their definitions, and calibration against known odds."""

import numpy as np
from keras import ops

from models.calibration import Calibration
from models.outputs import MultiLabelOutput


def multilabel(sizes, frame_roles):
    """An output whose logits are its inputs."""
    output = MultiLabelOutput(sizes.schemes["framenet"], 6, miss_penalty=13)
    output.dense.set_weights([np.eye(6), np.zeros(6)])
    output.frame_roles.assign(frame_roles)
    return output


def test_the_loss_weighs_classes_and_false_negatives(sizes, frame_roles):
    output, rng = multilabel(sizes, frame_roles), np.random.default_rng(0)
    output.role_weights.assign(weights := rng.uniform(0.5, 2, 6))
    logits, tags = rng.normal(size=(1, 6, 6)).astype("float32"), [3, 4, 0, 9, 9, 3]
    logits[0, 0, 2], logits[0, 1, 2] = -1, 1
    expected = 0
    for word in range(5):  # the sixth is padding
        for role in range(6):
            p = 1 / (1 + np.exp(-logits[0, word, role]))
            is_gold = role > 0 and role == (tags[word] + 1) // 2
            expected -= weights[role] * (13 if p < 0.5 else 1) * np.log(p) if is_gold else np.log(1 - p)
    loss = output.loss(*map(ops.array, (logits, [5], [1], [tags])))
    np.testing.assert_allclose(ops.convert_to_numpy(loss), expected, rtol=1e-5)


def test_decoding_masks_rounds_and_groups(sizes, frame_roles):
    logits = np.full((1, 5, 6), -1, "float32")
    logits[0, :, 4] = 9  # not an element of frame 1
    logits[0, [0, 1, 3, 4], 2] = 1
    logits[0, 1, 5] = 0.1
    tags, _ = multilabel(sizes, frame_roles)(logits, np.array([4], "int32"), np.array([1], "int32"))
    assert ops.convert_to_numpy(tags).tolist() == [[[3, 4, 0, 3, 0], [0, 9, 0, 0, 0]]]


def test_calibration_recovers_the_true_odds():
    rng = np.random.default_rng(0)
    logits = rng.normal(1, 3, 20_000)
    truth = 1 / (1 + np.exp(-(0.5 * logits - 0.7)))
    stated = 1 / (1 + np.exp(-logits))
    calibration = Calibration()
    calibration.fit(stated, rng.random(len(truth)) < truth)
    np.testing.assert_allclose(ops.convert_to_numpy(calibration(stated)), truth, atol=0.02)


def test_calibration_without_answers_changes_nothing():
    calibration = Calibration()
    calibration.fit(np.zeros(0), np.zeros(0))
    np.testing.assert_allclose(ops.convert_to_numpy(calibration(np.array([0.2, 0.9]))), [0.2, 0.9], rtol=1e-5)
