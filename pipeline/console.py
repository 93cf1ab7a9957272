"""How our commands talk: logs and errors on standard error, and nothing from the libraries below."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from components.errors import RolecallError


@contextmanager
def reporting() -> Iterator[None]:
    """Wraps a whole command. An error that users can act on ends it with status 1 and no traceback."""
    logging.basicConfig(format="%(message)s", level=logging.CRITICAL)
    for package in ("models", "components", "pipeline"):
        logging.getLogger(package).setLevel(logging.INFO)
    try:
        yield
    except RolecallError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
