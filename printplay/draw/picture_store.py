"""Finds and caches the pictures that a list's cells name."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.draw.geometry import Size
from printplay.draw.pictures import Picture, PictureReader, find_picture
from printplay.draw.shapes import Scene

Drawing = Callable[[Size], Scene]


class NoSuchPictureError(InputError):
    """No picture file has the given name."""


class PictureStore:
    """Looks each name up once: among the built-in `drawings`, then in `folders` in order."""

    def __init__(
        self, card: Size, folders: Sequence[Path] = (), drawings: Mapping[str, Drawing] = {}
    ) -> None:
        self._reader, self._folders = PictureReader(card), list(dict.fromkeys(folders))
        self._found: dict[str, Picture | Drawing | InputError] = dict(drawings)

    @property
    def folders(self) -> Sequence[Path]:
        return self._folders

    def picture(self, name: str) -> Picture | Drawing | InputError:
        if name not in self._found:
            try:
                self._found[name] = self._reader.read(self._path_of(name))
            except InputError as error:
                self._found[name] = error
        return self._found[name]

    def _path_of(self, name: str) -> Path:
        if "://" in name:
            raise NoSuchPictureError(
                f"{quoted(name)} is on the web. Save the picture beside the list, and name that."
            )
        for folder in self._folders:
            if path := find_picture(name, folder):
                return path
        where = "" if self._folders[0] == Path() else f" in {self._folders[0]}"
        shown = name if name.isprintable() and len(name) < 260 else quoted(name)[1:-1]
        raise NoSuchPictureError(f"there is no picture '{shown}'{where}. Check the name.")


def is_symbol(text: str) -> bool:
    """Whether an icon cell holds a literal symbol, such as ♠ or 7, instead of an icon's name."""
    return len(text) <= 2 and not (len(text) == 2 and text.isalpha())
