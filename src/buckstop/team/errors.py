"""Refusals that a face tells apart from bad input."""

from buckstop.errors import BuckstopError


class NotLoggedIn(BuckstopError):
    pass


class Forbidden(BuckstopError):
    """The caller may see the thing, but not do this to it."""


class NotFound(BuckstopError):
    """Also for another user's work, so that an id reveals nothing."""


class Conflict(BuckstopError):
    """The thing is no longer as the caller saw it."""


class TooManyAttempts(BuckstopError):
    def __init__(self, seconds: int) -> None:
        super().__init__(f"too many failed logins; try again in {seconds} s")
        self.seconds = seconds
