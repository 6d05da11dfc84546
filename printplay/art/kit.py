"""What a game hands over to be printed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from printplay.draw.geometry import Box, Point, Size
from printplay.draw.shapes import Scene

if TYPE_CHECKING:
    from printplay.themes.theme import Theme

Picture = Callable[[Size], Scene]

_A4_CONTENT = Size(197, 277)


@dataclass(frozen=True)
class Cutouts:
    """Pieces of one size. Rectangular ones get cutting lines; others draw their own.

    `key` is the name by which a user asks for the part, and `assembly` is its front-page sentence.
    `backs` has one for each piece, or none at all.
    A piece that `is_round` is drawn square, and cut to the largest circle or oval in it.
    A part that `is_deck` is cards: they may have rounded corners, and they go in the box.
    `tags_at` are where the number of a class's set goes, on any other piece.
    `bare` has the pieces without their instructions, for sheets that many sets share.
    `sectors` says what each of a spinner's equal sectors gives.
    """

    key: str
    label: str
    pieces: Sequence[Scene]
    assembly: str = ""
    rectangular: bool = True
    backs: Sequence[Scene] = ()
    is_round: bool = False
    is_deck: bool = False
    tags_at: Sequence[Point] = ((0.9, 0.9),)
    bare: Sequence[Scene] = ()
    sectors: Sequence[str] = ()


@dataclass(frozen=True)
class Pages:
    """Whole pages, drawn at the size that the game was given. `note` is told to the user."""

    key: str
    label: str
    pages: Sequence[Scene]
    note: str = ""
    is_for_teacher: bool = False


@dataclass(frozen=True)
class Poster:
    """A board, on as many sheets as it takes. Marks for joining them stay off `keep_clear`.

    `tags_at` are for a set's number, on any pieces that are cut from it.
    `stand_ins` replace such pieces, and a spinner that is drawn on it, in play on a screen.
    """

    key: str
    label: str
    scene: Scene
    keep_clear: Sequence[Box]
    tags_at: Sequence[Point] = ()
    assembly: str = ""
    stand_ins: Sequence[Cutouts] = ()


Part = Cutouts | Pages | Poster


@dataclass(frozen=True)
class KitSettings:
    """What a kit is drawn for. `page` is the room on a sheet; `board_size` is as it was asked.

    `most_players` is the size of a class's groups, which need no more pawns than that.
    """

    theme: Theme
    page: Size = _A4_CONTENT
    board_size: Size | None = None
    most_players: int | None = None


@dataclass(frozen=True)
class Kit:
    """`banner` and `setup` are the front page's pictures; `facts` are its (icon, words) badges.

    A kit with no front page is meant to be a single sheet.
    """

    theme: Theme
    banner: Picture
    setup: Picture
    facts: Sequence[tuple[str, str]]
    parts: Sequence[Part]
    ink: str = "full"
    has_front: bool = True

    @property
    def decks(self) -> list[Cutouts]:
        return [part for part in self.parts if isinstance(part, Cutouts) and part.is_deck]
