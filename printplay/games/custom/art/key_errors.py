"""Naming the key of a user's text that cannot be printed."""

from collections.abc import Iterator
from contextlib import contextmanager

from printplay.draw.text.typefaces import MissingCharacterError
from printplay.draw.text.typesetting import TextOverflowError


@contextmanager
def blaming(key: str) -> Iterator[None]:
    try:
        yield
    except TextOverflowError as error:
        raise TextOverflowError(f"In the key '{key}', {error}") from None
    except MissingCharacterError as error:
        raise MissingCharacterError(f"In the key '{key}', " + error.message) from None
