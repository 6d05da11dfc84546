"""What the presenters of the list games share."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printplay.draw.shapes import Scene
from printplay.draw.text.markup import plain_text
from printplay.engine.events import Event
from printplay.games.classroom.backs import patterned_back
from printplay.games.classroom.pairs import Face
from printplay.games.presenter import Presenter, PrintedCard

if TYPE_CHECKING:
    from printplay.games.classroom.artwork import ListArtwork

BACK = "back"  # the picture of any piece that lies face down


class ListPresenter(Presenter):
    """A piece's picture is known by its node."""

    artwork: ListArtwork[Any]

    @cached_property
    def _pieces(self) -> dict[str, Scene]:
        return {str(node): piece for node, piece in self.artwork.pieces.items()}

    @property
    def aspect(self) -> float:
        width, height = self._pieces["1"].size
        return width / height

    def picture(self, key: str) -> Scene | None:
        if key == BACK:
            return patterned_back(self.theme, self._pieces["1"].size)
        return self._pieces.get(key)

    def shown_card(self, event: Event) -> PrintedCard | None:
        return None  # all that is shown lies on the table


def face_name(face: Face) -> str:
    return plain_text(face.text) or Path(face.picture).stem
