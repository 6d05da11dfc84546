"""Telling what each of some dropped files is, before any of them enters a project."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from printplay.core.confinement import confined_to
from printplay.core.errors import InputError
from printplay.core.files import write_files
from printplay.core.nearby_files import is_passed_over, loose_name
from printplay.core.resources import GAME_FILE
from printplay.core.tomlfile import read_text
from printplay.draw.picture_search import looks_like_a_file
from printplay.jobs.toml_kinds import Kind, kind_of_toml
from printplay.studio.wording import without_paths
from printplay.tables.list_picking import card_lists_among

_LIST_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".gift", ".txt", ".tab")
_FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_TRANSLATION_ENDINGS = (".po", ".pot", ".mo")  # the reader explains the last two
_CLUTTER = ("thumbs.db", "desktop.ini")
_FIRST = (GAME_FILE, "layout.toml", "theme.toml", "template.toml")


@dataclass(frozen=True)
class DroppedToml:
    name: str
    text: str
    kind: Kind
    games: tuple[str, ...]


@dataclass
class Dropped:
    """`others` are of use only if a file names them. `unread` has the reason for each of those.

    If it `is_folder`, each file's name says where it belongs.
    """

    files: dict[str, bytes]
    is_folder: bool
    tomls: list[DroppedToml] = field(default_factory=list)
    lists: list[str] = field(default_factory=list)
    art: list[str] = field(default_factory=list)  # pictures and fonts
    translations: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)

    def of_kind(self, kind: Kind) -> list[DroppedToml]:
        """The likeliest first. One that another names, as by extending it, comes last."""
        found = [each for each in self.tomls if each.kind == kind]
        return sorted(found, key=lambda a: any(names(b.text, a.name) for b in found if b is not a))


def sorted_out(given: Mapping[str, bytes], scratch: Path, current_list: str = "") -> Dropped:
    """Beside a deck's `current_list`, notes that come with pictures are not taken for a list."""
    dropped = Dropped(*_without_own_folder(given))
    files = dropped.files
    dropped.art = [name for name in files if is_picture(name) or is_font(name)]
    dropped.translations = sorted(n for n in files if n.lower().endswith(_TRANSLATION_ENDINGS))
    texts = {name: content for name, content in files.items() if _is_toml_or_list(name)}
    with _staged(texts, scratch) as folder:
        for name in sorted(filter(_is_toml, texts), key=_likelihood):
            try:
                text = read_text(folder / name)
                kind = kind_of_toml(text, name)
                dropped.tomls.append(DroppedToml(name, text, kind.kind, kind.games))
            except InputError as error:
                dropped.unread[name] = without_paths(str(error), [folder])
        rivals = [current_list] if current_list and dropped.art else []
        lists = card_lists_among(folder, {*files, *rivals})
        dropped.lists = [name for name in lists if name in files and not _is_toml(name)]
    known = {*dropped.art, *dropped.lists, *dropped.unread, *(each.name for each in dropped.tomls)}
    known.update(dropped.translations)
    dropped.others = [name for name in files if name not in known]
    return dropped


def names(text: str, file: str) -> bool:
    """Whether a TOML text gives that file's name, with any folder, as a value."""
    name = re.escape(loose_name(PurePosixPath(file).name))
    return bool(re.search(rf"""(?m)^(?![ \t]*#).*["'/\\]{name}["':]""", loose_name(text)))


def is_picture(name: str) -> bool:
    return looks_like_a_file(name) and not name.lower().endswith(".pdf")


def is_font(name: str) -> bool:
    return name.lower().endswith(_FONT_ENDINGS)


def is_list(name: str) -> bool:
    return name.lower().endswith(_LIST_ENDINGS)


def _is_toml(name: str) -> bool:
    return name.lower().endswith((".toml", ".toml.txt"))  # Notepad adds the second ending


def _is_toml_or_list(name: str) -> bool:
    return _is_toml(name) or is_list(name)


def _likelihood(name: str) -> tuple[int, int, str]:
    path = PurePosixPath(name.lower())
    return len(path.parts), (*_FIRST, path.name).index(path.name), path.name


def _without_own_folder(given: Mapping[str, bytes]) -> tuple[dict[str, bytes], bool]:
    """A folder of pictures alone keeps its name, which is all that parts heroes from monsters."""
    paths = {PurePosixPath(name): content for name, content in given.items()}
    paths = {path: each for path, each in paths.items() if path.name.lower() not in _CLUTTER}
    is_folder = False
    while len({path.parts[0] for path in paths}) == 1 and all(p.parts[1:] for p in paths):
        inner = {PurePosixPath(*path.parts[1:]): content for path, content in paths.items()}
        if not any(_is_work(path) for path in inner):
            break
        paths, is_folder = inner, True
    # What the command made from a folder's files is not more of them.
    made = {path for path in paths if any(map(is_passed_over, path.parts[:-1]))}
    made = {path for path in made if path.parts[0].lower() != "favourites"}
    kept = {path: content for path, content in paths.items() if path not in made} or paths
    return {path.as_posix(): content for path, content in kept.items()}, is_folder


def _is_work(path: PurePosixPath) -> bool:
    """Plain text is not, since it may be only the credits of some pictures."""
    return _is_toml(path.name) or (is_list(path.name) and path.suffix.lower() != ".txt")


@contextmanager
def _staged(files: Mapping[str, bytes], scratch: Path) -> Iterator[Path]:
    with TemporaryDirectory(dir=scratch) as name, confined_to(folder := Path(name)):
        write_files({folder / file: content for file, content in files.items()})
        yield folder
