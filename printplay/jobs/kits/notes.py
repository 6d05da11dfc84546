"""What a build tells its user."""

from collections.abc import Iterator, Sequence

from printplay.art.kit import Pages, Poster
from printplay.board.model import Board
from printplay.core.feedback import Argument, Message
from printplay.core.messages import counted, number_ranges
from printplay.export.preflight import kit_dpi_warnings
from printplay.export.unused_settings import unused_settings
from printplay.jobs.kits.imposition import Printout
from printplay.jobs.kits.request import KitRequest
from printplay.sheets.kit_pages import FRONT, one_sheet_note
from printplay.sheets.settings import PrintArguments
from printplay.sheets.tiling import sheet_count


def kit_notes(request: KitRequest, printout: Printout, given: PrintArguments) -> Iterator[str]:
    kit, parts, settings = printout.kit, printout.parts, printout.settings
    if printout.pages and not kit.has_front:
        yield from one_sheet_note(parts, settings.paper, settings.finish)
    yield from _part_notes(printout)
    if request.board_size and request.source.game.is_from_a_list:
        yield Message("This game has no board, so ", Argument("board_size"), " changes nothing.")
    if settings.ink == "bw" and "board" in kit.theme.backgrounds:
        yield "In black and white, the board's background is left out, to keep the track clear."
    if any(deck in parts for deck in kit.decks):
        yield from settings.advice()
    is_folded_unasked = printout.pages and settings.finish.backs == "none"
    if is_folded_unasked and any(deck.needs_backs for deck in kit.decks if deck in parts):
        yield Message(
            "Each card is printed with its back, to fold and glue, so that nothing shows through. ",
            Argument("backs", "duplex-long"),
            " takes half the paper.",
        )
    described = kit.parts if printout.pages and FRONT in request.parts else ()
    yield from unused_settings(given, settings, parts, described, len(printout.sets))
    if request.groups:
        yield from request.groups.notes()
        yield from _set_notes(printout, request.source.game.board_noun)


def kit_warnings(request: KitRequest, boards: Sequence[Board], printout: Printout) -> Iterator[str]:
    each = [[warning.message for warning in request.source.game.warnings(b)] for b in boards]
    yield from (shared := [message for message in each[0] if all(message in m for m in each)])
    for number, messages in enumerate(each, 1):
        yield from (f"Set {number}: " + message for message in messages if message not in shared)
    yield from (typo.message for typo in boards[0].typos)
    yield from request.theme.warnings
    yield from printout.warnings
    front = Pages(FRONT, "", [page.scene for page in printout.pages if FRONT in page.parts])
    has_backs = printout.settings.has_pieces or printout.settings.finish.backs != "none"
    yield from kit_dpi_warnings([front, *printout.parts], has_backs)


def _part_notes(printout: Printout) -> Iterator[str]:
    for part in printout.parts:
        if isinstance(part, Pages) and part.note:
            yield part.note
        elif isinstance(part, Poster) and printout.whole_boards:
            yield from _board_notes(printout, part.key)


def _board_notes(printout: Printout, key: str) -> Iterator[str]:
    """The size of the board, or of each set's if they differ."""
    sets: dict[tuple[float, float], list[int]] = {}
    for number, page in enumerate(printout.whole_boards, 1):
        sets.setdefault(page.scene.size, []).append(number)
    for (width, height), numbers in sets.items():
        parts = printout.sets[numbers[0] - 1].kit.parts
        poster = next(part for part in parts if isinstance(part, Poster) and part.key == key)
        sheets = counted(sheet_count(poster.scene.size, printout.settings.paper), "sheet")
        whose = f"In set{'s' * (len(numbers) > 1)} {number_ranges(numbers)}, the"
        opening = whose if len(sets) > 1 else "The"
        yield f"{opening} board is {width:g} × {height:g} mm, and takes {sheets}."


def _set_notes(printout: Printout, noun: str) -> Iterator[str]:
    sets, times = printout.sets, [each.minutes for each in printout.sets]
    if sets[-1].caption != sets[0].caption and min(times):
        span = f"{min(times):.1f} to {max(times):.1f}"
        yield f"Each set has its own {noun}. They take an estimated {span} minutes."
    if printout.sheets:
        yield f"{counted(len(sets), 'set')} will take {counted(printout.sheets, 'sheet')} of paper."
    if len(sets) > 1 and set(printout.settings.formats) != {"pdf"}:
        yield "Only the PDF has every set. The other formats have the first."
