"""Ranking layouts, and keeping the best of many new boards."""

from __future__ import annotations

import os
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from printplay.board.layout_file import MAX_SEED
from printplay.board.model import Board
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Message
from printplay.core.files import PathLike
from printplay.core.i18n import ENGLISH, using_language
from printplay.core.messages import counted, first_few
from printplay.core.options import listed, require_int
from printplay.core.resources import GAME_FILE
from printplay.games.game import Game
from printplay.games.generating import checked_seed, new_boards, playable_board
from printplay.jobs.generate import generate_boards
from printplay.jobs.layout_files import require_layout
from printplay.jobs.playtest import MAX_GAMES, checked_simulator, common_players
from printplay.playtesting.order import Order
from printplay.playtesting.ranking import Ranked, Ranking, places_of, read_order, ties
from printplay.playtesting.samples import CHOOSING, Sample
from printplay.playtesting.simulator import Progress, Simulator
from printplay.playtesting.successive_halving import SuccessiveHalving

if TYPE_CHECKING:
    from concurrent.futures import Executor

Layout = TypeVar("Layout", bound=Board | PathLike)

MAX_BOARDS = 10_000
_MOST_PLAYERS = 1_000  # each game has its own, lower limit
_USUAL_WINNERS = 10  # when all are listed, so many are measured closely
_GENERATING = 0.15  # its share of a progress bar


def rank(
    layouts: Iterable[Board | PathLike] | PathLike,
    by: str,
    *,
    best: int | None = None,
    players: int | None = None,
    games: int | None = None,
    seed: int | None = None,
    variant: str | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Ranking:
    """Put boards that pass their check in order of a measure; a leading minus reverses it.

    Only the `best` few are listed, if that is given. Their figures, or those of the first ten,
    are exact or else come from so many fresh `games` each. The result is the same with any
    `executor` or none.
    """
    given: Sequence[Board | PathLike] = layouts_in(layouts)
    _require_request(len(given), by, best, games)
    files = [None if isinstance(layout, Board) else os.fspath(layout) for layout in given]
    simulators = [checked_simulator(layout, variant) for layout in given]
    return ranking_of(simulators, files, by, best, players, games, seed, executor, progress)


def layouts_in(given: Iterable[Layout] | PathLike) -> list[Layout | PathLike]:
    """The layouts, with each folder that is not a game's replaced by the .toml files in it."""
    layouts: list[Layout | PathLike] = []
    for layout in listed(given):
        require_layout("layouts", layout)
        if isinstance(layout, Board) or not _is_a_folder_of_layouts(layout):
            layouts.append(layout)
        elif files := sorted(Path(layout).glob("*.toml")):
            layouts += files
        else:
            raise InputError(f"{layout}: this folder has no layouts. Make some with: generate.")
    return layouts


def _is_a_folder_of_layouts(path: PathLike) -> bool:
    return os.path.isdir(path) and not Path(path, GAME_FILE).is_file()  # noqa: PTH112 (never raises)


def best_new_boards(
    game: Game,
    count: int,
    by: str,
    best: int | None,
    games: int | None,
    seed: int | None,
    options: Mapping[str, object],
    board_size: str | None,
    order: Order,
    executor: Executor | None,
    progress: Progress,
) -> Ranking:
    """The ranking of `count` new boards. Where a game allows, only those listed are laid out."""
    _require_request(count, by, best, games)
    seed = checked_seed(seed)

    def generating(share: float) -> None:
        progress(share * _GENERATING)

    def playing(share: float) -> None:
        progress(_GENERATING + share * (1 - _GENERATING))

    needs_layout = order.needs_search or read_order(by)[0].needs_layout
    if needs_layout or playable_board(game, seed, options, board_size).notes:
        made = generate_boards(game, count, seed, options, board_size, order, executor, generating)
    else:
        seeds = ((seed + step) % (MAX_SEED + 1) for step in range(count))
        made = (playable_board(game, each, options, None) for each in seeds)
    simulators = [Simulator(board, None, None) for board in made]
    files = [None] * count
    ranking = ranking_of(simulators, files, by, best, order.players, games, seed, executor, playing)

    def finished(row: Ranked) -> Ranked:
        if row.board.notes:
            return row
        (board,) = new_boards(game, 1, row.board.seed or 0, options, board_size)
        return replace(row, board=board)

    return replace(ranking, boards=tuple(map(finished, ranking.boards)))


def _require_request(boards: int, by: str, best: int | None, games: int | None) -> None:
    read_order(by)
    if not boards:
        raise InputError("there is nothing to rank. Name one or more layouts.")
    if boards > MAX_BOARDS:
        raise InputError(f"at most {MAX_BOARDS:,} boards can be ranked at once, not {boards:,}.")
    if best is not None:
        require_int("the number of boards to keep", best, 1, MAX_BOARDS)
    if games is not None:
        require_int("the number of games", games, 10, MAX_GAMES)


def ranking_of(
    simulators: Sequence[Simulator],
    files: Sequence[str | None],
    by: str,
    best: int | None,
    players: int | None,
    games: int | None,
    seed: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Ranking:
    measure, is_reversed = read_order(by)
    seed = checked_seed(seed)
    players = common_players([each.game for each in simulators]) if players is None else players
    require_int("the number of players", players, 1, _MOST_PLAYERS)
    samples = [Sample(each, players, _own_seed(each, seed), CHOOSING) for each in simulators]
    labels = [file or each.board.caption for file, each in zip(files, simulators, strict=True)]
    for label, sample in zip(labels, samples, strict=True):
        if measure.seatings(players):
            sample.simulator.game.require_players(players)
        if reason := measure.why_not(sample):
            raise UnmetError(f"{label} cannot be ranked by {measure.name}: {reason}")
    halving = SuccessiveHalving(
        measure, is_reversed, games, executor, progress or (lambda share: None)
    )
    results = halving.run(samples, best or _USUAL_WINNERS, lists_all=best is None)
    places = places_of([figure for _, _, figure in results])
    boards = tuple(
        Ranked(n + 1, files[index], simulators[index].board, f.value, f.ci, f.games, places[n])
        for n, (index, _, f) in enumerate(results)
    )
    played = [(labels[index], sample) for index, sample, figure in results if figure.games]
    with using_language(ENGLISH):
        notes = tuple(filter(None, _notes(boards, played)))
    name = "-" * is_reversed + measure.name
    return Ranking(name, players, seed, len(samples), boards, notes)


def _own_seed(simulator: Simulator, seed: int) -> int:
    """Each board has its own luck, which does not depend on its place in the list."""
    board = simulator.board
    identity = simulator.game.write(board) if board.seed is None else str(board.seed)
    return seed << 32 | zlib.crc32(identity.encode())


def _notes(boards: Sequence[Ranked], played: Sequence[tuple[str, Sample]]) -> Iterable[str]:
    if tied := ties(boards):
        advice = Message(" A larger ", Argument("games"), " narrows the intervals.")
        yield tied + advice if played else tied
    if stalled := [label for label, sample in played if sample.unfinished]:
        yield (
            f"On {counted(len(stalled), 'board')}, bots left some games unfinished: "
            f"{first_few(stalled, ', ')}. Such a game counts at its limit, and has no winner."
        )
    left_out = (s.simulator.game.not_simulated(s.simulator.board) for _, s in played)
    yield from dict.fromkeys(sentence for sentences in left_out for sentence in sentences)
