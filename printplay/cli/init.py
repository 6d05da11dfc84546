"""The command that writes files to start from."""

from pathlib import Path

import click

from printplay.core.errors import InputError
from printplay.core.resources import GAME_FILE
from printplay.core.shell import command_line, program
from printplay.games.registry import find_game
from printplay.jobs.init import (
    deck_files,
    game_files,
    game_starters,
    starters,
    theme_file,
    write_starter,
)


@click.command()
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--game", metavar="NAME", help=f"A game: {', '.join(game_starters())}.")
@click.option("--theme", metavar="GAME", help="A theme for that game, such as choppah or custom.")
@click.option(
    "--template",
    metavar="T",
    help=f"A deck: {', '.join(starters())}. Default: basic.",
)
@click.option(
    "--lang",
    metavar="CODE",
    help="A translation to fill in, such as it; or one of ours to correct.",
)
@click.option("--force", is_flag=True, help="Replace files that are there already.")
def init(
    folder: Path,
    game: str | None,
    theme: str | None,
    template: str | None,
    lang: str | None,
    force: bool,
) -> None:
    """Write a small deck, a whole game, a theme or a translation, to change into your own."""

    def named(file: str) -> str:
        return (folder / file).as_posix()

    files: dict[str, bytes] = {}
    commands: list[list[str]] = []
    if game is not None:
        files |= game_files(game)
        commands.append(["build", named(GAME_FILE), "--watch"])
    if theme is not None:
        name = find_game(theme).name
        if game is not None and name != "custom":
            raise InputError(f"a theme for {name} does not suit that game. Use --theme custom.")
        files |= theme_file(name)
        commands = commands or [["build", name]]
        commands[0] += ["--theme", named("theme.toml")]
    if template is not None or not (files or lang is not None):
        if files.keys() & (deck := deck_files(template or "basic")).keys():
            raise InputError("that game has a cards.csv of its own. Leave out --template.")
        files |= deck
        commands.append(["cards", named("cards.csv"), "--template", named("template.toml")])
    if lang is not None:
        from printplay.jobs.translation_file import translation_file  # loads polib

        files |= (translation := translation_file(lang))
        commands = commands or [["build", "race"]]
        commands = [[*command, "--lang", *map(named, translation)] for command in commands]
    *others, last = (
        command_line([path.as_posix()]) for path in write_starter(folder, files, force)
    )
    written = f"{', '.join(others)} and {last}. Edit them" if others else f"{last}. Edit it"
    click.echo(f"Wrote {written}, and print with:")
    for command in commands:
        click.echo(f"  {command_line([program(), *command])}")
