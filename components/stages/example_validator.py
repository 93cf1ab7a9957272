"""ExampleValidator: stops on data that cannot train a model, and reports what will only cost accuracy."""

import json
import logging
from collections.abc import Iterator
from pathlib import Path

from components.errors import RolecallError
from components.formats.roles import canonical_role
from components.statistics import SplitStatistics, Statistics

FINDINGS_FILE = "findings.json"
log = logging.getLogger(__name__)


def run(output: Path, statistics: Path) -> None:
    found = Statistics.load(statistics)
    if problems := list(_problems(found)):
        raise RolecallError(" ".join(problems))
    findings = list(_findings(found))
    for finding in findings:
        log.info("%s", finding)
    (output / FINDINGS_FILE).write_text(json.dumps(findings, indent=1), encoding="utf-8")


def _problems(statistics: Statistics) -> Iterator[str]:
    if not statistics.schemes:
        yield "The data holds no sentences. Check the files that --train names."
    repeats = {reason: n for reason, n in statistics.left_out["train"].items() if "also in dev" in reason}
    for scheme, splits in statistics.schemes.items():
        train = splits.get("train", SplitStatistics())
        if not train.arguments:
            cause = "".join(f", after leaving out {n:,} {reason}" for reason, n in repeats.items())
            yield f"The training data has no {scheme} arguments{cause}. Give --train other labelled text."
        elif not splits.get("dev", SplitStatistics()).arguments:
            yield f"The dev data has no {scheme} arguments to choose by. Give --dev, or more sentences."
        if scheme == "framenet" and (nameless := sum(split.senses.get("", 0) for split in splits.values())):
            yield f'{nameless:,} FrameNet targets have no frame. Name it in each one\'s "sense".'


def _findings(statistics: Statistics) -> Iterator[str]:
    for split, reasons in statistics.left_out.items():
        for reason, number in reasons.items():
            yield f"{split}: left out or repaired: {reason} ({number:,})"
    for pair, number in statistics.shared_texts.items():
        if number:
            yield f"{pair} share the text of {number:,} sentences"
    for scheme, splits in statistics.schemes.items():
        taught = set(map(canonical_role, splits["train"].roles))
        for reason, number in splits["train"].untaggable.items():
            yield f"{scheme} train: not taught: {reason} ({number:,})"
        for split, own in splits.items():
            if unseen := sorted(role for role in own.roles if canonical_role(role) not in taught):
                listed = ", ".join(unseen[:8]) + (f" and {len(unseen) - 8} more" if unseen[8:] else "")
                yield f"{scheme} {split}: roles that train does not have: {listed}"
