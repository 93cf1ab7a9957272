"""How a task fails: with our message in place of a traceback, and retried only where that can help."""

import errno
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from airflow.sdk import ExceptionRetryPolicy, RetryAction, RetryRule

from components.errors import RolecallError

log = logging.getLogger(__name__)


class BadInputExit(SystemExit):
    """The settings or the data must change first."""


RETRIES = {
    "retries": 3,
    "retry_delay": timedelta(minutes=2),
    "retry_policy": ExceptionRetryPolicy(rules=[RetryRule(BadInputExit, RetryAction.FAIL)]),
}


@contextmanager
def reporting_to_airflow() -> Iterator[None]:
    """Airflow logs a traceback for every failure but SystemExit, even for its own AirflowFailException."""
    try:
        yield
    except RolecallError as error:
        log.error("%s", error)
        raise (SystemExit if _may_pass(error) else BadInputExit)(1) from None


def _may_pass(error: BaseException | None) -> bool:
    """Whether the machine or the network lies behind the error."""
    if error is None:
        return False
    return (
        isinstance(error, ConnectionError | TimeoutError | socket.gaierror)
        or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.ENOMEM, errno.EIO)
        or _may_pass(error.__cause__ or error.__context__)
    )
