"""The error that becomes an HTTP answer."""

from http import HTTPStatus

from components.errors import RolecallError


class Refusal(RolecallError):
    """The request is at fault, and the message says how to mend it."""

    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST):
        super().__init__(message)
        self.status = status
