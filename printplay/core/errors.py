"""Errors that a user can cause. Each message says what to change."""

from printplay.core.feedback import Message


class PrintplayError(Exception):
    """The base of every error that printplay raises on purpose."""

    @property
    def message(self) -> Message:
        """Its text, with the arguments and keys that it is about."""
        text = self.args[0] if self.args else ""
        return Message(text if isinstance(text, str) else str(text))

    def __str__(self) -> str:
        return self.message


class InputError(PrintplayError):
    """A file, option or folder cannot be used as given. The command exits with 2."""


class UnmetError(PrintplayError):
    """A well-formed request cannot be met. The command exits with 1."""
