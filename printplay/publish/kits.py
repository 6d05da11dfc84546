"""Publishing: a board's kit, and a gallery of boards."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from printplay.board.model import Board
from printplay.board.surface import resized
from printplay.components.gallery import Thumbnail, gallery_pages
from printplay.components.kit import Pages, Poster, Setting
from printplay.components.theme import load_theme
from printplay.core.errors import InputError
from printplay.core.files import write_files
from printplay.core.paper import find_paper
from printplay.core.resources import DEFAULT_THEME
from printplay.core.version import __version__
from printplay.core.words import counted, unknown
from printplay.games.registry import find_game, game_names
from printplay.publish.boards import PathLike, generate, layout_files, load, require_sound, size_of
from printplay.publish.folder import replace_pages
from printplay.publish.pages import Page, chosen_parts, kit_pages, numbered
from printplay.render.pdf import render_pdf
from printplay.sheets.poster import whole_sheet
from printplay.sheets.sheet import content_area, whole_page

_FORMATS = ("pdf", "svg", "png")
_PNG_DPI = 300


@dataclass(frozen=True)
class Build:
    """What `build` made. `pages` names the parts on each page; `notes` are worth passing on."""

    board: Board
    title: str
    paper: str
    pages: tuple[tuple[str, ...], ...]
    files: tuple[Path, ...]
    notes: tuple[str, ...]


def build(
    source: Board | PathLike,
    out: PathLike = "output",
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    board_size: str | None = None,
    theme: str = DEFAULT_THEME,
    paper: str | None = None,
    only: str | Iterable[str] = (),
    formats: str | Iterable[str] = ("pdf", "svg"),
    live_text: bool = False,
    force: bool = False,
) -> Build:
    """Check a board and write its kit: `kit.pdf`, `layout.toml`, `svg/` and, if asked, `png/`.

    `source` is a board, a layout file, a ready-made layout's name, or a game to generate.
    A kit with a board also has it whole, as `board.pdf` and in the other formats.
    """
    stock, wanted, parts = find_paper(paper), _names(formats), _names(only)
    for name in wanted or [""]:
        if name not in _FORMATS:
            raise InputError(unknown("format", name, _FORMATS))
    board = _sound_board(source, seed, options, board_size)
    game, folder = find_game(board.game), Path(out)
    setting = Setting(load_theme(game.name, theme), content_area(stock).size, size_of(board_size))
    layout = layout_files([(folder / "layout.toml", board)], force)

    kit = game.kit(board, setting)
    title = f"{kit.theme.title} · {board.caption}"
    pages = kit_pages(kit, parts, stock, title)
    stems = [f"{{0}}/{n:02}-{'-'.join(page.parts)}.{{0}}" for n, page in enumerate(pages, 1)]
    files = _rendered("kit.pdf", dict(zip(stems, pages, strict=True)), title, wanted, live_text)
    notes = []
    for part in chosen_parts(kit, parts).parts:
        if isinstance(part, Pages) and part.note:
            notes.append(part.note)
        elif isinstance(part, Poster):
            (whole,) = numbered([whole_sheet(part)], title)
            files |= _rendered("board.pdf", {"board.{0}": whole}, title, wanted, live_text)
            sheets = counted(sum(part.key in page.parts for page in pages), "sheet")
            width, height = whole.scene.size
            notes.append(f"The board is {width:g} × {height:g} mm, and takes {sheets}.")
    edition = repr((__version__, title, game.write(board), stock, board_size, sorted(parts)))
    replace_pages(folder, files, layout, edition)
    return Build(
        board,
        kit.theme.title,
        stock.name,
        tuple(page.parts for page in pages),
        (*(folder / name for name in files), folder / "layout.toml"),
        tuple(notes),
    )


def gallery(
    boards: Sequence[Board], file: PathLike, *, theme: str = DEFAULT_THEME, paper: str | None = None
) -> Path:
    """Write a PDF of numbered thumbnails of one game's boards."""
    names = [board.caption for board in boards]
    write_files({Path(file): gallery_pdf(boards, names, theme, paper)})
    return Path(file)


def gallery_pdf(
    boards: Sequence[Board], names: Sequence[str], theme_name: str, paper: str | None
) -> bytes:
    if len({board.game for board in boards}) != 1:
        raise InputError("a gallery needs one or more boards, all of the same game.")
    stock, game = find_paper(paper), find_game(boards[0].game)
    theme = load_theme(game.name, theme_name)
    thumbnails = []
    for board, name in zip(boards, names, strict=True):
        require_sound(board, name)
        picture = partial(game.thumbnail, board, theme)
        thumbnails.append(Thumbnail(picture, name, game.summary(board)))
    scenes = gallery_pages(thumbnails, theme, content_area(stock).size)
    title = f"{theme.title} · gallery"
    pages = numbered([whole_page(stock, "gallery", scene) for scene in scenes], title)
    return render_pdf([(page.title, page.scene) for page in pages], title)


def _names(given: str | Iterable[str]) -> list[str]:
    """Names given one by one, or with commas between."""
    text = given if isinstance(given, str) else ",".join(given)
    return [name.strip().lower() for name in text.split(",")] if text else []


def _sound_board(
    source: Board | PathLike,
    seed: int | None,
    options: Mapping[str, object] | None,
    board_size: str | None,
) -> Board:
    size = size_of(board_size)
    if isinstance(source, str) and source in game_names():
        board_size = board_size if find_game(source).sized_board else None
        return generate(source, seed=seed, options=options, board_size=board_size)
    board = source if isinstance(source, Board) else load(source)
    label = "the board" if isinstance(source, Board) else os.fspath(source)
    if seed is not None or options:
        raise InputError(
            f"{label} is already laid out, so a seed or options would change nothing. "
            f"Leave them out, or name the game ({board.game}) to get a new board."
        )
    require_sound(board, label)
    game = find_game(board.game)
    if size and game.sized_board:
        board = replace(board, graph=game.reread(resized(board.graph, size, game.needs)))
        require_sound(board, f"{label}, at that size,")
    return board


def _rendered(
    pdf_name: str, pages: Mapping[str, Page], title: str, formats: Sequence[str], live_text: bool
) -> dict[str, bytes]:
    """The keys of `pages` name a file for each, with {0} for its format."""
    files = {}
    if "pdf" in formats or "png" in formats:
        pdf = render_pdf([(page.title, page.scene) for page in pages.values()], title)
        if "pdf" in formats:
            files[pdf_name] = pdf
        if "png" in formats:
            from printplay.render.png import render_pngs

            for name, png in zip(pages, render_pngs(pdf, _PNG_DPI), strict=True):
                files[name.format("png")] = png
    if "svg" in formats:
        from printplay.render.svg import render_svg

        for name, page in pages.items():
            files[name.format("svg")] = render_svg(page.scene, f"{title} · {page.title}", live_text)
    return files
