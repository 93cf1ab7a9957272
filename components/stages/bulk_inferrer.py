"""BulkInferrer: any number of text or JSON Lines files to labelled JSON Lines, in constant memory.

Records never cross a shuffle, since a local runner holds whatever does: names of blocks and counts do.
"""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import apache_beam as beam
from apache_beam.ml.inference.base import ModelHandler, RunInference

from components import inference
from components.annotations import Scheme, Sentence
from components.beam import Key, load_sums, running, save_sums, spread
from components.beam_options import options_for
from components.bulk import blocks, records, storage
from components.bulk.output import LABELLED, REJECTED, Summary, Tally, drafting, publish
from components.bulk.settings import BulkSettings, absolute, is_remote
from components.errors import RolecallError, bad_input
from components.model_card import SAVED_MODEL
from components.quiet import import_quietly

log = logging.getLogger(__name__)


class Batch(NamedTuple):
    block: str
    lines: Sequence[blocks.Line]
    parsed: Sequence[records.Record | records.Reject | None]  # one for each line


def run(output: Path, export: Path, bulk: BulkSettings, beam_options: Sequence[str]) -> None:
    log.info("%s", label_files(bulk, str(export / SAVED_MODEL), str(output), beam_options))


def label_files(settings: BulkSettings, model: str, output: str, beam_options: Sequence[str] = ()) -> Summary:
    """`model` is a SavedModel's own folder, and `output` a new or empty one. Every worker must reach both."""
    options_for(beam_options)
    model, output = absolute(model), absolute(output).rstrip("/") or "/"
    files = storage.find_files(settings.inputs)
    bundles = list(enumerate(blocks.bundles(files)))
    if is_remote(model) and "saved_model.pb" not in storage.names_in(model):
        raise bad_input(model, None, "there is no saved_model.pb here", "Name one version's folder")
    with drafting(output) as draft:
        with running(beam_options) as pipeline:
            cut = spread(pipeline, "Files", bundles) | "Cut into blocks" >> beam.FlatMap(
                _cut, settings, draft
            ).with_outputs("counts", main="blocks")
            outcomes = (
                cut.blocks
                | "Spread" >> beam.Reshuffle()
                | "Read" >> beam.Map(_read, settings.text_field).with_output_types(Any)
                | "Label" >> RunInference(_Labeller(model, settings.scheme).with_no_batching())
                | "Write" >> beam.FlatMap(_write, draft)
            )
            save_sums((cut.counts, outcomes) | beam.Flatten(), f"{draft}/counts.json")
        summary = _summarise(load_sums(f"{draft}/counts.json"), [file.path for file in files], model)
        publish(draft, output, summary)
    return summary


class _Labeller(ModelHandler):
    """RunInference loads the model once in each worker process, for all its threads."""

    def __init__(self, folder: str, scheme: Scheme | None):
        super().__init__()
        self.folder, self.scheme = folder, scheme

    def load_model(self) -> inference.Model:
        load = import_quietly("components.saved_model").LocalModel.load
        if not is_remote(self.folder):
            return load(Path(self.folder))
        with TemporaryDirectory() as copy:
            storage.download(self.folder, Path(copy))
            return load(Path(copy))

    def run_inference(self, batch: Any, model: inference.Model, inference_args: Any = None) -> Iterable[Any]:
        texts = [record.text for record in batch.parsed if isinstance(record, records.Record)]
        return [(batch, inference.label_texts(model, texts, self.scheme or inference.schemes_of(model)[0]))]

    def override_metrics(self, metrics_namespace: str = "") -> bool:
        return True  # Beam would count a Batch's three fields as its examples


def _cut(bundle: tuple[int, list[str]], settings: BulkSettings, draft: str) -> Iterator[Any]:
    """Emit the names of a bundle's blocks, and how many lines each of its files has."""
    index, paths = bundle
    sizes: dict[str, int] = {}

    def lines() -> Iterator[blocks.Line]:
        for path in paths:
            for line in blocks.read_lines(path, settings.layout):
                sizes[path] = line.number
                yield line

    yield from blocks.write_blocks(lines(), f"{draft}/blocks/{index:07}")
    for path, size in sizes.items():
        yield beam.pvalue.TaggedOutput("counts", ((path, "lines"), size))


def _read(block: str, text_field: str) -> Batch:
    lines = blocks.read_block(block)
    return Batch(block, lines, [records.parse(line, text_field) for line in lines])


def _write(labelled: Any, draft: str) -> Iterable[Any]:
    """Write a block's shard and its rejects, and emit how many lines of each file met each fate."""
    batch: Batch = labelled[0]
    sentences: Iterator[Sentence] = iter(labelled[1])
    rows: dict[str, list[bytes]] = {LABELLED: [], REJECTED: []}
    counts: Counter[Key] = Counter()
    for line, record in zip(batch.lines, batch.parsed, strict=True):
        if isinstance(record, records.Record):
            rows[LABELLED].append(records.render_result(line, record, next(sentences)))
            counts[line.file, "labelled"] += 1
        elif isinstance(record, records.Reject):
            rows[REJECTED].append(records.render_reject(line, record))
            counts.update([(line.file, "rejected"), ("", record.reason)])
        else:
            counts[line.file, "blank"] += 1
    for kind in filter(rows.get, rows):
        with storage.writing(f"{draft}/{kind}/{batch.block.rpartition('/')[2]}.jsonl") as stream:
            stream.writelines(rows[kind])
    log.info("%s: done to line %s", batch.lines[-1].file, f"{batch.lines[-1].number:,}")
    return counts.items()


def _summarise(counts: Counter[Key], paths: Sequence[str], model: str) -> Summary:
    """Lines were counted as they were read, and their fates as they were written: the two must agree."""
    files = {path: Tally(**{name: counts[path, name] for name in Tally.model_fields}) for path in paths}
    for path, tally in files.items():
        if (written := tally.labelled + tally.blank + tally.rejected) != tally.lines:
            raise RolecallError(
                f"{path} has {tally.lines:,} lines, but the runner accounts for {written:,}. "
                "Nothing was kept. Run again, or choose another runner."
            )
    totals = {name: sum(counts[path, name] for path in paths) for name in Tally.model_fields}
    reasons = {reason: number for (path, reason), number in counts.items() if not path}
    return Summary(model=model, reasons=reasons, files=files, **totals)
