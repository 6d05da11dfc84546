"""Changes to a game that its own file describes. The project's layout is that file's text."""

import dataclasses
import tomllib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from printplay.board.layout_file import without_stamp
from printplay.board.model import Board
from printplay.core.errors import InputError, PrintplayError
from printplay.games.designer import Designer, GameText
from printplay.games.registry import find_game, game_for
from printplay.jobs.generate import generate
from printplay.jobs.kits.content import read_content
from printplay.studio.job_context import JobContext
from printplay.studio.project.file_changes import change_files
from printplay.studio.project.model import CARDS, Design, KeyPath, Project

GAME = "game"  # begins the path of what is typed for the file: (GAME, its keys...)

EMPTY = "empty"  # among the starters


def designer_if_any(project: Project) -> Designer | None:
    return None if project.game == CARDS else find_game(project.game).designer()


def designer_of(project: Project) -> Designer:
    if not (designer := designer_if_any(project)):
        raise InputError("only a game of your own can be designed.")
    return designer


def with_empty_board(project: Project) -> Project:
    text = designer_of(project).empty_game()
    return replace(project, board=Design(layout=text, source=text, edited=True, seed=0))


def game_text(project: Project, context: JobContext) -> GameText:
    game = GameText(
        project.board.layout,
        context.folder.path,
        context.board,
        write=lambda name, content: change_files(context, {name: content}),
        draft=context.draft,
        theme=lambda: context.theme(project),
        language=project.print.lang,
    )
    return dataclasses.replace(
        game, text=own_text(designer_of(project), project.board, context).text
    )


def own_text(designer: Designer, design: Design, context: JobContext) -> GameText:
    """A variant is written afresh, so the comments are in the file that it was made from."""
    game = GameText(design.layout, context.folder.path, context.board)
    if design.edited or not design.source:
        return game
    source = dataclasses.replace(game, text=design.source)
    try:
        return dataclasses.replace(game, text=designer.with_board(source, game.board))
    except PrintplayError:  # a list that it names may have been removed
        return game


def with_design(
    project: Project, change: Callable[[Designer, GameText], str], context: JobContext
) -> Project:
    """A game that fails its check is kept, to be mended. One that cannot be read is refused."""
    game = game_text(project, context)
    if (text := change(designer_of(project), game)) == game.text:
        return project
    context.board(text := without_stamp(text))
    # The options are in the text by now, and may name a kind that has gone.
    design = replace(project.board, layout=text, source=text, edited=True, options={})
    design = _with_texts_in_step(project, replace(design, notes=(), omissions=()), context)
    return replace(project, board=design)


def _with_texts_in_step(project: Project, design: Design, context: JobContext) -> Design:
    """Make's title and lists lie over the `source`, which emptying them brings back.

    A list that no longer gives what is on the board has become part of the game, and is emptied.
    """
    if not (design.title or design.words or design.questions):
        return design
    made = context.board(design.layout)
    game, kept = game_for(made), ["title"] * bool(design.title)
    design = replace(design, title=design.title and game.title)
    for key in ("words", "questions"):
        if _gives(made, key, getattr(design, key), context):
            kept.append(key)
        else:
            design = replace(design, **{key: ""})
    if project.board.source:
        original = context.board(project.board.source)
    else:
        original = generate(project.game, seed=design.seed)
    with suppress(PrintplayError):
        text = GameText(design.layout, context.folder.path, context.board)
        bare = designer_of(project).with_board(text, game.without_content(made, original, kept))
        context.board(bare)
        design = replace(design, source=bare)
    return design


def _gives(made: Board, key: str, text: str, context: JobContext) -> bool:
    if not text.strip():
        return False
    game, file = game_for(made), context.draft(f"{key}.txt", text)
    words, questions = (file, None) if key == "words" else (None, file)
    with suppress(PrintplayError):
        if content := read_content(None, words, questions, by_category=game.takes_categories):
            return game.write(game.with_content(made, content)[0]) == game.write(made)
    return False


def has_moved(path: KeyPath, old: Project, new: Project) -> bool:
    """Whether the path leads through a list, and so now to another item than it did."""
    if path[0] != GAME or not (place := next((n for n, k in enumerate(path) if k.isdigit()), 0)):
        return False
    items = []
    for project in (old, new):
        value: Any = tomllib.loads(project.board.layout)
        for name in path[1:place]:
            value = value.get(name) if isinstance(value, dict) else None
        items.append(value[int(path[place]) :][:1] if isinstance(value, list) else None)
    return items[0] != items[1]
