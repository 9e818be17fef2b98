"""The errors that reach a user as one message, each with its exit status."""


class EncevraError(Exception):
    exit_status = 1


class InputError(EncevraError, ValueError):
    """A file, option or expression cannot be used; the message names the cause."""

    exit_status = 2


class ModelError(EncevraError):
    """The model or its provider failed."""

    exit_status = 3
