"""A picture that is kept as shapes, so that it prints sharply at any size."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from printplay.draw.colour import Colour
from printplay.draw.geometry import Size
from printplay.draw.nodes import scene_node
from printplay.draw.shapes import Group


@scene_node
class PictureArt(Group):
    """A picture's shapes. `warnings` say what is not printed as its file asks."""

    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class VectorPicture:
    """An SVG file. `art` fills the box from (0, 0) to `size`, and is shared by all its uses.

    `has_holes` is true unless the picture covers that box. `redraw` gives the art in another
    colour, and is None for a picture that has colours of its own.
    """

    path: Path
    size: Size
    has_holes: bool
    art: Group
    redraw: Callable[[Colour], Group] | None = None
    _tints: dict[Colour, "VectorPicture"] = field(default_factory=dict)

    @property
    def is_tintable(self) -> bool:
        """Whether it is an icon: drawn all in black, or with `currentColor`."""
        return self.redraw is not None

    def tinted(self, colour: Colour) -> "VectorPicture":
        """Return an icon in that colour. Any other picture is returned as it is."""
        if self.redraw is None:
            return self
        if colour not in self._tints:
            self._tints[colour] = replace(self, art=self.redraw(colour))
        return self._tints[colour]
