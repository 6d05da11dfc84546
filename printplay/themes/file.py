"""Reading a theme file, shipped or the user's own, and drawing with it."""

import copy
import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from printplay.core.confinement import known_name
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.files import FontFiles
from printplay.core.i18n import current_language
from printplay.core.messages import nearest
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.core.toml_extends import ExtendedFile, find_file, read_extended
from printplay.core.tomlfile import TomlFile, value_at
from printplay.core.unchanged_files import UntilFilesChange
from printplay.draw.emoji import is_emoji
from printplay.draw.pictures import Picture
from printplay.draw.text.font_table import FontTable, read_typefaces, with_fonts
from printplay.draw.text.markup import replace_marks
from printplay.draw.text.typefaces import Typefaces, using_typefaces
from printplay.draw.text.typesetting import TextOverflowError
from printplay.themes.keys import key_faults, require_game, values_in
from printplay.themes.nouns import FORMS
from printplay.themes.placeholders import filled, placeholders_in
from printplay.themes.theme import Theme, theme_of
from printplay.themes.translation import translate_theme
from printplay.themes.values import ThemeValues, kind_of, require_contrast

# Setting one of these keys drops the inherited keys that would contradict or hide it.
_SUPERSEDES = {"name": FORMS, "icon": ("picture",)}
_SHORTEST_MATCH = 12  # letters that a theme's text must share with an overflowing one
_FAULTS_SHOWN = 10


class _Fonts(msgspec.Struct):
    fonts: FontTable


class ThemeFile(NamedTuple):
    """A theme and its source. `edition` is a hash of the file and its pictures and fonts."""

    file: ExtendedFile
    theme: Theme
    typefaces: Typefaces
    edition: str
    warnings: tuple[str, ...]

    @property
    def is_changed(self) -> bool:
        return len(self.file.files) > 1

    @property
    def changed_tables(self) -> set[str]:
        """The tables, and the keys at the top, in which it differs from the default theme."""
        return {key.partition(".")[0] for key, _ in _changes(self.file)}

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Use the theme's fonts, and blame text that does not fit on the key that set it."""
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

    def _key_of(self, message: str) -> str | None:
        """Find the changed key whose text is most like the one that an error message quotes."""
        quote = re.search(r"""(['"])(.*)\1""", message)
        shown = _letters(quote[2].replace("\\n", " ").replace("\\xa0", " ") if quote else "")
        scores = {}
        for key, value in _changes(self.file):
            for text in map(_letters, [value] if isinstance(value, str) else value):
                shared = SequenceMatcher(None, shown, text, False).find_longest_match().size
                enough = max(1, min(len(shown), len(text), _SHORTEST_MATCH))
                if kind_of(key) == "text" and shared >= enough:
                    scores[shared, -len(text)] = key
        return scores[max(scores)] if scores else None


_own_themes = UntilFilesChange[ThemeFile]()


def read_theme(
    game: str, choice: str | os.PathLike[str], sceneries: Sequence[str], fonts: FontFiles = ()
) -> ThemeFile:
    """Read, check and translate a theme. `choice` is a shipped theme's name, or a file."""
    source = theme_source(game, choice)
    if isinstance(choice, str) and choice in theme_files(game) and not fonts:
        return _shipped_theme(game, source.path, source.text, tuple(sceneries), current_language())
    name = source.path.parent, known_name(source.path)
    return _own_themes.of(
        (game, name, source.text, tuple(sceneries), repr(fonts), current_language()),
        lambda: checked_theme(game, merged_theme(game, source), sceneries, fonts),
    )


@lru_cache(maxsize=16)
def _shipped_theme(
    game: str, path: Path, text: str, sceneries: Sequence[str], language: object
) -> ThemeFile:
    """It is the same object each time, so what is drawn with it can be remembered."""
    return checked_theme(game, merged_theme(game, TomlFile.parse(path, text)), sceneries)


def theme_source(game: str, choice: str | os.PathLike[str]) -> TomlFile:
    if isinstance(choice, str):
        choice = find_file(f"{game} theme", choice, theme_files(game))
    return TomlFile.read(Path(choice))


