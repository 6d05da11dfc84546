"""What can be chosen for a board's kit: its size, its parts, and how many sets."""

from msgspec.structs import asdict, replace

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.languages import find_language
from printplay.core.messages import players_range
from printplay.core.paper import PAPERS
from printplay.games.game import Game
from printplay.games.generating import size_of
from printplay.games.registry import game_for
from printplay.jobs.board_sizes import printable_sizes
from printplay.jobs.kit_drawing import KitDrawer
from printplay.jobs.kits.groups import MOST_SETS, divide_class
from printplay.sheets.kit_pages import FRONT
from printplay.sheets.settings import read_print_settings
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.output import print_arguments
from printplay.studio.page_names import part_name
from printplay.studio.project.model import Project, Sets
from printplay.studio.queries import Query

USUAL_CLASS, USUAL_COPIES = 28, 2


def sizes(query: Query, context: JobContext) -> JobResult:
    board = context.board(query.project.board.layout)
    theme_file = game_for(board).theme(context.theme(query.project))
    with theme_file.drawing():
        names = printable_sizes(board, theme_file.theme)
    return {
        "sizes": [(name, PAPERS[name].name if name in PAPERS else name.upper()) for name in names]
    }


def parts(query: Query, context: JobContext) -> JobResult:
    keys = part_keys(query.project, context.board(query.project.board.layout), context)
    return {"parts": [(key, part_name(key)) for key in keys]}


def part_keys(project: Project, board: Board, context: JobContext) -> list[str]:
    game, printing = game_for(board), project.print
    theme_file = game.theme(context.theme(project))
    arguments = print_arguments(replace(printing, lang=""))
    settings = read_print_settings(arguments, "pdf")  # type: ignore[arg-type]
    size = None if game.sized_board else size_of(printing.board_size or None)
    with theme_file.drawing():
        kit = KitDrawer(theme_file.theme, settings, size, None, project.sets.worksheet).kit(board)
    has_front = kit.has_front or bool(project.sets.mode)
    return list(dict.fromkeys([FRONT] * has_front + [_family(part.key) for part in kit.parts]))


def _family(key: str) -> str:
    """Naming 'cards' prints every deck, so beside it the others could not be left out."""
    return "cards" if key.startswith("cards-") else key


def require_usable(old: Project, new: Project, context: JobContext) -> None:
    """Refuses a changed setting of the Print step that could not be printed."""
    if new.print.lang and new.print.lang != old.print.lang:
        find_language(new.print.lang)
    if (new.print, new.exports) != (old.print, old.exports):
        typed = asdict(new.print) | asdict(new.exports)
        given = {k: v for k, v in typed.items() if v and k not in ("board_size", "parts", "lang")}
        read_print_settings(given, "pdf")  # type: ignore[arg-type]
    if new.sets != old.sets and new.board.layout:
        _require_sensible(old.sets, new.sets, game_for(context.board(new.board.layout)))


def _require_sensible(old: Sets, new: Sets, game: Game) -> None:
    if new.copies != old.copies and (new.copies or 0) > MOST_SETS:
        raise InputError(f"at most {MOST_SETS} sets can be printed at once.")
    if (new.students, new.group_size) == (old.students, old.group_size):
        return
    plays = f"this game is for {players_range(game.players)}"
    if new.group_size and new.group_size not in game.players:
        raise InputError(f"{plays}, so a group cannot be of {new.group_size}.")
    if (students := new.students or USUAL_CLASS) < game.players[0]:
        raise InputError(f"{plays}, so there must be at least {game.players[0]} pupils.")
    try:
        divide_class(game, None, students, new.group_size)
    except InputError:
        raise InputError(
            f"that would need over {MOST_SETS} sets, which is the most that can be printed at "
            "once. Have fewer pupils, or larger groups."
        ) from None
