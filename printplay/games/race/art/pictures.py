"""The pictures that go with a user's words and questions."""

from pathlib import Path

from printplay.core.items import Item
from printplay.scene.bitmap import Bitmaps
from printplay.scene.geometry import Box, Size
from printplay.scene.photos import photo
from printplay.scene.shapes import Group


class Pictures:
    """Each file is read once."""

    def __init__(self) -> None:
        self._bitmaps = Bitmaps(Size(55, 45))

    def drawn(self, item: Item, box: Box) -> Group:
        return photo(self._bitmaps.read(Path(item.picture)), box, "whole")
