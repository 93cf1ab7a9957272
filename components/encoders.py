"""Pretrained encoders from keras-hub, named by a preset, `hf://owner/model` or a folder."""

from functools import partial
from pathlib import Path
from typing import Any

from components.errors import RolecallError, import_extra
from components.graph.word_pieces import PieceVocabulary


def load_backbone(name: str) -> Any:
    """The encoder as a `keras_hub.models.Backbone`, with its pretrained weights."""
    return _from_preset(import_extra("keras_hub", "encoders").models.Backbone, name)


def save_word_pieces(name: str, folder: Path) -> None:
    """Writes what `WordPieces(folder)` reads. The encoder's weights are not downloaded."""
    kinds = import_extra("keras_hub", "encoders").tokenizers
    tokenizer = _from_preset(kinds.Tokenizer, name)
    if isinstance(tokenizer, kinds.BertTokenizer | kinds.DistilBertTokenizer):
        unknown = tokenizer.oov_token
        pieces = tuple(tokenizer.get_vocabulary())
        vocabulary = partial(PieceVocabulary, "word-piece", pieces=pieces, uncased=tokenizer.lowercase)
    elif isinstance(tokenizer, kinds.RobertaTokenizer):
        unknown = "<unk>"
        pieces = tuple(sorted(tokenizer.vocabulary, key=tokenizer.vocabulary.get))
        merges = tuple(merge for merge in tokenizer.merges if not merge.startswith("#version"))
        vocabulary = partial(PieceVocabulary, "byte-pair", pieces=pieces, merges=merges)
    elif isinstance(tokenizer, kinds.XLMRobertaTokenizer):
        unknown = "<unk>"
        vocabulary = partial(PieceVocabulary, "sentence-piece", model=tokenizer.proto.hex())
    else:
        raise RolecallError(
            f"The encoder {name} splits words with {type(tokenizer).__name__}, which Rolecall cannot export. "
            "Choose a BERT, DistilBERT, RoBERTa or XLM-RoBERTa encoder."
        )
    vocabulary(
        start_id=int(tokenizer.start_token_id),
        end_id=int(tokenizer.end_token_id),
        pad_id=int(tokenizer.pad_token_id),
        unknown_id=int(tokenizer.token_to_id(unknown)),
        mask_id=int(tokenizer.mask_token_id),
    ).save(folder)


def _from_preset(kind: Any, name: str) -> Any:
    try:
        return kind.from_preset(name)
    except Exception as error:  # each hub client and file format raises classes of its own
        cause = str(error).strip().partition("\n")[0].removesuffix(" A preset must be a one of:").rstrip(".")
        raise RolecallError(
            f"Cannot load the encoder {name} ({type(error).__name__}: {cause}). "
            "Name a keras-hub preset, hf://owner/model with safetensors weights, or a folder that holds "
            "either; a first download needs the network."
        ) from error
