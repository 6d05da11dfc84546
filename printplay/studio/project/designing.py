"""Keeping a project's board in step with what is asked of it."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from printplay.board.layout_file import without_stamp
from printplay.board.model import Board
from printplay.core.errors import InputError, PrintplayError
from printplay.core.feedback import is_omission
from printplay.core.items import BoardWords, Content, Item
from printplay.core.resources import GAME_FILE
from printplay.games.game import Game
from printplay.games.registry import find_game, game_for
from printplay.jobs.board_source import BoardSource
from printplay.jobs.kits.boards import BoardRequest, checked_boards, with_checked_content
from printplay.jobs.kits.content import read_content
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.studio.job_context import JobContext
from printplay.studio.project import edited_boards
from printplay.studio.project.edited_boards import text_of
from printplay.studio.project.model import CARDS, Design, Project


class WouldLoseEditsError(Exception):
    """The change needs a new board, and the user has not agreed to give up the edited one."""


def followed(old: Project, new: Project, may_replace: bool, context: JobContext) -> Project:
    """The new project, with the board that its settings now ask for."""
    before, after = old.board, new.board
    if after.layout and after.layout != before.layout:  # in a text editor
        return with_form_in_step(replace(new, board=replace(after, edited=True)), context)
    is_asked_alike = _request_of(before) == _request_of(after)
    if after.layout and is_asked_alike and _texts_of(before) == _texts_of(after):
        return new
    if after.layout and after.edited:
        if changed := _changed_in_place(before, new, context):
            return replace(new, board=changed)
        if not may_replace:
            raise WouldLoseEditsError
    return replace(new, board=new_design(new, context))


def _request_of(design: Design) -> tuple[object, ...]:
    return design.source, design.seed, design.options, order_of(design)


def _texts_of(design: Design) -> tuple[str, ...]:
    return design.title, design.words, design.questions


def _changed_in_place(before: Design, project: Project, context: JobContext) -> Design | None:
    """The edited board with the change, unless that takes a new board."""
    design, game = project.board, find_game(project.game)
    names = {name for name, _ in before.options.items() ^ design.options.items()}
    needs_search = order_of(design) not in (order_of(before), Order())
    is_another = (before.source, before.seed) != (design.source, design.seed)
    if is_another or needs_search or not names <= set(game.adjustable):
        return None
    with game_for(context.board(design.layout)).theme(context.theme(project)).drawing():
        if names:
            design = edited_boards.with_options(design, names, maker_of(project, context), context)
        if _texts_of(before) != _texts_of(design):
            with_texts = _refilled if game.takes_categories else edited_boards.with_texts
            design, notes = with_texts(before, design, context)
            design = _with_notes(design, notes, project, context)
    return design


def _refilled(old: Design, new: Design, context: JobContext) -> tuple[Design, list[str]]:
    """A user's own game with the texts that changed. An emptied one brings back its file's."""
    made = context.board(new.layout)
    game = game_for(made)
    changed = [
        key for key in ("title", "words", "questions") if getattr(old, key) != getattr(new, key)
    ]
    if filled := [key for key in changed if getattr(old, key).strip()]:
        if new.source:
            original = context.board(new.source)
        else:
            request = BoardRequest(new.seed, new.options, None, Order(), None)
            (original,), _ = checked_boards(BoardSource(find_game(made.game)), request)
        made = game.without_content(made, original, filled)
    notes: list[str] = []
    if content := _content(Design(**{key: getattr(new, key) for key in changed}), game, context):
        made, notes = with_checked_content(made, content)
    return replace(new, layout=without_stamp(text_of(made, context, new))), notes


def with_form_in_step(project: Project, context: JobContext) -> Project:
    """However an edited board came to the project, its form shows what is on it."""
    design = project.board
    if project.game == CARDS or not design.edited or edited_boards.is_in_step(design, context):
        return project
    game = find_game(project.game)
    if game.takes_words or game.adjustable:
        # A layout or a theme that cannot be read is reported where the board would be.
        with suppress(PrintplayError), game.theme(context.theme(project)).drawing():
            design = edited_boards.shown_in_form(design, maker_of(project, context), context)
            edited_boards.note_in_step(design, context)
    return replace(project, board=design)


def order_of(design: Design) -> Order:
    """The players matter only to a search."""
    order = Order(minutes=design.minutes, players=design.players, fair=design.fair)
    return order if order.needs_search else Order()


def source_of(project: Project, context: JobContext) -> BoardSource:
    if not project.board.source:
        return BoardSource(find_game(project.game))
    own = context.board(project.board.source)
    return BoardSource(game_for(own), own, GAME_FILE)


def maker_of(project: Project, context: JobContext) -> Game:
    """The game whose options, with their usual values, are those of the project's new boards."""
    source = source_of(project, context)
    try:
        return source.varied().game
    except InputError:
        return source.game


