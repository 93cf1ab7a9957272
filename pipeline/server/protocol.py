"""TF Serving's JSON for `:predict`, in row form (`instances`) and column form (`inputs`)."""

import base64
import json
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from components.inference import Arrays
from pipeline.server.refusal import Refusal

DEFAULT_SIGNATURE = "serving_default"
Definitions = Mapping[str, Any]  # SignatureDefs by name, as the metadata route shows them


@dataclass(frozen=True)
class Query:
    signature: str
    inputs: Arrays
    in_rows: bool


def read_query(body: bytes, definitions: Definitions) -> Query:
    try:
        request = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"JSON Parse error: {error}") from None
    if not isinstance(request, dict) or ("instances" in request) == ("inputs" in request):
        raise Refusal('Send an object with either "instances" or "inputs": {"instances": ["Mira left."]}')
    signature = request.get("signature_name") or DEFAULT_SIGNATURE
    known = sorted(name for name, own in definitions.items() if own["inputs"])
    if signature not in known:
        raise Refusal(f"There is no signature {reprlib.repr(signature)}. Choose from {', '.join(known)}.")
    specs, in_rows = definitions[signature]["inputs"], "instances" in request
    given = _columns(request["instances"], specs) if in_rows else _named(request["inputs"], specs)
    return Query(signature, {name: _array(name, given[name], spec) for name, spec in specs.items()}, in_rows)


def write_answer(outputs: Arrays, in_rows: bool) -> bytes:
    columns = {name: values.tolist() for name, values in sorted(outputs.items())}
    rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    answer = {"predictions": list(rows)} if in_rows else {"outputs": columns}
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":"), default=bytes.decode).encode()


def _columns(instances: Any, specs: Mapping[str, Any]) -> dict[str, list[Any]]:
    if not isinstance(instances, list):
        raise Refusal('"instances" must be a list, with one entry for each example.')
    columns: dict[str, list[Any]] = {name: [] for name in specs}
    for instance in instances:
        named = _named(instance, specs)
        if extra := named.keys() - specs.keys():
            raise Refusal(f"There is no input {reprlib.repr(min(extra))}. Give only {', '.join(specs)}.")
        for name, column in columns.items():
            column.append(named[name])
    return columns


def _named(value: Any, specs: Mapping[str, Any]) -> dict[str, Any]:
    """A signature's only input may go without its name."""
    named = value if isinstance(value, dict) and not _is_base64(value) else None
    if named is None and len(specs) == 1:
        return dict.fromkeys(specs, value)
    if named is None or specs.keys() - named.keys():
        raise Refusal(f"Missing named input: {', '.join(sorted(specs.keys() - (named or {}).keys()))}.")
    return named


def _array(name: str, value: Any, spec: Mapping[str, Any]) -> np.ndarray:
    rank, shape, items = len(spec["tensor_shape"]["dim"]), [], [value]
    for _ in range(rank):
        if not all(isinstance(item, list) for item in items):
            raise Refusal(f"{name} must be a list{' of lists' * (rank - 1)}, with an entry for each example.")
        if len(lengths := set(map(len, items))) > 1:
            raise Refusal(f"The rows of {name} differ in length. Pad them to the longest.")
        shape.append(max(lengths, default=0))
        items = list(chain.from_iterable(items))
    read, kind = (_string, object) if spec["dtype"] == "DT_STRING" else (_integer, np.int32)
    return np.array([read(name, item) for item in items], kind).reshape(shape)


def _string(name: str, value: Any) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # half of a surrogate pair becomes "?"
    if not _is_base64(value):
        raise Refusal(f"{name} takes strings, not {reprlib.repr(value)}.")
    try:
        return base64.b64decode(value["b64"], validate=True).decode(errors="replace")
    except ValueError:
        raise Refusal(f"{name} has a b64 value that is not Base64.") from None


def _integer(name: str, value: Any) -> int:
    if type(value) is not int or not -(2**31) <= value < 2**31:
        raise Refusal(f"{name} takes 32-bit integers, not {reprlib.repr(value)}.")
    return value


def _is_base64(value: Any) -> bool:
    return isinstance(value, dict) and len(value) == 1 and isinstance(value.get("b64"), str)
