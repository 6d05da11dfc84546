"""A kit and its parts: what a game draws, before it is laid out on sheets."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from printplay.draw.geometry import Box, Point, Size
from printplay.draw.outline import Outline
from printplay.draw.piece_shapes import PieceShape
from printplay.draw.shapes import Scene

if TYPE_CHECKING:
    from printplay.themes.theme import Theme

Picture = Callable[[Size], Scene]

_A4_CONTENT = Size(197, 277)


@dataclass(frozen=True)
class Cutouts:
    """Pieces of one size, to be cut out. Rectangular ones get cutting lines; others draw their own.

    `key` names the part when a user selects parts, and `assembly` is its step on the front page.
    `backs` has one scene for each piece, or is empty. A piece is drawn as a rectangle, and cut to
    its `shape`. A hexagon's size comes from `hexagon_size`.
    A part that `is_deck` holds cards, which may have
    rounded corners and go in the tuck box. `tags_at` lists where a class set's number may be
    printed on a piece that is not a card. `bare` has the pieces without their instructions, for
    sheets that several sets share. `sectors` is the result of each of a spinner's equal sectors.
    `family` also selects the part: it is the key of a user's table, which may give several parts.
    """

    key: str
    label: str
    pieces: Sequence[Scene]
    assembly: str = ""
    rectangular: bool = True
    backs: Sequence[Scene] = ()
    shape: PieceShape = "rectangle"
    is_deck: bool = False
    tags_at: Sequence[Point] = ((0.9, 0.9),)
    bare: Sequence[Scene] = ()
    sectors: Sequence[str] = ()
    family: str = ""
    needs_backs: bool = False  # if the sheet is printed on one side, they fold behind the fronts
    edge: Outline | None = None  # what a machine cuts round each piece, if not its `shape`
    # A user's own part says what it is, for exports and for its box.
    role: Literal["", "tiles", "figures", "die", "model"] = ""
    names: Sequence[str] = ()  # of each piece, or of each of a die's faces
    faces: Sequence[Scene] = ()  # a die's, or the front and the back of each figure
    built: tuple[float, float, float] | None = None  # a piece's size, once it is folded


@dataclass(frozen=True)
class Pages:
    """Whole pages, drawn at the size in KitSettings.page. `note` is shown to the user.

    Pages with a `binding` are half that size, and a multiple of four. They fold into a booklet.
    """

    key: str
    label: str
    pages: Sequence[Scene]
    note: str = ""
    is_for_teacher: bool = False
    binding: Literal["", "left", "right"] = ""
    family: str = ""


@dataclass(frozen=True, eq=False)
class Poster:
    """A board, split over as many sheets as it needs.

    Marks for joining the sheets avoid the boxes in `keep_clear`. If pieces are cut from the board's
    sheet, `tags_at` lists where a class set's number goes on them, and `stand_ins` holds separate
    copies of them, and of any spinner on the board, for export to a virtual tabletop.

    Seams avoid `panels` most of all. If the board `shares_diagram` with others of its size, as in a
    class set, its sheets are arranged as theirs are.
    """

    key: str
    label: str
    scene: Scene
    keep_clear: Sequence[Box]
    tags_at: Sequence[Point] = ()
    assembly: str = ""
    stand_ins: Sequence[Cutouts] = ()
    panels: Sequence[Box] = ()
    shares_diagram: bool = False


Part = Cutouts | Pages | Poster


class KitSettings(NamedTuple):
    """How to draw a kit.

    `page` is the printable area of a sheet. `board_size` is the size that the user asked for, if
    any. `most_players` limits the number of pawns, for a class that plays in small groups.
    """

    theme: Theme
    page: Size = _A4_CONTENT
    board_size: Size | None = None
    most_players: int | None = None
    card_size: Size | None = None  # as asked for, if a game's own cards are not of the theme's size


class Kit(NamedTuple):
    """Everything to print for one board.

    `banner` and `setup` draw the front page's pictures, and `facts` are its (icon, words) badges. A
    kit without a front page is meant to be a single sheet.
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
