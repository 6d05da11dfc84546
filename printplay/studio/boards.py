"""The studio's jobs on boards: making, editing, showing and playing them."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from printplay.board.layout_file import MAX_SEED, layout_text, without_stamp
from printplay.board.model import Board
from printplay.core.errors import InputError, PrintplayError
from printplay.core.items import Content
from printplay.core.tomlfile import read_text
from printplay.draw.geometry import Size
from printplay.draw.render.svg import render_svg
from printplay.engine import wording
from printplay.games.preview import Preview, bare_preview
from printplay.games.registry import find_game
from printplay.jobs.check import check
from printplay.jobs.kits.boards import BoardRequest, BoardSource, checked_boards
from printplay.jobs.kits.content import read_content
from printplay.jobs.layout_files import load
from printplay.jobs.playtest import playtest
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.playtesting.simulator import Progress, space_name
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

Answer = dict[str, Any]

_THUMBNAIL = Size(80, 58)


def board(asked: BoardFields, space: Workspace, tell: Progress) -> Answer:
    folder, notes, text = space.uploads(asked.files), list[str](), asked.layout
    if asked.opened is not None:
        made, text = load(folder / asked.opened), read_text(folder / asked.opened)
    elif text is not None:
        made = load(space.pasted(folder, "layout", text))
    elif asked.recipe is None:
        raise InputError("no board is named.")
    name = asked.recipe.game if text is None and asked.recipe else made.game
    game = find_game(name)
    theme = asked.theme if asked.opened is None else "default"
    look = game.theme(theme)
    with look.drawing():
        if text is None and asked.recipe:
            (made,), notes = checked_boards(
                BoardSource(game), _request(asked.recipe, folder, space), None, tell
            )
            text = _text(made, folder)
        elif asked.recipe and (content := _content(asked.recipe, folder, space)):
            made, notes = game.with_content(made, content)
            text = without_stamp(_text(made, folder))
        elif asked.change:
            made = _changed(made, asked.change, look.theme)
            text = without_stamp(_text(made, folder))  # so that the command never replaces it
        tell(1)
        verdict = check(made, theme=theme)
        plan = _plan(made, look.theme, is_sound=verdict.ok)
    spaces = [
        {
            "id": key,
            "name": space_name(made, key, look.theme),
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
        "caption": made.caption,
        "summary": game.summary(made) if verdict else "",
        "svg": render_svg(plan.scene, made.caption).decode(),
        "size": plan.scene.size,
        "spaces": spaces,
        "notes": [*notes, *look.warnings],
        **asdict(verdict),
    }


def _text(made: Board, folder: Path) -> str:
    return layout_text(made, find_game(made.game).write_in(made, folder))


def order_of(recipe: Recipe) -> Order:
    """The players matter only to a search."""
    order = Order(minutes=recipe.minutes, players=recipe.players, fair=recipe.fair)
    return order if order.needs_search else Order()


def lists_of(recipe: Recipe, folder: Path, space: Workspace) -> dict[str, Path]:
    texts = {"words": recipe.words, "questions": recipe.questions}
    return {what: space.pasted(folder, what, text) for what, text in texts.items() if text.strip()}


def _content(recipe: Recipe, folder: Path, space: Workspace) -> Content | None:
    lists = lists_of(recipe, folder, space)
    return read_content(recipe.title.strip() or None, lists.get("words"), lists.get("questions"))


def _request(recipe: Recipe, folder: Path, space: Workspace) -> BoardRequest:
    game = find_game(recipe.game)
    timer = PlayingTimes(game, None, game.pacing.seconds_per_turn, False, None)
    content = _content(recipe, folder, space)
    return BoardRequest(recipe.seed, recipe.options, None, order_of(recipe), content, timer)


def _changed(old: Board, change: Change, theme: Theme) -> Board:
    game, value = find_game(old.game), change.value
    offered = game.edits(old, change.space, theme) if change.space in old.graph else ()
    edit = next((edit for edit in offered if edit.key == change.key), None)
    allowed = {"choice": edit.choices, "space": old.graph}.get(edit.form) if edit else ()
    if edit is None or (allowed is not None and value not in allowed):
        raise InputError("that change cannot be made there. Choose another space.")
    graph = edit.apply(value if edit.form == "space" else str(value))
    try:
        graph = game.reread(graph)
    except InputError as error:
        raise InputError(f"{edit.label}: " + error.message) from None
    except (LookupError, TypeError, ValueError):
        raise InputError("that change cannot be made there. Choose another space.") from None
    name = old.name or ("Edited" if old.seed is None else f"Seed {old.seed}, edited")
    notes = tuple(note for note in old.notes if not note.startswith("Made "))  # no longer true
    return replace(old, graph=graph, name=name, seed=None, notes=notes)


def _plan(made: Board, theme: Theme, is_sound: bool) -> Preview:
    try:
        return find_game(made.game).plan(made, theme)
    except Exception:  # artwork is written for boards that pass their check
        if is_sound:
            raise
        return bare_preview(made.graph, theme)


def edits(asked: SpaceFields, space: Workspace, tell: Progress) -> Answer:
    made = load(space.pasted(space.uploads(asked.files), "layout", asked.layout))
    game = find_game(made.game)
    theme = game.theme(asked.theme).theme
    offered = game.edits(made, asked.space, theme) if asked.space in made.graph else ()
    keys = ("key", "label", "form", "value")
    return {
        "edits": [
            {key: getattr(edit, key) for key in keys} | {"choices": list(edit.choices.items())}
            for edit in offered
        ]
    }


def gallery(asked: GalleryFields, space: Workspace, tell: Progress) -> Answer:
    folder = space.uploads(asked.files)

    def new_boards(recipe: Recipe) -> Iterator[Board]:
        game, request = (
            find_game(recipe.game),
            replace(_request(recipe, folder, space), order=Order()),
        )
        count = 12 if game.pacing.boards > 15 else 6  # a game that searches few is slow to make
        for step in range(count):
            tell(step / count)
            seed = (recipe.seed + step) % (MAX_SEED + 1)
            yield from checked_boards(BoardSource(game), replace(request, seed=seed))[0]

    kept = (load(space.pasted(folder, "layout", text)) for text in asked.layouts)
    boards = new_boards(asked.recipe) if asked.recipe else kept
    return {"boards": [_thumbnail(each, asked.theme, folder) for each in boards]}


def _thumbnail(made: Board, theme: str, folder: Path) -> Answer:
    game = find_game(made.game)
    look = game.theme(theme)
    with look.drawing():
        try:
            scene, summary = game.thumbnail(made, look.theme, _THUMBNAIL), game.summary(made)
        except (PrintplayError, LookupError, ValueError):  # a favourite may fail its check
            scene, summary = bare_preview(made.graph, look.theme).scene, ""
    return {
        "seed": made.seed,
        "caption": made.caption,
        "summary": summary,
        "layout": _text(made, folder),
        "svg": render_svg(scene, made.caption).decode(),
    }


def played(asked: PlaytestFields, space: Workspace, tell: Progress) -> Answer:
    made = load(space.pasted(space.uploads(asked.files), "layout", asked.layout))
    games = max(200, min(1_000, find_game(made.game).pacing.turns // 2_000))
    result = playtest(made, players=asked.players, games=games, seed=0, progress=tell)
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
