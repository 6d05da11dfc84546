"""Playing games out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

from printplay.engine.bots import BOTS
from printplay.engine.engine import Engine
from printplay.engine.state import CHANCE, GameState
from printplay.engine.tally import Tally, Watcher

DEFAULT_PLAYERS = 2
ROUND_LIMIT = 2_000

_GAMES_TO_A_SEED = 2**32


@dataclass(frozen=True)
class SimulationConfig:
    """`bots` names the player in each seat. Each numbered game has its own stream of chance."""

    bots: Sequence[str]
    seed: int
    round_limit: int = ROUND_LIMIT

    @property
    def players(self) -> int:
        return len(self.bots)


def play_at_random(state: GameState, rng: Random, turn_limit: int = 100_000) -> int | None:
    """Play on with random choices. Returns the winner, or None at the turn limit."""
    while state.winner is None and state.turns < turn_limit:
        state.apply(rng.choice(state.actions()))
    return state.winner


def play_out(
    table: Engine[Any],
    state: GameState,
    config: SimulationConfig,
    number: int,
    track_lead: bool = False,
) -> list[int | None]:
    """Play that numbered game, to a win or the limit. Returns who led after each round."""
    rng, players = Random(config.seed * _GAMES_TO_A_SEED + number), config.players
    bots, leaders, leader = [BOTS[name] for name in config.bots], [], None
    choice, actions, apply = rng.choice, state.actions, state.apply
    limit = players * config.round_limit
    for last_turn in range(players if track_lead else limit, limit + 1, players):
        while state.winner is None and state.turns <= last_turn:
            actor = state.actor
            apply(choice(actions()) if actor == CHANCE else bots[actor](table, state, rng))
        if state.winner is not None:
            break
        left = table.turns_left(state)
        if left.count(least := min(left)) == 1:  # a tie leaves the lead where it was
            leader = left.index(least)
        leaders.append(leader)
    return leaders


def play_games(
    table: Engine[Any], config: SimulationConfig, numbers: Iterable[int], closely: bool
) -> Tally:
    """Unless they are watched `closely`, only lengths and winners are counted, which is faster."""
    tally, limit = Tally(), config.players * config.round_limit
    for number in numbers:
        state, watcher = table.start(config.players), Watcher()
        if closely:
            state.tell = watcher.listen
        leaders = play_out(table, state, config, number, closely)
        tally.turns[min(state.turns, limit)] += 1
        # Turns that pass by themselves can carry a game over the limit, and on to a win.
        winner = state.winner if state.turns <= limit else None
        if winner is not None:
            tally.wins[winner] += 1
        if closely:
            watcher.add_to(tally)
            known = [seat for seat in (*leaders, winner) if seat is not None]
            tally.lead_changes[sum(a != b for a, b in pairwise(known))] += 1
            if winner is not None and leaders and leaders[(len(leaders) - 1) // 2] is not None:
                tally.halfway_leader_won[leaders[(len(leaders) - 1) // 2] == winner] += 1
    return tally
