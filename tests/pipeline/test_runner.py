"""What the runner demands of any scheduler, and what a stage's cache key covers."""

import pytest

from components.errors import RolecallError
from pipeline import fingerprints
from pipeline.artifacts import Artifact
from pipeline.config import load_config
from pipeline.runner import run_stage
from pipeline.stages import STAGES

(TRANSFORM,) = (stage for stage in STAGES if stage.name == "Transform")


@pytest.mark.parametrize(
    ("overrides", "made", "missing"),
    [
        ([], ["examples"], "ExampleValidator"),
        (["vectors.pretrain=true"], ["examples", "findings"], "VectorTrainer"),
        (["distillation.teacher=bundled", "data.unlabelled=a.txt"], ["examples", "findings"], "Teacher"),
    ],
)
def test_a_wanted_stage_that_was_skipped_stops_those_after_it(overrides, made, missing, tmp_path):
    config = load_config(overrides=overrides, values={"root": tmp_path})
    with pytest.raises(RolecallError, match=f"Transform needs the result of {missing}"):
        run_stage(TRANSFORM, config, dict.fromkeys(made, Artifact(tmp_path, "")))


def test_a_module_that_is_imported_by_name_counts_in_the_key(tmp_path, monkeypatch):
    monkeypatch.setattr(fingerprints, "SOURCE", tmp_path)
    (tmp_path / "components").mkdir()
    (tmp_path / "components/stage.py").write_text('import_quietly("components.late")')
    keys = set()
    for source in ("a = 1", "a = 2"):
        (tmp_path / "components/late.py").write_text(source)
        keys.add(fingerprints.code_fingerprint.__wrapped__("components.stage"))
    assert len(keys) == 2
