"""An edited or opened board, which cannot be made again: changing it, and what its form shows."""

import dataclasses
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from printplay.board.head_start import head_start_of, with_head_start
from printplay.board.layout_file import layout_text, without_stamp
from printplay.board.model import Board, SpaceId
from printplay.core.errors import PrintplayError
from printplay.core.feedback import Omission
from printplay.core.items import Item
from printplay.core.messages import first_few, quoted
from printplay.core.options import resolve_options
from printplay.games.game import Game
from printplay.games.registry import game_for
from printplay.games.variants import options_like
from printplay.jobs.editing import edited_board
from printplay.jobs.kits.boards import with_checked_content
from printplay.jobs.kits.content import read_content
from printplay.studio.job_context import JobContext
from printplay.studio.project import word_lists
from printplay.studio.project.model import Design, Project
from printplay.studio.project.own_game import own_text

_IN_STEP_KEPT = 16

_in_step: list[tuple[Path, bytes]] = []  # most actions leave the board as it was


def text_of(made: Board, context: JobContext, was: Design | None = None) -> str:
    """A game of the user's own keeps the comments and the spelling of the text that it `was`."""
    folder = context.folder.path
    if was and (designer := game_for(made).designer()):
        return designer.with_board(own_text(designer, was, context), made)
    return layout_text(made, game_for(made).write(made, folder), folder)


def with_edit(
    project: Project, space: SpaceId, key: str, value: int | str, context: JobContext
) -> Project:
    """The project after one of the edits that its game offers. `space` may be given as text."""
    old = context.board(project.board.layout)
    space = next((each for each in old.graph if str(each) == str(space)), space)
    theme_file = game_for(old).theme(context.theme(project))
    with theme_file.drawing():
        made = edited_board(old, space, key, value, theme_file.theme, context.folder.path)
        if made is old:
            return project
        design = _showing_words(_holding(project.board, made, context), old, made, context)
        context.board(design.layout)  # which refuses markup that a layout cannot hold
    return replace(project, board=design)


def without_head_start(project: Project, context: JobContext) -> Project:
    """Even chances are no longer asked for, or the next board would have one again."""
    if not head_start_of((old := context.board(project.board.layout)).graph):
        return project
    made = dataclasses.replace(with_head_start(old, ()), notes=_still_true(old), edited=True)
    return replace(project, board=replace(_holding(project.board, made, context), fair=False))


def with_options(design: Design, names: set[str], source: Game, context: JobContext) -> Design:
    """The board with the design's values for those options, which must all be `adjustable`."""
    made, values = context.board(design.layout), resolve_options(source.options, design.options)
    game = game_for(made)
    for name in sorted(names):
        made = game.adjusted(made, name, values[name])
    # It may have needed another shape.
    has = options_like(game, made)
    options = {
        name: typed if name in names else has.get(name, typed)
        for name, typed in design.options.items()
    }
    made = dataclasses.replace(made, notes=_still_true(made), edited=True)
    return replace(design, layout=_holding(design, made, context).layout, options=options)


def with_texts(old: Design, new: Design, context: JobContext) -> tuple[Design, list[str]]:
    """The board with the title and lists that changed, and notes. All else is spared."""
    made = context.board(new.layout)
    game = game_for(made)
    is_relisted = (new.words, new.questions) != (old.words, old.questions)
    if game.is_from_a_list and is_relisted and (new.words + new.questions).strip():
        return _dealt_from_lists(new, made, context)
    title = new.title.strip() if new.title != old.title else ""
    asked = new.questions.strip() if new.questions != old.questions else ""
    notes: list[str] = []
    questions = context.draft("questions.txt", new.questions) if asked else None
    if content := read_content(title or None, None, questions):
        made, notes = with_checked_content(made, content)
    words = game.words_on(made)
    if old.title and not new.title.strip():
        words = words._replace(title="")
    if old.questions and not new.questions.strip():
        words = words._replace(questions=())
    known = word_lists.labels_on(words.spaces)
    if new.words != old.words:
        if new.words.strip():  # which refuses what is too long for a space
            content = read_content(None, context.draft("words.txt", new.words), None)
            assert content and content.words
            game.with_content(made, content)
            notes += content.words.notes
        before = _listed(old.words, known, context, otherwise=known)
        after = _listed(new.words, known, context)
        words = words._replace(spaces=word_lists.spaces_after_change(words.spaces, before, after))
    made = game.with_words(made, words)
    notes += _left_out(_listed(new.words, known, context, otherwise=known), words.spaces)
    layout = without_stamp(text_of(made, context))
    return replace(new, layout=layout), notes


