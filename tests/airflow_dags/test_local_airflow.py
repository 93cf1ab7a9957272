"""The launcher's settings and refusals, and how it starts and stops services, with stand-ins for them."""

import re
import socket
import sys
from contextlib import suppress
from importlib.util import find_spec

import pytest
from filelock import FileLock

from airflow_dags import WORKDIR, local_airflow
from components.errors import RolecallError


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


@pytest.fixture
def free_port(listener):
    with listener:
        return listener.getsockname()[1]


def test_the_shells_own_airflow_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(WORKDIR, raising=False)
    monkeypatch.setenv("AIRFLOW__DATABASE__SQL_ALCHEMY_CONN", "sqlite:///production.db")
    monkeypatch.setenv("AIRFLOW__API__HOST", "0.0.0.0")
    settings = local_airflow.environment(tmp_path / "home")
    assert "AIRFLOW__DATABASE__SQL_ALCHEMY_CONN" not in settings
    assert settings["AIRFLOW__API__HOST"] == "127.0.0.1"
    assert settings[WORKDIR] == str(tmp_path)


def test_a_port_in_use_is_refused(listener, tmp_path):
    with pytest.raises(RolecallError, match="Try --port"):
        local_airflow.local_airflow(listener.getsockname()[1], tmp_path)


def test_a_home_in_use_is_refused(free_port, tmp_path):
    with FileLock(tmp_path / "airflow.lock"), pytest.raises(RolecallError, match="is running from"):
        local_airflow.local_airflow(free_port, tmp_path)


# Its scheduler dies and leaves a task, which as in Airflow has its own process group and ignores SIGTERM.
STAND_IN = """
import os, signal, subprocess, sys
print(*sys.argv[1:], flush=True)
if sys.argv[1] == "scheduler":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    print("task", subprocess.Popen(["sleep", "600"], process_group=0).pid)
elif sys.argv[1] not in ("db", "dags"):
    signal.pause()
"""


@pytest.mark.skipif(not find_spec("airflow"), reason="needs the airflow extra")
def test_a_service_that_dies_stops_everything(free_port, tmp_path, monkeypatch):
    monkeypatch.setattr(local_airflow, "AIRFLOW", (sys.executable, "-c", STAND_IN))
    monkeypatch.setattr(local_airflow, "GRACE_SECONDS", 1)
    monkeypatch.setattr(local_airflow, "STOP_SIGNALS", ())
    with pytest.raises(RolecallError, match=r"services\.log says why"):
        local_airflow.local_airflow(free_port, tmp_path)
    log = (tmp_path / "services.log").read_text()
    assert "scheduler --skip-serve-logs" in log
    import psutil

    with suppress(psutil.NoSuchProcess):
        assert psutil.Process(int(re.search(r"task (\d+)", log)[1])).status() == psutil.STATUS_ZOMBIE
