"""Errors that a user can cause. Each message says what to change."""


class PrintplayError(Exception):
    """The base of every error that printplay raises on purpose."""


class InputError(PrintplayError):
    """A file, option or folder cannot be used as given. The command exits with 2."""


class UnmetError(PrintplayError):
    """A well-formed request cannot be met. The command exits with 1."""
