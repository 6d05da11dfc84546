"""Playtesting a board with bots."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printplay.board.model import Board
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Message
from printplay.core.files import PathLike, write_files
from printplay.core.i18n import ENGLISH, using_language
from printplay.core.inputs import noting_inputs
from printplay.core.languages import in_its_language
from printplay.core.messages import decode_argument, unknown
from printplay.core.options import names_in, require_int
from printplay.core.paper import find_paper
from printplay.engine.bots import BOTS, DEFAULT_BOT
from printplay.engine.findings import findings
from printplay.engine.log import game_log
from printplay.engine.result import Playtest, summary
from printplay.engine.simulate import DEFAULT_PLAYERS, ROUND_LIMIT, SimulationConfig
from printplay.engine.tally import Tally
from printplay.export.single_pdf import with_checksum
from printplay.games.checking import require_passing
from printplay.games.game import Game
from printplay.games.generating import checked_seed
from printplay.games.registry import game_for
from printplay.games.rule_variants import require_variant
from printplay.jobs.csv_files import require_csv_target, write_csv
from printplay.jobs.layout_files import board_of, require_layout
from printplay.playtesting.playtest_table import Tested, playtest_table
from printplay.playtesting.simulator import Progress, Simulator, turn_time

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_GAMES = 1_000
MAX_GAMES = 10**8


class _Default(int):
    """A default that can be told from the same number given on purpose."""


_USUAL_PLAYERS = _Default(DEFAULT_PLAYERS)


@in_its_language
def playtest(
    layout: Board | PathLike,
    *,
    players: int | None = _USUAL_PLAYERS,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    bots: str | Iterable[str] = DEFAULT_BOT,
    variant: str | None = None,
    max_rounds: int = ROUND_LIMIT,
    seconds_per_turn: float | None = None,
    report: PathLike | None = None,
    paper: str | None = None,
    lang: PathLike | None = None,
    force: bool = False,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Playtest:
    """Have bots play a board that passes its check, and measure their games.

    A game that is not for 2 `players` is played by the nearest number that it allows, by default.
    `bots` is one kind for all seats, or one for each. `report` is a PDF file to write, in the
    language `lang`. The result is the same in any language, and with any `executor` or none.
    `progress` is called with the share that is done.
    """
    (tested,) = playtest_each(
        [layout],
        players=players,
        games=games,
        seed=seed,
        bots=bots,
        variant=variant,
        max_rounds=max_rounds,
        seconds_per_turn=seconds_per_turn,
        report=report,
        paper=paper,
        force=force,
        executor=executor,
        progress=progress,
    )
    return tested.result


@noting_inputs()
def playtest_each(
    layouts: Sequence[Board | PathLike],
    *,
    players: int | None,
    games: int,
    seed: int | None,
    bots: str | Iterable[str],
    variant: str | None,
    max_rounds: int,
    seconds_per_turn: float | None,
    report: PathLike | None,
    csv: PathLike | None = None,
    paper: str | None,
    force: bool,
    executor: Executor | None,
    progress: Progress | None,
) -> list[Tested]:
    """What `playtest` gives for each layout from one seed. All are checked before any is played."""
    require_int("the number of games", games, 1, MAX_GAMES)
    stock, is_alone = find_paper(paper), len(layouts) == 1
    if report is not None:
        from printplay.playtesting import report as reporting  # loads the fonts
        from printplay.playtesting.report_pages import require_report_target

        require_report_target(Path(report), stock, force)
    seed, bots = checked_seed(seed), names_in(bots, "bots")
    plans = []
    for layout in layouts:
        require_layout("layout", layout)
        file = _label(layout)
        with nullcontext() if is_alone else _naming(file):
            simulator = playable_simulator(layout, variant)
            config = _config(simulator.game, players, bots, seed, max_rounds)
        plans.append((file, simulator.board, config, turn_time(simulator.game, seconds_per_turn)))
    if csv is not None:
        require_csv_target(csv, force)
    done: list[Tested] = []
    sheets = []

    def advance(share: float) -> None:
        if progress:
            progress((len(done) + share) / len(plans))

    for file, board, config, seconds in plans:
        simulator = Simulator(board, variant, executor)
        tally = simulator.play(config, range(games), True, advance)
        result = _result(simulator, config, tally, seconds)
        done.append(Tested(decode_argument(file), board, variant, result))
        if report is not None:
            name = "" if is_alone else done[-1].file
            sheets.append(reporting.report_sheets(simulator, result, tally, stock, name))
    if csv is not None:
        write_csv(csv, *playtest_table(done))
    if report is not None:
        pdf = reporting.report_pdf(sheets, [each.file for each in done])
        write_files({Path(report): with_checksum(pdf)})
    return done


def _result(
    simulator: Simulator, config: SimulationConfig, tally: Tally, seconds: float
) -> Playtest:
    with using_language(ENGLISH):
        result = summary(tally, simulator.engine, config, simulator.board.graph, seconds)
        caveats = simulator.caveats(result.players)
        return replace(result, findings=(*caveats, *findings(result, tally, simulator.name_of)))


def _label(layout: Board | PathLike) -> str:
    return "the board" if isinstance(layout, Board) else os.fspath(layout)


@contextmanager
def _naming(file: str) -> Iterator[None]:
    """Make an error say which layout it is about, unless it does."""
    try:
        yield
    except (InputError, UnmetError) as error:
        if str(error).startswith((file, str(Path(file)))):
            raise
        kind = InputError if isinstance(error, InputError) else UnmetError
        raise kind(Message(f"{file}: ", error.message)) from None


def play_log(
    layout: Board | PathLike,
    *,
    players: int | None = _USUAL_PLAYERS,
    seed: int | None = None,
    bots: str | Iterable[str] = DEFAULT_BOT,
    variant: str | None = None,
    max_rounds: int = ROUND_LIMIT,
) -> str:
    """The first game that `playtest` would play, told move by move."""
    simulator = playable_simulator(layout, variant)
    config = _config(simulator.game, players, bots, seed, max_rounds)
    seats = ", ".join(config.bots)
    board = f"{simulator.game.title}, {simulator.board.caption}"
    head = f"{board}. Bots: {seats}. Game seed {config.seed}."
    return "\n".join([head, *game_log(simulator.engine, config, simulator.name_of)])


def playable_simulator(layout: Board | PathLike, variant: str | None) -> Simulator:
    """As `checked_simulator`, and for a game that bots can play."""
    simulator = checked_simulator(layout, variant)
    simulator.game.require_playable()
    return simulator


def checked_simulator(layout: Board | PathLike, variant: str | None) -> Simulator:
    """For a board that passes its check, and a variant that its game has."""
    board = board_of(layout)
    require_variant(game_for(board), variant)
    require_passing(board, _label(layout))
    return Simulator(board, variant, None)


def common_players(games: Sequence[Game]) -> int:
    """The default for several games: the largest usual number, cut to what all of them seat."""
    return min(max(game.usual_players for game in games), *(game.players[-1] for game in games))


def _config(
    game: Game, players: int | None, bots: str | Iterable[str], seed: int | None, max_rounds: int
) -> SimulationConfig:
    if players is None or isinstance(players, _Default):
        players = game.usual_players
    game.require_players(players)
    seed, names = checked_seed(seed), names_in(bots, "bots")
    require_int("the limit on rounds", max_rounds, 1, 1_000_000)
    for name in names or [""]:
        if name not in BOTS:
            raise InputError(unknown("bot", name, BOTS))
    if len(names) not in (1, players):
        raise InputError(
            f"{len(names)} bots are named for {players} players. Name one for all, or one for each."
        )
    return SimulationConfig(names * (players // len(names)), seed, max_rounds)
