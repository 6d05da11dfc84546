"""The flags that several commands share."""

from collections.abc import Callable
from functools import reduce, wraps
from pathlib import Path
from typing import Any

import click

import printplay
from printplay.core.messages import decode_argument, quoted
from printplay.core.paper import PAPERS
from printplay.core.resources import DEFAULT_THEME


def pairs_in(example: str) -> Callable[..., dict[str, str]]:
    """The reader of a repeated NAME=VALUE flag."""

    def read(
        _ctx: click.Context, _param: click.Parameter, pairs: tuple[str, ...]
    ) -> dict[str, str]:
        settings: dict[str, str] = {}
        for pair in pairs:
            name, equals, value = (part.strip() for part in pair.partition("="))
            if not equals:
                raise click.BadParameter(f"{quoted(pair)} is not NAME=VALUE, such as {example}.")
            if settings.setdefault(name, value) != value:
                raise click.BadParameter(f"{quoted(name)} is set twice. Keep one.")
        return settings

    return read


seed_option = click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same board. Default: a new one."
)
set_option = click.option(
    "--set",
    "options",
    metavar="NAME=VALUE",
    multiple=True,
    callback=pairs_in("fit=9x7"),
    help="A game option; 'printplay games' lists them. Repeat for more.",
)
variant_option = click.option(
    "--variant", metavar="NAME", help="Other rules, such as Choppah's: no-cards."
)
paper_option = click.option(
    "--paper",
    metavar="P",
    help=f"{', '.join(PAPERS)}, one of those with -landscape, or a size such as 8x10in. "
    "Default: your locale's.",
)
margin_option = click.option(
    "--margin", metavar="L", help="The edge that the printer cannot reach. Default: 6.35mm."
)
offset_option = click.option(
    "--back-offset",
    metavar="X,Y",
    help="Move the backs right and down by so many mm; 'printplay calibrate' finds them.",
)
board_size_option = click.option(
    "--board-size",
    metavar="SIZE",
    help="A paper name or a size, such as a2 or 50x40cm. Default: one that suits the game.",
)
theme_option = click.option(
    "--theme",
    metavar="NAME|FILE",
    default=DEFAULT_THEME,
    help="Other names, colours and pictures: one that 'printplay games' lists, or a .toml file.",
)
font_option = click.option(
    "--font",
    "fonts",
    metavar="[FACE=]FILE",
    multiple=True,
    help="A .ttf or .otf file to set the text in. Repeat for more.",
)
lang_option = click.option(
    "--lang",
    metavar="L|FILE",
    help="The language to print in: en (the default), es, fr, de, pt, zh, or a .po file.",
)
gallery_option = click.option(
    "--gallery", is_flag=True, help="Also write DIR/gallery.pdf, of numbered thumbnails."
)
pictures_option = click.option(
    "--pictures",
    is_flag=True,
    help="Put a picture beside each word: a file of its name, or an emoji.",
)
out_option = click.option(
    "-o",
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    show_default=True,
    help="The folder to write to.",
)
force_option = click.option(
    "--force", is_flag=True, help="Replace files that were edited, or that printplay did not write."
)
seconds_option = click.option(
    "--seconds-per-turn",
    type=float,
    metavar="S",
    help="How long people take, for estimates in minutes. Default: the game's own.",
)


def list_options(example: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The flags that say how to read a list. `example` is a use of --use."""
    options = (
        click.option(
            "--sheet",
            type=decode_argument,
            metavar="NAME",
            help="Which sheet of a workbook holds the list.",
        ),
        click.option("--encoding", metavar="E", help="How a text file was saved, such as cp1250."),
        click.option(
            "--header/--no-header", default=None, help="Whether the first row names the columns."
        ),
        click.option(
            "--use",
            type=decode_argument,
            metavar="FIELD=COLUMN",
            multiple=True,
            callback=pairs_in(example),
            help=f"Fill a field from that column, as in {example}. Repeat for more.",
        ),
    )
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


def order_options(command: Callable[..., None]) -> Callable[..., None]:
    """Five flags, which reach the command as one `order`."""

    @click.option("--rounds", type=float, metavar="R", help="Search for a board of about R rounds.")
    @click.option("--minutes", type=float, metavar="M", help="The same, in estimated minutes.")
    @click.option("--players", type=int, metavar="N", help="How many will play. Usually 2.")
    @click.option("--fair", is_flag=True, help="Even the seats, by the board or a head start.")
    @seconds_option
    @wraps(command)
    def ordered(**flags: Any) -> None:
        keys = ("rounds", "minutes", "players", "fair", "seconds_per_turn")
        order = printplay.Order(**{key: flags.pop(key) for key in keys})
        command(order=order, **flags)

    return ordered
