"""Finds and caches the pictures that a list's cells name."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.core.nearby_files import loose_name
from printplay.draw.geometry import Size
from printplay.draw.picture_search import find_picture, typed_path
from printplay.draw.pictures import Picture, PictureReader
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
        self._named: dict[Path, str] = {}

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
        if path := find_picture(name, *self._folders):
            self._require_one_name(name, path)
            return path
        where = "" if self._folders[0] == Path() else f" in {self._folders[0]}"
        shown = name if name.isprintable() and len(name) < 260 else quoted(name)[1:-1]
        raise NoSuchPictureError(f"there is no picture '{shown}'{where}. Check the name.")

    def _require_one_name(self, name: str, path: Path) -> None:
        """heroes/1.png and monsters/1.png are two pictures, even if only one of them is here."""
        folder = loose_name(typed_path(name).parent.name)
        if folder in ("", "..") or (first := self._named.setdefault(path, name)) == name:
            return
        if folder != loose_name(typed_path(first).parent.name):
            is_the_lost_one = folder != loose_name(path.parent.name)
            raise (NoSuchPictureError if is_the_lost_one else InputError)(
                f"'{first}' and '{name}' are two pictures, but only one file fits them. "
                "Add the other, in its folder."
            )


def is_symbol(text: str) -> bool:
    """Whether an icon cell holds a literal symbol, such as ♠ or 7, instead of an icon's name."""
    return len(text) <= 2 and not (len(text) == 2 and text.isalpha())
