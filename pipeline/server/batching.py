"""Runs the requests that wait at the same time as one batch. None ever waits for a batch to fill."""

import threading
from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from components.inference import Arrays, Model
from components.padding import concatenate
from pipeline.server.extents import Extent, checked_extent, own_part

BATCH_CELLS = 32_768


@dataclass(frozen=True, eq=False)
class Job:
    signature: str
    inputs: Arrays
    extent: Extent
    answer: Future[Arrays] = field(default_factory=Future)


class BatchingModel:
    """A `components.inference.Model` for many threads. Each gets the answer that it would get alone."""

    def __init__(self, model: Model):
        self.signatures, self.tagger = model.signatures, model.tagger
        self._model = model
        self._waiting: deque[Job] = deque()
        self.lanes = 1  # its callers are the many threads
        self._worker = ThreadPoolExecutor(model.lanes, "batches")  # ends when this object is collected
        self._gathering = threading.Lock()
        self._long_turn = threading.Semaphore(model.lanes)

    def __call__(self, signature: str, inputs: Mapping[str, np.ndarray]) -> Arrays:
        job = Job(signature, dict(inputs), checked_extent(inputs))
        if job.extent.cells > BATCH_CELLS:
            # Beside the batches, so that a book does not hold up sentences; in turn, to bound memory.
            with self._long_turn:
                return self._model(signature, inputs)
        self._waiting.append(job)
        self._worker.submit(self._run_oldest)
        return job.answer.result()

    def _run_oldest(self) -> None:
        with self._gathering:
            batch = self._gather() if self._waiting else []  # an earlier batch may have taken this job along
        if batch:
            self._run(batch)

    def _gather(self) -> list[Job]:
        batch = [self._waiting.popleft()]
        extent = batch[0].extent
        for job in self._waiting.copy():
            if job.signature == batch[0].signature and extent.join(job.extent).cells <= BATCH_CELLS:
                extent = extent.join(job.extent)
                batch.append(job)
                self._waiting.remove(job)
        return batch

    def _run(self, batch: Sequence[Job]) -> None:
        try:
            outputs = self._model(batch[0].signature, concatenate([job.inputs for job in batch]))
            firsts = np.cumsum([0, *(job.extent.examples for job in batch[:-1])])
            answers = [own_part(outputs, first, job.extent) for first, job in zip(firsts, batch, strict=True)]
        except Exception as error:
            if len(batch) == 1:
                batch[0].answer.set_exception(error)
            else:  # halve until the request at fault is alone
                self._run(batch[: len(batch) // 2])
                self._run(batch[len(batch) // 2 :])
        else:
            for job, answer in zip(batch, answers, strict=True):
                job.answer.set_result(answer)
