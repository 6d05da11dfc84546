"""Dropped layouts, themes and lists of words, put to use in a game's project."""

import codecs
import posixpath
import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from printplay.board.layout_file import game_of, without_stamp
from printplay.board.model import Board
from printplay.core.errors import InputError, PrintplayError
from printplay.core.messages import first_few
from printplay.core.resources import DEFAULT_THEME
from printplay.core.toml_editing import rewritten
from printplay.core.tomlfile import TomlFile
from printplay.games.game import Game
from printplay.games.registry import find_game, game_for, game_names
from printplay.studio.job_context import JobContext
from printplay.studio.project.designing import new_design
from printplay.studio.project.dropped_lists import holds_questions, text_for_form
from printplay.studio.project.edited_boards import text_of
from printplay.studio.project.history import Version
from printplay.studio.project.model import OWN_THEME, Design, Project, with_value
from printplay.studio.project.placing import Places
from printplay.studio.project.setting import with_setting
from printplay.studio.project.sorting import Dropped, DroppedToml, is_list, names
from printplay.studio.wording import worded
from printplay.tables.items.printable import read_items
from printplay.themes.editing import for_game, new_theme
from printplay.themes.file import checked_theme, merged_theme

_FOR_PLAYERS = re.compile(r"Made to order for (\d{1,3}) player")


def with_board_files(
    dropped: Dropped,
    project: Project,
    places: Places,
    used: set[str],
    told: list[str],
    context: JobContext,
) -> Project:
    """It adds to the files that were `used`, and to what the user is `told`."""
    layouts = dropped.of_kind("layout")
    if layouts := layouts[:1] + [each for each in layouts[1:] if project.game in each.games]:
        project = _with_layout(project, layouts[0], context)
        raw = dropped.files[layouts[0].name]
        spelt = {"crlf": b"\r\n" in raw, "bom": raw.startswith(codecs.BOM_UTF8)}
        project = replace(project, board=replace(project.board, **spelt))
        told.append(f"{layouts[0].name} was opened as the board.")
        project = _with_favourites(project, layouts[1:], told, context)
        used.update(each.name for each in layouts)
    themes = dropped.of_kind("theme")
    for file in [each for each in themes if project.game in each.games or not layouts][:1]:
        project = _with_theme(project, file, places.of.get(file.name, ""), context)
        told.append(f"{file.name} was taken as the theme.")
        used.add(file.name)
    if not any(each.name in used for each in themes):
        _tell_why_unused(themes, dropped, project, used, told, context)
    if (game := find_game(project.game)).takes_words:
        # A list beside a layout is the one that it was made from, and would undo its edits.
        if not (layouts and game.has_own_words(context.board(project.board.layout))):
            project = _with_lists(dropped, project, used, told, context)
    elif not layouts and any(map(is_list, places.replaced)):
        project = _with_mended_lists(project, places.replaced, told, context)
    elif not layouts and game.takes_categories and used.isdisjoint(dropped.lists):
        project = _with_lists(dropped, project, used, told, context)
    return project


def is_own_game(file: DroppedToml) -> bool:
    """Whether the file itself describes its game."""
    # House rules alone, as in Choppah, give a file no title or words of its own.
    games = (g for g in map(find_game, file.games) if g.takes_words or g.takes_categories)
    return any(type(game).for_board is not Game.for_board for game in games)


def _read(file: DroppedToml, context: JobContext) -> tuple[Board, Design]:
    """It is read under its own name, which its errors give, and from which a game takes a title."""
    context.progress(0)
    source = TomlFile.parse(context.folder.path / file.name, file.text)
    made, text = find_game(game_of(source, game_names())).read(source), file.text
    if "/" in file.name:  # it must now name its files from the project's folder
        text = _moved_up(file, made, context)
    elif is_own_game(file):
        text = _titled(text, made)
    return made, Design(layout=text, edited=True, source=text, seed=made.seed or 0)


def _titled(text: str, made: Board) -> str:
    data = tomllib.loads(text)
    if "title" in map(str.lower, data):
        return text
    return rewritten(text, {**data, "title": game_for(made).title})


def _moved_up(file: DroppedToml, made: Board, context: JobContext) -> str:
    """The text of a file from a subfolder, with its comments."""
    written, present = without_stamp(text_of(made, context)), context.folder.added_files()
    if not is_own_game(file):
        return written

    def moved(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: moved(item) for key, item in value.items()}
        if isinstance(value, list):
            return [*map(moved, value)]
        name = posixpath.normpath(f"{posixpath.dirname(file.name)}/{value}")
        return name if name in present else value

    own = without_stamp(_titled(file.text, made))
    with suppress(PrintplayError):
        text = rewritten(own, moved(tomllib.loads(own)))
        if without_stamp(text_of(context.board(text), context)) == written:
            return text
    return rewritten(own, tomllib.loads(written))


