# Every target sets up .venv first; Python 3.11 and make are all that a machine needs.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test test-install lint lock airflow

run: $(READY)
	$(BIN)/python -m pipeline.local_run
	$(BIN)/rolecall label --format pretty --text "Mira sold the boat to her brother last spring."

# Two test processes fill the cores better than TensorFlow's own threads do.
test: export TF_NUM_INTRAOP_THREADS = 1
test: $(READY)
	$(BIN)/pytest -n 2 --dist loadfile
	KERAS_BACKEND=jax $(BIN)/pytest -n 2 --dist loadfile tests/models

# FROM=git installs the last commit by its URL instead.
test-install: $(READY)
	PATH="$(CURDIR)/$(BIN):$$PATH" tests/check_install.sh $(FROM)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

airflow: $(READY)
	$(BIN)/python -m airflow_dags.local_airflow

lock: $(READY)
	$(BIN)/uv pip compile --quiet --generate-hashes --no-header --no-annotate --universal --python-version 3.11 \
		pyproject.toml $(foreach extra,airflow dev encoders nltk pandas serve tagger vectors,--extra $(extra)) -o requirements.lock

$(READY): pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --require-hashes -r requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
	touch $@
