"""The rank command."""

from pathlib import Path

import click

import printplay
from printplay.cli.flags import (
    font_option,
    force_option,
    gallery_option,
    lang_option,
    out_option,
    paper_option,
    theme_option,
)
from printplay.cli.galleries import GalleryFlags
from printplay.cli.progress import jobs_option, progress_bar, workers
from printplay.cli.rankings import ranking_options, show_ranking
from printplay.core.files import write_files
from printplay.core.messages import listing
from printplay.games.registry import game_for
from printplay.jobs.csv_files import require_csv_target
from printplay.jobs.rank import layouts_in
from printplay.playtesting.measures import MEASURES


@click.command()
@click.argument("layouts", metavar="LAYOUT...", nargs=-1, required=True)
@ranking_options
@click.option("--players", type=int, metavar="N", help="Default: 2, if the game allows it.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same games.")
@click.option("--variant", metavar="NAME", help="Other rules, such as Choppah's: no-cards.")
@jobs_option
@gallery_option
@theme_option
@font_option
@paper_option
@lang_option
@out_option
@force_option
def rank(
    layouts: tuple[str, ...],
    by: str | None,
    best: int | None,
    games: int | None,
    as_json: bool,
    csv: Path | None,
    players: int | None,
    seed: int | None,
    variant: str | None,
    jobs: int,
    gallery: bool,
    theme: str,
    fonts: tuple[str, ...],
    paper: str | None,
    lang: str | None,
    out: Path,
    force: bool,
) -> None:
    """Put layouts in order, by how they play. A folder stands for the layouts in it."""
    if by is None:
        raise click.UsageError(f"Say what to rank by: --by {listing(MEASURES, 'or')}.")
    if csv:
        require_csv_target(csv, force)
    files = layouts_in(layouts)
    pages = GalleryFlags(out / "gallery.pdf" if gallery else None, theme, fonts, paper, lang)
    first = printplay.load(files[0])
    if gallery and any(printplay.load(file).game != first.game for file in files[1:]):
        raise click.UsageError("--gallery shows one game. Rank each game alone, or leave it out.")
    pages = pages.checked(game_for(first), force)
    with workers(jobs) as executor, progress_bar("Playing") as progress:
        ranking = printplay.rank(
            files,
            by,
            best=best,
            players=players,
            games=games,
            seed=seed,
            variant=variant,
            executor=executor,
            progress=progress,
        )
    show_ranking(ranking, as_json, csv)
    write_files(pages.files(ranking))
    if pages.file:
        click.echo(f"Wrote {pages.file}.", err=as_json)
