"""The compare command."""

import json
import re
from pathlib import Path
from typing import Any

import click

import printplay
from printplay.cli.flags import force_option, lang_option, paper_option
from printplay.cli.output import warn
from printplay.cli.progress import jobs_option, progress_bar, workers
from printplay.cli.settings import report_settings
from printplay.core.languages import in_language
from printplay.core.messages import decode_argument, quoted
from printplay.engine.wording import INTERVALS
from printplay.games.registry import game_for
from printplay.jobs.csv_files import require_csv_target, write_csv
from printplay.playtesting.comparison import (
    CSV_HEADER,
    STARS,
    Comparison,
    csv_rows,
    measures_of,
    table_of,
)
from printplay.playtesting.comparison_words import sample_words

_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^\[]*\])")


def _read_tries(
    _ctx: click.Context, _param: click.Parameter, tries: tuple[str, ...]
) -> dict[str, list[str]]:
    trying: dict[str, list[str]] = {}
    for typed in tries:
        name, equals, values = (part.strip() for part in typed.partition("="))
        if not name or not equals:
            raise click.BadParameter(f"{quoted(typed)} is not NAME=V1,V2, such as mud=1,3.")
        trying.setdefault(name, []).extend(_COMMA_OUTSIDE_BRACKETS.split(values))
    return trying


@click.command()
@click.argument("layouts", metavar="LAYOUT...", nargs=-1, required=True)
@click.option(
    "--try",
    "trying",
    type=decode_argument,
    metavar="NAME=V1,V2",
    multiple=True,
    callback=_read_tries,
    help="Change one thing, as in mud=1,3 or players=2,4 or variant=no-cards. "
    "A value with commas goes in brackets: roll=d6,[1,2,2,3].",
)
@click.option("--players", type=int, metavar="N", help="Default: 2, if the game allows it.")
@click.option("--variant", metavar="NAME", help="Other rules for every side, such as no-cards.")
@click.option(
    "--games", type=int, metavar="K", help="For each side. Default: a few seconds' worth."
)
@click.option(
    "--seed", type=int, metavar="N", help="Fixes the games, and the board if a game is named."
)
@jobs_option
@click.option("--json", "as_json", is_flag=True, help="Print every figure, as one line of JSON.")
@click.option(
    "--csv", type=click.Path(path_type=Path), metavar="FILE", help="Also write the figures as CSV."
)
@click.option(
    "--report", type=click.Path(path_type=Path), metavar="FILE.pdf", help="Also write charts."
)
@click.option(
    "-o",
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save the layouts that were tried in this folder.",
)
@paper_option
@lang_option
@force_option
def compare(
    layouts: tuple[str, ...],
    jobs: int,
    as_json: bool,
    csv: Path | None,
    paper: str | None,
    lang: str | None,
    **options: Any,
) -> None:
    """Say how layouts differ in play from the first, or what changing one thing does.

    \b
      printplay compare choppah-short-hop choppah-whirlpool
      printplay compare choppah --seed 7 --try mud=1,3
    """
    if csv:
        require_csv_target(csv, options["force"])
    paper, lang = report_settings(options["report"], paper, lang)
    with (
        in_language(lang) as untranslated,
        workers(jobs) as executor,
        progress_bar("Playing") as progress,
    ):
        result = printplay.compare(
            layouts, paper=paper, executor=executor, progress=progress, **options
        )
    warn(untranslated)
    click.echo(json.dumps(result.as_dict()) if as_json else _text(result))
    if csv:
        write_csv(csv, CSV_HEADER, csv_rows(result))
    for file in dict.fromkeys([*(side.file for side in result.sides), csv, options["report"]]):
        if file:
            click.echo(f"Wrote {file}.", err=as_json)


def _text(result: Comparison) -> str:
    page, sides = click.HelpFormatter(max_width=100), result.sides
    titles = ", ".join(dict.fromkeys(game_for(side.board).title for side in sides))
    page.write_text(f"{titles}. {sample_words(sides, result.games, result.seed)}")
    page.write_text(f"{INTERVALS} {STARS}")
    tables = {measure.title: list(table_of(result, measure)) for measure in measures_of(result)}
    names, figures = (max(len(row[n]) for t in tables.values() for row in t) for n in (0, 1))
    for title, table in tables.items():
        with page.section(title):
            for name, value, difference in table:
                page.write(f"  {name:{names}}  {value:{figures}}  {difference}".rstrip() + "\n")
    for title, sentences in (
        ("What was changed", [side.change for side in sides if side.change]),
        ("What to know", [*(side.finding for side in sides[1:]), *result.notes]),
    ):
        if sentences:
            with page.section(title):
                for sentence in sentences:
                    page.write_text(sentence)
    return page.getvalue().rstrip()
