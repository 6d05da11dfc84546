"""Draws a game's own parts, and gives each a key that no other part of the kit has."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from printplay.art.kit import Part, Poster
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.draw.text.typefaces import MissingCharacterError
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.art.looks import name_from
from printplay.games.custom.parts import kind_of, part_keys
from printplay.games.custom.parts.kind import Drawing, Drawn

if TYPE_CHECKING:
    from printplay.games.custom.art.kit import CustomArtwork

# Sheets and exports know these parts by their keys.
_RESERVED = ("front", "board", "map", "rules", "answers", "backs", "worksheet")


def draw_parts(art: CustomArtwork, usual: Sequence[Part], drawn: dict[str, Drawn]) -> None:
    """Fill `drawn` stage by stage. `usual` are the cards and pieces that the rules call for."""
    tables = art.board.keys.parts or {}
    for key in sorted(tables, key=lambda key: kind_of(tables[key]).stage):
        others = [*usual, *(part for each in drawn.values() for part in each.parts)]
        keys, taken = part_keys(tables[key]), {*_RESERVED, *(part.key for part in others)}
        drawing = Drawing(
            _free_key(key, keys.kind, taken), keys.name or name_from(key), art, others
        )
        with _blaming_part(key):
            result = kind_of(tables[key]).draw(keys, drawing)
        parts = [p if isinstance(p, Poster) else replace(p, family=key) for p in result.parts]
        drawn[key] = result._replace(parts=parts)


def _free_key(key: str, kind: str, taken: Collection[str]) -> str:
    """A part's key names files too, so one that would not suit a file goes by its kind."""
    name = re.sub("[_ ]", "-", key.lower())
    name = name if re.fullmatch("[a-z][a-z0-9-]{0,30}", name) else kind
    choices = (name, f"own-{name}", *(f"own-{name}-{n}" for n in range(2, len(taken) + 2)))
    return next(choice for choice in choices if choice not in taken)


@contextmanager
def _blaming_part(key: str) -> Iterator[None]:
    with blaming(f"parts.{key}"):
        try:
            yield
        except InputError as error:
            if isinstance(error, MissingCharacterError):
                raise
            raise InputError(Message(f"In the key 'parts.{key}', ", error.message)) from None
