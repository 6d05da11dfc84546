"""The studio's jobs that make files: a kit, and a deck."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from printplay.core.confinement import reachable
from printplay.core.errors import InputError
from printplay.core.resources import DEFAULT_THEME
from printplay.decks.binding import fillable_fields
from printplay.decks.list_reading import ListOptions, read_deck_list
from printplay.decks.template import load_template
from printplay.games.registry import find_game
from printplay.jobs.cards import cards
from printplay.jobs.kits.build import build
from printplay.playtesting.order import Order
from printplay.playtesting.simulator import Progress
from printplay.studio.boards import Answer, lists_of, order_of
from printplay.studio.commands import command
from printplay.studio.request_fields import DeckFields, KitFields, Printing
from printplay.studio.workspace import Workspace
from printplay.tables import CardList, read_list
from printplay.tables.faults import ListError

SVG_FILES = "svg.zip"


def _given(keys: msgspec.Struct) -> dict[str, Any]:
    values = msgspec.structs.asdict(keys).items()
    return {key: value for key, value in values if value not in (None, "") and value is not False}


def _printing(asked: Printing) -> dict[str, Any]:
    flags = {k: v for k, v in _given(asked).items() if (k, v) != ("ink", "full")}
    if not flags.get("backs", "").startswith("duplex"):
        flags.pop("back_offset", None)
    return flags


def kit(asked: KitFields, space: Workspace, tell: Progress) -> Answer:
    folder, out, recipe = space.uploads(asked.files), space.new_build(), asked.recipe
    flags: dict[str, Any] = {"theme": asked.theme} if asked.theme != DEFAULT_THEME else {}
    flags |= {"board_size": asked.board_size} if asked.board_size else {}
    flags |= _printing(asked.printing) | _given(asked.sets)
    lists, order = lists_of(recipe, folder, space), order_of(recipe)
    title = recipe.title.strip() or None
    how: dict[str, Any] = {"formats": asked.form, **flags}
    if asked.sets.vary:
        how |= {"seed": recipe.seed, "options": recipe.options, "title": title, **lists}
        made = build(recipe.game, out, order=order, progress=tell, **how)
    else:  # the very board that was shown, with no second search
        players = Order(players=None if asked.is_own else order.players)
        made = build(space.pasted(folder, "layout", asked.layout), out, order=players, **how)
    # Given a size, the command would lay a new board to fill it, and not scale this one.
    is_scaled = bool(asked.board_size) and find_game(made.board.game).sized_board
    if (asked.is_own or is_scaled) and not asked.sets.vary:
        source, needs = "layout.toml", ["layout.toml"]
        flags |= {"players": None if asked.is_own else order.players}
    else:
        named = {what: f"{what}.txt" for what in lists}
        searched = {"minutes": order.minutes, "players": order.players, "fair": order.fair}
        first = {"seed": recipe.seed, "set": recipe.options, **searched, "title": title, **named}
        source, needs, flags = recipe.game, list(named.values()), first | flags
    return {
        **_files(out, made.files, asked.form),
        "title": made.title,
        "pages": [", ".join(parts).replace("-", " ").capitalize() for parts in made.pages],
        "sheets": made.sheets,
        "paper": made.paper,
        "notes": made.notes,
        "warnings": made.warnings,
        "command": command("build", source, flags),
        "needs": needs,
    }


def deck(asked: DeckFields, space: Workspace, tell: Progress) -> Answer:
    """Faults are an answer, not an error: the columns may be what is wrong."""
    folder, out = space.uploads(asked.files), space.new_build()
    if asked.list not in space.names(asked.files):
        raise InputError(f"the studio no longer has {asked.list}. Drop it in again.")
    flags = _deck_flags(asked)
    table = _columns_of(folder / asked.list, flags)
    samples = (
        [row.cells[n] for row in table.rows if row.cells[n]] for n in range(len(table.columns))
    )
    answer: Answer = {
        "columns": [
            {"name": column.name, "sample": " ".join(cells[0].split())[:60] if cells else ""}
            for column, cells in zip(table.columns, samples, strict=True)
            if column.is_in_file
        ]
    }
    template = asked.template or "basic"
    try:
        made = cards(reachable(folder / asked.list), out, formats=asked.form, **flags)
    except ListError as error:
        answer["faults"] = [fault._asdict() for fault in error.faults]
    except InputError as error:
        answer["faults"] = [{"row": None, "column": "", "message": error.message}]
    else:
        template = asked.template or made.template
        shown = {**flags, "no_header": flags.get("header") is False}
        answer |= _files(out, made.files, asked.form) | {
            "title": made.name,
            "template": made.template,
            "cards": made.cards,
            "uses": dict(made.columns),
            "pages": ["Cards"] * made.pages,
            "sheets": made.pages // (1 + flags.get("backs", "").startswith("duplex")),
            "paper": made.paper,
            "notes": made.notes,
            "warnings": made.warnings,
            "command": command("cards", asked.list, shown),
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


def _deck_flags(asked: DeckFields) -> dict[str, Any]:
    uses = asked.uses.items()
    flags = {
        "template": asked.template,
        "name": asked.name or None,
        "sheet": asked.sheet or None,
        "header": asked.header,
        "encoding": asked.encoding or None,
        "count_column": next((column for column, use in uses if use == "count"), None),
        "use": {use: column for column, use in uses if use not in ("count", "skip")},
        "skip": [column for column, use in uses if use == "skip"],
        "allow_missing": asked.allow_missing or None,
    }
    return {k: v for k, v in flags.items() if v is not None} | _printing(asked.printing)


def _files(out: Path, files: Sequence[Path], form: str) -> Answer:
    """The PDFs by name, or the SVG files as one archive."""
    if form == "pdf":
        return {"build": out.name, "files": [f.name for f in files if f.suffix == ".pdf"]}
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for file in files:
            packed.write(file, file.relative_to(out))
    (out / SVG_FILES).write_bytes(archive.getvalue())
    return {"build": out.name, "files": [SVG_FILES]}