def _dealt_from_lists(design: Design, made: Board, context: JobContext) -> tuple[Design, list[str]]:
    """Such a game has no spaces to spare, and its own notes say why a row is left out."""
    words, questions = (
        context.draft(f"{name}.txt", text) if text.strip() else None
        for name, text in (("words", design.words), ("questions", design.questions))
    )
    content = read_content(design.title.strip() or None, words, questions)
    assert content
    made, notes = with_checked_content(made, content)
    return replace(design, layout=without_stamp(text_of(made, context))), notes


def shown_in_form(design: Design, source: Game, context: JobContext) -> Design:
    """The design, with the title, words, questions and adjustable options that its board has."""
    made = context.board(design.layout)
    game, folder = game_for(made), context.folder.path
    has, asked = options_like(game, made), resolve_options(source.options, design.options)
    for option in source.options:
        if option.name in game.adjustable and option.name in has:
            typed = {"true": "yes", "false": "no"}.get(has[option.name].lower(), has[option.name])
            if option.kind.parse(typed) != asked[option.name]:
                design = replace(design, options={**design.options, option.name: typed})
    if not game.takes_words:
        return design
    words = game.words_on(made)
    title = word_lists.as_typed(Item(words.title), folder).prompt
    if title != " ".join(design.title.split()):
        design = replace(design, title=title)
    if not _asks(design.questions, words.questions, context):
        design = replace(design, questions=word_lists.list_text(words.questions, folder))
    return _showing_words(design, made, made, context)


def is_in_step(design: Design, context: JobContext) -> bool:
    return (context.folder.path, msgspec.json.encode(design)) in _in_step


def note_in_step(design: Design, context: JobContext) -> None:
    _in_step.append((context.folder.path, msgspec.json.encode(design)))
    del _in_step[:-_IN_STEP_KEPT]


def _holding(design: Design, made: Board, context: JobContext) -> Design:
    """The notes on how the board was made are no longer true."""
    layout = without_stamp(text_of(made, context, design))  # or the command might replace it
    return replace(design, layout=layout, edited=True, notes=(), omissions=())


def _still_true(made: Board) -> tuple[str, ...]:
    return tuple(note for note in made.notes if not note.startswith("Made "))


def _showing_words(design: Design, old: Board, new: Board, context: JobContext) -> Design:
    """The list stays as it was typed for as long as it has the board's words."""
    game = game_for(new)
    if not game.takes_words:
        return design
    before, after = game.words_on(old).spaces, game.words_on(new).spaces
    listed = _listed(design.words, word_lists.labels_on(before), context, otherwise=[])
    if game.is_from_a_list:  # which works out a sum that has no answer
        solved = {item._replace(answer=""): item for item in before.values()}
        listed = [solved.get(item, item) for item in listed]
    now = word_lists.list_after_edit(listed, before, after)
    if now != listed:
        design = replace(design, words=word_lists.list_text(now, context.folder.path))
    return replace(design, omissions=design.omissions or tuple(map(str, _left_out(now, after))))


def _listed(
    text: str, known: list[Item], context: JobContext, otherwise: list[Item] | None = None
) -> list[Item]:
    """A list that can no longer be read, as when a picture has gone, gives `otherwise`."""
    if not text.strip():
        return []
    try:
        content = read_content(None, context.draft("words.txt", text), None)
    except PrintplayError:
        if otherwise is None:
            raise
        return otherwise
    assert content and content.words
    return word_lists.items_in(text, content.words, known, context.folder.path)


def _asks(text: str, questions: tuple[Item, ...], context: JobContext) -> bool:
    if not (text.strip() and questions):
        return not (text.strip() or questions)
    with suppress(PrintplayError):
        content = read_content(None, None, context.draft("questions.txt", text))
        return bool(content and content.questions and tuple(content.questions.items) == questions)
    return False


def _left_out(listed: list[Item], spaces: word_lists.Spaces) -> list[str]:
    shown = set(spaces.values())
    left = [quoted(item.name) for item in dict.fromkeys(listed) if item not in shown]
    note = f"The list has more words than the board. Left out: {first_few(left, ', ')}."
    return [Omission(note)] if left else []
