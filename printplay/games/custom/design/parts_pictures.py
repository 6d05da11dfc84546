"""Pictures of one card or one part, drawn by the code that prints it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from printplay.core.errors import InputError
from printplay.core.languages import in_language
from printplay.games.custom import GAME
from printplay.games.custom.design import fields
from printplay.games.custom.design.decks_cards import Cards
from printplay.games.custom.design.decks_rows import table_in
from printplay.games.custom.parts import kind_of
from printplay.games.designer import Arguments, GameText

if TYPE_CHECKING:
    from printplay.art.kit import Part
    from printplay.draw.shapes import Scene
    from printplay.games.custom.art.kit import CustomArtwork

_MOST_PIECES, _MOST_PAGES = 24, 12


class _Card(Struct):
    deck: str
    row: Annotated[int, Meta(ge=0)]


class _Part(Struct):
    part: str


@contextmanager
def _artwork(game: GameText) -> Iterator[CustomArtwork]:
    from printplay.art.kit import KitSettings  # these load the fonts
    from printplay.games.custom.art.kit import CustomArtwork

    own = GAME.for_board(game.board)
    with in_language(game.language or None):
        theme = own.theme(game.theme())
        with theme.drawing():
            art = own.artwork(game.board, KitSettings(theme.theme))
            assert isinstance(art, CustomArtwork)
            yield art


def deck_looks(game: GameText) -> dict[str, tuple[str, str]]:
    """The icon and the colour that each deck is printed with."""
    with suppress(InputError), _artwork(game) as art:  # the check reports a missing picture
        return {key: (look.icon, look.colour) for key, look in art.looks.decks.items()}
    return {}


def card(game: GameText, arguments: Arguments) -> object:
    """Its front and back. A card with no copies has neither."""
    from printplay.games.custom.art.cards import DeckArt  # loads the fonts

    given = fields.given_as(arguments, _Card)
    table_in(game.data(), ("decks", given.deck))
    cards = Cards(game, given.deck)
    printed = [n for n, each in enumerate(cards.entries) if cards.cells(each).get("copies") != "0"]
    if given.row not in printed:
        return []
    number = printed.index(given.row) + 1
    with _artwork(game) as art:
        deck = DeckArt(given.deck, art.board, art.looks, art.words, art.theme, only=number)
        return [*map(_picture, deck.sides(number))]


def part(game: GameText, arguments: Arguments) -> object:
    key = fields.given_as(arguments, _Part).part
    table_in(game.data(), ("parts", key))
    with _artwork(game) as art:
        # A part depends only on those that are drawn before it.
        tables = sorted((art.board.keys.parts or {}).items(), key=lambda p: kind_of(p[1]).stage)
        art.board.keys.parts = dict(tables[: [name for name, _ in tables].index(key) + 1])
        return [*map(_pictures, art.own_parts[key].parts)]


def _pictures(part: Part) -> Arguments:
    from printplay.art.kit import Cutouts, Pages  # these load the fonts
    from printplay.draw.piece_shapes import cut_to

    if isinstance(part, Cutouts):
        designs = [*{id(scene): scene for scene in (*part.pieces, *part.backs)}.values()]
        shown = [cut_to(part.shape, s) if part.rectangular else s for s in designs[:_MOST_PIECES]]
    else:
        designs = [*part.pages] if isinstance(part, Pages) else [part.scene]
        shown = designs[:_MOST_PAGES]
    return {
        "label": part.label,
        "pictures": [*map(_picture, shown)],
        "more": len(designs) - len(shown),
        "isPaper": not (isinstance(part, Cutouts) and part.rectangular),
    }


def _picture(scene: Scene) -> Arguments:
    from printplay.draw.render.svg import render_svg  # loads the fonts

    return {"svg": render_svg(scene, "").decode(), "size": tuple(scene.size)}
