"""The commands for getting to know a printer: calibrate and settings."""

from pathlib import Path
from typing import Any

import click

import printplay
from printplay.cli.flags import (
    force_option,
    lang_option,
    margin_option,
    offset_option,
    out_option,
    paper_option,
)
from printplay.cli.output import warn
from printplay.cli.settings import as_flags, saved_settings, settings_file, with_settings
from printplay.core.languages import in_language
from printplay.core.settings import save_settings


@click.command()
@paper_option
@margin_option
@click.option(
    "--backs", metavar="B", default="duplex-long", help="duplex-long (the default) or duplex-short."
)
@offset_option
@lang_option
@out_option
@force_option
def calibrate(out: Path, **flags: Any) -> None:
    """Write a test sheet that shows a printer's scale and back offset."""
    flags = with_settings(flags)
    with in_language(flags.pop("lang")) as untranslated:
        file = printplay.calibrate(out, **flags)
    warn(untranslated)
    click.echo(f"Wrote {file}. Print it on both sides, and follow its four steps.")


@click.command()
@paper_option
@margin_option
@offset_option
@lang_option
@click.option("--clear", is_flag=True, help="Forget what was saved before.")
def settings(clear: bool, **flags: str | None) -> None:
    """Save your printer's paper, margin and back offset, and your language; or show them."""
    given = {name: value for name, value in flags.items() if value is not None}
    saved, file = ({} if clear else saved_settings()) | given, settings_file()
    if given or (clear and file.exists()):
        saved = save_settings(file, saved)
    if saved:
        click.echo(f"Saved in {file}:\n  {as_flags(saved)}\nA flag that you give wins over these.")
    else:
        click.echo("No settings are saved. To save one: printplay settings --paper a4")