def _with_layout(project: Project, file: DroppedToml, context: JobContext) -> Project:
    made, design = _read(file, context)
    game = game_for(made)
    ordered = _FOR_PLAYERS.search("\n".join(made.notes))
    players = int(ordered[1]) if ordered else project.players
    has_theme = game.chosen_theme(DEFAULT_THEME) != DEFAULT_THEME
    return replace(
        project,
        board=design,
        players=players if players in game.players else None,
        theme=DEFAULT_THEME if has_theme else project.theme,
    )


def _with_favourites(
    project: Project, files: list[DroppedToml], told: list[str], context: JobContext
) -> Project:
    designs, read = {each.layout: each for each in project.favourites}, []
    for file in files:
        try:
            design = _read(file, context)[1]
        except InputError as error:
            told.append(f"Left out: {context.worded(project, error.message)}")
        else:
            designs.setdefault(design.layout, design)
            read.append(file.name)
    if not read:
        return project
    designs.setdefault(project.board.layout, project.board)  # or choosing another would lose it
    try:
        project = with_value(project, ("favourites",), to_builtins(list(designs.values())))
    except InputError:
        raise InputError("that is too many favourites for one project. Open fewer.") from None
    told.append(f"It is kept among the favourites, with {first_few(read, ', ')}.")
    return project


def _with_theme(project: Project, file: DroppedToml, place: str, context: JobContext) -> Project:
    """`place` is its name among the project's files, if it is kept as one."""
    game, path = find_game(project.game), context.folder.path / (place or file.name)
    # It is checked under its own name, and as it was written, so that errors give the right line.
    source = TomlFile.parse(path, file.text)
    source.data.setdefault("game", game.name)
    checked_theme(game.name, merged_theme(game.name, source), game.sceneries)
    if place and names(project.board.layout, place):
        return replace(project, theme=DEFAULT_THEME)  # which is the game's own
    if place and names(project.own_theme, place):
        return replace(project, theme=OWN_THEME)  # which extends it
    text = new_theme(game, place) if place else for_game(game, path, file.text)
    return replace(project, theme=OWN_THEME, own_theme=text)


def _tell_why_unused(
    themes: list[DroppedToml],
    dropped: Dropped,
    project: Project,
    used: set[str],
    told: list[str],
    context: JobContext,
) -> None:
    """A theme that came with a board was meant for it, unless it suits another of the boards."""
    games = {game for each in dropped.of_kind("layout") for game in each.games}
    for file in themes:
        if games.isdisjoint(file.games):
            try:
                _with_theme(project, file, "", context)
            except InputError as error:
                told.append(f"The theme was left out. {context.worded(project, error.message)}")
                used.add(file.name)


def _with_lists(
    dropped: Dropped, project: Project, used: set[str], told: list[str], context: JobContext
) -> Project:
    """The first list of words, and the first of questions."""
    filled = set()
    for name in dropped.lists:
        draft = context.draft(Path(name).name, dropped.files[name])
        with find_game(project.game).theme(context.theme(project)).drawing():
            try:
                listed = read_items(draft)
            except InputError as error:
                raise InputError(_of_file(error.message, draft, name, project, context)) from None
            if (key := "questions" if holds_questions(listed, name) else "words") in filled:
                continue
            text = text_for_form(listed, name, context)
        version = with_setting(Version(project=project), ("board", key), text, False, context)
        for refusal in version.refused:
            raise InputError(f"{name}: {refusal.message}")
        project = version.project
        filled.add(key)
        used.add(name)
        what = "the words for the spaces" if key == "words" else "the question cards"
        told.append(f"{name} was taken as {what}.")
        if text.strip().encode() != dropped.files[name].strip():  # or the board's notes say it all
            notes = (note for note in listed.notes if "The first item is" not in note)
            told += [_of_file(note, draft, name, project, context) for note in notes]
    return project


def _of_file(message: str, draft: Path, name: str, project: Project, context: JobContext) -> str:
    """The message about a draft, as one about the user's file."""
    plain = worded(message, False).replace(draft.name, name)
    return context.worded(project, plain)


def _with_mended_lists(
    project: Project, replaced: Sequence[str], told: list[str], context: JobContext
) -> Project:
    """A variant of an own game holds a copy of the cards, where its source names their list."""
    design = project.board
    if not design.source or all(names(design.layout, n) for n in filter(is_list, replaced)):
        context.board(design.layout)  # so that a list that would break the game is refused
        return project
    if not design.edited:
        return replace(project, board=new_design(project, context))
    context.board(design.source)
    told.append("This edited board keeps the cards that it has. “Another” takes the new ones.")
    return project
