"""Reads a YAML file of keys and values, with errors that point into it."""

from pathlib import Path
from typing import Any

import yaml

from components.errors import bad_input


class _UniqueKeys(yaml.SafeLoader):
    """YAML's own rule lets a repeated section replace the first without a word."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"{key.value!r} is given twice", problem_mark=key.start_mark
                )
            seen.add(str(key.value))
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        settings = yaml.load(path.read_bytes(), _UniqueKeys)
    except OSError as error:
        raise bad_input(path, None, f"cannot read it ({error.strerror})", "Check the path") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = f"this is not YAML ({getattr(error, 'problem', None) or getattr(error, 'reason', error)})"
        remedy = "Write `key: value` lines in UTF-8, indented with spaces"
        raise bad_input(path, mark and mark.line + 1, problem, remedy) from None
    if not isinstance(settings, dict | None):
        raise bad_input(path, 1, "this is not a set of keys and values", "Write `key: value` lines")
    return settings or {}
