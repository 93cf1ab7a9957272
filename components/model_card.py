"""What a published model says about itself, in `assets.extra/model_card.json`."""

import json
from pathlib import Path, PurePath
from typing import Any, Self

from pydantic import BaseModel

from components.errors import bad_input

FORMAT_VERSION = 1
EXTRAS = "assets.extra"
CARD_FILE = "model_card.json"
TAGGER_FOLDER = "tagger"  # a copy of the spaCy pipeline, unless that is an installed package
WARM_UP_FILE = "tf_serving_warmup_requests"
# In the Exporter's artifact:
SAVED_MODEL = "saved_model"
ANSWERS_FILE = "answers.tfrecord"


class ModelCard(BaseModel, frozen=True):
    format_version: int = FORMAT_VERSION
    name: str
    trained: str  # the digest of its weights: the Trainer's artifact and how it was exported
    tagger: str | None = None  # the spaCy pipeline that gave its syntax columns
    credits: list[str] = []
    configuration: dict[str, Any] = {}
    command: str = ""  # rebuilds it
    scores: dict[str, dict[str, Any]] = {}  # by scheme, then split

    def save(self, saved_model: Path) -> None:
        (saved_model / EXTRAS / CARD_FILE).write_text(self.model_dump_json(indent=1), encoding="utf-8")

    def find_tagger(self, saved_model: Path) -> str | None:
        """What spaCy should load: the model's own copy of its tagger, or else the package of that name."""
        folder = saved_model / EXTRAS / TAGGER_FOLDER
        return str(folder) if folder.is_dir() else self.tagger

    @classmethod
    def load(cls, saved_model: Path) -> Self:
        path = saved_model / EXTRAS / CARD_FILE
        try:
            card = json.loads(path.read_bytes())
            if card["format_version"] > FORMAT_VERSION:
                problem = (
                    f"this model has format {card['format_version']}, and we read up to {FORMAT_VERSION}"
                )
                raise bad_input(saved_model, None, problem, "Upgrade Rolecall")
            return cls.model_validate(card)
        except (OSError, ValueError, KeyError, TypeError):
            problem = "the model card is missing or damaged"
            raise bad_input(path, None, problem, "Name a model that the pipeline published, whole") from None


def base_names(settings: Any) -> Any:
    """JSON values with each path cut to its last part, so that a card says nothing of the machine."""
    if isinstance(settings, dict):
        return {key: base_names(value) for key, value in settings.items()}
    if isinstance(settings, list):
        return [base_names(value) for value in settings]
    if isinstance(settings, str) and not settings.startswith(("hf://", "kaggle://")):
        return PurePath(settings).name
    return settings
