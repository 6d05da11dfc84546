"""Building a board's kit, or a set of it for each group of a class."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from printplay.board.model import Board
from printplay.core.files import FontFiles, PathLike
from printplay.core.inputs import noting_inputs
from printplay.core.languages import in_its_language
from printplay.core.options import names_in
from printplay.core.resources import DEFAULT_THEME
from printplay.draw.text.markup import without_drawings
from printplay.games.rule_variants import options_with
from printplay.jobs.board_source import BoardSource
from printplay.jobs.kits.boards import BoardRequest
from printplay.jobs.kits.class_plans import planned_boards
from printplay.jobs.kits.content import read_content
from printplay.jobs.kits.drawing import draw_sets
from printplay.jobs.kits.files import edition_of, kit_layouts, render_files, write_kit
from printplay.jobs.kits.groups import divide_class
from printplay.jobs.kits.imposition import impose_sets
from printplay.jobs.kits.notes import kit_notes, kit_warnings
from printplay.jobs.kits.request import KitRequest
from printplay.playtesting.order import Order
from printplay.playtesting.simulator import Progress
from printplay.sheets.settings import PrintArguments, read_print_settings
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
    two_sided: bool = False


@noting_inputs()
@in_its_language
def build(
    source: Board | PathLike,
    out: PathLike = "output",
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    variant: str | None = None,
    board_size: str | None = None,
    theme: PathLike = DEFAULT_THEME,
    fonts: FontFiles = (),
    lang: PathLike | None = None,
    title: str | None = None,
    words: PathLike | None = None,
    pictures: bool = False,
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
    With a seed, options or an order, a layout gives a new board that is like it.
    A `variant`, such as "no-cards", changes the rules and leaves the board as it is.
    `theme` is a shipped theme's name, or a theme file. `fonts` are files, as for `cards`.
    A kit with a board also has it whole, as `board.pdf` and in the other formats. The front
    page's playing time is for the `order`'s players and time per turn.
    """
    settings, folder = read_print_settings(printing, "pdf,svg"), Path(out)
    origin, order = BoardSource.of(source), order or Order()
    if origin.board and seed is None and not (options or order.needs_search):
        origin = origin.with_variant(variant)
    else:
        options = options_with(origin.game, options, variant)
        origin = origin._replace(game=origin.game.for_options(options))
    game = origin.game
    groups = divide_class(game, copies, students, group_size)
    request = KitRequest(
        origin,
        game.theme(theme, fonts),
        settings,
        names_in(only, "only"),
        groups,
        board_size,
        worksheet,
    )

    with request.theme.drawing():  # in its fonts
        # 1 and 2. Generate or read the boards, and check them.
        reading = ListSettings(sheet, encoding, header, use or {})
        content = read_content(title, words, questions, reading, pictures, game.takes_categories)
        wanted = BoardRequest(seed, options or {}, board_size, order, content)
        request, boards, notes, times = planned_boards(
            request, wanted, (students, group_size), vary, executor, progress
        )
        layouts = kit_layouts(folder, boards, force)
        # 3. Draw their parts.
        sets = draw_sets(request, boards, times)
        # 4. Impose the parts on sheets.
        printout = impose_sets(request, sets)
        notes += kit_notes(request, printout, printing)
    # 5. Render the sheets, and write them.
    files, export_notes, warnings = render_files(printout, folder)
    warnings = [*kit_warnings(request, boards, printout), *warnings]
    warnings += write_kit(folder, files, layouts, edition_of(request, boards, printout), force)

    return Build(
        board=boards[0],
        boards=tuple(boards * (len(sets) // len(boards))),
        title=without_drawings(printout.kit.theme.title),
        paper=settings.paper.name,
        pages=tuple(page.parts for page in printout.pages),
        sheets=printout.sheets,
        files=(*(folder / name for name in files), folder / "layout.toml"),
        notes=(*notes, *export_notes),
        warnings=tuple(warnings),
        two_sided=bool(printout.pages) and settings.finish.is_duplex,
    )
