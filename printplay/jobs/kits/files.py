"""A build's files: rendering them, and writing them to its folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printplay.board.model import Board
from printplay.core.catalogue import language_edition
from printplay.core.version import __version__
from printplay.export.folder import replace_pages
from printplay.export.formats import add_pieces, by_file_name, page_files
from printplay.export.pieces import part_set
from printplay.export.spool import Spool
from printplay.jobs.kits.imposition import Printout
from printplay.jobs.kits.request import KitRequest
from printplay.jobs.layout_files import layout_files


def render_files(printout: Printout, folder: Path) -> tuple[Spool, list[str], list[str]]:
    """The files by name, with the exports' notes and warnings."""
    settings, caption = printout.settings, printout.sets[0].caption
    files = Spool(printout.boxes)
    if printout.pages:
        pages, singles = by_file_name(printout.pages), by_file_name(printout.set_pages)
        files.add(page_files("kit.pdf", pages, caption, settings, settings.finish.flip, singles))
    if boards := printout.whole_boards:
        singles = {"board.{0}": boards[0]}
        files.add(page_files("board.pdf", by_file_name(boards), caption, settings, "", singles))
    return files, *add_pieces(files, map(part_set, printout.parts), caption, folder, settings)


def kit_layouts(folder: Path, boards: Sequence[Board], force: bool) -> dict[Path, bytes]:
    """`layout.toml`, and a layout for each set if they differ."""
    each = [(folder / "layouts" / f"set-{n:02}.toml", board) for n, board in enumerate(boards, 1)]
    return layout_files([(folder / "layout.toml", boards[0]), *(each if boards[1:] else ())], force)


def write_kit(
    folder: Path, files: Spool, layouts: Mapping[Path, bytes], edition: str, force: bool
) -> list[str]:
    """Returns any warning."""
    # The sets' layouts are listed with the pages, so that a smaller class leaves none behind.
    files.add(
        (f"layouts/{path.name}", text) for path, text in layouts.items() if path.parent != folder
    )
    first = {path: text for path, text in layouts.items() if path.parent == folder}
    return replace_pages(folder, files, first, edition, "kit", force)


def edition_of(request: KitRequest, boards: Sequence[Board], printout: Printout) -> str:
    """All that the pages' look depends on. Builds that differ only in format share an edition."""
    look = printout.settings._replace(formats=(), live_text=False, dpi=0, shop=None, tts_url="")
    layouts = [request.source.game.write(board) for board in boards]
    choices = request.groups, request.has_worksheet, request.board_size, sorted(request.parts)
    words = request.theme.edition + language_edition()
    return repr((__version__, printout.sets[0].caption, layouts, words, look, choices))
