"""The pictures that go with a user's words and questions."""

from pathlib import Path

from printplay.core.items import Item
from printplay.draw.bitmap import BitmapReader
from printplay.draw.geometry import Box, Size
from printplay.draw.pictures import photo
from printplay.draw.shapes import Group


class Pictures:
    """Draws the pictures of list items, reading each file only once."""

    def __init__(self) -> None:
        self._bitmaps = BitmapReader(Size(55, 45))

    def drawn(self, item: Item, box: Box) -> Group:
        return photo(self._bitmaps.read(Path(item.picture)), box, "whole")
