"""Turns the work that release 1.0 kept in a browser into projects."""

import hashlib
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from printplay.core.errors import InputError
from printplay.core.messages import first_few
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.games.game import Game
from printplay.games.registry import find_game
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.folder import ProjectFolder
from printplay.studio.project.history import UNDOS_KEPT, History, Version
from printplay.studio.project.library import Library
from printplay.studio.project.model import CARDS, Cards, Design, KeyPath, Printing, Project, Sets
from printplay.studio.project.setting import with_setting
from printplay.studio.project.titles import title_of

Old = dict[str, Any]  # as the page of 1.0 wrote it

_MOST_FAVOURITES = 100
_RENAMED = {
    "allowMissing": "allow-missing",
    "backOffset": "back-offset",
    "boardSize": "board-size",
    "cardSize": "card-size",
    "groupSize": "group-size",
    "tuckBox": "tuck-box",
}
_WORDS = ("title", "words", "questions")
_RECIPE = ("seed", "options", "minutes", "players", "fair", *_WORDS)


def take_over(
    old: Old, library: Library, context_of: Callable[[ProjectFolder], JobContext]
) -> JobResult:
    """Each game's work is taken once, however often it is sent. `failed` is what was not saved."""
    games, deck = old.get("games"), old.get("deck")
    parts = dict(games) if isinstance(games, dict) else {}
    if isinstance(deck, dict) and deck.get("list"):
        parts[CARDS] = deck
    taken, notes, failed = 0, [], []
    for game, part in parts.items():
        stem = f"{game}-{hashlib.sha256(msgspec.json.encode(part)).hexdigest()[:8]}"
        try:
            history = (_deck if game == CARDS else _game)(part, old, library.blank(game))
            with library.locked(), library.unfinished() as folder:
                if not library.has_had(f"{stem}-1"):
                    folder.write(history)
                    if game != CARDS:
                        history = _with_form(history, part["recipe"], context_of(folder))
                    folder.write(history.after("taken over"))
                    library.keep(folder, stem)
            notes += _left_behind(part, history.now.project)
            taken += 1
        except InputError as error:
            failed.append(f"Your earlier work on “{game}” could not be kept: {error}")
        except (msgspec.ValidationError, LookupError, TypeError, AttributeError):
            failed.append(f"Your earlier work on “{game}” is damaged, and could not be read.")
    return {"taken": taken, "notes": notes, "failed": failed}


def _given(values: Old, keys: tuple[str, ...] | None = None) -> Old:
    """An emptied control was kept as "" or null."""
    pairs = ((key, values.get(key)) for key in keys or values)
    return {_RENAMED.get(key, key): value for key, value in pairs if value not in (None, "")}


def _printing(old: Old, blank: Project, board_size: str | None = None) -> Printing:
    """One set of print settings served every game."""
    given = _given({**old.get("printing", {}), "boardSize": board_size})
    return msgspec.convert({"paper": blank.print.paper, **given}, Printing)


def _sets(old: Old, game: Game) -> Sets:
    """As 1.0 fitted them to each game when it printed."""
    sets = msgspec.convert(_given(old.get("sets", {})), Sets)
    size = sets.group_size and min(max(sets.group_size, game.players[0]), game.players[-1])
    has_worksheet = type(game).worksheet is not Game.worksheet
    return replace(sets, group_size=size, worksheet=sets.worksheet and has_worksheet)


def _design(board: Old) -> Design:
    recipe = board["recipe"]
    values = {
        "layout": board.get("layout"),
        "edited": board.get("isOwn"),
        "source": (recipe.get("source") or {}).get("layout"),
    }
    return msgspec.convert(_given(recipe, _RECIPE) | _given(values), Design)


def _game(part: Old, old: Old, blank: Project) -> History:
    theme = part.get("theme")
    project = replace(
        blank,
        theme=theme if theme in theme_files(blank.game) else DEFAULT_THEME,
        players=part.get("players"),
        print=_printing(old, blank, part.get("boardSize")),
        sets=_sets(old, find_game(blank.game)),
    )

    def versions(key: str) -> tuple[Version, ...]:
        boards = part.get(key, [])[-UNDOS_KEPT:]
        return tuple(Version(project=replace(project, board=_design(each))) for each in boards)

    newest_first = part.get("favourites", [])[:_MOST_FAVOURITES]
    now = replace(
        project,
        board=_design(part.get("board") or {"recipe": part["recipe"]}),
        favourites=tuple(map(_design, reversed(newest_first))),
    )
    history = History(now=Version(project=now), past=versions("past"), future=versions("future"))
    return msgspec.convert(msgspec.to_builtins(history), History)  # which checks every value


def _with_form(history: History, recipe: Old, context: JobContext) -> History:
    """The form may have been ahead of the board. What cannot be used stays in it, refused."""
    version, form = history.now, _design({"recipe": recipe})
    board = version.project.board
    keys = _WORDS if board.edited else ("options", "seed", *_WORDS)
    with context.confined():
        for key in keys:
            if getattr(form, key) == getattr(board, key):
                continue
            changes: dict[KeyPath, object] = {("board", key): getattr(form, key)}
            if key == "options":
                names = board.options | form.options
                changes = {("board", key, name): form.options.get(name, "") for name in names}
            for path, value in changes.items():
                version = with_setting(version, path, value, True, context)
    return history.moved_on(version)


def _deck(part: Old, old: Old, blank: Project) -> History:
    keys = ("list", "template", "name", "sheet", "header", "encoding", "allowMissing", "uses")
    cards = msgspec.convert(_given(part, keys), Cards)
    return History(now=Version(project=replace(blank, cards=cards, print=_printing(old, blank))))


def _left_behind(part: Old, project: Project) -> list[str]:
    """Uploads were never in the browser. A layout that was opened is, as the board."""
    notes, title = [], title_of(project)
    names = [str(name) for name in part.get("names") or [] if name not in part.get("layouts", [])]
    if names:
        notes.append(
            f"The browser did not keep the files of “{title}”. Open that project, and add "
            f"{'them' if names[1:] else 'this one'} again: {first_few(names, ', ')}."
        )
    if len(part.get("favourites", [])) > _MOST_FAVOURITES:
        notes.append(f"“{title}” keeps only its newest {_MOST_FAVOURITES} favourites.")
    return notes
