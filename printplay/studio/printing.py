"""A project's kit as files to download, and what kits and decks share in that."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from printplay.core.resources import DEFAULT_THEME, GAME_FILE
from printplay.games.game import Game
from printplay.games.registry import game_for
from printplay.jobs.kits.build import build
from printplay.playtesting.order import Order
from printplay.studio.commands import command
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.designing import lists_of, order_of, source_of
from printplay.studio.project.model import OWN_THEME, Printing, Project, Sets
from printplay.studio.queries import FilesQuery

SVG_FILES = "svg.zip"

_USUAL_CLASS, _USUAL_GROUP, _USUAL_COPIES = 28, 4, 2


def print_arguments(printing: Printing) -> dict[str, Any]:
    flags = {key: value for key, value in asdict(printing).items() if value}
    if not flags.get("backs", "").startswith("duplex"):
        flags.pop("back_offset", None)
    return flags


def _set_arguments(sets: Sets, game: Game) -> dict[str, Any]:
    flags: dict[str, Any] = {"worksheet": True} if sets.worksheet else {}
    if sets.mode == "class":
        size = min(max(sets.group_size or _USUAL_GROUP, game.players[0]), game.players[-1])
        flags |= {"students": sets.students or _USUAL_CLASS, "group_size": size}
    elif sets.mode == "copies":
        flags |= {"copies": sets.copies or _USUAL_COPIES}
    return flags | ({"vary": True} if sets.mode and sets.vary else {})


def kit(query: FilesQuery, context: JobContext) -> JobResult:
    project, out = query.project, context.workspace.new_build()
    design, shown = project.board, context.board(project.board.layout)
    flags = print_arguments(project.print) | _set_arguments(project.sets, game_for(shown))
    arguments = {"formats": query.form, "theme": context.theme(project), **flags}
    order = order_of(design)
    if flags.get("vary"):
        arguments |= {"seed": design.seed, "options": design.options, "title": design.title or None}
        arguments |= lists_of(design, context)
        origin = source_of(project, context).board or project.game
        made = build(origin, out, order=order, progress=context.progress, **arguments)
    else:  # the very board that was shown, with no second search
        players = Order(players=None if design.edited else order.players)
        made = build(context.draft("layout.toml", design.layout), out, order=players, **arguments)
    return {
        **downloads(out, made.files, query.form),
        "pages": [", ".join(parts).replace("-", " ").capitalize() for parts in made.pages],
        "sheets": made.sheets,
        "paper": made.paper,
        "notes": [context.worded(project, each) for each in made.notes],
        "warnings": [context.worded(project, each) for each in made.warnings],
        "command": _command(project, game_for(shown), flags, context.folder.own_files()),
    }


def _command(project: Project, game: Game, flags: dict[str, Any], names: dict[str, str]) -> str:
    """To be run in the project's folder."""
    design, order = project.board, order_of(project.board)
    if project.theme != DEFAULT_THEME:
        theme = names.get("theme.toml") if project.theme == OWN_THEME else project.theme
        flags = {"theme": theme, **flags}
    # Given a size, the command would lay a new board to fill it, and not scale this one.
    is_scaled = bool(project.print.board_size) and game.sized_board
    if (design.edited or is_scaled) and not flags.get("vary"):
        flags = flags | {"players": None if design.edited else order.players}
        return command("build", names["layout.toml"], flags)
    lists = {key: names.get(f"{key}.txt") for key in ("words", "questions")}
    searched = {"minutes": order.minutes, "players": order.players, "fair": order.fair}
    first = {"seed": design.seed, "set": design.options, **searched, "title": design.title or None}
    return command("build", names.get(GAME_FILE, project.game), first | lists | flags)


def downloads(out: Path, files: Sequence[Path], form: str) -> JobResult:
    """The PDFs by name, or the SVG files as one archive."""
    if form == "pdf":
        return {"build": out.name, "files": [f.name for f in files if f.suffix == ".pdf"]}
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for file in files:
            packed.write(file, file.relative_to(out))
    (out / SVG_FILES).write_bytes(archive.getvalue())
    return {"build": out.name, "files": [SVG_FILES]}
