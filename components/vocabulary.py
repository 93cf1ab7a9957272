"""The ids of words, roles and senses. They come from the training split and travel with the model."""

from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

from components.annotations import Scheme, Sentence
from components.formats.roles import canonical_role
from models.limits import CANDIDATES
from models.spec import SchemeSizes, Sizes

VOCABULARY_FILE = "vocabulary.json"
UNKNOWN = ""  # the first entry of every list


class SchemeVocabulary(BaseModel, frozen=True):
    scheme: Scheme
    roles: list[str]
    role_counts: list[int]  # words that have each role
    senses: list[str]
    frame_roles: list[list[int]] = []  # for each sense, the roles that it allows; empty for PropBank
    lexicon: dict[str, list[int]] = {}  # see `components.lexicon`

    def role_id(self, role: str) -> int:
        return self._role_ids.get(role_key(role, self.scheme), 0)

    def extended(self, new: "SchemeVocabulary") -> "SchemeVocabulary":
        """With the labels of new training data after our own, whose ids stay."""
        roles = self.roles + [role for role in new.roles[1:] if not self.role_id(role)]
        senses = _joined(self.senses, new.senses)
        role_ids = [self.role_id(role) or roles.index(role) for role in new.roles]
        places = {sense: index for index, sense in enumerate(senses)}
        frame_roles = dict(zip(self.senses, self.frame_roles, strict=False))
        for sense, own in zip(new.senses, new.frame_roles, strict=False):
            frame_roles[sense] = _joined(frame_roles.get(sense, []), [role_ids[role] for role in own])
        lexicon = {
            key: _joined([places[new.senses[sense]] for sense in own], self.lexicon.get(key, []))[:CANDIDATES]
            for key, own in new.lexicon.items()
        }
        counts = dict(zip(role_ids, new.role_counts, strict=True))
        return SchemeVocabulary(
            scheme=self.scheme,
            roles=roles,
            role_counts=[counts.get(role, 0) for role in range(len(roles))],
            senses=senses,
            frame_roles=list(frame_roles.values()),
            lexicon=self.lexicon | lexicon,
        )

    @cached_property
    def _role_ids(self) -> dict[str, int]:
        return {role_key(role, self.scheme): index for index, role in enumerate(self.roles)}


class Vocabulary(BaseModel, frozen=True):
    words: list[str]
    schemes: dict[Scheme, SchemeVocabulary]
    vector_words: list[str] = []  # the rows of the pretrained table
    vector_width: int = 0
    columns: dict[str, list[str]] = {}  # the values of each syntax column in use
    encoder: str | None = None

    def sizes(self) -> Sizes:
        return Sizes(
            words=len(self.words),
            schemes={
                scheme: SchemeSizes(
                    roles=len(own.roles),
                    senses=len(own.senses),
                    roles_per_frame=max(map(len, own.frame_roles), default=0),
                )
                for scheme, own in self.schemes.items()
            },
            vectors=(len(self.vector_words), self.vector_width) if self.vector_words else None,
            lemmas=len(self.columns.get("lemmas", ())),
            columns={name: len(values) for name, values in self.columns.items() if name != "lemmas"},
        )

    def extended(self, new: "Vocabulary") -> "Vocabulary":
        """With the words and labels of new training data after our own, in that data's schemes."""
        schemes = {
            name: self.schemes[name].extended(own) if name in self.schemes else own
            for name, own in new.schemes.items()
        }
        return self.model_copy(update={"words": _joined(self.words, new.words), "schemes": schemes})

    def save(self, folder: Path) -> None:
        (folder / VOCABULARY_FILE).write_text(self.model_dump_json(), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / VOCABULARY_FILE).read_bytes())


def _joined(first: list[Any], second: list[Any]) -> list[Any]:
    return list(dict.fromkeys([*first, *second]))


def role_key(role: str, scheme: Scheme) -> str:
    """The same for every spelling of a role."""
    return canonical_role(role) if scheme == "propbank" else role


def column_values(sentence: Sentence, column: str) -> list[str]:
    """One of `components.settings.Column` as strings; a governor is its distance, such as `-2`."""
    if column == "governors":
        return [
            UNKNOWN if token.governor is None else str(max(-8, min(8, token.governor - index)))
            for index, token in enumerate(sentence.tokens)
        ]
    attribute = {"lemmas": "lemma", "dependencies": "dependency"}.get(column, column)
    return [getattr(token, attribute) for token in sentence.tokens]
