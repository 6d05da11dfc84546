"""The commands that write files: generate and build."""

import sys
from collections import Counter
from pathlib import Path

import click

import printplay
from printplay.core.files import write_files
from printplay.core.paper import PAPERS, find_paper
from printplay.core.resources import DEFAULT_THEME, theme_file
from printplay.core.words import counted, quoted
from printplay.games.registry import find_game
from printplay.publish.boards import MAX_COUNT, layout_files, new_boards

_MAPS_SHOWN = 3


def _settings(_ctx: click.Context, _param: click.Parameter, pairs: tuple[str, ...]) -> object:
    settings: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise click.BadParameter(f"{quoted(pair)} is not NAME=VALUE, such as fit=9x7.")
        if settings.setdefault(name, value) != value:
            raise click.BadParameter(f"{quoted(name)} is set twice. Keep one.")
    return settings


_seed = click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same board. Default: a new one."
)
_options = click.option(
    "--set",
    "options",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_settings,
    help="A game option; 'printplay games' lists them. Repeat for more.",
)
_paper = click.option(
    "--paper",
    metavar="P",
    help=f"{', '.join(PAPERS)}, or a size such as 8x10in. Default: your locale's.",
)
_board_size = click.option(
    "--board-size",
    metavar="SIZE",
    help="A paper name or a size, such as a2 or 50x40cm. Default: one that suits the game.",
)
_theme = click.option(
    "--theme",
    metavar="NAME",
    default=DEFAULT_THEME,
    help="Other names and pictures; 'printplay games' lists them.",
)
_out = click.option(
    "-o",
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    show_default=True,
    help="The folder to write to.",
)
_force = click.option("--force", is_flag=True, help="Replace a layout file that has been edited.")


@click.command()
@click.argument("game")
@_seed
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), metavar="K", default=1, help="How many layouts."
)
@_options
@_board_size
@_theme
@click.option("--gallery", is_flag=True, help="Also write gallery.pdf, of numbered thumbnails.")
@_paper
@_out
@_force
def generate(
    game: str,
    seed: int | None,
    count: int,
    options: dict[str, str],
    board_size: str | None,
    theme: str,
    gallery: bool,
    paper: str | None,
    out: Path,
    force: bool,
) -> None:
    """Write different, checked layouts of GAME, and show the first few."""
    rules = find_game(game)
    find_paper(paper)  # a mistake in these two should not wait for the boards
    theme_file(game, theme)
    quiet = count == 1 or not sys.stderr.isatty()
    made = new_boards(game, count, seed, options, board_size)
    with click.progressbar(made, count, "Generating", file=sys.stderr, hidden=quiet) as progress:
        layouts = [(out / f"{game}-{board.seed}.toml", board) for board in progress]
    files = layout_files(layouts, force)
    if gallery:
        from printplay.publish.kits import gallery_pdf

        boards, names = [board for _, board in layouts], [path.name for path, _ in layouts]
        files[out / "gallery.pdf"] = gallery_pdf(boards, names, theme, paper)
    write_files(files)

    for number, (path, board) in enumerate(layouts[:_MAPS_SHOWN], 1):
        click.echo(f"{number}. {path} (seed {board.seed}: {rules.summary(board)})\n")
        click.echo(f"{rules.sketch(board)}\n")
    key = "  ".join(f"{letter} {kind}" for kind, letter in rules.letters.items())
    click.echo(f"{key}\n\nWrote {counted(count, 'checked layout')} to {out}.")
    if gallery:
        click.echo(f"Choose from the thumbnails in {out / 'gallery.pdf'}.")
    click.echo("To print one, give its file to: printplay build")


@click.command()
@click.argument("source", metavar="GAME|LAYOUT")
@_seed
@_options
@_board_size
@_theme
@_paper
@click.option(
    "--only", metavar="PART", multiple=True, help="Print just this part, such as map or cards."
)
@click.option(
    "--format",
    "formats",
    metavar="F",
    multiple=True,
    default=["pdf,svg"],
    help="pdf, svg or png; several with commas. Default: pdf,svg.",
)
@click.option("--live-text", is_flag=True, help="Keep SVG text editable, instead of as outlines.")
@_out
@_force
def build(
    source: str,
    seed: int | None,
    options: dict[str, str],
    board_size: str | None,
    theme: str,
    paper: str | None,
    only: tuple[str, ...],
    formats: tuple[str, ...],
    live_text: bool,
    out: Path,
    force: bool,
) -> None:
    """Write a print-and-play kit, from a new board or a layout."""
    made = printplay.build(
        source,
        out,
        seed=seed,
        options=options,
        board_size=board_size,
        theme=theme,
        paper=paper,
        only=only,
        formats=formats,
        live_text=live_text,
        force=force,
    )
    board, game = made.board, find_game(made.board.game)
    click.echo(f"{made.title}, {board.caption}: {game.summary(board)}. It passes its check.")
    for note in made.notes:
        click.echo(note)
    click.echo(f"Wrote {counted(len(made.pages), 'page')} for {made.paper} paper:")
    in_folders = Counter(file.parent for file in made.files if file.parent != out)
    for file in made.files:
        if file.parent == out:
            click.echo(f"  {file}")
    for folder, files in in_folders.items():
        click.echo(f"  {folder} ({counted(files, 'file')})")
