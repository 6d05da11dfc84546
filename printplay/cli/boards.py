"""The commands that write files: generate and build."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

import printplay
from printplay.cli.flags import (
    board_size_option,
    font_option,
    force_option,
    gallery_option,
    lang_option,
    list_options,
    order_options,
    out_option,
    paper_option,
    pictures_option,
    seed_option,
    set_option,
    theme_option,
    variant_option,
)
from printplay.cli.galleries import GalleryFlags
from printplay.cli.output import list_files, warn
from printplay.cli.print_flags import printing_options
from printplay.cli.progress import jobs_option, progress_bar, workers
from printplay.cli.rankings import ranking_options, show_ranking
from printplay.cli.settings import with_settings
from printplay.core.files import write_files
from printplay.core.messages import counted, decode_argument
from printplay.draw.text.fonts import unpack_usual_fonts
from printplay.games.generating import MAX_COUNT, draw_seed
from printplay.games.registry import game_for, game_names
from printplay.games.rule_variants import options_with
from printplay.jobs.csv_files import require_csv_target
from printplay.jobs.generate import generate_boards, maker_and_typos
from printplay.jobs.layout_files import layout_files
from printplay.playtesting.order import Order

_MAPS_SHOWN = 3


@click.command()
@click.argument("game", metavar="GAME|FILE")
@seed_option
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), metavar="K", default=1, help="How many layouts."
)
@set_option
@variant_option
@board_size_option
@order_options
@ranking_options
@jobs_option
@theme_option
@font_option
@gallery_option
@paper_option
@lang_option
@out_option
@force_option
def generate(
    game: str,
    seed: int | None,
    count: int,
    options: Mapping[str, object],
    variant: str | None,
    board_size: str | None,
    order: Order,
    by: str | None,
    best: int | None,
    games: int | None,
    as_json: bool,
    csv: Path | None,
    jobs: int,
    theme: str,
    fonts: tuple[str, ...],
    gallery: bool,
    paper: str | None,
    lang: str | None,
    out: Path,
    force: bool,
) -> None:
    """Write different, checked layouts of GAME, and show the first few.

    For the FILE of a game of your own that has a count or a length, they are variants of it.
    With --by they are ranked, and --best keeps only the first few.
    """
    rules, typos = maker_and_typos(game)
    warn(typos)
    options = options_with(rules, options, variant)
    pages = GalleryFlags(out / "gallery.pdf" if gallery else None, theme, fonts, paper, lang)
    pages = pages.checked(rules, force)

    def file_of(board: printplay.Board) -> Path:
        return out / f"{Path(game).stem}-{board.seed}.toml"

    if by is not None:
        from printplay.jobs.rank import best_new_boards

        if csv:
            require_csv_target(csv, force)
        with workers(jobs) as executor, progress_bar("Playing") as progress:
            request = seed, options, board_size, order, executor, progress
            ranking = best_new_boards(rules, count, by, best, games, *request)
        rows = tuple(replace(row, file=str(file_of(row.board))) for row in ranking)
        ranking = replace(ranking, boards=rows)
        layouts = [(file_of(row.board), row.board) for row in ranking]
        write_files(layout_files(layouts, force) | pages.files(ranking))
        show_ranking(ranking, as_json, csv)
        _tell_of_files(len(layouts), out, pages.file, as_json)
        return
    if best is not None or games is not None or as_json or csv:
        raise click.UsageError(
            "--best, --games, --json and --csv need --by, such as --by fairness."
        )
    with workers(jobs) as executor, progress_bar("Generating") as progress:
        made = generate_boards(rules, count, seed, options, board_size, order, executor, progress)
        layouts = [(file_of(board), board) for board in made]
    boards, names = [board for _, board in layouts], [path.name for path, _ in layouts]
    write_files(layout_files(layouts, force) | pages.files(boards, names))

    for number, (path, board) in enumerate(layouts[:_MAPS_SHOWN], 1):
        click.echo(f"{number}. {path} (seed {board.seed}: {rules.summary(board)})")
        click.echo("".join(f"{note}\n" for note in board.notes[1:]))
        click.echo(f"{rules.sketch(board)}\n")
    if key := "  ".join(f"{letter} {kind}" for kind, letter in rules.letters.items()):
        click.echo(f"{key}\n")
    _tell_of_files(count, out, pages.file, False)


def _tell_of_files(count: int, out: Path, gallery: Path | None, aside: bool) -> None:
    click.echo(f"Wrote {counted(count, 'checked layout')} to {out}.", err=aside)
    if gallery:
        click.echo(f"Choose from the thumbnails in {gallery}.", err=aside)
    click.echo("To print one, give its file to: printplay build", err=aside)


@click.command()
@click.argument("source", metavar="GAME|LAYOUT")
@seed_option
@set_option
@variant_option
@board_size_option
@order_options
@jobs_option
@theme_option
@font_option
@lang_option
@click.option(
    "--only", metavar="PART", multiple=True, help="Print just this part, such as map or cards."
)
@click.option(
    "--title", type=decode_argument, metavar="TEXT", help="A name for a race, or for your own game."
)
@click.option("--words", metavar="LIST", help="Words, sums or pictures for the plain spaces.")
@pictures_option
@click.option("--questions", metavar="LIST", help="Question cards, and their answers.")
@list_options("answer=Spanish")
@click.option("--copies", type=int, metavar="N", help="Print this many numbered sets.")
@click.option("--students", type=int, metavar="N", help="Print a set for each group of this class.")
@click.option("--group-size", type=int, metavar="N", help="Pupils to a set. Default: 4.")
@click.option("--vary", is_flag=True, help="Give each set another board of about the same length.")
@click.option("--worksheet", is_flag=True, help="Add probability questions, for Choppah or a race.")
@printing_options("pdf,svg")
@out_option
@force_option
@click.option("--watch", is_flag=True, help="Build again whenever one of its files is saved.")
def build(source: str, out: Path, order: Order, jobs: int, watch: bool, **flags: Any) -> None:
    """Write a print-and-play kit, from a new board, a layout or your own game's folder."""
    flags = with_settings(flags)
    if jobs == 1:  # workers must not be forked beside a thread
        unpack_usual_fonts()
    if not watch:
        _build(source, out, order, jobs, flags)
        return
    from printplay.cli.watch import keep_running

    is_new = source in game_names() or flags["options"] or flags["vary"] or order.needs_search
    if is_new and flags["seed"] is None:
        flags["seed"] = draw_seed()  # so that the board stays while its theme is edited
    keep_running(lambda: _build(source, out, order, jobs, flags))


def _build(
    source: str, out: Path, order: Order, jobs: int, flags: dict[str, Any]
) -> tuple[Path, ...]:
    with workers(jobs) as executor, progress_bar("Searching") as progress:
        shown = progress if order.needs_search or flags["vary"] else None
        made = printplay.build(source, out, order=order, executor=executor, progress=shown, **flags)
    board, game = made.board, game_for(made.board)
    click.echo(f"{made.title}, {board.caption}: {game.summary(board)}. It passes its check.")
    for note in made.notes:
        click.echo(note)
    warn(made.warnings)
    pages = counted(len(made.pages), "page")
    click.echo(f"Wrote {pages} for {made.paper} paper:" if made.pages else "Wrote:")
    list_files(made.files, out)
    return made.files
