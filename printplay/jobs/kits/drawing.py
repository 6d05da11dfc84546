"""Drawing a kit for each set of a build."""

from collections.abc import Sequence
from dataclasses import replace

from printplay.art.kit import Kit, Poster
from printplay.board.model import Board
from printplay.core.errors import UnmetError
from printplay.jobs.kits.boards import BoardRequest, checked_boards
from printplay.jobs.kits.request import KitRequest
from printplay.jobs.trial_drawing import naming_faulty_words
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.sheets.class_pages import GameSet
from printplay.sheets.kit_pages import FRONT, kit_pages


def draw_sets(request: KitRequest, boards: Sequence[Board], times: PlayingTimes) -> list[GameSet]:
    """A single kit is one set. If there is only one board, the sets share its kit."""
    groups = request.groups
    with naming_faulty_words(boards[0], request.source.label, request.theme):
        kits = [request.drawer.kit(board) for board in boards]
    kits = list(map(_sharing_a_diagram, kits)) if len(kits) > 1 else kits
    is_timed = not request.source.game.why_unplayable and FRONT in (request.parts or [FRONT])
    is_stated = any(name == "clock-outline" for name, _ in kits[0].facts)
    if is_timed and not is_stated and (groups or kits[0].has_front):
        clock = "clock-outline", times.words(boards)
        kits[0] = kits[0]._replace(facts=[kits[0].facts[0], clock, *kits[0].facts[1:]])
    sets = []
    for number in range(1, groups.sets + 1 if groups else 2):
        board, kit = boards[(number - 1) % len(boards)], kits[(number - 1) % len(kits)]
        minutes = times.minutes(board, groups.players(number)) if groups and is_timed else 0
        sets.append(GameSet(number, kit, board.footer(kit.theme.title), minutes))
    return sets


def _sharing_a_diagram(kit: Kit) -> Kit:
    """The teacher's page has one assembly diagram for all the boards of a class."""
    parts = [replace(p, shares_diagram=True) if isinstance(p, Poster) else p for p in kit.parts]
    return kit._replace(parts=parts)


def try_drawing_first(request: KitRequest, wanted: BoardRequest) -> None:
    """Before a slow search, draw any board, so that text which is too long fails at once."""
    settings = request.settings
    may_fail = request.theme.is_changed or settings.card_size or request.has_worksheet
    if not (wanted.needs_search and may_fail):
        return
    try:
        boards, _ = checked_boards(request.source, replace(wanted, order=Order(), count=1))
    except UnmetError:
        return  # the search may yet find a board that fits
    kit = request.drawer.kit(boards[0])
    kit_pages(kit, (), settings.paper, settings.finish, kit.theme.title)
