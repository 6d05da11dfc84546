"""On the format sample, whose ring has 36 spaces and homes at 1, 10, 19 and 28.

Each player's first card is the first that is left. Seat 0's asks for 3 Power and 4 Smart at the
Park (24), and then the Lab (14). The dice table is 0 1 2 2 3 4, and a knockout takes a 4.
"""

from fractions import Fraction
from itertools import product

import pytest
from drawn_boards import BEAT_SAMPLE
from support import edited_copy

import printplay
from printplay.engine.state import CHANCE
from printplay.games.registry import find_game
from printplay.games.spider_man.rules import Quest, Step
from printplay.games.spider_man.story import Fight

# Segments of the fight spinner, by the Goblin's score and by Spider-Man's.
GOBLIN = {-1: 0, -2: 1, 0: 4, -5: 6}
HERO = {1: 1, 0: 2, 2: 3, 5: 5}


def game(space=1, power=0, smart=0, quest=Quest.RESCUE, layout=BEAT_SAMPLE):
    state = find_game("spider-man").start(printplay.load(layout), 2)
    play(state, 0, 1)
    state.places[0], state.power[0], state.smart[0] = space - 1, power, smart
    state.quests[0], state.cards[0] = quest, {1: 0, 3: 0, 4: 0}  # 4 and 7 points; the Subway (3)
    return state


def play(state, *actions):
    for action in actions:
        state.apply(action)
    return state


def move(state, roll, space):
    return play(state, roll, space - 1)


def ends(state, roll):
    return {place + 1 for place in play(state, roll).actions()}


def points(state):
    return state.power[0], state.smart[0]


def wait(state):
    """The rival steps onto a City Area."""
    assert state.seat == 1
    state.places[1] = 18
    return move(state, 1, 18)


def fight(state, *scores):
    return play(state, *((HERO if n % 2 else GOBLIN)[score] for n, score in enumerate(scores)))


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(printplay.InputError, match="2 to 4"):
        find_game("spider-man").start(printplay.load(BEAT_SAMPLE), players)


def test_everyone_starts_at_home_and_takes_a_different_card():
    state = find_game("spider-man").start(printplay.load(BEAT_SAMPLE), 4)
    assert (state.places, state.power, state.smart) == ([0, 9, 18, 27], [0] * 4, [0] * 4)
    for taken, card in enumerate((2, 0, 5, 1)):
        assert (state.actor, len(state.actions())) == (CHANCE, 6 - taken)
        state.apply(card)
    assert (state.seat, state.turns, list(state.actions())) == (0, 1, [1, 2, 3, 4, 5, 6])


def test_a_roll_goes_either_way_and_spaces_are_shared():
    assert ends(game(1), 3) == {4, 34}
    state = move(game(7), 3, 10)
    assert (state.places, points(state), state.seat) == ([9, 9], (0, 0), 1)


@pytest.mark.parametrize(("roll", "score"), list(enumerate([0, 1, 2, 2, 3, 4], 1)))
def test_swingers_give_power_and_mazes_smart_by_the_dice_table(roll, score):
    assert points(play(move(game(), 4, 5), roll)) == (score, 0)
    assert points(play(move(game(), 3, 4), roll)) == (0, score)


@pytest.mark.parametrize(
    ("space", "before", "after"),
    [(2, (0, 0), (1, 1)), (16, (1, 2), (4, 1)), (16, (0, 0), (3, 0)), (22, (0, 5), (0, 5))],
)
def test_bonuses_give_and_take_but_never_below_zero(space, before, after):
    assert points(move(game(space + 1, *before), 1, space)) == after


@pytest.mark.parametrize(
    ("quest", "have", "expected"),
    [
        (Quest.RESCUE, (3, 4), {17, 24, 27}),
        (Quest.RESCUE, (9, 3), {17, 27}),  # not yet heading there
        (Quest.CRIME, (9, 9), {17, 27}),
        (Quest.RECOVER, (9, 9), {17, 27}),
    ],
)
def test_a_player_stops_short_only_at_their_target(quest, have, expected):
    assert ends(game(22, *have, quest), 5) == expected


def test_a_roll_too_low_does_not_reach_the_target():
    assert ends(game(21, 3, 4), 2) == {19, 23}


def test_the_rescue_takes_its_points_and_the_crime_waits_for_the_next_turn():
    state = move(game(22, 5, 4), 6, 24)
    assert (points(state), state.quests[0], state.seat) == ((2, 0), Quest.CRIME, 1)


