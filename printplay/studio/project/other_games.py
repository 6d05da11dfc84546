"""A project's list as another game. That is another project, so this one stays as it is."""

import shutil
from contextlib import suppress

from msgspec.structs import replace

from printplay.core.errors import InputError, PrintplayError
from printplay.core.feedback import Message
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.games.registry import find_game
from printplay.studio.job_context import JobContext
from printplay.studio.project.designing import new_design
from printplay.studio.project.file_changes import change_files
from printplay.studio.project.folder import ProjectFolder
from printplay.studio.project.history import History, Version
from printplay.studio.project.library import require_known
from printplay.studio.project.model import CARDS, Design, Project, Sets
from printplay.studio.project.opening import Opened
from printplay.studio.project.word_lists import WORDS, typed_list

_NEW = "This is a new project with the same list. The last one is on the first page."
_OLD = "You had made this one from the same list, and it is as you left it."
_NO_THEME = "Your own look was for the other game, and stays with it."


def as_game(version: Version, game: str, context: JobContext) -> Opened:
    """A list that this game refused is taken too, since it may suit the other."""
    require_known(game)
    if game == CARDS or not find_game(game).takes_words:
        raise InputError("that game takes no list.")
    old = version.project
    words, questions = (typed_list(version, path) for path in (WORDS, ("board", "questions")))
    design = Design(seed=old.board.seed, title=old.board.title, words=words, questions=questions)
    files = _added(context.folder)
    for folder in context.library.folders():
        with suppress(InputError, OSError):  # a damaged project is passed over
            other = folder.read()
            is_same = other.game == game and _list_of(other.board) == _list_of(design)
            if is_same and _added(folder) == files:
                return Opened(old, (_OLD,), folder.key)
    has_theme = old.theme in theme_files(game)
    new = Project(
        format=old.format,
        game=game,
        theme=old.theme if has_theme else DEFAULT_THEME,
        board=design,
        print=replace(old.print, board_size="", card_size=""),
        sets=Sets(mode=old.sets.mode, students=old.sets.students, copies=old.sets.copies),
    )
    told = [_NEW, *[_NO_THEME] * bool(old.own_theme and not has_theme)]
    return Opened(old, tuple(told), _saved(new, files, context))


def _list_of(design: Design) -> tuple[str, ...]:
    return design.title.strip(), design.words.strip(), design.questions.strip()


def _added(folder: ProjectFolder) -> dict[str, bytes]:
    names = set(folder.added_files()) - set(folder.links())
    return {name: (folder.path / name).read_bytes() for name in sorted(names)}


def _saved(project: Project, files: dict[str, bytes], context: JobContext) -> str:
    """The new project's id. If the list does not suit its game, nothing of it is left."""
    with context.whole_or_not_at_all():
        folder = context.library.add(context.library.blank(project.game))
        context.on_failure(shutil.rmtree, folder.path, True)
        other = JobContext(folder, context.library, context.workspace, context.progress)
        with other.confined():
            change_files(other, files)
            try:
                project = replace(project, board=new_design(project, other))
            except PrintplayError as error:
                why = other.worded(project, error.message)
                raise InputError(Message(f"{find_game(project.game).title}: ", why)) from None
            folder.write(History(now=Version(project=project)))
    return folder.key
