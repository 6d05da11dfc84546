"""Games played to their end by bots."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from printplay.engine.bots import BOTS
from printplay.engine.engine import Engine
from printplay.engine.state import CHANCE, GameState
from printplay.engine.tally import EventCounter, Tally

DEFAULT_PLAYERS = 2
ROUND_LIMIT = 2_000

_GAMES_TO_A_SEED = 2**32


class SimulationConfig(NamedTuple):
    """`bots` names the player in each seat. Each numbered game has its own random stream."""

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
    engine: Engine[Any],
    state: GameState,
    config: SimulationConfig,
    number: int,
    track_lead: bool = False,
) -> list[int | None]:
    """Play that numbered game to a win or the limit. `track_lead` returns each round's leader."""
    rng = Random(config.seed * _GAMES_TO_A_SEED + number)
    in_round = 1 if engine.is_simultaneous else config.players
    bots, leaders, leader = [BOTS[name] for name in config.bots], [], None
    random_bits, actions, apply = rng.getrandbits, state.actions, state.apply
    limit = in_round * config.round_limit
    for last_turn in range(in_round if track_lead else limit, limit + 1, in_round):
        while state.winner is None and state.turns <= last_turn:
            if state.actor != CHANCE:
                apply(bots[state.actor](engine, state, rng))
                continue
            # The same draw as `rng.choice`, whose two calls take as long as a simple game's move.
            outcomes = actions()
            index = count = len(outcomes)
            while index >= count > 0:
                index = random_bits(count.bit_length())
            apply(outcomes[index])
        if state.winner is not None:
            break
        left = engine.turns_left(state)
        if left.count(least := min(left)) == 1:  # a tie leaves the lead where it was
            leader = left.index(least)
        leaders.append(leader)
    return leaders


def play_games(
    engine: Engine[Any], config: SimulationConfig, numbers: Iterable[int], detailed: bool
) -> Tally:
    """Unless `detailed`, only lengths and winners are counted, which is faster."""
    tally = Tally(is_simultaneous=engine.is_simultaneous)
    limit = config.round_limit * (1 if engine.is_simultaneous else config.players)
    for number in numbers:
        state, counter = engine.start(config.players), EventCounter()
        if detailed:
            state.emit = counter.listen
        leaders = play_out(engine, state, config, number, detailed)
        tally.turns[min(state.turns, limit)] += 1
        # One action can run through several turns without a choice, and win after the limit.
        winner = state.winner if state.turns <= limit else None
        if winner is not None:
            tally.wins[winner] += 1
        if detailed:
            counter.add_to(tally)
            known = [seat for seat in (*leaders, winner) if seat is not None]
            tally.lead_changes[sum(a != b for a, b in pairwise(known))] += 1
            if winner is not None and leaders and leaders[(len(leaders) - 1) // 2] is not None:
                tally.halfway_leader_won[leaders[(len(leaders) - 1) // 2] == winner] += 1
    return tally
