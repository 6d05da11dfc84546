"""The user's saved settings, as the flags that were not given."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from printplay.cli.output import warn
from printplay.core.errors import InputError
from printplay.core.feedback import Argument
from printplay.core.settings import read_settings


def settings_file() -> Path:
    named = os.environ.get("PRINTPLAY_SETTINGS")
    return Path(named) if named else Path(click.get_app_dir("printplay"), "settings.toml")


def saved_settings() -> dict[str, str]:
    try:
        return read_settings(settings_file())
    except InputError as error:
        raise InputError(f"{error} Or start afresh: printplay settings --clear") from None


def as_flags(settings: Mapping[str, str]) -> str:
    return " ".join(str(Argument(name, value)) for name, value in settings.items())


def with_settings(flags: Mapping[str, Any]) -> dict[str, Any]:
    """It says which were used, since the same command gives other pages on another computer."""
    used = {name: value for name, value in saved_settings().items() if flags.get(name, "") is None}
    offset = {}
    if "back_offset" in used and "duplex" not in str(flags.get("backs")).lower():
        from printplay.sheets.settings import SavedOffset

        offset["back_offset"] = SavedOffset(used.pop("back_offset"))  # a note tells if it is used
    if used:
        click.echo(f"Using your saved settings: {as_flags(used)}", err=True)
    return {**flags, **used, **offset}


def report_settings(
    report: Path | None, paper: str | None, lang: str | None
) -> tuple[str | None, str | None]:
    """The paper and the language for a command that prints only if it is asked for a report."""
    if report:
        paper, lang = with_settings({"paper": paper, "lang": lang}).values()
    elif lang:
        warn(["--lang is for --report. What is shown here is always in English."])
    return paper, lang
