"""The commands that only read: games, check and graph."""

import json
from dataclasses import asdict

import click

import printplay
from printplay.cli.flags import font_option, theme_option
from printplay.cli.output import EXIT_UNMET, EXIT_UNUSABLE, complain
from printplay.core.messages import players_range
from printplay.games.registry import find_game


@click.command()
def games() -> None:
    """List the games, their options, ready-made layouts and themes."""
    page = click.HelpFormatter(max_width=100)
    for info in printplay.list_games():
        page.write(f"{info.name}: {info.title}, {players_range(info.players)}\n")
        with page.indentation():
            options = [
                (o.name, f"{o.help} ({o.kind.hint}; default {o.default or 'any'})")
                for o in find_game(info.name).options
            ]
            for heading, rows in (
                ("Options, for --set NAME=VALUE", options),
                ("Ready-made layouts, for build, check and graph", list(info.layouts.items())),
            ):
                if rows:
                    with page.section(heading):
                        page.write_dl(rows)
            page.write_paragraph()
            page.write_text(f"Themes, for --theme: {', '.join(info.themes)}, or a .toml file")
        page.write_paragraph()
    click.echo(page.getvalue(), nl=False)


@click.command()
@click.argument("layouts", metavar="LAYOUT...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each layout.")
@theme_option
@font_option
@click.pass_context
def check(
    ctx: click.Context, layouts: tuple[str, ...], as_json: bool, theme: str, fonts: tuple[str, ...]
) -> None:
    """Say whether layouts are legal, printable and playable.

    Spaces are named as in the layout file; Choppah's tiles count from 0. The exit status is 1 if
    any layout fails, and 2 if any cannot be read. A warning, of what is legal but poor to play,
    does not change it.
    """
    status = 0
    for layout in layouts:
        try:
            verdict = printplay.check(layout, theme=theme, fonts=fonts)
        except printplay.InputError as error:
            complain(error)
            verdict = printplay.Verdict((printplay.Problem("unreadable", str(error)),))
            outcome = EXIT_UNUSABLE
        else:
            outcome = 0 if verdict else EXIT_UNMET
        status = max(status, outcome)
        if as_json:
            click.echo(json.dumps({"file": layout, "ok": verdict.ok, **asdict(verdict)}))
        elif outcome != EXIT_UNUSABLE:
            click.echo(f"{layout}: {'ok' if verdict else 'fails'}")
            if verdict.proof:
                click.echo(f"  {verdict.proof}")
            for problem in verdict.problems:
                click.echo(f"  {problem.code}: {problem.message}")
            for warning in verdict.warnings:
                click.echo(f"  warning, {warning.code}: {warning.message}")
    ctx.exit(status)


@click.command()
@click.argument("layout")
@click.option(
    "--format",
    "form",
    type=click.Choice(["json", "graphml"], case_sensitive=False),
    default="json",
    show_default=True,
    help="networkx node-link JSON, or GraphML.",
)
def graph(layout: str, form: str) -> None:
    """Print a layout's board graph."""
    from printplay.board.export import graphml, node_link_json  # imports networkx

    board = printplay.load(layout)
    click.echo(graphml(board) if form == "graphml" else node_link_json(board))
