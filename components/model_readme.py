"""A model's card as a page for people, `assets.extra/README.md`."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from components.annotations import SCHEME_NAMES
from components.model_card import CARD_FILE, ModelCard

README_FILE = "README.md"
# As their publishers' model cards state them.
ENCODER_LICENCES = {
    "hf://sentence-transformers/all-MiniLM-L6-v2": "Apache-2.0",
    "hf://google-bert/bert-base-cased": "Apache-2.0",
    "hf://FacebookAI/roberta-base": "MIT",
    "hf://FacebookAI/xlm-roberta-base": "MIT",
}
FIGURES = {
    "precision": "Argument precision, gold predicates",
    "recall": "Argument recall, gold predicates",
    "f1": "Argument F1, gold predicates",
    "text_f1": "Argument F1 from raw text",
    "predicate_f1": "Predicate detection F1",
    "sense_accuracy": "Sense or frame accuracy",
    "calibration_error": "Expected calibration error",
}


def render_readme(card: ModelCard) -> str:
    quantized = card.configuration["export"]["quantize"]
    paragraphs = [
        f"# {card.name}",
        f"A semantic role labeller for {' and '.join(SCHEME_NAMES[own] for own in card.scores)}, trained "
        f"with Rolecall's `{card.configuration['preset']}` preset. The folder above is a SavedModel, for "
        f"`rolecall label --model` or TF Serving. `{CARD_FILE}` has every setting and each label's scores.",
        "## Sources and licences",
        "\n".join(f"- {source}" for source in _sources(card)),
        "The weights derive from these sources, so observe their terms when you use or share the model. "
        "Rolecall's own code is under Apache-2.0.",
        "## Scores",
        f"Of the weights in this folder{', after rounding to 8 bits' if quantized else ''}. Dev chose the "
        "epoch and calibrated the confidences. Expect lower scores on text unlike the training data.",
        "\n".join(_score_table(card)),
        "## Rebuilding it",
        indent(card.command, "    "),
        "Files and folders go by their base names here, and models by name and version: "
        "put your own paths in their place.",
    ]
    return "\n\n".join(paragraphs) + "\n"


def _sources(card: ModelCard) -> Iterator[str]:
    data, features = card.configuration["data"], card.configuration["features"]
    if data["corpus"]:
        yield f"Corpora: {_code(data['corpus'])}."
    yield from card.credits
    if data["train"]:
        yield f"Training files: {_code(data['train'])}, under their owner's terms."
    if data["unlabelled"]:
        yield f"Unlabelled text: {_code(data['unlabelled'])}, under its owner's terms."
    if start := features["start_from"]:
        yield f"Training went on from the model `{start}`."
    if teacher := card.configuration["distillation"]["teacher"]:
        yield f"Teacher: `{teacher}`. Training took that text as model-labelled data."
    if encoder := features["encoder"]:
        yield f"Encoder: `{encoder}`, under {ENCODER_LICENCES.get(encoder, 'the licence of its publisher')}."
    for kind, name in (("Word vectors", features["vectors"]), ("spaCy pipeline", data["tagger"])):
        if name:
            yield f"{kind}: `{name}`, under the licence of its publisher."


def _score_table(card: ModelCard) -> Iterator[str]:
    columns = {
        f"{SCHEME_NAMES[scheme]} {split}": scores | scores["overall"]
        for scheme, splits in card.scores.items()
        for split, scores in splits.items()
    }
    yield _row(["", *columns])
    yield _row(["---", *["---:"] * len(columns)])
    for key, title in FIGURES.items():
        digits = 4 if key == "calibration_error" else 2
        cells = [f"{own[key]:.{digits}f}" if key in own else "" for own in columns.values()]
        if any(cells):
            yield _row([title, *cells])


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
