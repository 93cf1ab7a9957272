"""Imports point one way: airflow_dags -> pipeline -> components -> models."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FORBIDDEN = {
    "models": {"components", "pipeline", "airflow_dags", "tensorflow", "jax", "apache_beam", "airflow"},
    "components": {"pipeline", "airflow_dags", "airflow", "typer"},
    "pipeline": {"airflow_dags", "airflow"},
    "airflow_dags": {"tensorflow", "apache_beam", "keras"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


@pytest.mark.parametrize("package", FORBIDDEN)
def test_imports_point_one_way(package):
    found = {(path.name, name) for path in (ROOT / package).rglob("*.py") for name in imports(path)}
    assert found
    assert not {(file, name) for file, name in found if name in FORBIDDEN[package]}


@pytest.mark.parametrize("module", ["pipeline.cli", "pipeline.local_run"])
def test_commands_start_without_the_heavy_libraries(module):
    script = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"tensorflow", "keras", "apache_beam"} & set(loaded.split())
