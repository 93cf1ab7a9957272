"""Load `rolecall serve` with concurrent clients, and publish a new version half way through.

python -m benchmarks.serve_load [--model DIR] [--clients 32] [--seconds 60]
"""

import json
import subprocess
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import numpy as np
import typer

from benchmarks.commands import ROLECALL
from components import formats, inference, publishing
from components.corpora import starter
from components.errors import RolecallError
from pipeline.console import reporting
from pipeline.loading import load_model, model_folder
from pipeline.server.app import VERSION_HEADER

NAME = "load"
TIMEOUT_SECONDS = 60
OVERTIME_SECONDS = 120  # a client goes on this much longer, at most, until it meets the new version


class Outcome(NamedTuple):
    start: float
    seconds: float
    version: str | None
    error: str | None


@contextmanager
def server(folder: Path) -> Iterator[str]:
    """The real command in its own process. Gives its host and port."""
    command = [*ROLECALL, "serve", "--port", "0"]
    with subprocess.Popen([*command, "--model", folder, "--name", NAME], stdout=subprocess.PIPE) as process:
        try:
            if not (process.stdout and (line := process.stdout.readline().decode())):
                raise RolecallError("The server did not start. Its message is above.")
            yield line.rpartition("//")[2].strip()
        finally:
            process.terminate()


def client(address: str, cases: Sequence[tuple[str, list[int]]], end: float) -> list[Outcome]:
    """One sentence a request, without pause or retry. Token offsets show whether the answer is its own."""
    outcomes, endless, version = [], cycle(cases), None
    with closing(HTTPConnection(address, timeout=TIMEOUT_SECONDS)) as connection:
        while (start := time.perf_counter()) < end + OVERTIME_SECONDS * (version == "1"):
            (text, starts), version, error = next(endless), None, None
            try:
                connection.request("POST", f"/v1/models/{NAME}:predict", json.dumps({"instances": [text]}))
                response = connection.getresponse()
                body, version = response.read(), response.getheader(VERSION_HEADER)
                if response.status != 200:
                    error = f"HTTP {response.status}"
                elif json.loads(body)["predictions"][0]["token_starts"] != starts:
                    error = "a wrong answer"
            except (OSError, HTTPException) as failure:
                error = type(failure).__name__
                connection.close()
            outcomes.append(Outcome(start, time.perf_counter() - start, version, error))
    return outcomes


def publish(saved_model: Path, folder: Path) -> None:
    with publishing.locked(folder):
        publishing.add_version(saved_model, folder)


def main(
    model: Annotated[str | None, typer.Option(help="It is copied; the bundled one by default.")] = None,
    clients: Annotated[int, typer.Option(min=1)] = 32,
    seconds: Annotated[float, typer.Option(min=1)] = 60,
) -> None:
    """Print one JSON object. Fail if any request did, or if the new version never answered."""
    source = model_folder(model)
    texts = [sentence.text for sentence in formats.read(starter.propbank().dev[0])]
    with TemporaryDirectory() as temporary:
        publish(source, folder := Path(temporary) / NAME)
        with server(folder) as address, ThreadPoolExecutor(clients) as pool:
            remote = load_model(f"http://{address}")
            parses = inference.label_texts(remote, texts, inference.schemes_of(remote)[0])
            cases = [(parse.text, [token.start for token in parse.tokens]) for parse in parses]
            start = time.perf_counter()
            running = [
                pool.submit(client, address, cases[first:] + cases[:first], start + seconds)
                for first in range(clients)
            ]
            time.sleep(seconds / 2)
            publish(source, folder)
            published = time.perf_counter()
            outcomes = [outcome for done in running for outcome in done.result()]
            elapsed = time.perf_counter() - start
    errors = Counter(outcome.error for outcome in outcomes if outcome.error)
    versions = Counter(outcome.version for outcome in outcomes if outcome.version)
    changed = min((outcome.start for outcome in outcomes if outcome.version == "2"), default=None)
    p50, p99, worst = np.percentile([1000 * outcome.seconds for outcome in outcomes], [50, 99, 100]).round(1)
    figures = {
        "clients": clients,
        "seconds": round(elapsed, 1),
        "words_per_sentence": round(sum(len(starts) for _, starts in cases) / len(cases), 1),
        "requests": len(outcomes),
        "requests_per_second": round(len(outcomes) / elapsed, 1),
        "errors": errors.total(),
        "answers_by_version": versions,
        "seconds_to_change": changed and round(changed - published, 1),
        "p50_ms": p50,
        "p99_ms": p99,
        "max_ms": worst,
    }
    print(json.dumps(figures, indent=1))
    if errors:
        raise RolecallError(f"Requests failed: {dict(errors)}.")
    if not changed:
        raise RolecallError("The new version never answered. See the server's messages above.")


if __name__ == "__main__":
    with reporting():
        typer.run(main)
