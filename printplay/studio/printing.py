"""A project's kit, as files to download and as the command that makes the same ones."""

from pathlib import Path
from typing import Any

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.feedback import is_omission
from printplay.core.resources import DEFAULT_THEME, GAME_FILE
from printplay.games.registry import game_for
from printplay.jobs.board_source import BoardSource
from printplay.jobs.kits.build import Build, build
from printplay.playtesting.order import Order
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.output import Output
from printplay.studio.page_names import page_names
from printplay.studio.print_choices import USUAL_CLASS, USUAL_COPIES, part_keys
from printplay.studio.project.designing import lists_of, order_of
from printplay.studio.project.model import Design, Project, Sets
from printplay.studio.queries import FilesQuery

_TEXTS = ("layout.toml", GAME_FILE, "theme.toml", "words.txt", "questions.txt")


def kit(query: FilesQuery, context: JobContext) -> JobResult:
    project, output = query.project, Output(query, context)
    shown, theme = context.board(project.board.layout), context.theme(project)
    source, of_the_boards = _boards(project, shown, context)
    order = _order(project, shown)
    arguments = {
        **of_the_boards,
        **({} if theme == DEFAULT_THEME else {"theme": theme}),
        **_set_arguments(project.sets),
        "only": _only(project, shown, context),
        **output.arguments,
    }
    if not project.print.backs.startswith("duplex"):
        arguments.pop("back_offset", None)
    made = build(source, output.folder, order=order, progress=context.progress, **arguments)

    # The job read drafts, and the command will read the project's saved files.
    names = context.folder.own_files()

    def saved(value: Any) -> Any:
        if not isinstance(value, Path):
            return value
        usual = next(each for each in _TEXTS if value.name.endswith(each))
        return names.get(usual, usual)

    flags = {"set" if key == "options" else key: saved(each) for key, each in arguments.items()}
    flags["only"] = ",".join(flags["only"]) or None
    flags |= {"minutes": order.minutes, "players": order.players, "fair": order.fair}
    return {
        **output.downloads(made.files),
        **_told(project, made, is_afresh="options" in arguments, context=context),
        "pages": page_names(made.pages),
        "sheets": made.sheets,
        "paper": made.paper,
        "command": output.command("build", saved(source), flags),
    }


def _is_varied(sets: Sets) -> bool:
    return bool(sets.mode) and sets.vary


def _boards(project: Project, shown: Board, context: JobContext) -> tuple[str | Path, JobResult]:
    """`build`'s source, and the arguments that say which boards to make from it."""
    design = project.board
    layout = context.draft("layout.toml", design.layout)
    if not _is_varied(project.sets):
        return layout, {}  # the very board that was shown, with no second search
    if design.edited and (not design.source or _can_vary(shown)):
        return layout, {"seed": design.seed}
    source = context.draft(GAME_FILE, design.source) if design.source else project.game
    asked = {"seed": design.seed, "options": design.options, "title": design.title.strip() or None}
    return source, asked | lists_of(design, context)


def _can_vary(board: Board) -> bool:
    try:
        BoardSource.of(board).varied()
    except InputError:
        return False
    return True


def _order(project: Project, shown: Board) -> Order:
    """Its players are those of page 1's playing time. For a class, that is each group."""
    ordered = order_of(project.board)
    if _is_varied(project.sets) and ordered.needs_search:
        return ordered
    players = project.players or ordered.players
    is_used = project.sets.mode != "class" and players in game_for(shown).players
    return Order(players=players if is_used else None)


def _set_arguments(sets: Sets) -> dict[str, Any]:
    flags: dict[str, Any] = {"worksheet": sets.worksheet, "vary": _is_varied(sets)}
    if sets.mode == "class":
        flags |= {"students": sets.students or USUAL_CLASS, "group_size": sets.group_size}
    elif sets.mode == "copies":
        flags |= {"copies": sets.copies or USUAL_COPIES}
    return flags


def _only(project: Project, shown: Board, context: JobContext) -> list[str]:
    """The project has those that are not wanted, so that a part which a board gains is printed."""
    chosen = project.exports.parts
    keys = [] if all(chosen.values()) else part_keys(project, shown, context)
    wanted = [key for key in keys if chosen.get(key, True)]
    if keys and not wanted:
        raise InputError("no part is ticked. Tick one under “Only some parts”.")
    return [] if wanted == keys else wanted


def _told(project: Project, made: Build, is_afresh: bool, context: JobContext) -> JobResult:
    """Boards that were made afresh from the lists have their own notes on them."""
    earlier = Design() if is_afresh else project.board
    notes, warnings = [*earlier.notes], [*earlier.omissions]
    for note in made.notes:
        (warnings if is_omission(note) else notes).append(context.worded(project, note))
    warnings += [context.worded(project, each) for each in made.warnings]
    return {"notes": list(dict.fromkeys(notes)), "warnings": list(dict.fromkeys(warnings))}