def lists_of(design: Design, context: JobContext) -> dict[str, Path]:
    texts = {"words": design.words, "questions": design.questions}
    return {key: context.draft(f"{key}.txt", text) for key, text in texts.items() if text.strip()}


def new_design(project: Project, context: JobContext) -> Design:
    """A new board, as `project.board` asks for it. Its layout, if any, is the one to replace."""
    project = _with_bare_source(project, context)
    design, source = project.board, source_of(project, context)
    game, order, options = source.game, order_of(design), design.options
    times = PlayingTimes(game, None, game.pacing.seconds_per_turn, False, None)
    with game.theme(context.theme(project)).drawing():
        content, sparse = _content(design, game, context), _sparsely_labelled(design, game, context)
        if sparse and content:  # a few labels stay a few, and do not go round the board
            options = {k: str(v) for k, v in game.options_for(options, content, False).items()}
            content = Content(content.title, None, content.questions)
        request = BoardRequest(design.seed, options, None, order, content, times)
        (made,), notes = checked_boards(source, request, None, context.progress)
    design = _with_notes(design, notes, project, context)
    if sparse:
        layout = without_stamp(text_of(game.with_labels_of(made, sparse), context))
        return replace(design, layout=layout, edited=True)
    return replace(design, layout=text_of(made, context), edited=False)


def _with_bare_source(project: Project, context: JobContext) -> Project:
    """The form has an opened board's words now, and the user may have changed or removed them."""
    if not (project.board.source and find_game(project.game).takes_words):
        return project
    own = context.board(project.board.source)
    words = (game := game_for(own)).words_on(own)
    bare = BoardWords("", dict.fromkeys(words.spaces, Item()), ())
    if words == bare:
        return project
    source = without_stamp(text_of(game.with_words(own, bare), context))
    return replace(project, board=replace(project.board, source=source))


def _sparsely_labelled(design: Design, game: Game, context: JobContext) -> Board | None:
    """The edited board, if the list is only the labels of some of its spaces."""
    if not (design.edited and design.layout and design.words.strip() and game.takes_words):
        return None
    if game.is_from_a_list:  # its list is all that there is of it
        return None
    try:
        made = context.board(design.layout)
    except PrintplayError:
        return None
    labelled = [any(item) for item in game.words_on(made).spaces.values()]
    return made if any(labelled) and not all(labelled) else None


def _content(design: Design, game: Game, context: JobContext) -> Content | None:
    lists = lists_of(design, context)
    title, words, questions = (
        design.title.strip() or None,
        lists.get("words"),
        lists.get("questions"),
    )
    return read_content(title, words, questions, by_category=game.takes_categories)


def _with_notes(design: Design, notes: list[str], project: Project, context: JobContext) -> Design:
    return replace(
        design,
        notes=tuple(context.worded(project, note) for note in notes if not is_omission(note)),
        omissions=tuple(context.worded(project, note) for note in notes if is_omission(note)),
    )
