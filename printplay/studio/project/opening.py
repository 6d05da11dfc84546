"""Files that are given to a project: which project they are for, and what they change in it."""

import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from printplay.core.errors import InputError
from printplay.core.messages import listing, unknown
from printplay.core.resources import GAME_FILE, data_folder
from printplay.games.registry import find_game
from printplay.jobs.init import game_files, starters
from printplay.studio.job_context import JobContext
from printplay.studio.project.file_changes import change_files
from printplay.studio.project.history import History, Version
from printplay.studio.project.list_choices import with_list
from printplay.studio.project.model import CARDS, Project
from printplay.studio.project.own_game import EMPTY, designer_of
from printplay.studio.project.placing import free_name
from printplay.studio.project.sorting import (
    Dropped,
    DroppedToml,
    names,
    sorted_out,
)
from printplay.studio.project.taking import taken
from printplay.studio.project.titles import title_in
from printplay.tables.list_picking import card_lists_among

MOST_LAYOUTS = 50  # at a time

_APART = (
    "This is a new project, since its files would have replaced some of the last one’s. "
    "That one is on the first page."
)


@dataclass(frozen=True)
class Opened:
    """`told` says what was taken as what. `go_to` is a new project, if the files went there."""

    project: Project
    told: tuple[str, ...] = ()
    go_to: str = ""


def with_files(project: Project, files: Mapping[str, bytes], context: JobContext) -> Opened:
    """If they are refused, or the job is stopped, nothing of them is left."""
    dropped = sorted_out(files, context.workspace.root, project.cards.list)
    if len(dropped.of_kind("layout")) > MOST_LAYOUTS:
        raise InputError(f"that is over the limit of {MOST_LAYOUTS} boards at a time. Open fewer.")
    with context.whole_or_not_at_all():
        game = _game_of(dropped, project, context)
        if game == project.game and not _would_spoil(dropped, project, context):
            opened = Opened(*taken(dropped, project, context))
        else:
            key, told = _in_new_project(dropped, game, context)
            opened = Opened(project, (*[_APART] * (game == project.game), *told), key)
        more = _in_projects_of_their_own(dropped, game, context)
        return Opened(opened.project, (*opened.told, *more), opened.go_to)


def with_starter(project: Project, name: str, context: JobContext) -> Opened:
    """A ready-made game, or an example deck."""
    if project.game != CARDS:
        is_empty = name == EMPTY
        files = {GAME_FILE: designer_of(project).empty_game().encode()} if is_empty else None
        opened = with_files(project, files or game_files(name), context)
        return Opened(opened.project, (_APART,) * bool(opened.go_to), opened.go_to)
    if name not in starters():
        raise InputError(unknown("example", name, starters()))
    rows = (data_folder("templates") / "starters" / f"{name}.csv").read_bytes()
    file = f"{name}.csv"
    if _differs(file, rows, context):  # it is the user's own by now
        file = free_name(file, context.folder.files())
    change_files(context, {file: rows})
    cards = with_list(with_list(project.cards, ""), file)  # with none of the last list's choices
    return Opened(replace(project, cards=replace(cards, template=name)))


def without_file(project: Project, name: str, context: JobContext) -> Opened:
    present = context.folder.added_files()
    if name not in present:
        return Opened(project)
    change_files(context, {name: None})
    cards = project.cards
    if name == cards.list:
        others = card_lists_among(context.folder.path, set(present) - {name})
        cards = with_list(cards, others[0] if others else "")
    if name == cards.template:
        cards = replace(cards, template="")
    cards = replace(cards, fonts={face: f for face, f in cards.fonts.items() if f != name})
    if name == project.print.lang:
        project = replace(project, print=replace(project.print, lang=""))
    return Opened(replace(project, cards=cards), (f"{name} was removed. Undo brings it back.",))


def _game_of(dropped: Dropped, project: Project, context: JobContext) -> str:
    """The game that the files are for, or CARDS."""
    if layouts := dropped.of_kind("layout"):
        return _among(layouts[0], project.game)
    design = project.board
    present = {name.rpartition("/")[2].casefold() for name in context.folder.added_files()}

    def is_new(name: str) -> bool:
        is_named = names(f"{design.source}\n{design.layout}", name)
        return not is_named and name.rpartition("/")[2].casefold() not in present

    if any(is_new(each.name) for each in dropped.of_kind("template")):
        return CARDS
    if project.game == CARDS and (dropped.lists or dropped.of_kind("template")):
        return CARDS
    if themes := dropped.of_kind("theme"):
        return _among(themes[0], project.game)
    game = None if project.game == CARDS else find_game(project.game)
    if not game or game.takes_words or game.takes_categories:
        return project.game
    return CARDS if dropped.lists and all(map(is_new, dropped.lists)) else project.game


def _among(file: DroppedToml, current: str) -> str:
    if current in file.games:
        return current
    if len(file.games) == 1:
        return file.games[0]
    if current == CARDS:
        raise InputError(
            f"{file.name} is a {'theme' if file.kind == 'theme' else 'board'} that does not say "
            "which game it is for. Choose the game, and then open it there."
        )
    return current  # whose reader will say what is wrong with it


def _would_spoil(dropped: Dropped, project: Project, context: JobContext) -> bool:
    """Whether another game's files would replace those that this one, or Undo, still needs."""
    layouts = dropped.of_kind("layout")
    title = title_in(project.board.layout)
    if not layouts or (title and title == title_in(layouts[0].text)):
        return False
    present = context.folder.added_files()
    kept = (name for name in present if name in dropped.files and name != layouts[0].name)
    return any(_differs(name, dropped.files[name], context) for name in kept)


def _differs(name: str, content: bytes, context: JobContext) -> bool:
    path = context.folder.path / name
    return path.is_file() and path.read_bytes() != content


def _in_new_project(
    dropped: Dropped, game: str, context: JobContext
) -> tuple[str, tuple[str, ...]]:
    folder = context.library.add(blank := context.library.blank(game))
    context.on_failure(shutil.rmtree, folder.path, True)
    other = JobContext(folder, context.library, context.workspace, context.progress)
    with other.confined():
        try:
            opened = Opened(*taken(dropped, blank, other))
        except InputError as error:
            raise InputError(other.worded(blank, error.message)) from None
        folder.write(History(now=Version(project=opened.project)))
    return folder.key, opened.told


def _in_projects_of_their_own(dropped: Dropped, game: str, context: JobContext) -> Iterator[str]:
    """The layouts of each other game."""
    layouts = dropped.of_kind("layout")
    for other in sorted({each.games[0] for each in layouts if game not in each.games}):
        own = [each for each in dropped.tomls if game not in each.games and other in each.games]
        theirs = Dropped(dropped.files, dropped.is_folder, own, art=dropped.art)
        theirs.others = [*dropped.lists, *dropped.others]
        given = listing(each.name for each in own)
        try:
            with context.whole_or_not_at_all():
                _in_new_project(theirs, other, context)
            yield f"{given}: put in a new project of {find_game(other).title}, on the first page."
        except InputError as error:
            yield f"Left out: {error}"
