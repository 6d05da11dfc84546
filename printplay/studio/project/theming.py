"""Changing a project's own theme. The first change makes it, from the theme in use."""

import os
from itertools import count
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from printplay.core.errors import InputError, PrintplayError
from printplay.core.resources import DEFAULT_THEME
from printplay.games.game import Game
from printplay.games.registry import game_for
from printplay.studio.boards import board_view
from printplay.studio.job_context import JobContext
from printplay.studio.project.file_changes import change_files
from printplay.studio.project.history import Refusal, Version
from printplay.studio.project.limits import check_room
from printplay.studio.project.model import CARDS, OWN_THEME, KeyPath, Project, with_value
from printplay.studio.theme_wording import THEME_FILE, with_labels
from printplay.themes.editing import changed, extending, new_theme
from printplay.themes.form import Field, describe

LOOK = "look"  # ("look", KEY) is the path of a theme's dotted key, and ("look",) that of them all
_BASE = "extends"


def is_about_theme(path: KeyPath) -> bool:
    return path[0] in (LOOK, "theme", "own-theme")


def with_theme_setting(
    version: Version, path: KeyPath, value: object, context: JobContext
) -> Version:
    """A field is put back by a value that is no text, since an empty text may be meant."""
    old, is_field = version.project, path[0] == LOOK and len(path) > 1
    # What was refused for one theme must not be tried again on another.
    kept = [r for r in version.refused if r.path != path and (is_field or r.path[0] != LOOK)]
    try:
        new = _changed(old, path, value, context)
    except PrintplayError as error:
        refusal = Refusal(path=path, value=value, message=context.worded(old, error.message))
        return Version(project=old, refused=(*kept, refusal))
    return Version(project=new, refused=tuple(kept))


def with_theme_file(
    version: Version, key: str, files: dict[str, bytes], context: JobContext
) -> Version:
    """Adds a picture or a font, and uses it for that field. One that is refused is not kept."""
    name, content = next(iter(files.items()))
    path = _place_for(context.folder.path, PurePosixPath(name), content)
    if not path.exists():
        check_room(context.folder, {path.name: content})
        change_files(context, {path.name: content})
    new = _changed(version.project, (LOOK, key), path.name, context)
    return Version(project=new, refused=tuple(r for r in version.refused if r.path != (LOOK, key)))


def game_of(project: Project, context: JobContext) -> Game:
    if project.game == CARDS:
        raise InputError("cards take their look from a template, and have no theme.")
    return game_for(context.board(project.board.layout))


def theme_in_use(project: Project, game: Game, context: JobContext) -> str:
    """The text of the own theme, or of a new one that is the same as the theme in use."""
    if project.theme == OWN_THEME:
        return project.own_theme
    return new_theme(game, _base(project, game, context))


def _base(project: Project, game: Game, context: JobContext) -> str:
    """An own game may name a theme's file, which is then what 'default' stands for."""
    chosen = Path(game.chosen_theme(project.theme))
    if not chosen.is_absolute():
        return str(chosen)
    return Path(os.path.relpath(chosen, context.folder.path)).as_posix()


def _changed(old: Project, path: KeyPath, value: object, context: JobContext) -> Project:
    if path[0] != LOOK:
        new = with_value(old, path, value)
        if new.theme == OWN_THEME and not new.own_theme:
            return replace(new, theme=DEFAULT_THEME)
        # An own theme is taken even if it is broken, since the editor is where it is mended.
        if new.theme != OWN_THEME and path[0] == "theme":
            board_view(new, context)
        return new
    if len(path) == 1:
        theme = DEFAULT_THEME if old.theme == OWN_THEME else old.theme
        return replace(old, theme=theme, own_theme="")
    new = _with_field(old, path[1], value if isinstance(value, str) else None, context)
    # The faults of a broken theme are mended one at a time.
    if (fault := _fault(new, context)) and not _fault(old, context):
        raise InputError(with_labels(new, fault))
    return new


def _with_field(project: Project, key: str, value: str | None, context: JobContext) -> Project:
    game = game_of(project, context)
    text = theme_in_use(project, game, context)
    file = context.draft(THEME_FILE, text)
    if key == _BASE:
        text = extending(game, file, value or DEFAULT_THEME, project.own_theme or text)
    else:
        fields = (field for group in describe(game, file).groups for field in group.fields)
        field = next((each for each in fields if ".".join(each.path) == key), None)
        if field and value is not None and _puts_back(field, value):
            value = None
        if field and value is None and not field.is_own:
            return project
        if project.theme != OWN_THEME and project.own_theme:  # its changes are never given up
            text = extending(game, file, _base(project, game, context), project.own_theme)
        text = changed(game, file, key.split("."), value, text)
    return replace(with_value(project, ("own-theme",), text), theme=OWN_THEME)


def _puts_back(field: Field, value: str) -> bool:
    if not value.strip() and field.kind in ("colour", "font", "choice"):
        return True
    return value.strip() == field.inherited


def _fault(project: Project, context: JobContext) -> str:
    """The check of a board with an own theme draws its whole kit, and so finds what cannot fit."""
    try:
        problems = board_view(project, context)["problems"]
    except PrintplayError as error:
        return error.message
    return str(problems[0]["message"]) if problems else ""


def _place_for(folder: Path, name: PurePosixPath, content: bytes) -> Path:
    """Another file of that name is never replaced: another field, or Undo, may need it."""
    paths = (folder / (f"{name.stem}-{n}{name.suffix}" if n > 1 else name.name) for n in count(1))
    return next(
        path
        for path in paths
        if not os.path.lexists(path) or (path.is_file() and path.read_bytes() == content)
    )
