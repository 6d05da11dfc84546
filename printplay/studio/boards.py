"""The studio's jobs on boards: making, editing, showing and playing them."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from printplay.board.layout_file import MAX_SEED, layout_text, without_stamp
from printplay.board.limits import SchemaError
from printplay.board.model import Board
from printplay.core.errors import InputError, PrintplayError
from printplay.core.items import Content
from printplay.core.tomlfile import read_text
from printplay.draw.geometry import Size
from printplay.draw.render.svg import render_svg
from printplay.engine import wording
from printplay.games.preview import Preview, bare_preview
from printplay.games.registry import find_game, game_for
from printplay.jobs.board_source import BoardSource
from printplay.jobs.check import check
from printplay.jobs.kits.boards import BoardRequest, checked_boards
from printplay.jobs.kits.content import read_content
from printplay.jobs.layout_files import load
from printplay.jobs.playtest import playtest
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.playtesting.simulator import Progress
from printplay.studio.catalogue import game_facts
from printplay.studio.request_fields import (
    BoardFields,
    Change,
    GalleryFields,
    PlaytestFields,
    Recipe,
    SpaceFields,
)
from printplay.studio.workspace import Workspace
from printplay.themes.theme import Theme

JobResult = dict[str, Any]

OWN_GAME = "game.toml"  # what commands and messages call a user's own game

_THUMBNAIL = Size(80, 58)


def board(fields: BoardFields, workspace: Workspace, progress: Progress) -> JobResult:
    folder, notes, text = workspace.uploads(fields.files), list[str](), fields.layout
    if fields.opened is not None:
        made, text = load(folder / fields.opened), read_text(folder / fields.opened)
    elif text is not None:
        made = load(workspace.pasted(folder, "layout", text))
    elif fields.recipe is None:
        raise InputError("no board is named.")
    name = fields.recipe.game if text is None and fields.recipe else made.game
    theme = fields.theme if fields.opened is None else "default"
    maker = source_of(fields.recipe, folder, workspace) if text is None and fields.recipe else None
    theme_file = (maker.game if maker else game_for(made)).theme(theme)
    with theme_file.drawing():
        if maker and fields.recipe:
            request = _request(maker, fields.recipe, folder, workspace)
            (made,), notes = checked_boards(maker, request, None, progress)
            text = _layout_text(made, folder)
        elif fields.recipe and (content := _content(fields.recipe, folder, workspace)):
            made, notes = game_for(made).with_content(made, content)
            text = without_stamp(_layout_text(made, folder))
        elif fields.change:
            made = _apply_change(made, fields.change, theme_file.theme)
            text = without_stamp(
                _layout_text(made, folder)
            )  # so that the command never replaces it
        progress(1)
        game = game_for(made)
        verdict = check(made, theme=theme)
        plan = _preview(made, theme_file.theme, is_passing=verdict.ok)
    spaces = [
        {
            "id": key,
            "name": game.space_name(made, key, theme_file.theme),
            "x": x,
            "y": y,
            "size": size,
            "shape": shape,
        }
        for key, ((x, y), size, shape) in plan.spots.items()
    ]
    return {
        "game": name,
        "layout": text,
        "source": _as_source(made, text or "") if fields.opened is not None else None,
        "caption": made.caption,
        "summary": game.summary(made) if verdict else "",
        "svg": render_svg(plan.scene, made.caption).decode(),
        "size": plan.scene.size,
        "spaces": spaces,
        "notes": [*notes, *theme_file.warnings],
        **asdict(verdict),
    }


def _as_source(made: Board, text: str) -> JobResult | None:
    """What the page keeps of a file that describes a whole game, to ask for variants of it."""
    if (game := game_for(made)) is find_game(made.game):
        return None
    try:
        game.varying(made, "this game")
    except InputError as error:
        return {**game_facts(game), "layout": text, "whyFixed": error.message}
    return {**game_facts(game), "layout": text}


def _layout_text(made: Board, folder: Path) -> str:
    return layout_text(made, game_for(made).write(made, folder), folder)


def order_of(recipe: Recipe) -> Order:
    """The players matter only to a search."""
    order = Order(minutes=recipe.minutes, players=recipe.players, fair=recipe.fair)
    return order if order.needs_search else Order()


def lists_of(recipe: Recipe, folder: Path, workspace: Workspace) -> dict[str, Path]:
    texts = {"words": recipe.words, "questions": recipe.questions}
    return {
        what: workspace.pasted(folder, what, text) for what, text in texts.items() if text.strip()
    }


def _content(recipe: Recipe, folder: Path, workspace: Workspace) -> Content | None:
    lists = lists_of(recipe, folder, workspace)
    return read_content(recipe.title.strip() or None, lists.get("words"), lists.get("questions"))


def source_of(recipe: Recipe, folder: Path, workspace: Workspace) -> BoardSource:
    if not recipe.source:
        return BoardSource(find_game(recipe.game))
    own = load(workspace.pasted(folder, "layout", recipe.source.layout))
    return BoardSource(game_for(own), own, OWN_GAME)


def _request(
    source: BoardSource, recipe: Recipe, folder: Path, workspace: Workspace
) -> BoardRequest:
    game = source.game
    timer = PlayingTimes(game, None, game.pacing.seconds_per_turn, False, None)
    content = _content(recipe, folder, workspace)
    return BoardRequest(recipe.seed, recipe.options, None, order_of(recipe), content, timer)


def _apply_change(old: Board, change: Change, theme: Theme) -> Board:
    game, value = game_for(old), change.value
    offered = game.edits(old, change.space, theme) if change.space in old.graph else ()
    edit = next((edit for edit in offered if edit.key == change.key), None)
    allowed = {"choice": edit.choices, "space": old.graph}.get(edit.form) if edit else ()
    if edit is None or (allowed is not None and value not in allowed):
        raise InputError("that change cannot be made there. Choose another space.")
    try:
        graph = game.schema.complete(edit.apply(value if edit.form == "space" else str(value)))
        game.schema.require_valid(graph)
    except SchemaError as error:
        raise InputError(f"{edit.label}: " + error.message) from None
    name = old.name or ("Edited" if old.seed is None else f"Seed {old.seed}, edited")
    notes = tuple(note for note in old.notes if not note.startswith("Made "))  # no longer true
    return replace(old, graph=graph, name=name, seed=None, notes=notes)


def _preview(made: Board, theme: Theme, is_passing: bool) -> Preview:
    try:
        return game_for(made).preview(made, theme)
    except Exception:  # artwork is written for boards that pass their check
        if is_passing:
            raise
        return bare_preview(made.graph, theme)


def edits(fields: SpaceFields, workspace: Workspace, progress: Progress) -> JobResult:
    made = load(workspace.pasted(workspace.uploads(fields.files), "layout", fields.layout))
    game = game_for(made)
    theme = game.theme(fields.theme).theme
    offered = game.edits(made, fields.space, theme) if fields.space in made.graph else ()
    keys = ("key", "label", "form", "value")
    return {
        "edits": [
            {key: getattr(edit, key) for key in keys} | {"choices": list(edit.choices.items())}
            for edit in offered
        ]
    }


def gallery(fields: GalleryFields, workspace: Workspace, progress: Progress) -> JobResult:
    folder = workspace.uploads(fields.files)

    def new_boards(recipe: Recipe) -> Iterator[Board]:
        source = source_of(recipe, folder, workspace)
        request = _request(source, recipe, folder, workspace)
        source, request = source.varied(), replace(request, order=Order())
        is_slow = source.game.pacing.max_boards <= 15  # which is why it searches few
        count = 6 if is_slow else 12
        for step in range(count):
            progress(step / count)
            seed = (recipe.seed + step) % (MAX_SEED + 1)
            yield from checked_boards(source, replace(request, seed=seed))[0]

    kept = (load(workspace.pasted(folder, "layout", text)) for text in fields.layouts)
    boards = new_boards(fields.recipe) if fields.recipe else kept
    return {"boards": [_thumbnail(each, fields.theme, folder) for each in boards]}


def _thumbnail(made: Board, theme: str, folder: Path) -> JobResult:
    game = game_for(made)
    theme_file = game.theme(theme)
    with theme_file.drawing():
        try:
            scene, summary = game.thumbnail(made, theme_file.theme, _THUMBNAIL), game.summary(made)
        except (PrintplayError, LookupError, ValueError):  # a favourite may fail its check
            scene, summary = bare_preview(made.graph, theme_file.theme).scene, ""
    return {
        "seed": made.seed,
        "caption": made.caption,
        "summary": summary,
        "layout": _layout_text(made, folder),
        "svg": render_svg(scene, made.caption).decode(),
    }


def playtest_summary(fields: PlaytestFields, workspace: Workspace, progress: Progress) -> JobResult:
    made = load(workspace.pasted(workspace.uploads(fields.files), "layout", fields.layout))
    games = max(200, min(1_000, game_for(made).pacing.max_turns // 2_000))
    result = playtest(made, players=fields.players, games=games, seed=0, progress=progress)
    return {
        "games": result.games,
        "minutes": result.minutes.mean,
        "secondsPerTurn": result.seconds_per_turn,
        "rounds": {"mean": result.rounds.mean, "low": result.rounds.p10, "high": result.rounds.p90},
        "seats": [
            {"share": won, "text": wording.share(won, interval)}
            for won, interval in zip(result.seat_wins, result.seat_wins_ci, strict=True)
        ],
        "landings": [(key, landed.mean) for key, landed in result.landings.items()],
        "findings": result.findings,
    }
