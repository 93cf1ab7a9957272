"""The stage graph as Airflow tasks."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent
# Names the folder that relative paths start from. A worker's own current folder could be any.
WORKDIR = "ROLECALL_WORKDIR"
