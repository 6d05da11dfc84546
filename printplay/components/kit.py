"""What a game hands over to be printed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from printplay.components.theme import Theme
from printplay.scene.geometry import Box, Size
from printplay.scene.shapes import Scene

Picture = Callable[[Size], Scene]


@dataclass(frozen=True)
class Cutouts:
    """Pieces of one size. Rectangular ones get cutting lines; others draw their own.

    `key` is the part's name after --only. An `extra` part is printed only when named there.
    `assembly` is its sentence on the front page.
    """

    key: str
    label: str
    pieces: Sequence[Scene]
    assembly: str = ""
    rectangular: bool = True
    extra: bool = False


@dataclass(frozen=True)
class Pages:
    """Whole pages, drawn at the size that the game was given. `note` is told to the user."""

    key: str
    label: str
    pages: Sequence[Scene]
    note: str = ""


@dataclass(frozen=True)
class Poster:
    """A board, on as many sheets as it takes. Marks for joining them stay off `keep_clear`."""

    key: str
    label: str
    scene: Scene
    keep_clear: Sequence[Box]


Part = Cutouts | Pages | Poster


@dataclass(frozen=True)
class Setting:
    """What a kit is drawn for. `page` is the room on a sheet; `board_size` is as it was asked."""

    theme: Theme
    page: Size
    board_size: Size | None = None


@dataclass(frozen=True)
class Kit:
    """`banner` and `setup` are the front page's pictures; `facts` are its (icon, words) badges."""

    theme: Theme
    banner: Picture
    setup: Picture
    facts: Sequence[tuple[str, str]]
    parts: Sequence[Part]
