"""Word pieces equal the publisher's, and travel inside a SavedModel."""

import json
import shutil
import subprocess
import sys

import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from components.encoders import save_word_pieces
from components.errors import RolecallError
from components.graph.word_pieces import MAX_PIECES, WordPieces

ENCODERS = {
    "sentence-transformers/all-MiniLM-L6-v2": "[CLS] [SEP] [PAD] [UNK] [MASK]",
    "google-bert/bert-base-cased": "[CLS] [SEP] [PAD] [UNK] [MASK]",
    "FacebookAI/roberta-base": "<s> </s> <pad> <unk> <mask>",
    "FacebookAI/xlm-roberta-base": "<s> </s> <pad> <unk> <mask>",
}
WORDS = (  # noqa: SIM905
    "The the Café Zoë naïve İstanbul Straße n't 's 'll U.S. e-mail 3,141.59 $ ##ing :-) ... unaffordability "
    "Okafor !!!!! http://example.org/a?b=1 Москва 東京タワー 한국어 किताब ६ 🙂 a🙂b ½ — the"
).split()


@pytest.fixture(scope="module", params=ENCODERS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def publisher(name):
    hub, tokenizers = pytest.importorskip("huggingface_hub"), pytest.importorskip("tokenizers")
    try:
        path = hub.hf_hub_download(name, "tokenizer.json")
    except Exception as error:
        pytest.skip(f"the model hub is out of reach: {error}")
    tokenizer = tokenizers.Tokenizer.from_file(path)
    tokenizer.no_padding()
    return tokenizer


@pytest.fixture(scope="module")
def module(name, publisher, tmp_path_factory):
    pytest.importorskip("keras_hub")
    folder = tmp_path_factory.mktemp("pieces")
    save_word_pieces(f"hf://{name}", folder)
    module = tf.Module()
    module.pieces = WordPieces(folder)
    module.split = tf.function(module.pieces.__call__, input_signature=[tf.TensorSpec([None], tf.string)])
    shutil.rmtree(folder)
    return module


def split(module, words):
    return module.split(tf.constant(words, tf.string)).to_list()


def published(publisher, words):
    return [publisher.encode(" " + word, add_special_tokens=False).ids[:MAX_PIECES] for word in words]


def test_pieces_equal_the_publishers(module, publisher):
    assert split(module, WORDS) == published(publisher, WORDS)


def test_ties_between_repeated_letters_break_as_the_publishers(name, module, publisher):
    if "xlm" in name:
        pytest.skip("SentencePiece itself and `tokenizers` order equally likely pieces differently")
    words = ["a" * length for length in range(1, 20)]
    assert split(module, words) == published(publisher, words)


@given(st.lists(st.text("aaeeinstlrTÉñß019.-/!я語", min_size=1, max_size=20), max_size=8))
def test_random_words_equal_the_publishers(module, publisher, words):
    words = ["a" + word for word in words]  # never a treebank escape
    assert split(module, words) == published(publisher, words)


def test_special_ids_equal_the_publishers(name, module, publisher):
    ids = [getattr(module.pieces, f"{role}_id") for role in ("start", "end", "pad", "unknown", "mask")]
    assert ids == [publisher.token_to_id(piece) for piece in ENCODERS[name].split()]


def test_treebank_escapes_and_curly_quotes_become_plain(module):
    written = ["-LRB-", "-rrb-", "-LSB-", "-RCB-", "``", "''", "“", "”", "`", "n’t", r"1\/2", "/."]
    plain = ["(", ")", "[", "}", '"', '"', '"', '"', "'", "n't", "1/2", "."]
    assert split(module, written) == split(module, plain)


def test_a_word_with_nothing_to_read_is_unknown(module):
    assert split(module, ["", " ", "\0", "\u200b", b"\xff"]) == [[module.pieces.unknown_id]] * 5
    assert split(module, [""]) == [[module.pieces.unknown_id]]


@given(st.lists(st.text() | st.binary() | st.sampled_from(["ab" * 2000, "<s>", "[SEP]", "[PAD]", "<pad>"])))
def test_any_word_has_a_few_pieces_and_never_a_marker(module, words):
    rows = split(module, words)
    markers = {module.pieces.start_id, module.pieces.end_id, module.pieces.pad_id, module.pieces.mask_id}
    assert len(rows) == len(words)
    assert all(1 <= len(row) <= MAX_PIECES and markers.isdisjoint(row) for row in rows)


def test_saved_model_needs_only_tensorflow_and_its_text_ops(name, module, tmp_path):
    if "bert-base-cased" in name:
        pytest.skip("the same ops as the uncased encoder")
    tf.saved_model.save(module, tmp_path)
    script = (
        "import json, sys, tensorflow as tf, tensorflow_text;"
        "print(tf.saved_model.load('.').split(tf.constant(json.load(sys.stdin))).to_list())"
    )
    command = [sys.executable, "-I", "-c", script]
    result = subprocess.run(command, input=json.dumps(WORDS), cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == split(module, WORDS)


def test_a_folder_without_word_pieces_is_named(tmp_path):
    with pytest.raises(RolecallError, match=r"word_pieces\.json: cannot read"):
        WordPieces(tmp_path)
