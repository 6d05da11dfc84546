"""What `rank` and `generate` share: the flags of a ranking, and showing one."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printplay.core.messages import counted

if TYPE_CHECKING:
    from printplay.playtesting.ranking import Ranking

_OPTIONS = (
    click.option(
        "--by",
        metavar="MEASURE",
        help="fairness, length, lead-changes, skill, size or solo-turns. A minus before it, as in "
        "-length, reverses the order.",
    ),
    click.option("--best", type=int, metavar="N", help="Keep only the best N."),
    click.option(
        "--games",
        type=int,
        metavar="K",
        help="Fresh games for each winner. Default: up to 20,000, as time allows.",
    ),
    click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each board."),
    click.option(
        "--csv", type=click.Path(path_type=Path), metavar="FILE", help="Also write the table."
    ),
)


def ranking_options(command: Callable[..., None]) -> Callable[..., None]:
    return reduce(lambda inner, option: option(inner), reversed(_OPTIONS), command)


def show_ranking(ranking: Ranking, as_json: bool, csv: Path | None) -> None:
    from printplay.engine.wording import INTERVALS
    from printplay.playtesting.ranking import heading, noun_of, table

    if csv:
        _write_csv(ranking, csv)
    if as_json:
        for line in ranking.as_dicts():
            click.echo(json.dumps(line))
    else:
        is_sampled = any(row.games for row in ranking)
        among = f"the best {len(ranking)} of " * (len(ranking) < ranking.candidates)
        seed = f", with games from seed {ranking.seed}" * is_sampled
        count = counted(ranking.candidates, noun_of(ranking.boards))
        click.echo(f"{heading(ranking)}: {among}{count}{seed}.")
        click.echo(f"{INTERVALS}\n" * is_sampled)
        click.echo(_aligned(table(ranking)) + "\n" * bool(ranking.notes))
    for note in ranking.notes:
        click.echo(note, err=as_json)
    if csv:
        click.echo(f"Wrote {csv}.", err=as_json)


def _write_csv(ranking: Ranking, file: Path) -> None:
    from printplay.jobs.csv_files import write_csv

    header = "rank file name value ci_low ci_high games best_place worst_place measure players seed"
    shared = ranking.by.lstrip("-"), ranking.players, ranking.seed
    rows = (
        (row.rank, row.file, row.board.name, row.value, *row.ci, row.games, *row.places, *shared)
        for row in ranking
    )
    write_csv(file, header.split(), rows)


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
