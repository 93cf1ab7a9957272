"""The spaCy component `rolecall`. spaCy imports this for every pipeline, so the model loads on first use."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from spacy.language import Language
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc, Token
from spacy.util import minibatch

from components.annotations import Scheme, Sentence, lay_out
from components.errors import RolecallError
from models.limits import MAX_WORDS
from pipeline.integrations.spacy_spans import put_predicates

if TYPE_CHECKING:
    from pipeline.labeler import Labeler

MODEL_FOLDER, SETTING_FILE = "model", "setting.json"  # in a saved pipeline


@Language.factory(
    "rolecall", default_config={"model": None, "scheme": None}, assigns=["doc.spans", "doc._.rolecall"]
)
def make_component(nlp: Language, name: str, model: str | None, scheme: Scheme | None) -> "RoleComponent":
    return RoleComponent(model, scheme)


class RoleComponent:
    """Labels a `Doc`'s own tokens, sentence by sentence. `model` and `scheme` are those of `Labeler.load`."""

    def __init__(self, model: str | None = None, scheme: Scheme | None = None):
        self.model = model
        self.scheme = scheme
        self._folder: Path | None = None  # the version in use, once that is settled
        self._labeler: Labeler | None = None
        self._process = 0  # that loaded it

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            labeler, divided = self._load(), [list(_sentences(doc)) for doc in batch]
            words = ([token.text for token in tokens] for own in divided for tokens in own)
            parses = labeler.label_sentences((Sentence(*lay_out(own)) for own in words), find=True)
            for doc, own in zip(batch, divided, strict=True):
                put_predicates(doc, labeler.scheme, [(tokens, next(parses).sentence) for tokens in own])
            yield from batch

    def to_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> None:
        """The model goes along, so that the saved pipeline gives the same results anywhere."""
        folder, copy = self._settle(), Path(path, MODEL_FOLDER)
        Path(path).mkdir(parents=True, exist_ok=True)
        if folder != copy.resolve():
            shutil.rmtree(copy, ignore_errors=True)
            if folder:
                shutil.copytree(folder, copy)
        Path(path, SETTING_FILE).write_text(json.dumps(self.model), encoding="utf-8")

    def from_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> Self:
        """The saved model, unless the config was changed to name another."""
        copy = Path(path, MODEL_FOLDER)
        if copy.is_dir() and json.loads(Path(path, SETTING_FILE).read_bytes()) == self.model:
            self._folder, self._labeler = copy.resolve(), None
        return self

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_labeler": None}

    def _settle(self) -> Path | None:
        """The model's folder, which stays the same when a newer version is published. None for a server."""
        from pipeline.loading import is_address, model_folder

        if not self._folder and not is_address(self.model):
            self._folder = model_folder(self.model).resolve()
        return self._folder

    def _load(self) -> "Labeler":
        from pipeline.labeler import Labeler

        if self._labeler and self._process != os.getpid() and self._folder:
            raise RolecallError(
                "TensorFlow would hang in a process forked after the model was used. Leave n_process at 1, "
                'which uses every core, or first call multiprocessing.set_start_method("spawn").'
            )
        if not self._labeler or self._process != os.getpid():
            self._labeler, self._process = (
                Labeler.load(self._settle() or self.model, self.scheme),
                os.getpid(),
            )
        return self._labeler


def _sentences(doc: Doc) -> Iterator[list[Token]]:
    """Without white-space tokens, which no corpus has, and cut wherever one would pass the limit."""
    if doc.has_annotation("SENT_START"):
        starts = [token.is_sent_start for token in doc]
    else:  # guessed, but not set: a later parser would have to keep to them
        (starts,) = Sentencizer().predict([doc])
    words: list[Token] = []
    for token, is_start in zip(doc, starts, strict=True):
        if words and (is_start or len(words) == MAX_WORDS):
            yield words
            words = []
        if not token.is_space:
            words.append(token)
    if words:
        yield words