def test_the_scenes_do_nothing_out_of_order():
    assert move(game(23, 2, 9), 1, 24).quests[0] is Quest.RESCUE
    assert move(game(13, 9, 9), 1, 14).quests[0] is Quest.RESCUE


def at_the_crime(**board):
    state = move(game(12, 2, 1, Quest.CRIME, **board), 5, 14)
    state.cards[0] = {1: 0}
    assert (state.step, state.chapter, state.seat) == (Step.DRAW, 2, 0)
    return state


@pytest.mark.parametrize(("card", "least"), [(0, 5), (1, 5), (2, 6), (3, 6), (4, 6), (5, 6)])
def test_each_chapter_2_card_is_one_try_that_wins_no_points(card, least):
    for roll in range(1, 7):
        state = wait(play(at_the_crime(), card, roll))
        assert (state.step, state.chapter) == (Step.DRAW, 4 if roll >= least else 3)
        assert (points(state), state.winner) == ((2, 1), None)


def test_chapter_2_can_be_set_to_win_the_game():
    layout = edited_copy(BEAT_SAMPLE, '"skip"', '"win"')
    assert play(at_the_crime(layout=layout), 0, 5).winner == 0
    assert play(at_the_crime(layout=layout), 0, 4).winner is None


def test_carried_points_count_and_chapter_4_comes_the_turn_after():
    state = wait(move(game(11, 4, 5, Quest.RECOVER), 1, 12))
    assert (points(state), state.step, state.chapter) == ((4, 7), Step.DRAW, 4)
    assert wait(move(game(11, 3, 9, Quest.RECOVER), 1, 12)).step is Step.ROLL


def test_chapter_3_takes_a_turn_even_with_its_points_in_hand():
    state = wait(play(at_the_crime(), 0, 1))
    state.power[0] = state.smart[0] = 20
    assert play(state, 0).step is Step.ROLL
    assert wait(move(state, 4, 10)).chapter == 4


def test_in_chapter_4_points_no_longer_matter():
    state = play(wait(play(at_the_crime(), 0, 6)), 0)
    assert (points(state), state.step) == ((0, 0), Step.ROLL)
    assert move(state.copy(), 1, 15).seat == 1
    assert points(move(state, 2, 12)) == (0, 0)


def test_a_player_who_is_already_at_the_showdown_fights_at_once():
    layout = edited_copy(BEAT_SAMPLE, 'scene = "subway"', 'scene = "lab"')
    assert play(wait(play(at_the_crime(layout=layout), 0, 6)), 0).step is Step.SPIN


def showdown():
    state = move(game(1, quest=Quest.RACE), 6, 3)
    assert (state.step, state.actor, len(state.actions())) == (Step.SPIN, CHANCE, 8)
    return state


def test_a_fight_needs_plus_one_after_three_spins_each():
    assert fight(showdown(), 0, 5, 0, 5, 0).step is Step.SPIN
    assert fight(showdown(), -5, 2, -1, 5, -1, 1).step is Step.PUNCH
    assert fight(showdown(), -5, 2, -1, 5, -1, 0).seat == 1


def test_a_lost_fight_is_tallied_afresh():
    state = wait(fight(showdown(), -5, 0, -5, 0, -5, 0))
    assert fight(state, 0, 1, 0, 0, 0, 0).step is Step.PUNCH


def test_a_missed_knockout_is_tried_again_without_a_fight():
    state = wait(play(fight(showdown(), 0, 1, 0, 1, 0, 1), 3))
    assert (state.step, state.winner) == (Step.PUNCH, None)
    assert play(state, 4).winner == 0 and not state.actions()


def test_the_odds_of_a_fight_are_exact():
    """Each side scores one point half the time, so 20 of 64 fights are level, and 22 are won."""
    assert Fight((0, -1) * 4, (0, 1) * 4).odds == Fraction(22, 64)
    story = showdown().story
    three = [
        [sum(s) for s in product(side, repeat=3)]
        for side in (story.fight.goblin, story.fight.spider_man)
    ]
    assert story.fight.odds == Fraction(sum(a + b > 0 for a, b in product(*three)), 8**6)


def test_a_copy_is_independent_and_a_wrong_action_is_refused():
    state = game(12, 2, 1, Quest.CRIME)
    play(move(state.copy(), 2, 14), 0, 6)
    assert (state.places[0], state.quests[0], 2 in state.cards[0]) == (11, Quest.CRIME, False)
    with pytest.raises(ValueError, match="action 7"):
        state.apply(7)
