"""Choppah's batches are the game that `State` plays, with the same bots and fair luck."""

from collections import Counter, defaultdict
from math import sqrt

import pytest

import printplay
from printplay.engine import simulate
from printplay.engine.bots import TIE
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.engine.state import CHANCE
from printplay.games.choppah.batch import NO_CARD, Batch
from printplay.games.choppah.rules import ROLL, play_action
from printplay.games.registry import game_for


class RecordedBatch(Batch):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.deals, self.turns = defaultdict(list), defaultdict(list)

    def record_deal(self, cards):
        for number, card in zip(self.numbers.tolist(), cards.tolist(), strict=True):
            self.deals[number].append(card)

    def record_turn(self, *arrays):
        for number, acts, *turn in zip(*(a.tolist() for a in (self.numbers, *arrays)), strict=True):
            self.turns[number] += [turn] * acts


def engine_of(seed, **options):
    board = printplay.generate("choppah", seed=seed, options=options)
    return game_for(board).engine(board)


def following(engine, batch, bots, number, choices):
    """A real state that takes the batch's actions, whatever it is given, and checks each one."""
    state, deals, turns = engine.start(len(bots)), batch.deals[number], batch.turns[number]
    apply = state.apply

    def follow(_):
        if deals or not turns:  # the batch stops at the limit, where `play_out` finishes an action
            return apply(deals.pop(0) if deals else state.actions()[0])
        card, target, face = turns[0]
        if state.actor == CHANCE:
            assert turns.pop(0)[0] == NO_CARD
            return apply(face)
        action = ROLL
        if card != NO_CARD:
            action = play_action(state.hands[state.actor].index(card), target, len(bots))
            turns.pop(0)
        if bots[state.actor] == "sensible":
            values = dict(zip(state.actions(), engine.action_values(state), strict=True))
            assert values[action] >= max(values.values()) - TIE
        else:
            choices[len(state.actions())].append(state.actions().index(action))
        return apply(action)

    state.apply = follow
    return state


def is_even(sample, outcomes):
    counts, share = Counter(sample), 1 / outcomes
    margin = 4 * sqrt(len(sample) * share * (1 - share))
    return all(abs(counts[n] - len(sample) * share) <= margin for n in range(outcomes))


@pytest.mark.parametrize(
    ("seed", "options", "bots", "limit"),
    [
        (1, {}, ["sensible"] * 4, simulate.ROUND_LIMIT),
        (2, {"pace": "any", "retreat": 4}, ["random", "sensible", "random"], simulate.ROUND_LIMIT),
        (3, {"hand": 3, "die": 4, "mud": 4}, ["sensible", "random", "sensible"], 500),
        (4, {"hand": 2, "frag": 0, "die": 10, "length": 50}, ["sensible"] * 2, 500),
        (5, {"hand": 0}, ["sensible"] * 5, 6),
    ],
)
def test_each_game_of_a_batch_is_one_that_the_state_and_its_bots_play(seed, options, bots, limit):
    engine, config = engine_of(seed, **options), SimulationConfig(bots, seed, limit)
    batch = RecordedBatch(engine, config, range(250), True)
    tally, choices, numbers = batch.play(), defaultdict(list), iter(range(250))
    faces = [turn[2] - 1 for turns in batch.turns.values() for turn in turns]
    assert is_even(faces, engine.rules.sides)
    states = [following(engine, batch, bots, number, choices) for number in range(250)]
    engine.start = lambda players: states[next(numbers)]
    replayed = play_games(engine, config, range(250), True)
    assert not any(batch.turns.values())
    assert (tally.turns, tally.wins) == (replayed.turns, replayed.wins)
    if tally.wins.total() == 250:
        assert tally.lead_changes == replayed.lead_changes
    assert all(is_even(picks, ways) for ways, picks in choices.items())


def test_a_batch_deals_from_a_shuffled_deck():
    batch = RecordedBatch(engine_of(1), SimulationConfig(["random"] * 12, 1, 1), range(3000), False)
    batch.play()
    deals = list(batch.deals.values())
    assert all(is_even([deal[seat] for deal in deals], 4) for seat in range(12))
    pairs = sum(deal[0] == deal[1] for deal in deals)
    assert pairs / 3000 == pytest.approx(2 / 11, abs=0.025)


def test_a_game_does_not_depend_on_the_batch_that_it_is_in():
    engine, config = engine_of(1), SimulationConfig(["sensible", "random", "sensible"], 7)
    parts = engine.play_batch(config, range(3), True)
    parts.add(engine.play_batch(config, range(3, 200), True))
    assert parts == engine.play_batch(config, range(200), True)
