"""Encoders load from a folder, and failures name the encoder."""

import numpy as np
import pytest
import tensorflow as tf

from components.encoders import load_backbone, save_word_pieces
from components.errors import RolecallError
from components.graph.word_pieces import WordPieces

keras_hub = pytest.importorskip("keras_hub")


def test_a_preset_folder_gives_its_weights_and_pieces(tmp_path):
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "cafe", "##s"]
    saved = keras_hub.models.BertBackbone(len(pieces), 1, 1, 4, 4, max_sequence_length=16)
    saved.save_to_preset(str(tmp_path))
    keras_hub.tokenizers.BertTokenizer(pieces, lowercase=True).save_to_preset(str(tmp_path))

    loaded = load_backbone(str(tmp_path))
    save_word_pieces(str(tmp_path), tmp_path / "pieces")

    np.testing.assert_equal(loaded.get_weights(), saved.get_weights())
    assert WordPieces(tmp_path / "pieces")(tf.constant(["Cafés", "tea"])).to_list() == [[5, 6], [1]]


@pytest.mark.parametrize("folder", ["", "absent"])
def test_what_is_no_encoder_is_refused_by_name(tmp_path, folder):
    name = str(tmp_path / folder)
    with pytest.raises(RolecallError, match=f"Cannot load the encoder {name}"):
        load_backbone(name)
    with pytest.raises(RolecallError, match=f"Cannot load the encoder {name}"):
        save_word_pieces(name, tmp_path / "pieces")


def test_a_tokenizer_of_another_family_is_refused(tmp_path):
    vocabulary = {"<|endoftext|>": 0, "a": 1, "b": 2, "ab": 3}
    keras_hub.tokenizers.GPT2Tokenizer(vocabulary, ["a b"]).save_to_preset(str(tmp_path))
    keras_hub.models.GPT2Backbone(4, 1, 1, 4, 4, max_sequence_length=4).save_to_preset(str(tmp_path))
    with pytest.raises(RolecallError, match="GPT2Tokenizer, which Rolecall cannot export"):
        save_word_pieces(str(tmp_path), tmp_path / "pieces")
