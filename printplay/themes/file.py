"""Reading a theme file, shipped or the user's own, and drawing with it."""

import copy
import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from printplay.core.errors import InputError
from printplay.core.messages import nearest
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.core.toml_extends import ExtendedFile, find_file, read_extended
from printplay.core.tomlfile import TomlFile, value_at
from printplay.draw.bitmap import Bitmap
from printplay.draw.icons import no_such_icon
from printplay.draw.text.font_table import FontTable, read_typefaces
from printplay.draw.text.markup import unknown_icons
from printplay.draw.text.typefaces import Typefaces, using_typefaces
from printplay.draw.text.typesetting import TextOverflowError
from printplay.themes.keys import key_faults, require_game, values_in
from printplay.themes.placeholders import filled, placeholders_in
from printplay.themes.theme import Theme, theme_of
from printplay.themes.values import ThemeValues, kind_of, require_contrast

# A new name makes an inherited phrase wrong, and a new icon would hide behind an inherited picture.
_OUSTS = {"name": "phrase", "icon": "picture"}
_TELLING_MATCH = 12  # letters
_FAULTS_SHOWN = 10


class _Fonts(msgspec.Struct):
    fonts: FontTable


@dataclass(frozen=True)
class ThemeFile:
    """`edition` changes whenever the file does, or a picture or font that it names."""

    file: ExtendedFile
    theme: Theme
    typefaces: Typefaces
    edition: str
    warnings: tuple[str, ...]

    @property
    def is_changed(self) -> bool:
        return len(self.file.files) > 1

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Text is set in the theme's fonts, and text that does not fit is traced to its key."""
        try:
            with using_typefaces(self.typefaces):
                yield
        except TextOverflowError as error:
            if not self.is_changed:
                raise
            if key := self._key_of(str(error)):
                raise self.file.error(key, str(error)) from None
            message = f"with this theme, {error} Or shorten a name or phrase that it holds."
            raise InputError(f"{self.file.path}: {message}") from None

    def _key_of(self, complaint: str) -> str | None:
        """The changed text that has most in common with the one that the complaint quotes."""
        quote = re.search(r"""(['"])(.*)\1""", complaint)
        shown = _letters(quote[2].replace("\\n", " ").replace("\\xa0", " ") if quote else "")
        scores = {}
        for key, value in _changes(self.file):
            for text in map(_letters, [value] if isinstance(value, str) else value):
                shared = SequenceMatcher(None, shown, text, False).find_longest_match().size
                enough = max(1, min(len(shown), len(text), _TELLING_MATCH))
                if kind_of(key) == "text" and shared >= enough:
                    scores[shared, -len(text)] = key
        return scores[max(scores)] if scores else None


def read_theme(game: str, choice: str | os.PathLike[str], sceneries: Sequence[str]) -> ThemeFile:
    """`choice` is a shipped theme's name, or a file. Every key is checked."""
    shipped, what = theme_files(game), f"{game} theme"
    path = find_file(what, choice, shipped) if isinstance(choice, str) else Path(choice)
    require_game(TomlFile.read(path), game)  # before its 'extends' is sought among the wrong themes
    file = read_extended(path, what, shipped, shipped[DEFAULT_THEME])
    *own, default = file.files
    for each in own:
        require_game(each, game)
    _require_none(fault for each in own for fault in key_faults(each, default.data))
    fonts = replace(file, data={"fonts": file.data.get("fonts", {})}).convert(_Fonts).fonts
    typefaces = read_typefaces(file, fonts)

    edition = hashlib.sha256(repr(file.data).encode())
    for font in (*typefaces.faces.values(), *typefaces.extra):
        edition.update(font.face.blob.data)
    data, values = copy.deepcopy(file.data), ThemeValues(file, sceneries, typefaces)
    faults = []
    for key, typed in _changes(file):
        table, _, name = key.rpartition(".")
        try:
            value = values.read(key, typed, value_at(default.data, key))
        except InputError as fault:
            faults.append(fault)
            if len(faults) > _FAULTS_SHOWN:
                break
            continue
        value_at(data, table)[name] = value
        if isinstance(value, Bitmap):
            edition.update(value.path.read_bytes())
    _require_none(faults)
    _drop_ousted(file, data)
    theme = theme_of(data)
    require_contrast(file, theme.palette)
    licences = (str(file.error(f"fonts.{face}", said)) for face, said in typefaces.warnings())
    return ThemeFile(file, theme, typefaces, edition.hexdigest(), (*licences, *_typos(file, theme)))


def _require_none(faults: Iterable[InputError]) -> None:
    if lines := list(map(str, islice(faults, _FAULTS_SHOWN + 1))):
        more = ["There are more. Mend these first."] * (len(lines) > _FAULTS_SHOWN)
        raise InputError("\n".join(lines[:_FAULTS_SHOWN] + more))


def _typos(file: ExtendedFile, theme: Theme) -> Iterator[str]:
    """Placeholders and icons that will be printed as they were typed."""
    default = dict(values_in(file.files[-1].data))
    for key, value in _changes(file):
        entry, _, name = key.rpartition(".")
        if kind_of(key) != "text" or name in ("title", "name", "phrase"):
            continue
        # The game fills in the numbers that the default has here.
        models = [f"{entry}.brief", f"{entry}.text"] if name in ("brief", "text") else [key]
        numbers = placeholders_in(filled(str([default.get(m) for m in models]), theme.names))
        for text in [value] if isinstance(value, str) else value:
            doubts = [no_such_icon(icon) for icon in unknown_icons(text)]
            for typed in placeholders_in(filled(text, theme.names)):
                if typed not in numbers:
                    guess = nearest(typed, [*numbers, *theme.names.keys() - {typed}], 0.8)
                    hint = f" Did you mean {{{guess}}}?" if guess else ""
                    doubts.append(f"{{{typed}}} stands for nothing here.{hint}")
            yield from (
                str(file.error(key, f"{doubt} It is printed as typed.")) for doubt in doubts
            )


def _changes(file: ExtendedFile) -> list[tuple[str, Any]]:
    default = dict(values_in(file.files[-1].data))
    return [(key, value) for key, value in values_in(file.data) if value != default.get(key)]


def _drop_ousted(file: ExtendedFile, data: dict[str, Any]) -> None:
    for key, _ in values_in(file.data):
        entry, _, name = key.rpartition(".")
        if entry and name in _OUSTS and _OUSTS[name] in value_at(data, entry):
            newer, older = (file.file_of(f"{entry}.{each}") for each in (name, _OUSTS[name]))
            if file.files.index(newer) < file.files.index(older):
                del value_at(data, entry)[_OUSTS[name]]


def _letters(text: str) -> str:
    """Whatever case and markup it was printed in."""
    return "".join(text.upper().replace("*", "").split())
