"""Draws a game's own parts, and gives each a key that no other part of the kit has."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from printplay.art.kit import Poster
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.draw.icons import icon_or_emoji
from printplay.draw.text.typefaces import MissingCharacterError
from printplay.draw.text.typesetting import TextOverflowError
from printplay.games.custom.keys import GameKeys
from printplay.games.custom.parts import kind_of, part_keys
from printplay.games.custom.parts.kind import BoxError, Drawing, Drawn
from printplay.games.custom.subjects import name_from
from printplay.themes.theme import ThemeEntry

if TYPE_CHECKING:
    from printplay.games.custom.art.kit import CustomArtwork

# Sheets and exports know these parts by their keys.
_RESERVED = ("front", "board", "map", "rules", "answers", "backs", "worksheet")


def draw_parts(art: CustomArtwork, drawn: dict[str, Drawn]) -> None:
    """Fill `drawn` stage by stage."""
    tables = art.board.keys.parts or {}
    for key in sorted(tables, key=lambda key: kind_of(tables[key]).stage):
        others = [*art.usual_parts, *(part for each in drawn.values() for part in each.parts)]
        keys, taken = part_keys(tables[key]), {*_RESERVED, *(part.key for part in others)}
        drawing = Drawing(
            _free_key(key, keys.kind, taken), keys.name or name_from(key), art, others
        )
        with _blaming_part(key, hasattr(keys, "size")):
            result = kind_of(tables[key]).draw(keys, drawing)
        parts = [p if isinstance(p, Poster) else replace(p, family=key) for p in result.parts]
        drawn[key] = result._replace(parts=parts)


def _free_key(key: str, kind: str, taken: Collection[str]) -> str:
    """A part's key names files too, so one that would not suit a file goes by its kind."""
    name = re.sub("[_ ]", "-", key.lower())
    name = name if re.fullmatch("[a-z][a-z0-9-]{0,30}", name) else kind
    choices = (name, f"own-{name}", *(f"own-{name}-{n}" for n in range(2, len(taken) + 2)))
    return next(choice for choice in choices if choice not in taken)


def emblems_of(keys: GameKeys, usual: Colour) -> Iterator[ThemeEntry]:
    """The icons on the pieces and cards, for the banner of a game with no board."""
    pieces = (piece for table in (keys.parts or {}).values() for piece in table.get("pieces", ()))
    for piece in (*pieces, *(card for deck in keys.decks.values() for card in deck.cards)):
        if icon := icon_or_emoji(piece.get("icon") or piece.get("picture", "")):
            yield ThemeEntry("", read_colour(piece.get("colour", "")) or usual, icon)


@contextmanager
def _blaming_part(key: str, has_size: bool) -> Iterator[None]:
    place = f"In the key 'parts.{key}', "
    try:
        yield
    except TextOverflowError as error:
        fix = " Or give the part a larger 'size'." * has_size
        raise TextOverflowError(Message(place, error.message, fix)) from None
    except (MissingCharacterError, BoxError) as error:
        raise type(error)(Message(place, error.message)) from None
    except InputError as error:
        raise InputError(Message(place, error.message)) from None
