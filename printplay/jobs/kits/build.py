"""Publishing a board's kit, or a set of it for each group of a class."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from printplay.art.kit import Kit, Pages, Poster
from printplay.board.model import Board
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Message, arguments
from printplay.core.files import PathLike
from printplay.core.inputs import noting_inputs
from printplay.core.messages import counted
from printplay.core.options import names_in
from printplay.core.resources import DEFAULT_THEME
from printplay.core.version import __version__
from printplay.export.folder import replace_pages
from printplay.export.formats import add_pieces, in_folders, rendered
from printplay.export.pieces import part_set
from printplay.export.preflight import coarse_in_kit
from printplay.export.spool import Spool
from printplay.export.tuck_boxes import kit_boxes
from printplay.export.unused_settings import unused_settings
from printplay.games.game import Game
from printplay.games.generating import size_of
from printplay.jobs.kit_drawing import KitDrawer
from printplay.jobs.kits.boards import BoardRequest, BoardSource, boards_for, read_content
from printplay.jobs.kits.groups import divide_class
from printplay.jobs.layout_files import layout_files
from printplay.jobs.trial_drawing import naming_faulty_words
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.playtesting.simulator import Progress, turn_time
from printplay.sheets.class_pages import GameSet, class_pages, posters_of, set_pages
from printplay.sheets.corners import with_safe_corners
from printplay.sheets.groups import ClassGroups
from printplay.sheets.kit_pages import FRONT, chosen_parts, kit_pages, one_sheet_note
from printplay.sheets.poster import whole_sheet
from printplay.sheets.settings import PrintArguments, PrintSettings, read_print_settings
from printplay.sheets.sheet import Page, numbered
from printplay.tables.items.model import ListSettings


@dataclass(frozen=True)
class Build:
    """What `build` made. `pages` names the parts on each page; `notes` are worth passing on.

    `boards` has the board of each set, and `board` is the first of them.
    """

    board: Board
    boards: tuple[Board, ...]
    title: str
    paper: str
    pages: tuple[tuple[str, ...], ...]
    sheets: int
    files: tuple[Path, ...]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]


@noting_inputs()
def build(
    source: Board | PathLike,
    out: PathLike = "output",
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    board_size: str | None = None,
    theme: PathLike = DEFAULT_THEME,
    title: str | None = None,
    words: PathLike | None = None,
    questions: PathLike | None = None,
    use: Mapping[str, str] | None = None,
    sheet: str | None = None,
    header: bool | None = None,
    encoding: str | None = None,
    copies: int | None = None,
    students: int | None = None,
    group_size: int | None = None,
    vary: bool = False,
    worksheet: bool = False,
    only: str | Iterable[str] = (),
    force: bool = False,
    order: Order | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    **printing: Unpack[PrintArguments],
) -> Build:
    """Check a board and write its kit: `kit.pdf`, `layout.toml`, `svg/` and, if asked, `png/`.

    `source` is a board, a layout file, a ready-made layout's name, or a game to generate.
    `theme` is a shipped theme's name, or a theme file.
    A kit with a board also has it whole, as `board.pdf` and in the other formats. The front
    page's playing time is for the `order`'s players and time per turn.
    """
    settings, parts, folder = read_print_settings(printing, "pdf,svg"), names_in(only), Path(out)
    origin, order = BoardSource.of(source), order or Order()
    game, look = origin.game, origin.game.theme(theme)
    pupils = divide_class(game, copies, students, group_size)
    if vary and not pupils:
        raise InputError(
            Message(
                Argument("vary"),
                " gives each set its own board. Add ",
                arguments(["copies", "students"], "or"),
                ".",
            )
        )
    seats = pupils.seats if pupils else None
    order = replace(order, players=seats) if order.players is None else order
    if order.players is not None:
        game.require_players(order.players)
    timer = PlayingTimes(
        game, order.players, turn_time(game, order.seconds_per_turn), vary, executor
    )
    drawing = KitDrawer(look.theme, settings, size_of(board_size), seats, worksheet)
    with look.drawing():
        content = read_content(
            title, words, questions, ListSettings(sheet, encoding, header, use or {})
        )
        count = pupils.sets if pupils and vary else 1
        request = BoardRequest(seed, options or {}, board_size, order, content, timer, count)
        is_slow = not origin.board and (order.needs_search or vary)
        if is_slow and (look.is_changed or settings.card_size or worksheet):
            _rehearse(origin, request, drawing)
        boards, notes = boards_for(origin, request, executor, progress)
        layouts = _layout_paths(folder, boards)
        others = layout_files(layouts, force)
        with naming_faulty_words(boards[0], origin.label, look):
            sets = _sets(boards, drawing, pupils, timer, not parts or FRONT in parts)
        kit, caption = sets[0].kit, sets[0].caption
        printed = (part for each in sets for part in chosen_parts(each.kit, parts).parts)
        settings, cut_off = with_safe_corners(settings, printed)
        pages, single = _pages(sets, pupils, parts, settings)
        files = Spool(kit_boxes([each.kit for each in sets], bool(pupils), caption, settings))
        wholes = _whole_boards(sets, parts) if pages else []
        chosen = chosen_parts(kit, parts).parts
        notes += (
            one_sheet_note(chosen, settings.paper, settings.finish)
            if pages and not kit.has_front
            else ()
        )
    if pages:
        files.add(
            rendered(
                "kit.pdf",
                in_folders(pages),
                caption,
                settings,
                settings.finish.flip,
                in_folders(single),
            )
        )
    if wholes:
        files.add(
            rendered(
                "board.pdf", in_folders(wholes), caption, settings, "", {"board.{0}": wholes[0]}
            )
        )
    notes += _part_notes(kit, parts, single, wholes)
    notes += settings.advice() if any(deck in chosen for deck in kit.decks) else ()
    listed = kit.parts if pages and FRONT in parts else ()
    notes += unused_settings(printing, settings, chosen, listed, len(sets))
    sheets = len(pages) // (1 + settings.finish.is_duplex)
    notes += _class_notes(sets, pupils, sheets, len(boards) > 1, settings) if pupils else ()
    more_notes, unsafe = add_pieces(files, map(part_set, chosen), caption, folder, settings)
    front = Pages(FRONT, "", [page.scene for page in pages if FRONT in page.parts])
    coarse = coarse_in_kit([front, *chosen], settings.has_pieces or settings.finish.backs != "none")

    looks = replace(settings, formats=(), live_text=False, dpi=0, shop=None, tts_url="")
    made_of = [*map(game.write, boards)], look.edition, looks, board_size, sorted(parts)
    edition = repr((__version__, caption, pupils, worksheet, *made_of))
    # The sets' layouts are listed with the pages, so that a smaller class leaves none behind.
    files.add((f"layouts/{p.name}", others.pop(p)) for p, _ in layouts[1:] if p in others)
    displaced = replace_pages(folder, files, others, edition, "kit", force)
    return Build(
        boards[0],
        tuple(boards * (len(sets) // len(boards))),
        kit.theme.title,
        settings.paper.name,
        tuple(page.parts for page in pages),
        sheets,
        (*(folder / name for name in files), folder / "layout.toml"),
        (*notes, *more_notes),
        (*_flaws(game, boards), *look.warnings, *cut_off, *coarse, *unsafe, *displaced),
    )


def _rehearse(origin: BoardSource, request: BoardRequest, drawing: KitDrawer) -> None:
    """Draw a kit and drop it, so that text which is too long does not wait for a search."""
    try:
        boards, _ = boards_for(origin, replace(request, order=Order(), count=1))
    except UnmetError:
        return  # the search may yet find a board that fits
    kit, settings = drawing.kit(boards[0]), drawing.settings
    kit_pages(kit, (), settings.paper, settings.finish, kit.theme.title)


def _flaws(game: Game, boards: Sequence[Board]) -> Iterator[str]:
    for number, board in enumerate(boards, 1):
        for warning in game.warnings(board):
            yield f"Set {number}: " * (len(boards) > 1) + warning.message


def _layout_paths(folder: Path, boards: Sequence[Board]) -> list[tuple[Path, Board]]:
    each = [(folder / "layouts" / f"set-{n:02}.toml", board) for n, board in enumerate(boards, 1)]
    return [(folder / "layout.toml", boards[0]), *(each if len(boards) > 1 else ())]


def _sets(
    boards: Sequence[Board],
    drawing: KitDrawer,
    pupils: ClassGroups | None,
    timer: PlayingTimes,
    is_timed: bool,
) -> list[GameSet]:
    """A single kit is one set."""
    kits = [drawing.kit(board) for board in boards]
    if is_timed and (pupils or kits[0].has_front):
        clock = "clock-outline", timer.words(boards)
        kits[0] = replace(kits[0], facts=[kits[0].facts[0], clock, *kits[0].facts[1:]])
    sets = []
    for number in range(1, pupils.sets + 1 if pupils else 2):
        board, kit = boards[(number - 1) % len(boards)], kits[(number - 1) % len(kits)]
        minutes = timer.minutes(board, pupils.players(number)) if pupils and is_timed else 0
        sets.append(GameSet(number, kit, f"{kit.theme.title} · {board.caption}", minutes))
    return sets


def _pages(
    sets: Sequence[GameSet],
    pupils: ClassGroups | None,
    only: Sequence[str],
    settings: PrintSettings,
) -> tuple[list[Page], list[Page]]:
    """All the pages, and those of one set."""
    if not settings.has_pages:
        return [], []
    if pupils:
        return class_pages(sets, pupils, only, settings), set_pages(sets[0], only, settings)
    pages = kit_pages(sets[0].kit, only, settings.paper, settings.finish, sets[0].caption)
    return pages, pages


def _whole_boards(sets: Sequence[GameSet], only: Sequence[str]) -> list[Page]:
    posters = posters_of(sets, only)
    sheets = [replace(whole_sheet(poster), caption=each.caption) for each, poster in posters]
    return numbered(sheets, "")


def _part_notes(
    kit: Kit, only: Sequence[str], pages: Sequence[Page], wholes: Sequence[Page]
) -> Iterator[str]:
    for part in chosen_parts(kit, only).parts:
        if isinstance(part, Pages) and part.note:
            yield part.note
        elif isinstance(part, Poster) and wholes:
            sheets = counted(sum(part.key in page.parts for page in pages), "sheet")
            width, height = wholes[0].scene.size
            yield f"The board is {width:g} × {height:g} mm, and takes {sheets}."


def _class_notes(
    sets: Sequence[GameSet],
    pupils: ClassGroups,
    sheets: int,
    is_varied: bool,
    settings: PrintSettings,
) -> Iterator[str]:
    yield from pupils.notes()
    times = [each.minutes for each in sets]
    if is_varied and min(times):
        span = f"{min(times):.1f} to {max(times):.1f}"
        yield f"Each set has its own board. They take an estimated {span} minutes."
    if sheets:
        yield f"{counted(len(sets), 'set')} will take {counted(sheets, 'sheet')} of paper."
    if len(sets) > 1 and set(settings.formats) != {"pdf"}:
        yield "Only the PDF has every set. The other formats have the first."
