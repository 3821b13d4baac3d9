"""The one error that Buckstop raises on purpose."""


class BuckstopError(Exception):
    """Bad input or an unusable environment. The message is one line that names the cause."""
