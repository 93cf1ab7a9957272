"""Calling a model's signatures on TF Serving or `rolecall serve`, over REST and without TensorFlow."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, get_args
from urllib.parse import quote, unquote, urlsplit

import numpy as np
import requests
from pydantic import BaseModel, Field, ValidationError
from requests.adapters import HTTPAdapter, Retry

from components.errors import RolecallError, bad_input
from components.inference import Arrays, schemes_of
from components.padding import concatenate
from components.settings import Column

CONNECT_SECONDS = 5
METADATA_SECONDS = 30
TYPES = {"DT_STRING": object, "DT_INT32": np.int32, "DT_INT64": np.int64, "DT_FLOAT": np.float32}
# Labelling changes nothing, so it is safe to ask again. A request that timed out would only add to the load.
RETRIES = Retry(
    3, read=False, status_forcelist=(502, 503), allowed_methods=None, backoff_factor=0.2,
    raise_on_status=False, respect_retry_after_header=False,
)  # fmt: skip
FORM = "Write it as http://HOST:8501/v1/models/NAME"


class Options(BaseModel, frozen=True, extra="forbid"):
    """What may follow `?` in an address."""

    timeout: float = Field(300, gt=0, le=86_400)  # seconds to wait for an answer
    tagger: str | None = None  # TF Serving does not hand out the model card, which names it


class Refused(RolecallError):
    """The server answered with an error."""

    def __init__(self, message: str, status: int = 0):
        super().__init__(message)
        self.status = status


class RemoteModel:
    """A `components.inference.Model` at an address. It keeps no connection, so threads may share it."""

    lanes = 1

    def __init__(self, address: str):
        try:
            parts = urlsplit(address.strip())
            pairs = (pair.partition("=") for pair in parts.query.split("&") if pair)
            self._options = Options.model_validate({key: unquote(value) for key, _, value in pairs})
        except ValidationError:
            raise RolecallError("A model's address takes only ?timeout=SECONDS and ?tagger=NAME.") from None
        except ValueError:
            raise RolecallError(f"The model's address is malformed. {FORM}.") from None
        # Kept apart from the address, so that no message shows a password.
        self._login = (unquote(parts.username), unquote(parts.password or "")) if parts.username else None
        path = re.sub(r"(:predict|/metadata)$", "", parts.path.rstrip("/"))
        self.address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"
        with self._expecting_protocol():
            if "/v1/models/" not in path:
                self.address = self.address.removesuffix("/v1/models") + "/v1/models"
                self.address += "/" + quote(self._only_model())
            # The key is doubled: a map of metadata, of which one entry is a map of signatures.
            self._definitions = self._ask("/metadata")["metadata"]["signature_def"]["signature_def"]
            self.signatures = {
                name: tuple(own["inputs"]) for name, own in self._definitions.items() if own.get("inputs")
            }
        self.tagger = None if self._options.tagger == "none" else self._options.tagger
        self._check_signatures()

    def __call__(self, signature: str, inputs: Mapping[str, np.ndarray]) -> Arrays:
        rows = len(next(iter(inputs.values())))
        request = {"signature_name": signature, "inputs": {name: a.tolist() for name, a in inputs.items()}}
        try:
            answer = self._ask(":predict", json.dumps(request, ensure_ascii=False).encode(errors="replace"))
        except Refused as error:
            if error.status != requests.codes.request_entity_too_large or rows < 2:
                raise
            halves = slice(rows // 2), slice(rows // 2, None)
            return concatenate([self(signature, {n: a[half] for n, a in inputs.items()}) for half in halves])
        with self._expecting_protocol():
            specs = self._definitions[signature]["outputs"]
            return {name: _array(answer["outputs"][name], spec, rows) for name, spec in specs.items()}

    def _only_model(self) -> str:
        try:
            return self._ask("")["models"][0]
        except Refused as error:
            if error.status not in (requests.codes.bad_request, requests.codes.not_found):
                raise
            problem = "the address names no model, and TF Serving does not list its own"
            raise bad_input(self.address, None, problem, FORM) from None

    def _check_signatures(self) -> None:
        if not schemes_of(self):
            problem = f"this is not a Rolecall model; its signatures are {', '.join(self.signatures)}"
            raise bad_input(self.address, None, problem, "Name one that the pipeline published")
        columns = {name for names in self.signatures.values() for name in names} & {*get_args(Column)}
        if columns and not self._options.tagger:
            raise bad_input(
                self.address,
                None,
                f"this model reads {', '.join(sorted(columns))}, and the server does not say from where",
                "End the address with ?tagger=NAME, as in its model card, or ?tagger=none for your own",
            )

    def _ask(self, route: str, body: bytes | None = None) -> Any:
        seconds = self._options.timeout if body else min(self._options.timeout, METADATA_SECONDS)
        try:
            with requests.Session() as session:
                session.mount(self.address, HTTPAdapter(max_retries=RETRIES))
                response = session.request(
                    "POST" if body else "GET",
                    self.address + route,
                    data=body,
                    headers={"Content-Type": "application/json"},
                    auth=self._login,
                    timeout=(min(CONNECT_SECONDS, seconds), seconds),
                    allow_redirects=False,  # the text goes only where the user sent it
                )
        except requests.ReadTimeout:
            remedy = "Check the server's load, or end the address with ?timeout=SECONDS"
            raise bad_input(self.address, None, f"no answer came in {seconds:g} s", remedy) from None
        except requests.RequestException as error:
            remedy = "Check that it runs, and that this is its REST port (8501), not its gRPC port (8500)"
            problem = f"cannot reach the server ({_first_cause(error)})"
            raise bad_input(self.address, None, problem, remedy) from None
        if (status := response.status_code) != requests.codes.ok:
            raise Refused(f"{self.address}: the server answered {status}: {_complaint(response)}", status)
        with self._expecting_protocol():
            return json.loads(response.content)

    @contextmanager
    def _expecting_protocol(self) -> Iterator[None]:
        try:
            yield
        except (AttributeError, LookupError, TypeError, ValueError):
            problem = "the answer is not what TF Serving gives for this model"
            raise bad_input(self.address, None, problem, f"Check the address. {FORM}") from None


def _array(values: Any, spec: Mapping[str, Any], rows: int) -> np.ndarray:
    array = np.array(values, TYPES[spec["dtype"]])
    if len(array) != rows:
        raise ValueError("an output needs one row for each example")
    # JSON cannot show the axes that follow an empty one.
    return array.reshape(array.shape + (0,) * (len(spec["tensor_shape"]["dim"]) - array.ndim))


def _complaint(response: requests.Response) -> str:
    try:
        return str(json.loads(response.content)["error"])[:500]
    except (LookupError, TypeError, ValueError):  # a proxy's page
        return f"moved to {response.headers['Location']}" if response.is_redirect else response.reason


def _first_cause(error: BaseException) -> str:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return f"{error!s:.200}"
