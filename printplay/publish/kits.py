"""Publishing: a board's kit, and a gallery of boards."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from printplay.board.model import Board
from printplay.components.gallery import Thumbnail, gallery_pages
from printplay.components.kit import Pages
from printplay.components.theme import load_theme
from printplay.core.errors import InputError
from printplay.core.files import write_files
from printplay.core.paper import find_paper
from printplay.core.version import __version__
from printplay.core.words import unknown
from printplay.games.registry import find_game, game_names
from printplay.publish.boards import PathLike, generate, layout_files, load, require_sound
from printplay.publish.folder import replace_pages
from printplay.publish.pages import Page, chosen_parts, kit_pages, numbered
from printplay.render.pdf import render_pdf
from printplay.sheets.sheet import content_area, whole_page

_FORMATS = ("pdf", "svg", "png")
_PNG_DPI = 300


@dataclass(frozen=True)
class Build:
    """What `build` made. `pages` names the parts on each page; `notes` are worth passing on."""

    board: Board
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
    paper: str | None = None,
    only: str | Iterable[str] = (),
    formats: str | Iterable[str] = ("pdf", "svg"),
    live_text: bool = False,
    force: bool = False,
) -> Build:
    """Check a board and write its kit: `kit.pdf`, `layout.toml`, `svg/` and, if asked, `png/`.

    `source` is a board, a layout file, a ready-made layout's name, or a game to generate.
    """
    stock, wanted, parts = find_paper(paper), _names(formats), _names(only)
    for name in wanted or [""]:
        if name not in _FORMATS:
            raise InputError(unknown("format", name, _FORMATS))
    page_size = content_area(stock).size
    board = _sound_board(source, seed, options)
    folder = Path(out)
    layout = layout_files([(folder / "layout.toml", board)], force)

    game = find_game(board.game)
    kit = game.kit(board, page_size)
    title = f"{kit.theme.title} · {board.caption}"
    pages = kit_pages(kit, parts, stock, title)
    files = _rendered(pages, title, wanted, live_text)
    edition = repr((__version__, title, game.write(board), stock, sorted(parts)))
    replace_pages(folder, files, layout, edition)
    printed = chosen_parts(kit, parts).parts
    return Build(
        board,
        stock.name,
        tuple(page.parts for page in pages),
        (*(folder / name for name in files), folder / "layout.toml"),
        tuple(part.note for part in printed if isinstance(part, Pages) and part.note),
    )


def gallery(boards: Sequence[Board], file: PathLike, *, paper: str | None = None) -> Path:
    """Write a PDF of numbered thumbnails of one game's boards."""
    write_files({Path(file): gallery_pdf(boards, [board.caption for board in boards], paper)})
    return Path(file)


def gallery_pdf(boards: Sequence[Board], names: Sequence[str], paper: str | None) -> bytes:
    if len({board.game for board in boards}) != 1:
        raise InputError("a gallery needs one or more boards, all of the same game.")
    stock, game = find_paper(paper), find_game(boards[0].game)
    theme = load_theme(game.name)
    thumbnails = []
    for board, name in zip(boards, names, strict=True):
        require_sound(board, name)
        thumbnails.append(Thumbnail(partial(game.thumbnail, board), name, game.summary(board)))
    scenes = gallery_pages(thumbnails, theme, content_area(stock).size)
    title = f"{theme.title} · gallery"
    pages = numbered([whole_page(stock, "gallery", scene) for scene in scenes], title)
    return render_pdf([(page.title, page.scene) for page in pages], title)


def _names(given: str | Iterable[str]) -> list[str]:
    """Names given one by one, or with commas between."""
    text = given if isinstance(given, str) else ",".join(given)
    return [name.strip().lower() for name in text.split(",")] if text else []


def _sound_board(
    source: Board | PathLike, seed: int | None, options: Mapping[str, object] | None
) -> Board:
    if isinstance(source, str) and source in game_names():
        return generate(source, seed=seed, options=options)
    board = source if isinstance(source, Board) else load(source)
    label = "the board" if isinstance(source, Board) else os.fspath(source)
    if seed is not None or options:
        raise InputError(
            f"{label} is already laid out, so a seed or options would change nothing. "
            f"Leave them out, or name the game ({board.game}) to get a new board."
        )
    require_sound(board, label)
    return board


def _rendered(
    pages: Sequence[Page], title: str, formats: Sequence[str], live_text: bool
) -> dict[str, bytes]:
    stems = [f"{number:02}-{'-'.join(page.parts)}" for number, page in enumerate(pages, 1)]
    files = {}
    if "pdf" in formats or "png" in formats:
        pdf = render_pdf([(page.title, page.scene) for page in pages], title)
        if "pdf" in formats:
            files["kit.pdf"] = pdf
        if "png" in formats:
            from printplay.render.png import render_pngs

            for stem, png in zip(stems, render_pngs(pdf, _PNG_DPI), strict=True):
                files[f"png/{stem}.png"] = png
    if "svg" in formats:
        from printplay.render.svg import render_svg

        for stem, page in zip(stems, pages, strict=True):
            files[f"svg/{stem}.svg"] = render_svg(page.scene, f"{title} · {page.title}", live_text)
    return files
