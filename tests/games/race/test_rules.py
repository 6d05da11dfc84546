import json
from fractions import Fraction

import pytest
from races import CLASSIC, race
from support import problems_of, run

import printplay
from printplay.engine.estimates import mean_of, share_interval, sums
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.games.registry import find_game


def solo_turns(file):
    return json.loads(run("playtest", file, "--games", 1, "--json").stdout)["exact"]["solo_turns"]


def tally_of(file, players, games, seed):
    """A playtest's games, without the landings and leads, which take as long again to count."""
    engine = find_game("race").engine(printplay.load(file))
    return play_games(engine, SimulationConfig(["sensible"] * players, seed), range(games), False)


def after(file, *actions, players=1):
    state = find_game("race").start(printplay.load(file), players)
    for action in actions:
        state.apply(action)
    return state


def test_the_classic_board_takes_its_published_turns_and_favours_the_first_player():
    assert solo_turns(CLASSIC) == pytest.approx(39.2251223082, abs=1e-9)
    low, high = share_interval(tally_of(CLASSIC, 2, 6_000, seed=1).wins[0], 6_000)
    assert low < 0.5079116 < high


@pytest.mark.parametrize(
    ("lines", "jumps", "turns"),
    [
        # With a die of 2 and E(n) the turns from space n:
        # E(2) = 1, E(1) = 1 + E(2)/2, E(0) = 1 + (E(1) + E(2))/2.
        (['finish = "reach"'], {}, Fraction(9, 4)),
        # E(2) = 2, as a 2 stays put; and a 2 that bounces comes back to the same space.
        (['finish = "exact"'], {}, 3),
        (['finish = "bounce"'], {}, 3),
        # Landing on 2 costs a turn more: once if the pawn stays put, each time if it bounces.
        (['finish = "exact"', "lose-a-turn = [2]"], {}, Fraction(15, 4)),
        (['finish = "bounce"', "lose-a-turn = [2]"], {}, Fraction(9, 2)),
        (['finish = "reach"', "roll-again = [1, 2]"], {}, 1),
        # E(1) = 1 + E(0)/2 and E(0) = 1 + (E(1) + E(0))/2.
        (['finish = "reach"'], {2: 0}, 6),
        (['finish = "reach"'], {1: 2, 2: 3}, 1),
        # Three answers in four win from 1 or 2: E(1) = 1 + 1/8, E(0) = 1 + (E(1) + E(2))/8.
        (["draw-a-card = [1, 2]", 'deck = "questions"'], {}, Fraction(81, 64)),
    ],
)
def test_solo_turns_agree_with_arithmetic(lines, jumps, turns):
    assert solo_turns(race("spaces = 3", "die = 2", *lines, jumps=jumps)) == pytest.approx(turns)


@pytest.mark.parametrize("finish", ["exact", "bounce", "reach"])
def test_solo_turns_agree_with_played_games_on_a_board_with_everything(finish):
    effects = "lose-a-turn = [5, 18]", "roll-again = [2, 11]", "draw-a-card = [4, 9, 16]"
    file = race("spaces = 20", f'finish = "{finish}"', *effects, jumps={3: 9, 7: 3, 19: 5})
    turns = mean_of(*sums(tally_of(file, 1, 4_000, seed=2).turns))
    assert turns.mean == pytest.approx(solo_turns(file), abs=1.5 * turns.margin)


@pytest.mark.parametrize(("finish", "end"), [("exact", 6), ("bounce", 1), ("reach", 10)])
def test_a_roll_past_the_finish(finish, end):
    state = after(race("spaces = 10", f'finish = "{finish}"', jumps={8: 1}), 6, 6)
    assert (state.places, state.winner) == ([end], 0 if end == 10 else None)


def test_jumps_chain_and_the_last_space_takes_effect():
    file = race("spaces = 20", "roll-again = [4]", jumps={2: 9, 9: 4})
    state = after(file, 2, players=2)
    assert (state.places, state.turns) == ([4, 0], 1)


def test_a_lost_turn_is_passed_over_once():
    state = after(race("spaces = 20", "lose-a-turn = [1]"), 1, 2, 2, 3, players=2)
    assert (state.places, state.turns) == ([4, 4], 6)


def test_a_cards_move_takes_a_jump_but_sets_off_no_space():
    lines = "spaces = 20", "draw-a-card = [2]", "roll-again = [9]", 'deck = "questions"'
    state = after(race(*lines, jumps={4: 9}), 2, 0, players=2)
    assert (state.places, state.turns) == ([9, 0], 2)


@pytest.mark.parametrize(
    ("lines", "jumps", "code", "spaces"),
    [
        ([], {3: 9, 9: 14, 14: 3, 1: 3}, "jump-loop", [3, 9, 14]),
        ([], {5: 5}, "jump-loop", [5]),
        ([], dict.fromkeys(range(10, 16), 2), "wall", [10, 11, 12, 13, 14, 15]),
        (["die = 2"], {7: 1, 8: 2}, "wall", [7, 8]),
        # Start can win by the ladder, but a pawn that misses it is walled in.
        (["die = 2"], {1: 15, 7: 4, 8: 4}, "wall", [7, 8]),
        (["die = 2", "draw-a-card = [6]"], {7: 1, 8: 2}, "wall", [7, 8]),
        (["die = [2, 3]", 'finish = "exact"'], {}, "no-exact-roll", [19]),
        (['questions = ["Why?"]'], {}, "no-card-space", []),
        (['board-size = "a4"', "labels.2 = { picture = 'gone.png' }"], {}, "picture", [2]),
        (['board-size = "a4"', f'labels.2 = "{"w" * 70}"'], {}, "label", [2]),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_with_its_spaces(lines, jumps, code, spaces):
    problem = problems_of(race("spaces = 20", *lines, jumps=jumps))[code]
    assert sorted(problem["spaces"]) == spaces
    assert code == "picture" or all(
        str(end) in problem["message"] for end in spaces[:1] + spaces[-1:]
    )


def test_five_slides_in_a_row_are_no_wall_and_a_ladder_may_pass_six():
    run("check", race("spaces = 20", jumps=dict.fromkeys(range(10, 15), 2)))
    run("check", race("spaces = 20", jumps={9: 18, **dict.fromkeys(range(10, 16), 2)}))
