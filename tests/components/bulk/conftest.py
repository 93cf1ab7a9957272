"""The runners that every Beam stage is compared on."""

import pytest
from apache_beam.runners.portability.local_job_service import LocalJobServicer


@pytest.fixture(scope="session")
def other_runners():
    """Beam's options for several processes, and for a job service on the loopback interface."""
    service = LocalJobServicer()
    endpoint = f"--job_endpoint=localhost:{service.start_grpc_server(0)}"
    yield {
        "processes": ["--direct_num_workers=2"],
        "portable": ["--runner=PortableRunner", endpoint, "--environment_type=LOOPBACK"],
    }
    service.stop()
