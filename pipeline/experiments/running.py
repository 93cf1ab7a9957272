"""Training and scoring every variation through the cache. Nothing is exported or published."""

import gc
import json
import logging

from components.errors import RolecallError
from components.evaluation import Evaluation
from pipeline.artifacts import Artifact
from pipeline.config import Config
from pipeline.experiments.definition import Experiment
from pipeline.experiments.outcomes import Outcome, Run
from pipeline.local_run import run_pipeline
from pipeline.runner import run_stage
from pipeline.stages import SCORER, STAGES, Inputs

_NAMES = [stage.name for stage in STAGES]
BEFORE_TRAINER, TRAINER = STAGES[_NAMES.index("Trainer") - 1 : _NAMES.index("Trainer") + 1]

log = logging.getLogger(__name__)


def run_experiment(experiment: Experiment) -> list[Outcome]:
    """Every variation has its first seed before any has its second."""
    data = _prepare(experiment)
    runs: dict[str, list[Run]] = {variation.name: [] for variation in experiment.variations}
    done: dict[Config, Run] = {}
    plan = [(seed, variation) for seed in experiment.seeds for variation in experiment.variations]
    for number, (seed, variation) in enumerate(plan, 1):
        log.info("\n[%d/%d] %s, seed %d", number, len(plan), variation.name, seed)
        training = variation.config.training.model_copy(update={"seed": seed})
        config = variation.config.model_copy(update={"training": training})
        if config not in done:
            done[config] = _attempt(config, data[variation.name])
        runs[variation.name].append(done[config])
    return [Outcome(variation, runs[variation.name]) for variation in experiment.variations]


def _prepare(experiment: Experiment) -> dict[str, Inputs]:
    """The Trainer's inputs for each variation. They come first, so that bad data stops all at once."""
    made: dict[str, Inputs] = {}
    inputs = {}
    for variation in experiment.variations:
        key = variation.config.model_dump_json(exclude={"preset", *TRAINER.settings})
        if key not in made:
            try:
                made[key] = run_pipeline(variation.config, BEFORE_TRAINER.name)
            except RolecallError as error:
                raise RolecallError(f"Variation {variation.name}: {error}") from error
        inputs[variation.name] = made[key]
    return inputs


def _attempt(config: Config, data: Inputs) -> Run:
    made: dict[str, Artifact] = dict(data)
    try:
        for stage in (TRAINER, SCORER):
            if artifact := run_stage(stage, config, made):
                made[stage.output] = artifact
    except Exception as error:  # whatever ends one variation, such as a lack of memory, must spare the rest
        cause = str(error) if isinstance(error, RolecallError) else f"{type(error).__name__}: {error}"
        log.error("Failed: %s", cause, exc_info=not isinstance(error, RolecallError))
        return Run(config.training.seed, error=" ".join(cause.split())[:400])
    finally:
        gc.collect()  # a network and its traced graphs are freed only as cycles
    model, scores = made[TRAINER.output].path, Evaluation.load(made[SCORER.output].path).scores
    # The name is spelt out, since its constant would load Keras to read a cached result.
    curve = [round(epoch["dev_f1"], 2) for epoch in json.loads((model / "history.json").read_bytes())]
    return Run(config.training.seed, None, scores, curve, str(model))
