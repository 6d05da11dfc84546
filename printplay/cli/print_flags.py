"""The flags that say how to print, which `build` and `cards` share."""

from collections.abc import Callable
from typing import Any

import click

from printplay.cli.flags import margin_option, offset_option, paper_option
from printplay.core.card_sizes import CARD_SIZES

Command = Callable[..., None]


def _given(_ctx: click.Context, _param: click.Parameter, values: tuple[str, ...]) -> Any:
    return values or None


def printing_options(usual_formats: str) -> Callable[[Command], Command]:
    """Each reaches the command under the name that `PrintArguments` has for it."""
    options = [
        paper_option,
        margin_option,
        click.option(
            "--backs", metavar="B", help="none (the default), duplex-long, duplex-short or fold."
        ),
        offset_option,
        click.option(
            "--card-size",
            metavar="SIZE",
            help=f"{', '.join(CARD_SIZES)}, or a size such as 63x88mm.",
        ),
        click.option("--bleed", metavar="L", help="Print this far beyond the cut, such as 3mm."),
        click.option("--gap", metavar="L", help="Leave this much between pieces."),
        click.option(
            "--marks",
            metavar="M",
            help="crop, lines, both or none. Default: both, or crop with a bleed.",
        ),
        click.option("--corners", metavar="L", help="Round the cards' corners to this radius."),
        click.option("--ink", metavar="I", help="full (the default), saver, or bw for copiers."),
        click.option("--tuck-box", is_flag=True, help="Also write box.pdf, a box for the cards."),
        click.option("--thickness", metavar="L", help="Of one card, for the box. Default: 0.3mm."),
        click.option(
            "--format",
            "formats",
            metavar="F",
            multiple=True,
            callback=_given,
            help="pdf, svg or png for pages, cuts for a cutting machine, faces for a PNG of each "
            "card, or tts for Tabletop Simulator; "
            f"several with commas. Default: {usual_formats}.",
        ),
        click.option("--dpi", metavar="N", help="The resolution of PNG files. Default: 300."),
        click.option(
            "--shop",
            metavar="S",
            help="Write faces for the-game-crafter (tgc) or makeplayingcards (mpc).",
        ),
        click.option(
            "--tts-url", metavar="BASE", help="Where on the web you will put the tts folder."
        ),
        click.option(
            "--live-text", is_flag=True, help="Keep SVG text editable, instead of as outlines."
        ),
    ]

    def add_to(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add_to
