"""The files with which a stock TF Serving serves every model in `<root>/serving`."""

from pathlib import Path

from filelock import FileLock
from tensorflow_serving.config.model_server_config_pb2 import ModelServerConfig

from components.inference import REQUEST_SIZE
from components.publishing import versions

MODELS_FILE = "models.config"
BATCHING_FILE = "batching.config"
COMPOSE_FILE = "compose.yaml"
MOUNT = "/models"
HEADER = "# Rolecall writes this file anew whenever it publishes a model. See docs/tf-serving.md.\n"

BATCHING = f"""\
# Also the most examples in one request. Do not add enable_large_batch_splitting: it joins
# the parts of an answer without padding them, and their widths differ.
max_batch_size {{ value: {REQUEST_SIZE} }}
batch_timeout_micros {{ value: 2000 }}
max_enqueued_batches {{ value: 64 }}
# The token signatures need this. They read only as far as the counts say, so any filler will do.
pad_variable_length_inputs: true
"""
# The whole folder is mounted, because a mount of one file goes on showing it after it is replaced.
COMPOSE = f"""\
# Put your own changes in compose.override.yaml.
name: rolecall
services:
  serving:
    image: tensorflow/serving:2.20.0
    command:
      - --model_config_file={MOUNT}/{MODELS_FILE}
      - --model_config_file_poll_wait_seconds=5
      - --rest_api_timeout_in_ms=300000
      - --enable_batching=true
      - --batching_parameters_file={MOUNT}/{BATCHING_FILE}
    ports:
      - "127.0.0.1:8500:8500"  # gRPC
      - "127.0.0.1:8501:8501"  # REST
    volumes:
      - .:{MOUNT}:ro
"""


def write_server_config(serving: Path) -> None:
    """Each file is replaced in one step, since a running server may read it at any time."""
    # Runs that publish different models hold different locks, and the later list must not be the older.
    with FileLock(serving / ".lock"):
        models = ModelServerConfig()
        for name in sorted(folder.name for folder in serving.iterdir() if versions(folder)):
            models.model_config_list.config.add(
                name=name, base_path=f"{MOUNT}/{name}", model_platform="tensorflow"
            )
        for name, text in {BATCHING_FILE: BATCHING, MODELS_FILE: str(models), COMPOSE_FILE: COMPOSE}.items():
            partial = serving / ".partial"
            partial.write_text(HEADER + text, encoding="utf-8")
            partial.replace(serving / name)