def merged_theme(game: str, source: TomlFile) -> ExtendedFile:
    """The file over all that it extends. Its keys are checked, but not their values."""
    shipped = theme_files(game)
    require_game(source, game)  # before its 'extends' is sought among the wrong themes
    file = read_extended(source, f"{game} theme", shipped, shipped[DEFAULT_THEME])
    *own, default = file.files
    for each in own:
        if each.path.parent != shipped[DEFAULT_THEME].with_name("looks"):  # those suit many games
            require_game(each, game)
    _raise_together(fault for each in own for fault in key_faults(each, default.data))
    return file


def font_table(file: ExtendedFile) -> FontTable:
    return replace(file, data={"fonts": file.data.get("fonts", {})}).convert(_Fonts).fonts


def checked_theme(
    game: str, file: ExtendedFile, sceneries: Sequence[str], fonts: FontFiles = ()
) -> ThemeFile:
    shipped, default = theme_files(game), file.files[-1]
    typefaces = with_fonts(own_fonts := read_typefaces(file, font_table(file)), fonts)
    typefaces = typefaces.for_text(str(file.data))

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
        if isinstance(value, Picture) and not is_emoji(str(value.path)):
            edition.update(value.path.read_bytes())
    _raise_together(faults)
    drop_superseded(file, data)
    translate_theme(game, data, lambda key: file.file_of(key).path in shipped.values())
    theme = theme_of(data)
    require_contrast(file, theme.palette)
    keys = {said: f"fonts.{face}" for face, said in own_fonts.warnings()}
    licences = (str(file.error(keys[s], s)) if s in keys else s for _, s in typefaces.warnings())
    warnings = (*licences, *values.typos, *_typos(file, theme))
    return ThemeFile(file, theme, typefaces, edition.hexdigest(), warnings)


def _raise_together(faults: Iterable[InputError]) -> None:
    if lines := list(map(str, islice(faults, _FAULTS_SHOWN + 1))):
        more = ["There are more. Mend these first."] * (len(lines) > _FAULTS_SHOWN)
        parts = [part for line in lines[:_FAULTS_SHOWN] + more for part in ("\n", line)]
        raise InputError(Message(*parts[1:]))


def _typos(file: ExtendedFile, theme: Theme) -> Iterator[str]:
    """Warn of unknown placeholders, which will be printed as typed."""
    default = dict(values_in(file.files[-1].data))
    for key, value in _changes(file):
        entry, _, name = key.rpartition(".")
        if kind_of(key) != "text" or name in ("title", "name", *FORMS):
            continue
        # The game fills in only the placeholders that the default theme uses at this key.
        models = [f"{entry}.brief", f"{entry}.text"] if name in ("brief", "text") else [key]
        numbers = placeholders_in(filled(str([default.get(m) for m in models]), theme.names))
        for text in [value] if isinstance(value, str) else value:
            typos = []
            text = replace_marks(text, lambda mark: "")  # a formula's braces are its own
            for typed in placeholders_in(filled(text, theme.names)):
                if typed not in numbers:
                    guess = nearest(typed, [*numbers, *theme.names.keys() - {typed}], 0.8)
                    hint = f" Did you mean {{{guess}}}?" if guess else ""
                    typos.append(f"{{{typed}}} stands for nothing here.{hint}")
            yield from (str(file.error(key, f"{typo} It is printed as typed.")) for typo in typos)


def _changes(file: ExtendedFile) -> list[tuple[str, Any]]:
    default = dict(values_in(file.files[-1].data))
    return [(key, value) for key, value in values_in(file.data) if value != default.get(key)]


def drop_superseded(file: ExtendedFile, data: dict[str, Any]) -> None:
    for key, _ in values_in(file.data):
        entry, _, name = key.rpartition(".")
        for other in _SUPERSEDES.get(name, ()):
            if entry and other in value_at(data, entry):
                newer, older = (file.file_of(f"{entry}.{each}") for each in (name, other))
                if file.files.index(newer) < file.files.index(older):
                    del value_at(data, entry)[other]


def _letters(text: str) -> str:
    """Normalise text for comparison: upper case, with no markup or spaces."""
    return "".join(text.upper().replace("*", "").split())
