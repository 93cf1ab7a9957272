"""Teacher: a published model labels unlabelled text, and the new model then learns from that too."""

import heapq
import logging
import shutil
import zlib
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import apache_beam

from components import beam
from components.annotations import Scheme, Sentence, lay_out
from components.errors import bad_input
from components.examples import SHARD_SENTENCES, write_shard
from components.inference import label_tokens, reads_text
from components.saved_model import LocalModel
from components.settings import DistillationSettings
from components.statistics import Statistics
from components.unlabelled import read_unlabelled

log = logging.getLogger(__name__)
Job = tuple[str, Scheme, Sequence[str]]  # a shard's name, its scheme and its sentences


def run(
    output: Path,
    statistics: Path,
    text: Path,
    distillation: DistillationSettings,
    teacher: Path,
    beam_options: Sequence[str],
    scratch: Path,
) -> None:
    """Finished shards wait in `scratch`, where a killed run finds them again."""
    model = LocalModel.load(teacher)
    wanted = sorted(Statistics.load(statistics).schemes)
    schemes = [
        scheme for scheme in ("framenet", "propbank") if scheme in wanted and reads_text(model, scheme)
    ]
    if not schemes:
        problem = f"this teacher does not find {' or '.join(wanted)} predicates in raw text"
        raise bad_input(teacher, None, problem, "Name a model that does, such as `base` or `bundled`")
    del model  # the workers load their own
    chosen = sample(text, distillation.sentences)
    log.info("The teacher labels %s sentences, shared among %s", f"{len(chosen):,}", " and ".join(schemes))
    jobs = [
        (f"train-{scheme}-taught-{first:07}.jsonl", scheme, own[first : first + SHARD_SENTENCES])
        for index, scheme in enumerate(schemes)
        for own in [chosen[index :: len(schemes)]]
        for first in range(0, len(own), SHARD_SENTENCES)
    ]
    scratch.mkdir(parents=True, exist_ok=True)
    if waiting := [job for job in jobs if not (scratch / job[0]).exists()]:
        with beam.running(beam_options) as pipeline:
            _ = beam.spread(pipeline, "Shards", waiting) | "Label" >> apache_beam.ParDo(
                _Label(teacher, scratch)
            )
    for name, *_ in jobs:
        shutil.copyfile(scratch / name, output / name)


def sample(text: Path, size: int) -> list[str]:
    """Up to `size` different sentences from all over the text. A larger sample holds a smaller one."""
    lines, chosen = map(" ".join, read_unlabelled(text)), list[str]()
    while block := set(islice(lines, size)):
        chosen = heapq.nsmallest(size, block.union(chosen), lambda line: (zlib.crc32(line.encode()), line))
    return chosen


class _Label(apache_beam.DoFn):
    def __init__(self, teacher: Path, folder: Path):
        super().__init__()
        self.teacher = teacher
        self.folder = folder

    def setup(self) -> None:
        self.model = LocalModel.load(self.teacher)

    def process(self, job: Job) -> None:
        name, scheme, lines = job
        sentences = [Sentence(*lay_out(line.split(" ")), scheme=scheme) for line in lines]
        draft = self.folder / f"{name}.partial"
        write_shard(draft, label_tokens(self.model, sentences, scheme, find=True))
        draft.replace(self.folder / name)
