"""The command for a user's own cards."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

import printplay
from printplay.cli.flags import (
    font_option,
    force_option,
    lang_option,
    list_options,
    out_option,
    pictures_option,
)
from printplay.cli.output import list_files, warn
from printplay.cli.print_flags import printing_options
from printplay.cli.settings import with_settings
from printplay.core.messages import counted, decode_argument
from printplay.draw.text.fonts import unpack_usual_fonts
from printplay.jobs.init import starters


@click.command()
@click.argument("source", metavar="LIST...", nargs=-1, required=True)
@click.option(
    "--template",
    metavar="T",
    help=f"{', '.join(starters())}, picture, or your own .toml file. "
    "For cards that name none in a Template column. Default: one that suits the list.",
)
@click.option(
    "--name", type=decode_argument, metavar="TEXT", help="The deck's name. Default: the file's."
)
@list_options("title=Animal")
@click.option(
    "--count-column",
    type=decode_argument,
    metavar="C",
    help="The column of copies, by name or letter; or none.",
)
@click.option(
    "--skip", type=decode_argument, metavar="COLUMN", multiple=True, help="Leave a column out."
)
@click.option("--rows", metavar="R", help="Print only these spreadsheet rows, such as 2,5-9.")
@pictures_option
@font_option
@lang_option
@click.option(
    "--allow-missing",
    is_flag=True,
    help="Print a box for a character that no font has, and do without a missing picture.",
)
@printing_options("pdf")
@out_option
@force_option
def cards(source: tuple[str, ...], out: Path, **flags: Any) -> None:
    """Write sheets of cards from a CSV, TSV, xlsx, xls or ods file, or from several."""
    unpack_usual_fonts()
    deck = printplay.cards(source, out, **with_settings(flags))
    for note in deck.notes:
        click.echo(note)
    lists = {group.source: group.columns for group in deck.groups}
    for path, columns in lists.items():
        _list_columns(f"Columns of {path}:" if len(lists) > 1 else "Columns:", columns)
    warn(deck.warnings)
    for group in deck.groups:
        click.echo(
            f"Made {counted(group.cards, 'card')} of {group.size[0]:g} × {group.size[1]:g} mm from "
            f"{counted(group.rows, 'row')}{f' of {group.source}' * (len(lists) > 1)}, "
            f"with the template {group.template}."
        )
    pages = counted(deck.pages, "page")
    click.echo(f"Wrote {pages} for {deck.paper} paper:" if deck.pages else "Wrote:")
    list_files(deck.files, out)


def _list_columns(heading: str, uses: Iterable[tuple[str, str]]) -> None:
    by_use: dict[str, list[str]] = {}
    for column, use in uses:
        by_use.setdefault(use.replace("others", "below the text"), []).append(column)
    left_out = by_use.pop("", [])
    click.echo(heading)
    for use, columns in by_use.items():
        click.echo(f"  {use + ':':<{max(map(len, by_use)) + 1}} {', '.join(columns)}")
    if left_out:
        click.echo(f"Left out: {', '.join(left_out)}")
