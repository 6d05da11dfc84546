"""printplay.start, and the Play that it gives."""

from random import Random

import pytest

import printplay
from printplay import InputError

SHORT = "choppah-short-hop"
LAYOUTS = [
    SHORT,
    "captain-america-lift-off",
    "batman-old-town",
    "spider-man-first-swing",
    "capital-punishment-short-round",
    "race-one-sheet",
    "custom-market-day",
    "bingo-animals",
    "dominoes-fractions",
    "memory-animals",
]


def finished(game):
    while game.winner is None:
        game.apply(game.bot_action())
    return game


@pytest.mark.parametrize("name", LAYOUTS)
def test_random_actions_play_any_game_to_its_end(name):
    game, rng = printplay.start(name, seed=1), Random(1)
    while game.winner is None:
        assert game.actor in range(game.players)
        game.apply(rng.choice(game.actions()))
    assert (game.actor, game.actions(), game.action_names()) == (None, [], {})
    last = str(game.log()[-1])
    assert last.startswith(f"Player {game.winner + 1} ") and " wins" in last
    assert repr(game).endswith(f"won by player {game.winner + 1}>")


def test_undo_goes_back_through_the_same_states_and_the_luck_stays():
    game, seen = printplay.start(SHORT, players=3, seed=2), []
    assert repr(game) == "<Play: 3 players, seed 2, turn 1, player 1 to play>"
    while game.winner is None:
        seen.append((game.actor, game.view(1), game.log(1), game.action_names()))
        game.apply(game.bot_action())
    history, log = game.history, game.log()
    for state in reversed(seen):
        game.undo()
        assert (game.actor, game.view(1), game.log(1), game.action_names()) == state
    with pytest.raises(InputError, match="nothing to undo"):
        game.undo()
    for action in history:
        game.apply(action)
    assert game.log() == log


def test_a_copy_has_the_same_luck_and_a_life_of_its_own():
    game = printplay.start(SHORT)
    game.apply(game.actions()[0])
    twin = finished(game.copy())
    assert (len(game.history), game.winner) == (1, None)
    assert finished(game).log() == twin.log()


def test_a_variant_is_played_by_its_rules():
    assert len(printplay.start(SHORT).view()[0].hand) == 1
    assert printplay.start(SHORT, variant="no-cards").view()[0].hand == ()


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: printplay.start(SHORT, players=13), "2 to 12 players, not 13"),
        (lambda: printplay.start(SHORT, seed=-1), "the seed"),
        (lambda: printplay.start(SHORT, variant="no-card"), "no-cards"),
        (lambda: printplay.start(SHORT).view(2), "a seat from 0 to 1, or None, not 2"),
        (lambda: printplay.start(SHORT).log("0"), "a seat from 0 to 1"),
        (lambda: printplay.start(SHORT).bot_action("sensibel"), "sensible"),
        (lambda: finished(printplay.start(SHORT, seed=1)).apply(-1), "The game is over"),
        (lambda: finished(printplay.start(SHORT, seed=1)).bot_action(), "The game is over"),
    ],
)
def test_a_mistake_is_explained(mistake, words):
    with pytest.raises(InputError, match=words):
        mistake()
