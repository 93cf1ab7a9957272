#!/usr/bin/env bash
# Installs Rolecall into a new environment outside the checkout, and uses it as a user would. Needs uv.
# Usage: check_install.sh [wheel|git]
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PYTHONPATH
export UV_CONSTRAINT=${UV_CONSTRAINT-$checkout/requirements.lock} # set it empty for the newest versions

uv venv --quiet --python "$(command -v python3)" env
export PATH="$work/env/bin:$PATH" ROLECALL_CACHE="$work/cache" AIRFLOW_HOME="$work/airflow"
if [ "${1:-wheel}" = git ]; then
  uv pip install --quiet --python env "git+file://$checkout"
else
  uv build --quiet --out-dir dist "$checkout" # the wheel is built from the sdist, which tests both
  python -m zipfile --list dist/*.whl | awk 'NR > 1 && !/dist-info/ {print $1}' | sort >held
  git -C "$checkout" ls-files airflow_dags components models pipeline | sort | diff - held
  uv pip install --quiet --python env dist/*.whl
fi

rolecall label --format jsonl --text "Mira sold the boat." | grep '"sell.01"'
python -m pipeline.local_run --set training.epochs=2 training.learning_rate=0.02 \
  network.layers=1 network.sentence_layers=0 network.units=32
rolecall label --model runs --format jsonl --text "The farmer sold the boat." | grep '"ARG0"'
rolecall runs --json | grep '"served"'

# Airflow is an extra, and the command in the message must bring it.
message=$(python -c "import components.errors as e; e.import_extra('airflow', 'airflow')" 2>&1 | tail -n 1 || true)
echo "$message"
eval "${message##*Run: } --quiet"
uv pip check --quiet --python env
python - "$(python -m airflow_dags)" <<'PYTHON'
import sys
from airflow.dag_processing.dagbag import DagBag

found = DagBag(sys.argv[1])
assert sys.argv[1].startswith(sys.prefix) and not found.import_errors, found.import_errors
assert list(found.dags) == ["rolecall"], found.dags
PYTHON
echo "The install works."
