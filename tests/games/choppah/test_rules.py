from collections import Counter
from random import Random

import pytest
from choppah_boards import write_layout
from support import CASES

import printplay
from printplay.engine.simulate import play_at_random
from printplay.engine.state import CHANCE
from printplay.games.choppah.rules import CARDS, PLAY_ON, ROLL
from printplay.games.registry import find_game

COVER_FIRE, DECOY, REST_UP, FRAG = (
    [card.name for card in CARDS].index(name) for name in ("cover-fire", "decoy", "rest-up", "frag")
)
PLAIN = "S" + "." * 24 + "H"
start = find_game("choppah").start


def game(tiles=PLAIN, cards=(DECOY, DECOY), rolls=()):
    state = start(printplay.load(write_layout(tiles, house=True)), len(cards))
    for card in cards:
        state.apply(card)
    return roll(state, *rolls)


def roll(state, *faces):
    for face in faces:
        if state.actor != CHANCE:
            state.apply(ROLL)
        state.apply(face)
    return state


def play(state, target):
    state.apply(PLAY_ON + target)
    return state


@pytest.mark.parametrize("face", [1, 2, 3, 4, 5])
def test_a_roll_moves_that_far(face):
    assert game(rolls=[face]).positions == [face, 0]


def test_the_die_has_six_even_faces():
    assert sorted(game().actions()) == [1, 2, 3, 4, 5, 6]


def test_a_six_is_a_turn_spent_hiding():
    state = game(rolls=[6])
    assert (state.positions, state.seat, state.turns) == ([0, 0], 1, 2)


def test_a_six_does_not_set_off_the_tile_again():
    assert game("ST..T...H", rolls=[1, 6, 6]).positions == [4, 0]
    assert game("SM......H", rolls=[1, 6, 6, 6, 6]).seat == 0


def test_pawns_share_tiles():
    assert game(rolls=[3, 3]).positions == [3, 3]


@pytest.mark.parametrize(
    ("tiles", "face", "tile"),
    [
        ("S.A.....H", 2, 3),
        ("S.R.....H", 2, 1),
        ("ST...T..H", 1, 5),
        ("ST...T..H", 5, 1),
        ("SAAT...T.H", 1, 7),
        ("S.TRR..T.H", 4, 7),
        ("SR......H", 1, 0),
        ("SMTAT...H", 5, 5),
        ("ST.T.T.T.H", 5, 7),
    ],
    ids=[
        "advance",
        "retreat",
        "tunnel forward",
        "tunnel back",
        "advance into a tunnel",
        "retreat into a tunnel",
        "retreat to Start",
        "passing does nothing",
        "tunnels pair in order",
    ],
)
def test_tiles(tiles, face, tile):
    assert game(tiles, rolls=[face]).positions[0] == tile


@pytest.mark.parametrize("tiles", ["SV......H", "SM......H", "SB......H", "SL......H", "SAL.....H"])
def test_a_lost_turn_is_skipped_once_and_counts_as_a_turn(tiles):
    state = game(tiles, rolls=[1, 6])
    assert (state.seat, state.turns) == (1, 4)
    assert roll(state, 6).seat == 0


@pytest.mark.parametrize(("tiles", "face"), [("S..H", 3), ("S..H", 5), ("S.AH", 2)])
def test_the_helicopter_needs_no_exact_roll(tiles, face):
    state = game(tiles, rolls=[face])
    assert (state.winner, list(state.actions())) == (0, [])


def test_each_player_draws_one_of_twelve_cards():
    state = start(printplay.load(CASES / "choppah-legal.toml"), 12)
    assert Counter(state.actions()) == {COVER_FIRE: 3, DECOY: 3, REST_UP: 3, FRAG: 3}
    for _ in range(12):
        state.apply(state.actions()[0])
    assert set(Counter(state.hands).values()) == {3}


def test_no_card_on_the_first_turn():
    state = game()
    assert state.actor == CHANCE and roll(state, 6).actor == CHANCE
    assert roll(state, 6).actor == 0


