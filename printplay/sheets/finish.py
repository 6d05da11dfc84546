"""How cut-out pieces are laid on the paper and marked."""

from typing import NamedTuple

from printplay.draw.geometry import Point

BACKS = ("none", "duplex-long", "duplex-short", "fold")
MARKS = ("both", "crop", "lines", "none")


class CutSettings(NamedTuple):
    """Lengths are in mm. `back_offset` moves a back page to the right and down."""

    backs: str = "none"
    back_offset: Point = (0, 0)
    bleed: float = 0
    gap: float = 0
    marks: str = "both"
    corners: float = 0

    @property
    def is_duplex(self) -> bool:
        return self.backs.startswith("duplex")

    @property
    def flip(self) -> str:
        """The edge that a duplex printer turns the sheet on: 'long' or 'short'."""
        return self.backs.removeprefix("duplex-") if self.is_duplex else ""
