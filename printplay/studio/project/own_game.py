"""Changes to a game that its own file describes. The project's layout is that file's text."""

from collections.abc import Callable

from msgspec.structs import replace

from printplay.board.layout_file import without_stamp
from printplay.core.errors import InputError
from printplay.games.designer import Designer, GameText
from printplay.games.registry import find_game
from printplay.studio.job_context import JobContext
from printplay.studio.project.file_changes import change_files
from printplay.studio.project.model import CARDS, Design, Project

GAME = "game"  # begins the path of what is typed for the file: (GAME, its keys...)

EMPTY = "empty"  # among the starters


def designer_of(project: Project) -> Designer:
    if project.game == CARDS or not (designer := find_game(project.game).designer()):
        raise InputError("only a game of your own can be designed.")
    return designer


def with_empty_board(project: Project) -> Project:
    text = designer_of(project).empty_game()
    return replace(project, board=Design(layout=text, source=text, edited=True, seed=0))


def game_text(project: Project, context: JobContext) -> GameText:
    return GameText(
        project.board.layout,
        context.folder.path,
        context.board,
        write=lambda name, content: change_files(context, {name: content}),
        draft=context.draft,
        theme=lambda: context.theme(project),
        language=project.print.lang,
    )


def with_design(
    project: Project, change: Callable[[Designer, GameText], str], context: JobContext
) -> Project:
    """A game that fails its check is kept, to be mended. One that cannot be read is refused."""
    text = change(designer_of(project), game_text(project, context))
    if text == project.board.layout:
        return project
    context.board(text := without_stamp(text))
    design = replace(project.board, layout=text, source=text, edited=True, notes=(), omissions=())
    return replace(project, board=design)