def test_decoy_replaces_the_roll_and_is_used_once():
    state = play(game(rolls=[1, 1]), 0)
    assert (state.positions, state.seat) == ([4, 1], 1)
    assert roll(state, 6).actor == CHANCE


def test_rest_up_moves_five_on_the_next_turn_without_a_roll():
    state = play(game(cards=(REST_UP, DECOY), rolls=[1, 1]), 0)
    assert state.positions == [1, 1]
    assert (roll(state, 1).positions, state.seat) == ([6, 2], 1)


def test_cover_fire_moves_another_player_two():
    state = game(cards=(COVER_FIRE, DECOY, DECOY), rolls=[1, 1, 1])
    assert list(state.actions()) == [ROLL, PLAY_ON + 1, PLAY_ON + 2]
    assert play(state, 2).positions == [1, 1, 3]


def test_cover_fire_can_make_its_target_win():
    assert play(game("S...H", (COVER_FIRE, DECOY), [1, 2]), 1).winner == 1


def test_card_moves_set_off_tiles():
    assert play(game("S..T...T.H", (DECOY, DECOY), [6, 6]), 0).positions == [7, 0]
    assert play(game("S.T....T.H", (COVER_FIRE, DECOY), [6, 6]), 1).positions == [0, 7]
    assert roll(play(game("S....R..H", (REST_UP, DECOY), [6, 6]), 0), 6).positions == [4, 0]


def test_frag_costs_another_player_a_turn_in_which_they_play_no_card():
    state = play(game(cards=(FRAG, DECOY), rolls=[6, 6]), 1)
    assert (state.seat, state.turns) == (0, 5)
    assert roll(state, 6).actor == 1


def test_lost_turns_add_up():
    state = play(game("SM" + "." * 9 + "H", (FRAG, DECOY), [2, 1]), 1)
    assert [state.seat, roll(state, 6).seat, roll(state, 6).seat] == [0, 0, 1]


def test_a_lost_turn_delays_rest_up():
    state = play(play(game(cards=(REST_UP, FRAG), rolls=[6, 6]), 0), 0)
    assert (state.positions, state.seat) == ([0, 0], 1)
    assert roll(state, 6).positions == [5, 0]


def test_an_action_that_is_not_offered_is_refused():
    with pytest.raises(ValueError, match="not one of"):
        play(game(cards=(FRAG, DECOY), rolls=[6, 6]), 0)


@pytest.mark.parametrize("players", range(2, 13))
def test_random_games_end_in_a_win(players):
    for board in printplay.generate_many("choppah", 20, seed=100 * players):
        state = start(board, players)
        assert state.positions[play_at_random(state, Random(board.seed), 5_000)] == 25


@pytest.mark.parametrize(("case", "turns"), [("legal", 11.142056314), ("chains", 9.467558079)])
def test_a_lone_pawn_takes_the_known_number_of_turns(case, turns):
    """The engine's own moves, solved as a Markov chain. The rival hides for ever."""
    first = start(printplay.load(CASES / f"choppah-{case}.toml"), 2)
    first.apply(DECOY)
    first.apply(DECOY)
    moves, unexplored = {}, [first]
    while unexplored:
        state = unexplored.pop()
        if state.winner is None and state.positions[0] not in moves:
            moves[state.positions[0]] = outcomes = []
            for face in range(1, 7):
                after = roll(state.copy(), face)
                while after.winner is None and after.seat == 1:
                    roll(after, 6)
                outcomes.append((after.positions[0], max(1, (after.turns - state.turns) // 2)))
                unexplored.append(after)
    expected = dict.fromkeys([*moves, 25], 0.0)
    for _ in range(500):
        for tile, outcomes in moves.items():
            expected[tile] = sum(cost + expected[target] for target, cost in outcomes) / 6
    assert expected[0] == pytest.approx(turns, abs=1e-8)
