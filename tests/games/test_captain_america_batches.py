"""Captain America's batches are the same game as its `State`, played by the same bots."""

from collections import Counter, defaultdict
from itertools import pairwise

import pytest

from printplay.board.head_start import with_head_start
from printplay.engine.simulate import SimulationConfig
from printplay.engine.state import CHANCE
from printplay.engine.tally import Tally
from printplay.games.captain_america import GAME
from printplay.games.captain_america.batch import Batch, Tables
from printplay.games.generating import playable_board


class Recorded(Batch):
    def __init__(self, engine, config, numbers):
        super().__init__(Tables(engine.track), engine.starts(config.players), config, numbers, True)
        self.actions, self.rolls = defaultdict(list), engine.track.rolls

    def spin(self, games):
        faces = super().spin(games)
        for number, face in zip(self.numbers[games], faces, strict=True):
            self.actions[number].append((CHANCE, self.rolls[face]))
        return faces

    def choose(self, seat, games, landings):
        pieces = super().choose(seat, games, landings)
        for number, piece in zip(self.numbers[games], pieces, strict=True):
            self.actions[number].append((seat, int(piece)))
        return pieces


def engine_with(head_start):
    board = playable_board(GAME, 3, {"length": 30}, None)
    return GAME.engine(with_head_start(board, head_start))


@pytest.mark.parametrize(
    ("bots", "head_start"),
    [(["sensible"] * 4, ()), (["sensible", "random", "sensible"], ((), (1,), (1, 2)))],
)
def test_every_game_of_a_batch_can_be_replayed_by_the_rules(bots, head_start):
    engine = engine_with(head_start)
    batch = Recorded(engine, SimulationConfig(bots, 1), range(200))
    tally, turns, wins, changes = batch.play(), Counter(), Counter(), Counter()
    for actions in batch.actions.values():
        state, leaders, rounds = engine.start(len(bots)), [], 0
        for actor, action in actions:
            assert state.actor == actor
            if actor != CHANCE and bots[actor] == "sensible":
                values = engine.action_values(state)
                assert values[action] == pytest.approx(max(values), abs=1e-5)
            state.apply(action)
            if (state.turns - 1) // len(bots) > rounds:
                rounds, left = rounds + 1, engine.turns_left(state)
                leaders += [left.index(min(left))] * (left.count(min(left)) == 1)
        turns[state.turns] += 1
        wins[state.winner] += 1
        changes[sum(a != b for a, b in pairwise([*leaders, state.winner]))] += 1
    assert (tally.turns, tally.wins, tally.lead_changes) == (turns, wins, changes)
    spins = Counter(n for game in batch.actions.values() for who, n in game if who == CHANCE)
    for spin, faces in Counter(engine.track.rolls).items():
        share = faces / len(engine.track.rolls)
        assert spins[spin] / spins.total() == pytest.approx(share, abs=0.02)


def test_a_game_does_not_depend_on_its_batch():
    engine, config, parts = engine_with(()), SimulationConfig(["sensible"] * 3, 1), Tally()
    for numbers in (range(7), range(7, 60)):
        parts.add(engine.play_batch(config, numbers, False))
    whole = engine.play_batch(config, range(60), False)
    assert (whole.turns, whole.wins) == (parts.turns, parts.wins)
