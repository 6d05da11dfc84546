"""What the page shows of a board: its picture and verdict, a space's controls, and a playtest."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from printplay.board.head_start import head_start_of
from printplay.board.model import Board
from printplay.core.errors import InputError, PrintplayError
from printplay.core.items import Item
from printplay.core.languages import in_language
from printplay.core.unchanged_files import files_stamped
from printplay.draw.geometry import Size
from printplay.draw.render.svg import render_svg
from printplay.engine import wording
from printplay.games.preview import bare_preview
from printplay.games.registry import game_for
from printplay.games.variants import options_like
from printplay.jobs.board_preview import board_preview
from printplay.jobs.check import check
from printplay.jobs.playtest import playtest
from printplay.studio.catalogue import game_facts
from printplay.studio.fairness import gap_in_words, is_on_seats
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.designing import maker_of, new_design, source_of
from printplay.studio.project.model import Project
from printplay.studio.project.word_lists import as_typed
from printplay.studio.queries import PlaytestQuery, SpaceQuery, ThumbnailQuery

_THUMBNAIL = Size(80, 58)
_VIEWS_KEPT = 8

_views: dict[tuple[Any, ...], JobResult] = {}  # most actions leave the board as it was


def board_view(project: Project, context: JobContext) -> JobResult:
    folder, design = context.folder, project.board
    files = folder.path, folder.stamp(), project.own_theme
    key = files, design.layout, design.source, project.theme, project.print.lang
    if (view := _views.get(key)) is None:
        with files_stamped(files):
            view = _views[key] = _view(project, context)
        for old in list(_views)[:-_VIEWS_KEPT]:
            _views.pop(old, None)
    return view


def _view(project: Project, context: JobContext) -> JobResult:
    made, theme = context.board(project.board.layout), context.theme(project)
    game = game_for(made)
    theme_file = game.theme(theme)
    with theme_file.drawing():
        verdict = check(made, theme=theme)
    with in_language(project.print.lang or None):
        printed = game.theme(theme) if project.print.lang else theme_file
        with printed.drawing():
            plan = board_preview(made, printed.theme, is_passing=verdict.ok)
        svg = render_svg(plan.scene, made.caption).decode()
    labels = game.words_on(made).spaces if game.takes_words else {}
    spaces = [
        {
            "id": key,
            "name": game.space_name(made, key, theme_file.theme),
            "x": x,
            "y": y,
            "size": size,
            "shape": shape,
            "texts": _texts(labels[key], context) if key in labels else {},
        }
        for key, ((x, y), size, shape) in plan.spots.items()
    ]
    warnings = [*(each.message for each in verdict.warnings), *theme_file.warnings]
    options = options_like(game, made)
    return {
        "game": _facts(project, options, context),
        "options": options,
        "adjustable": game.adjustable,
        "summary": game.summary(made) if verdict else "",
        "proof": verdict.proof,
        "hasHeadStart": bool(head_start_of(made.graph)),
        "svg": svg,
        "size": plan.scene.size,
        "spaces": spaces,
        "problems": [
            asdict(each)
            | {"message": context.worded(project, each.message)}
            | ({"watch": {"players": line.players}} if (line := game.line_to(made, each)) else {})
            for each in verdict.problems
        ],
        "warnings": [context.worded(project, each) for each in warnings],
    }


def _facts(project: Project, options: dict[str, str], context: JobContext) -> JobResult:
    """The game as the user's own file describes it, if one was opened, and with those options."""
    source = source_of(project, context)
    facts = game_facts(source.game.for_options(options))
    try:
        if source.board:
            source.game.varying(source.board, "this game")
    except InputError as error:
        return facts | {"whyFixed": context.worded(project, error.message)}
    return facts | {"options": game_facts(maker_of(project, context))["options"]}


def _texts(item: Item, context: JobContext) -> dict[str, str]:
    """By the keys of their edits. A space's controls come later, and would show older words."""
    label, answer, picture, _ = as_typed(item, context.folder.path)
    return {"label": label, "answer": answer, "picture": picture}


def edits(query: SpaceQuery, context: JobContext) -> JobResult:
    made = context.board(query.project.board.layout)
    game = game_for(made)
    theme = game.theme(context.theme(query.project)).theme
    offered = game.edits(made, query.space, theme) if query.space in made.graph else ()
    keys = ("key", "label", "form", "value")
    return {
        "space": query.space,
        "edits": [
            {key: getattr(edit, key) for key in keys} | {"choices": list(edit.choices.items())}
            for edit in offered
        ],
    }


def thumbnail(query: ThumbnailQuery, context: JobContext) -> JobResult:
    project, design = query.project, query.board
    if not design.layout:
        asked = replace(design, layout=project.board.layout)
        design = new_design(replace(project, board=asked), context)
    made = context.board(design.layout)
    game = game_for(made)
    theme_file = game.theme(context.theme(project))
    with theme_file.drawing():
        try:
            with in_language(project.print.lang or None):
                printed = game.theme(context.theme(project)) if project.print.lang else theme_file
                scene = game.thumbnail(made, printed.theme, _THUMBNAIL)
            summary = game.summary(made)
        except (PrintplayError, LookupError, ValueError):  # a favourite may fail its check
            scene, summary = bare_preview(made.graph, theme_file.theme).scene, ""
    return {
        "board": msgspec.to_builtins(design),
        "caption": _caption(made),
        "summary": summary,
        "svg": render_svg(scene, made.caption).decode(),
    }


def _caption(made: Board) -> str:
    """The form calls a seed the board's number."""
    if made.seed is None:
        return made.caption
    noun = "Version" if game_for(made).is_from_a_list else "Board"
    number = f"{noun} number {made.seed}{', edited' * made.edited}"
    return " · ".join(filter(None, (made.printed_name, number)))


def playtest_summary(query: PlaytestQuery, context: JobContext) -> JobResult:
    made = context.board(query.project.board.layout)
    games = max(200, min(1_000, game_for(made).pacing.max_turns // 2_000))
    result = playtest(made, players=query.players, games=games, seed=0, progress=context.progress)
    findings = _with_themed_names(result.findings, made, context.theme(query.project))
    return {
        "games": result.games,
        "minutes": result.minutes.mean,
        "secondsPerTurn": result.seconds_per_turn,
        "rounds": {"mean": result.rounds.mean, "low": result.rounds.p10, "high": result.rounds.p90},
        "seats": [
            {"share": won, "text": wording.share(won, interval)}
            for won, interval in zip(result.seat_wins, result.seat_wins_ci, strict=True)
        ],
        "fairness": gap_in_words(result.seat_wins, result.seat_wins_ci),
        "landings": [(key, landed.mean) for key, landed in result.landings.items()],
        "seatFindings": [*filter(is_on_seats, findings)],
        "findings": [context.worded(query.project, f) for f in findings if not is_on_seats(f)],
    }


def _with_themed_names(findings: Sequence[str], made: Board, theme: str | Path) -> Sequence[str]:
    """A playtest knows no theme, and names spaces as the default one does."""
    game = game_for(made)
    try:
        themed = game.theme(theme).theme
    except InputError:  # the board's view reports it
        return findings
    names = {game.space_name(made, key): game.space_name(made, key, themed) for key in made.graph}
    changed = sorted((old for old, new in names.items() if old != new), key=len, reverse=True)
    if not changed:
        return findings
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, changed))})(?!\w)")
    return [pattern.sub(lambda found: names[found[0]], each) for each in findings]
