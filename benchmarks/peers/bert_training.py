"""Train the BERT peer on the Web Treebank, and print its test F1. Run it again to go on after a stop.

python -m benchmarks.peers.bert_training peer.safetensors [--source PATH ...] [--bf16]
"""

import json
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import torch
import typer
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from tqdm import tqdm

from benchmarks.peers.bert import BertTagger
from benchmarks.peers.buckets import padded
from benchmarks.peers.cases import gold_tags, roles_of
from components import formats, scoring
from components.annotations import Sentence
from components.corpora import propbank_ewt
from components.errors import bad_input
from components.overlap import text_key
from pipeline.commands.several_values import SeveralValues
from pipeline.console import reporting

EPOCHS, BATCH_SENTENCES = 8, 32
ENCODER_RATE, OUTPUT_RATE, WARM_UP_SHARE = 5e-5, 1e-3, 0.06
SAVE_EVERY = 50  # steps
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def train(
    tagger: BertTagger,
    sentences: Sequence[Sentence],
    dev: Sequence[Sentence],
    checkpoint: Path,
    epochs: int,
    bf16: bool,
) -> None:
    """Leave the weights of the best epoch on dev in `checkpoint`, and the state to go on from beside it."""
    optimizer = torch.optim.AdamW([{"params": part.parameters()} for part in (tagger.encoder, tagger.output)])
    per_epoch = -(-len(sentences) // BATCH_SENTENCES)
    steps, state = epochs * per_epoch, checkpoint.with_name(f"{checkpoint.name}.state")
    done, best = _restore(state, tagger, optimizer, steps) if state.exists() else (0, -1.0)
    for step in tqdm(range(done, steps), initial=done, total=steps, disable=None):
        epoch, place = divmod(step, per_epoch)
        torch.manual_seed(step)  # so that a resumed run draws the same dropout
        order = random.Random(epoch).sample(sentences, len(sentences))
        share = min((step + 1) / (WARM_UP_SHARE * steps), (steps - step) / ((1 - WARM_UP_SHARE) * steps))
        for group, rate in zip(optimizer.param_groups, (ENCODER_RATE, OUTPUT_RATE), strict=True):
            group["lr"] = min(share, 1) * rate
        _step(tagger.train(), optimizer, order[place * BATCH_SENTENCES :][:BATCH_SENTENCES], bf16)
        if ends_epoch := place + 1 == per_epoch:
            score = scoring.score(dev, tagger.eval().label(dev)).overall.f1
            print(f"Epoch {epoch + 1}: dev F1 {score:.2f}", file=sys.stderr)
            if score >= best:
                best = score
                _save(checkpoint, tagger.state_dict(), roles=tagger.roles)
        if ends_epoch or (step + 1) % SAVE_EVERY == 0:
            moments = optimizer.state_dict()["state"].items()
            tensors = {f"{index}/{name}": value for index, own in moments for name, value in own.items()}
            _save(state, tagger.state_dict() | tensors, done=step + 1, best=best, steps=steps)


def _step(
    tagger: BertTagger, optimizer: torch.optim.Optimizer, batch: Sequence[Sentence], bf16: bool
) -> None:
    """The gradient adds up over length buckets, so that a random batch costs little padding."""
    device, words = tagger.encoder.device, sum(len(own.tokens) * len(own.predicates) for own in batch)
    optimizer.zero_grad()
    for cases, inputs in tagger.batches(batch):
        with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
            scores = tagger(*inputs)
        tags = padded([[tag + 1 for tag in row] for row in gold_tags(batch, cases, tagger.roles)]) - 1
        loss = torch.nn.functional.cross_entropy(
            scores.transpose(1, 2), torch.from_numpy(tags).to(device), ignore_index=-1, reduction="sum"
        )
        (loss / words).backward()
    torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
    optimizer.step()


def _save(path: Path, tensors: dict[str, torch.Tensor], **facts: object) -> None:
    draft = path.with_name(f"{path.name}.draft")
    save_file(tensors, draft, {name: json.dumps(fact) for name, fact in facts.items()})
    draft.replace(path)


def _restore(
    path: Path, tagger: BertTagger, optimizer: torch.optim.Optimizer, steps: int
) -> tuple[int, float]:
    with safe_open(path, "pt") as file:
        facts = {name: json.loads(fact) for name, fact in file.metadata().items()}
    if facts["steps"] != steps:
        raise bad_input(path, None, "this training had another length", "Name another checkpoint")
    tensors, state = load_file(path), optimizer.state_dict()
    tagger.load_state_dict({name: tensors.pop(name) for name in tagger.state_dict()})
    for key, value in tensors.items():
        index, name = key.split("/")
        state["state"].setdefault(int(index), {})[name] = value
    optimizer.load_state_dict(state)
    return facts["done"], facts["best"]


@app.command(cls=SeveralValues)
def main(
    checkpoint: Annotated[Path, typer.Argument(dir_okay=False, help="The file to write.")],
    source: Annotated[list[Path] | None, typer.Option(help="Local copies of the Web Treebank.")] = None,
    epochs: Annotated[int, typer.Option(min=1)] = EPOCHS,
    bf16: Annotated[bool, typer.Option("--bf16", help="Mixed precision, for hardware that has it.")] = False,
) -> None:
    """Train BERT-base once per predicate, on a GPU if there is one."""
    files = propbank_ewt.locate(source or ())
    given, dev, test = (list(formats.read(paths[0])) for paths in (files.train, files.dev, files.test))
    held_out = {text_key(own.text) for own in dev + test}  # ExampleGen leaves these out of ours
    sentences = [own for own in given if own.predicates and text_key(own.text) not in held_out]
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(1)
    tagger = BertTagger(roles_of(sentences)).to("cuda" if torch.cuda.is_available() else "cpu")
    train(tagger, sentences, dev, checkpoint, epochs, bf16)
    tagger.load_state_dict(load_file(checkpoint))
    print(json.dumps({"test": scoring.score(test, tagger.eval().label(test)).to_json()["overall"]}))


if __name__ == "__main__":
    with reporting():
        app()
