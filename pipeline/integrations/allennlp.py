"""AllenNLP's `verbs` and `words`, and a predictor with the methods of its semantic role labeller."""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from components.annotations import Predicate, Sentence
from components.errors import RolecallError
from components.tagging import flatten
from components.vocabulary import role_key
from pipeline.labeler import Labeler

Result = dict[str, Any]
MAX_TAGS = 10_000_000  # in one result, where each predicate tags every word: about 8,000 words of prose
_PUBLIC_ARCHIVE = re.compile(r"srl[^/]*20\d\d\.\d\d\.\d\d\.tar\.gz$")  # AllenNLP dated the names of its own


class Predictor:
    def __init__(self, labeler: Labeler):
        self.labeler = labeler

    @classmethod
    def from_path(cls, archive_path: str | Path | None = None, *_: Any, **__: Any) -> Self:
        """Takes what `Labeler.load` does. AllenNLP's other arguments, such as `cuda_device`, do nothing."""
        if _PUBLIC_ARCHIVE.search(str(archive_path)):
            logging.getLogger(__name__).warning(
                "Using Rolecall's bundled model in place of %s.", archive_path
            )
            archive_path = None
        elif str(archive_path).endswith(".tar.gz"):
            raise RolecallError(
                f"Rolecall cannot read AllenNLP archives such as {archive_path}. "
                "Name a published Rolecall model, or nothing for the bundled one."
            )
        return cls(Labeler.load(archive_path))

    def predict(self, sentence: str) -> Result:
        return self.predict_json({"sentence": sentence})

    def predict_json(self, inputs: Mapping[str, str]) -> Result:
        return self.predict_batch_json([inputs])[0]

    def predict_batch_json(self, inputs: Iterable[Mapping[str, str]]) -> list[Result]:
        return [to_allennlp(parse.sentence) for parse in self.labeler(map(_sentence, inputs))]

    def predict_tokenized(self, tokenized_sentence: Sequence[str]) -> Result:
        return to_allennlp(self.labeler.label_tokens(tokenized_sentence).sentence)


def _sentence(inputs: Mapping[str, str]) -> str:
    if not isinstance(inputs, Mapping) or "sentence" not in inputs:
        raise RolecallError(f'Each input must look like {{"sentence": "..."}}, not {inputs!r:.60}.')
    return inputs["sentence"]


def to_allennlp(sentence: Sentence) -> Result:
    """A FrameNet target also gets its `frame`, and is tagged `V` unless an element lies on it."""
    if len(sentence.predicates) * len(sentence.tokens) > MAX_TAGS:
        raise RolecallError(
            f"A text of {len(sentence.tokens):,} words and {len(sentence.predicates):,} predicates would "
            f"have over {MAX_TAGS:,} tags in AllenNLP's shape. Split it into sentences."
        )
    return {"verbs": [_verb(sentence, own) for own in sentence.predicates], "words": list(sentence.words)}


def _verb(sentence: Sentence, predicate: Predicate) -> Result:
    words, scheme = sentence.words, sentence.scheme
    tags, shown = ["O"] * len(words), list(words)
    own = [("V", span, None) for span in predicate.spans if scheme == "framenet"]
    for role, (start, end), _ in [*flatten(predicate, scheme), *own]:
        if set(tags[start:end]) == {"O"}:
            role = role_key(role, scheme)
            tags[start:end] = [f"B-{role}"] + [f"I-{role}"] * (end - start - 1)
            shown[start] = f"[{role}: {shown[start]}"
            shown[end - 1] += "]"
    verb = {"verb": words[predicate.head], "description": " ".join(shown), "tags": tags}
    return verb | {"frame": predicate.sense} if scheme == "framenet" else verb
