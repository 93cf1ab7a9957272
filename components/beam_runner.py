"""Beam's FnApiRunner, with workers that get our options, talk on loopback, and whose death is noticed."""

import os
import shlex
import sys
import threading
from functools import partial
from typing import Any
from unittest import mock

import grpc
from apache_beam.options.pipeline_options import PipelineOptions, StandardOptions
from apache_beam.portability import python_urns
from apache_beam.portability.api import beam_fn_api_pb2, beam_provision_api_pb2
from apache_beam.runners.portability.fn_api_runner.fn_runner import ExtendedProvisionInfo, FnApiRunner
from apache_beam.runners.portability.fn_api_runner.worker_handlers import SubprocessSdkWorkerHandler
from apache_beam.runners.portability.portable_runner import JobServiceHandle

from components.beam_options import is_local, wants_worker_output

_WATCHED_PROCESS = "rolecall:env:watched_process:v1"
_DEATH = (
    "RolecallError: A Beam worker process died, perhaps for lack of memory. Lower --direct_num_workers, "
    "or add --default_sdk_harness_log_level=INFO to see its last words."
)


def runner_for(options: PipelineOptions) -> Any:
    """Ours, or the name of another."""
    name = options.view_as(StandardOptions).runner
    return _LocalRunner(options) if is_local(name) else name


class _LocalRunner(FnApiRunner):
    """Beam's own starts its processes with no options, such as an object store's, and another import path."""

    def __init__(self, options: PipelineOptions):
        given = JobServiceHandle.encode_pipeline_options(options.get_all_options(drop_default=True))
        provisions = beam_provision_api_pb2.ProvisionInfo(pipeline_options=given)
        super().__init__(provision_info=ExtendedProvisionInfo(provisions))

    def run_via_runner_api(self, pipeline_proto: Any, options: PipelineOptions) -> Any:
        program = f"import sys; sys.path[:] = {list(map(str, sys.path))!r}; "
        program += "from apache_beam.runners.worker.sdk_worker_main import main; main([])"
        command = shlex.join([sys.executable, "-c", program])
        command += "" if wants_worker_output(options) else f" 2>{os.devnull}"
        for environment in pipeline_proto.components.environments.values():
            if environment.urn == python_urns.SUBPROCESS_SDK:
                environment.urn, environment.payload = _WATCHED_PROCESS, f"exec {command}".encode()
        with mock.patch.object(grpc, "server", partial(_on_loopback, grpc.server)):
            return super().run_via_runner_api(pipeline_proto, options)


def _on_loopback(make_server: Any, *arguments: Any, **keywords: Any) -> Any:
    """Beam has no option for this: its servers for local workers listen on every interface."""
    server = make_server(*arguments, **keywords)
    listen = server.add_insecure_port
    server.add_insecure_port = lambda address: listen(address.replace("[::]", "localhost"))
    return server


@SubprocessSdkWorkerHandler.register_environment(_WATCHED_PROCESS, bytes)
class _WatchedProcess(SubprocessSdkWorkerHandler):
    """Beam waits for ever on a process that was killed. This answers its open requests with an error."""

    def start_worker(self) -> None:
        super().start_worker()
        self.closing = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def close(self) -> None:
        self.closing.set()
        super().close()

    def _watch(self) -> None:
        self.worker_thread.join()
        while not self.closing.wait(0.2):
            for request in list(self.control_conn._futures_by_id.values()):
                request.set(beam_fn_api_pb2.InstructionResponse(error=_DEATH))
