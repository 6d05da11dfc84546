"""The pictures that go with a user's words and questions."""

from pathlib import Path

from printplay.core.items import Item
from printplay.draw.geometry import Box, Size
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.shapes import Group


class Pictures:
    """Draws the pictures of list items, reading each file only once."""

    def __init__(self) -> None:
        self._reader = PictureReader(Size(55, 45))

    def drawn(self, item: Item, box: Box) -> Group:
        return photo(self._reader.read(Path(item.picture)), box, "whole")
