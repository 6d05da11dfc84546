"""The studio's jobs that make files: a kit, and a deck."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.resources import DEFAULT_THEME
from printplay.decks.binding import fillable_fields
from printplay.decks.list_reading import ListOptions, read_deck_list
from printplay.decks.template import load_template
from printplay.games.registry import game_for
from printplay.jobs.cards import cards
from printplay.jobs.kits.build import build
from printplay.playtesting.order import Order
from printplay.playtesting.simulator import Progress
from printplay.studio.boards import OWN_GAME, JobResult, lists_of, order_of, source_of
from printplay.studio.commands import command
from printplay.studio.request_fields import DeckFields, KitFields, Printing
from printplay.studio.workspace import Workspace
from printplay.tables import CardList, read_list
from printplay.tables.faults import ListError

SVG_FILES = "svg.zip"


def _filled_in(keys: msgspec.Struct) -> dict[str, Any]:
    values = msgspec.structs.asdict(keys).items()
    return {key: value for key, value in values if value not in (None, "") and value is not False}


def _print_arguments(fields: Printing) -> dict[str, Any]:
    flags = {k: v for k, v in _filled_in(fields).items() if (k, v) != ("ink", "full")}
    if not flags.get("backs", "").startswith("duplex"):
        flags.pop("back_offset", None)
    return flags


def kit(fields: KitFields, workspace: Workspace, progress: Progress) -> JobResult:
    folder, out, recipe = workspace.uploads(fields.files), workspace.new_build(), fields.recipe
    flags: dict[str, Any] = {"theme": fields.theme} if fields.theme != DEFAULT_THEME else {}
    flags |= {"board_size": fields.board_size} if fields.board_size else {}
    flags |= _print_arguments(fields.printing) | _filled_in(fields.sets)
    lists, order = lists_of(recipe, folder, workspace), order_of(recipe)
    title = recipe.title.strip() or None
    build_arguments: dict[str, Any] = {"formats": fields.form, **flags}
    if fields.sets.vary:
        build_arguments |= {"seed": recipe.seed, "options": recipe.options, "title": title, **lists}
        origin = source_of(recipe, folder, workspace).board or recipe.game
        made = build(origin, out, order=order, progress=progress, **build_arguments)
    else:  # the very board that was shown, with no second search
        players = Order(players=None if fields.is_own else order.players)
        made = build(
            workspace.pasted(folder, "layout", fields.layout), out, order=players, **build_arguments
        )
    # Given a size, the command would lay a new board to fill it, and not scale this one.
    is_scaled = bool(fields.board_size) and game_for(made.board).sized_board
    if (fields.is_own or is_scaled) and not fields.sets.vary:
        source, needs = "layout.toml", ["layout.toml"]
        flags |= {"players": None if fields.is_own else order.players}
    else:
        named = {what: f"{what}.txt" for what in lists}
        searched = {"minutes": order.minutes, "players": order.players, "fair": order.fair}
        first = {"seed": recipe.seed, "set": recipe.options, **searched, "title": title, **named}
        source, needs, flags = recipe.game, list(named.values()), first | flags
        if recipe.source:
            source, needs = OWN_GAME, [OWN_GAME]
    return {
        **_downloads(out, made.files, fields.form),
        "title": made.title,
        "pages": [", ".join(parts).replace("-", " ").capitalize() for parts in made.pages],
        "sheets": made.sheets,
        "paper": made.paper,
        "notes": made.notes,
        "warnings": made.warnings,
        "command": command("build", source, flags),
        "needs": needs,
    }


def deck(fields: DeckFields, workspace: Workspace, progress: Progress) -> JobResult:
    """Faults are an answer, not an error: the columns may be what is wrong."""
    folder, out = workspace.uploads(fields.files), workspace.new_build()
    if fields.list not in workspace.names(fields.files):
        raise InputError(f"the studio no longer has {fields.list}. Drop it in again.")
    flags = _deck_flags(fields)
    table = _columns_of(folder / fields.list, flags)
    samples = (
        [row.cells[n] for row in table.rows if row.cells[n]] for n in range(len(table.columns))
    )
    answer: JobResult = {
        "columns": [
            {"name": column.name, "sample": " ".join(cells[0].split())[:60] if cells else ""}
            for column, cells in zip(table.columns, samples, strict=True)
            if column.is_in_file
        ]
    }
    template = fields.template or "basic"
    try:
        made = cards(allowed_path(folder / fields.list), out, formats=fields.form, **flags)
    except ListError as error:
        answer["faults"] = [fault._asdict() for fault in error.faults]
    except InputError as error:
        answer["faults"] = [{"row": None, "column": "", "message": error.message}]
    else:
        template = fields.template or made.template
        shown = {**flags, "no_header": flags.get("header") is False}
        answer |= _downloads(out, made.files, fields.form) | {
            "title": made.name,
            "template": made.template,
            "cards": made.cards,
            "uses": dict(made.columns),
            "pages": ["Cards"] * made.pages,
            "sheets": made.pages // (1 + flags.get("backs", "").startswith("duplex")),
            "paper": made.paper,
            "notes": made.notes,
            "warnings": made.warnings,
            "command": command("cards", fields.list, shown),
            "needs": [],
        }
    try:
        return answer | {"fields": fillable_fields(load_template(template))}
    except InputError:
        return answer | {"fields": []}  # the fault is among those above


def _columns_of(file: Path, flags: dict[str, Any]) -> CardList:
    """As the template reads them or, if it cannot, as they stand, so that uses can be chosen."""
    sheet, encoding, header = map(flags.get, ("sheet", "encoding", "header"))
    options = ListOptions(
        sheet, encoding, header, flags.get("count_column"), flags["use"], flags["skip"]
    )
    try:
        return read_deck_list(file, load_template(flags.get("template", "basic")), options).cards
    except InputError:
        return read_list(file, sheet=sheet, encoding=encoding, header=header)


def _deck_flags(fields: DeckFields) -> dict[str, Any]:
    uses = fields.uses.items()
    flags = {
        "template": fields.template,
        "name": fields.name or None,
        "sheet": fields.sheet or None,
        "header": fields.header,
        "encoding": fields.encoding or None,
        "count_column": next((column for column, use in uses if use == "count"), None),
        "use": {use: column for column, use in uses if use not in ("count", "skip")},
        "skip": [column for column, use in uses if use == "skip"],
        "allow_missing": fields.allow_missing or None,
    }
    return {k: v for k, v in flags.items() if v is not None} | _print_arguments(fields.printing)


def _downloads(out: Path, files: Sequence[Path], form: str) -> JobResult:
    """The PDFs by name, or the SVG files as one archive."""
    if form == "pdf":
        return {"build": out.name, "files": [f.name for f in files if f.suffix == ".pdf"]}
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for file in files:
            packed.write(file, file.relative_to(out))
    (out / SVG_FILES).write_bytes(archive.getvalue())
    return {"build": out.name, "files": [SVG_FILES]}
