"""`python -m airflow_dags.local_airflow`: an Airflow on loopback with our DAG, until Ctrl-C."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from filelock import FileLock, Timeout

from airflow_dags import FOLDER, WORKDIR
from components.errors import RolecallError, import_extra
from pipeline.console import reporting

HOST = "127.0.0.1"
AIRFLOW = (sys.executable, "-m", "airflow")
# `airflow standalone` would add two log servers, which listen on every interface and have no setting
# for it. On one machine the API server reads the log files itself, and no task needs a triggerer.
SERVICES = (("api-server",), ("dag-processor",), ("scheduler", "--skip-serve-logs"))
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
GRACE_SECONDS = 10
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def environment(home: Path, port: int = 8080) -> dict[str, str]:
    """Leaves out the shell's Airflow settings, which may name a database that is not ours to migrate."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")}
    return inherited | {
        WORKDIR: str(Path(os.environ.get(WORKDIR, "")).expanduser().resolve()),
        "AIRFLOW_HOME": str(home.resolve()),
        "AIRFLOW__CORE__DAGS_FOLDER": str(FOLDER),
        "AIRFLOW__CORE__LOAD_EXAMPLES": "False",
        "AIRFLOW__CORE__PARALLELISM": "2",  # each is a process, even when idle
        "AIRFLOW__API__HOST": HOST,
        "AIRFLOW__API__PORT": str(port),
        "AIRFLOW__CORE__EXECUTION_API_SERVER_URL": f"http://{HOST}:{port}/execution/",
    }


@app.command()
def local_airflow(
    port: Annotated[int, typer.Option(min=1, max=65535, help="Of the web page and the REST API.")] = 8080,
    home: Annotated[Path, typer.Option(help="For Airflow's database and logs.")] = Path("runs/airflow"),
) -> None:
    """Start a local Airflow with the DAG `rolecall`. Ctrl-C stops it."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise RolecallError(f"Cannot listen on {HOST}:{port}: {error.strerror}. Try --port.") from None
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the password and signing keys
        with FileLock(home / "airflow.lock", blocking=False):
            _serve(home, port)
    except Timeout:
        raise RolecallError(f"An Airflow is running from {home}. Stop it, or give another --home.") from None
    except OSError as error:
        raise RolecallError(f"Cannot run Airflow from {home}: {error}. Try --home.") from None


def _serve(home: Path, port: int) -> None:
    if not find_spec("airflow"):
        import_extra("airflow", "airflow")  # raises, with the remedy
    log = home / "services.log"
    started: list[subprocess.Popen[bytes]] = []

    def start(*command: str) -> subprocess.Popen[bytes]:
        with log.open("ab") as stream:
            process = subprocess.Popen(
                [*AIRFLOW, *command],
                env=environment(home, port),
                stdout=stream,
                stderr=stream,
                start_new_session=True,
            )
        started.append(process)
        return process

    for number in STOP_SIGNALS:
        signal.signal(number, signal.default_int_handler)
    try:
        print(f"Starting Airflow; its messages go to {log}", flush=True)
        # The DAG is stored first, so that it can be triggered as soon as the port answers.
        if not (start("db", "migrate").wait() or start("dags", "reserialize").wait()):
            services = [start(*command) for command in SERVICES]
            announced = False
            while all(service.poll() is None for service in services):
                if not announced and (announced := _listens(port)):
                    print(
                        f"Airflow is at http://{HOST}:{port}/dags/rolecall until Ctrl-C. Sign in as admin, "
                        f"with the password in {home / 'simple_auth_manager_passwords.json.generated'}",
                        flush=True,
                    )
                time.sleep(0.5)
        raise RolecallError(f"Airflow stopped. The end of {log} says why.")
    except KeyboardInterrupt:
        pass
    finally:
        _stop({process.pid for process in started})


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def _stop(sessions: set[int]) -> None:
    """By session, as tasks have process groups of their own. A task that is cut short resumes later."""
    import psutil  # comes with Airflow

    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)  # a second Ctrl-C would leave processes behind
    for number in (signal.SIGTERM, signal.SIGKILL):
        signalled = []
        for process in psutil.process_iter():
            with suppress(OSError, psutil.Error):
                if os.getsid(process.pid) in sessions:
                    process.send_signal(number)
                    signalled.append(process)
        psutil.wait_procs(signalled, GRACE_SECONDS)


if __name__ == "__main__":
    with reporting():
        app()
