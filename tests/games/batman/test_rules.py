"""On the city of `city_file`. The Batcave is at 7, Luxor Oil at 5 and Dayton Forest at 11.

6 is a Bat Symbol, 8 a Pow, and 10 a Go To Dayton Forest. The bridge is 1-21, the tunnel 12-32 and
the shortcut 2-9. Jetties: 3 and 23 on R1, the Joker on R2, and 11, 31 and the Catwoman on R3.
"""

from collections import Counter
from random import Random

import pytest
from drawn_boards import city_file
from support import all_text

import printplay
from printplay.engine.simulate import play_at_random
from printplay.engine.state import CHANCE
from printplay.games.batman.deck import load_deck
from printplay.games.batman.moves import Moves
from printplay.games.batman.rules import NO_CARD, State, Step
from printplay.games.registry import find_game

DECK = load_deck()
JOKER = 0  # the Destination card


def card(name):
    return [card.name for card in DECK.cards].index(name)


def game(*spaces, hands=(), **board):
    """Seat 0 is about to take a turn. Unless it is placed, a rival waits in the Batcave."""
    spaces = spaces if len(spaces) > 1 else (*spaces, "batcave")
    state = find_game("batman").start(printplay.load(city_file(**board)), len(spaces))
    for seat, names in enumerate(hands):
        state.hands[seat] = tuple(map(card, names))
        state.pile = tuple(c for c in state.pile if c not in state.hands[seat])
    for _ in spaces:
        state.apply(state.actions()[0])
    state.places = [state.board.place[space] for space in spaces]
    return state


def where(state):
    return [state.board.spaces[place] for place in state.places]


def held(state, seat):
    return [DECK.cards[index].name for index in state.hands[seat]]


def play(state, *actions):
    """Numbers are spins or seats, and words are cards; a space is given in a list."""
    for action in actions:
        if isinstance(action, list):
            action = state.board.place[action[0]]
        state.apply(card(action) if isinstance(action, str) else action)
    return state


def ends(start, spin, *cards):
    state = play(game(start, hands=[cards[:1]]), *cards, spin)
    if state.step is not Step.MOVE:  # there was no choice
        return {where(state)[0]}
    return {state.board.spaces[place] for place in state.actions()}


def test_the_deck_is_the_rulebooks():
    assert Counter(c.family for c in DECK.cards) == {"direction": 5, "power": 14, "battle": 5}
    powers = {c.effect for c in DECK.cards if c.family == "power"}
    assert powers == {"boat", "copter", "tunnel", "shortcut", "farther", "fight", "cape"}
    assert len({c.hideout for c in DECK.destinations}) == 9


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_play(players):
    with pytest.raises(printplay.InputError, match="2 to 6"):
        find_game("batman").start(printplay.load(city_file()), players)


def test_each_player_chooses_any_start():
    state = find_game("batman").start(printplay.load(city_file()), 3)
    for seat, start in enumerate(["cemetery", "cemetery", "institute"]):
        assert state.actor == seat
        offered = {state.board.spaces[place] for place in state.actions()}
        assert offered == {"wayne-field", "institute", "cemetery"}
        play(state, [start])
    assert where(state) == ["cemetery", "cemetery", "institute"]
    assert (state.actor, state.turns, list(state.actions())) == (CHANCE, 1, [1, 2, 3, 4, 5, 6])


def test_a_layout_may_have_its_own_spinner():
    assert list(game(1, spinner=[2, 2, 9]).actions()) == [2, 2, 9]


@pytest.mark.parametrize(
    ("start", "spin", "expected"),
    [
        (3, 2, {1, 5, 13}),  # a choice at the junction, and no turning back to 3
        (2, 2, {21, 4}),  # the bridge is open
        (34, 5, {21, "joker", 28, "wayne-field", 27, 33, 35, 22}),  # never round to 34 again
        (13, 6, {14, 22, "luxor-oil", "batcave", 9}),  # 14 is a dead end
        (11, 3, {12, "forest", 8}),  # so are the tunnel's mouth, and any place
        ("luxor-oil", 2, {4, 6}),  # nobody may stay put
    ],
)
def test_where_a_spin_leads(start, spin, expected):
    assert ends(start, spin) == expected


def test_only_the_listed_places_allow_an_early_stop():
    """With a second door they are no longer dead ends."""
    file = city_file()
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("streets = [", "streets = [['luxor-oil', 1], ['forest', 2], "))
    moves = Moves(printplay.load(file).graph)
    reached = [{moves.spaces[p] for p in moves.ends(moves.place[s], 2)} for s in (5, 11)]
    assert "luxor-oil" in reached[0] and "forest" not in reached[1]


@pytest.mark.parametrize(
    ("name", "start", "spin", "gained"),
    [
        ("Utility Belt", 12, 1, {32}),
        ("Utility Belt", 32, 2, {11}),
        ("Batrope", 1, 2, {9}),
        ("Batrope", 9, 1, {2}),
        ("Batboat", 3, 1, set()),  # it must end ashore
        ("Batboat", 3, 2, {23}),
        ("Batboat", 3, 3, {22, 24, "joker"}),
        ("Batboat", 3, 4, {21, 25, 33, "joker", "catwoman", 11, 31}),
        ("Batboat", 13, 2, set()),  # not from inland
        ("Batcopter", "luxor-oil", 1, {"wayne-field"}),
        ("Batcopter", 26, 6, {"luxor-oil"}),  # and no further
        ("Batcopter", 26, 1, set()),
    ],
)
def test_what_a_travel_card_adds(name, start, spin, gained):
    assert ends(start, spin, name) - ends(start, spin) == gained


@pytest.mark.parametrize(("name", "steps"), [("Batmobile", 4), ("Batcycle", 3)])
def test_moving_farther(name, steps):
    assert ends(1, 1, name) == ends(1, 1 + steps)


@pytest.mark.parametrize("name", ["Utility Belt", "Batboat", "Batcopter", "Batrope", "Batmobile"])
def test_the_cape_is_any_power_named_before_the_spin(name):
    state = play(game(3, hands=[["Batman’s Cape"]]), "Batman’s Cape")
    assert state.actor == 0
    offered = {DECK.cards[index].name: index for index in state.actions()}
    assert len(offered) == 7 and "Batman’s Cape" not in offered
    play(state, offered[name], 6)
    assert {state.board.spaces[place] for place in state.actions()} == ends(3, 6, name)


def test_one_power_card_a_turn_and_it_is_lost_if_unused():
    state = game(34, hands=[["Batboat", "Batrope", "Batarang"]])
    assert list(state.actions()) == [NO_CARD, card("Batboat"), card("Batrope")]
    assert play(state, "Batboat").actor == CHANCE
    play(state, 1, [33])
    assert (held(state, 0), state.discards) == (["Batrope", "Batarang"], (card("Batboat"),))


def test_a_power_lasts_one_turn():
    state = play(game(11, 1, hands=[["Utility Belt"]]), "Utility Belt", 1, [12], 1, [2], 1)
    assert where(state) == [11, 2]


def test_a_bat_symbol_draws_a_card_to_keep():
    state = play(game(5), 1, [6])
    assert (state.actor, len(state.actions())) == (CHANCE, 24)
    play(state, "Batarang")
    assert (held(state, 0), len(state.pile), state.seat) == (["Batarang"], 23, 1)


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("False Trail", "forest"),
        ("Out of Fuel", "luxor-oil"),
        ("Lost Luggage", "wayne-field"),
        ("Trapdoor!", "joker"),
    ],
)
def test_a_direction_is_obeyed_at_once_and_starts_no_battle(name, place):
    state = play(game(5, place), 1, [6], name)
    assert (where(state), state.seat, state.step) == ([place, place], 1, Step.SPIN)
    assert (held(state, 0), state.discards) == ([], (card(name),))


def test_the_discards_are_reshuffled_when_the_pile_runs_out():
    state = game(5)
    state.pile, state.discards = (), (card("Batrope"), card("Batboat"))
    assert set(play(state, 1, [6]).actions()) == {card("Batrope"), card("Batboat")}
    assert play(state, "Batrope").pile == (card("Batboat"),) and state.discards == ()


def test_a_go_to_has_no_battle_at_either_end():
    state = play(game(9, 10, "forest"), 1, [10])
    assert (where(state), state.seat, state.step) == (["forest", 10, "forest"], 1, Step.SPIN)


def test_the_errand_from_start_to_finish():
    state = play(game(7, 34), 6, ["batcave"])
    assert (state.actor, len(state.actions())) == (CHANCE, 9)
    play(state, JOKER, 1, [33], 1, 1, [34], 1, ["batcave"])
    assert (state.winner, state.seat) == (None, 1)  # too soon, and no second card
    state.places[0] = state.board.place[22]
    play(state, 1, [33], 5, ["joker"], 1, [34])
    state.places[0] = state.board.place[7]
    assert play(state, 3, ["batcave"]).winner == 0
    assert not state.actions()


def test_a_hideout_counts_only_with_its_card_and_when_stopped_at():
    state = play(game(22, 34), 1, ["joker"])
    assert not state.is_homing[0]
    state = game(28, 34)
    state.destinations[0] = JOKER
    assert not play(state, 1, ["catwoman"]).is_homing[0]


def test_no_two_players_have_the_same_destination():
    state = game(7, 34)
    state.destinations[1] = JOKER
    assert list(play(state, 1, ["batcave"]).actions()) == list(range(1, 9))


def test_a_direction_counts_as_reaching_the_hideout_or_the_batcave():
    assert play(game(5), 1, [6], "Alfred Calls").step is Step.DESTINATION
    state = game(5)
    state.destinations[0] = JOKER
    assert play(state.copy(), 1, [6], "Trapdoor!").is_homing[0]
    state.is_homing[0] = True
    assert play(state, 1, [6], "Alfred Calls").winner == 0


def test_a_battle_replaces_the_space_and_its_winner_moves_and_steals():
    state = play(game(5, 6, hands=[[], ["Batboat", "Batrope"]]), 1, [6], 2, 1)
    assert (state.actor, set(state.actions())) == (CHANCE, {card("Batboat"), card("Batrope")})
    play(state, "Batrope", [8])  # a Pow, which does nothing now
    assert (where(state), held(state, 0), held(state, 1)) == ([8, 6], ["Batrope"], ["Batboat"])
    assert (state.seat, len(state.pile)) == (1, 22)


@pytest.mark.parametrize(("spin", "end"), [(3, 10), (3, 4), (4, 11)])
def test_a_move_won_in_battle_sets_off_no_go_to_and_no_battle(spin, end):
    state = play(game(6, 7, 4), 1, [7], 1, spin, [end])
    assert (where(state), state.seat, state.step) == ([7, end, 4], 1, Step.SPIN)


def test_a_move_won_in_battle_draws_no_card():
    state = play(game(3, 4), 1, [4], 2, 1, [6])
    assert (state.seat, len(state.pile)) == (1, 24)


def test_the_attacker_arms_first_and_a_tie_is_fought_again_with_the_same_cards():
    state = play(game(2, 3, hands=[["Batarang"], ["Stern Look"]]), 1, [3])
    assert (state.actor, list(state.actions())) == (0, [NO_CARD, card("Batarang")])
    assert play(state, "Batarang").actor == 1
    play(state, NO_CARD, 2, 4, 3, 5, "Stern Look")  # 4 against 4, then 6 against 5
    assert {state.board.spaces[place] for place in state.actions()} == ends(3, 6)
    assert state.discards == (card("Batarang"),)


@pytest.mark.parametrize("name", [c.name for c in DECK.cards if c.family == "battle"])
def test_each_battle_card_doubles_the_spin_and_the_move(name):
    state = play(game(2, 3, hands=[[], [name]]), 1, [3], name, 3, 2)
    assert state.actor == 1
    assert {state.board.spaces[place] for place in state.actions()} == ends(3, 4)


def test_the_defender_can_win_the_game_in_a_battle():
    state = game(4, 5)
    state.destinations[1], state.is_homing[1] = JOKER, True
    assert play(state, 1, [5], 1, 6, ["batcave"]).winner == 1


def test_a_hideout_is_reached_even_if_a_battle_follows():
    state = game(22, "joker")
    state.destinations[0] = JOKER
    assert play(state, 1, ["joker"]).step is Step.STRIKE and state.is_homing[0]


def test_the_mover_picks_among_several_rivals():
    state = play(game(2, 3, 1, 3), 1, [3])
    assert (state.actor, list(state.actions())) == (0, [1, 3])
    assert play(state, 3).fighters == (0, 3)


def test_there_is_no_battle_in_the_batcave():
    assert play(game(7, "batcave"), 1, ["batcave"], JOKER).seat == 1


@pytest.mark.parametrize(
    ("rivals", "fetched"),
    [
        ((1, 5), 2),
        ((11, 5), 1),  # a tie goes to whoever plays sooner
        ((32, 21), 2),  # the tunnel does not count
        (("batcave", 1), 2),
    ],
)
def test_pow_fetches_the_nearest_player(rivals, fetched):
    state = play(game(9, *rivals), 1, [8])
    assert (state.fighters, where(state)[fetched]) == ((0, fetched), 8)


def test_pow_does_nothing_if_all_rivals_are_in_the_batcave():
    state = play(game(9), 1, [8])
    assert (where(state), state.seat) == ([8, "batcave"], 1)


def test_fight_any_player_comes_before_the_usual_spin():
    state = play(game(1, 34, "batcave", 12, hands=[["Fight Any Player"]]), "Fight Any Player")
    assert list(state.actions()) == [1, 3]
    play(state, 1, 2, 1, [3])
    assert (where(state)[:2], state.seat, state.step) == ([3, 34], 0, Step.SPIN)


def test_fight_any_player_is_lost_from_inside_the_batcave():
    state = play(game("batcave", 3, hands=[["Fight Any Player"]]), "Fight Any Player")
    assert (state.step, held(state, 0)) == (Step.SPIN, [])


def glow_race(*spaces):
    state = State(Moves(printplay.load(city_file()).graph, glow=True), DECK, 2)
    assert where(state) == ["institute"] * 2
    state.places = [state.board.place[space] for space in spaces]
    return state


@pytest.mark.parametrize(
    ("start", "spin", "expected"),
    [(32, 1, {31, 12}), (3, 2, {1, 5}), (24, 1, {23, 25}), (2, 1, {1, 3}), (26, 2, {24, 28})],
)
def test_the_glow_race_keeps_to_the_ring_and_has_the_tunnel_open(start, spin, expected):
    state = play(glow_race(start, 30), spin)
    assert {state.board.spaces[place] for place in state.actions()} == expected


def test_the_glow_race_has_no_cards_or_go_tos_and_ends_in_the_batcave():
    state = play(glow_race(5, 11), 1, [6], 1, [10])
    assert (where(state), state.hands) == ([6, 10], [(), ()])
    assert play(state.copy(), 2, [8]).fighters == (0, 1)
    assert play(state, 5, ["batcave"]).winner == 0


def test_in_the_glow_race_pow_counts_through_the_tunnel():
    """From the Pow at 8, space 32 is 5 steps by the tunnel and 19 on foot. Space 2 is 6."""
    state = State(Moves(printplay.load(city_file()).graph, glow=True), DECK, 3)
    state.places = [state.board.place[space] for space in (7, 2, 32)]
    assert play(state, 1, [8]).fighters == (0, 2)
    assert play(game(7, 2, 32), 1, [8]).fighters == (0, 1)


def test_a_pawn_that_its_own_route_boxes_in_stops_short():
    """25, 24, 33, 34, 35 is four steps, and 35 leads only back to 25."""
    assert 35 in ends(25, 6)


def test_the_rule_sheet_gives_those_two_rulings(usual_kit):
    text = all_text(usual_kit("batman") / "kit.pdf").lower()
    assert "through the tunnel too" in text and "leads back onto this move’s route" in text


def test_no_card_is_lost_or_copied_in_whole_games():
    board = printplay.load("batman-old-town")
    for seed, players in enumerate(range(2, 7)):
        state, rng = find_game("batman").start(board, players), Random(seed)
        while play_at_random(state, rng, state.turns + 25) is None:
            cards = [*state.pile, *state.discards, *(c for hand in state.hands for c in hand)]
            assert sorted(cards) == list(range(24))
            assert all(state.board.kinds[place] != "river" for place in state.places)
        assert where(state)[state.winner] == "batcave" and state.is_homing[state.winner]


def test_a_copy_is_independent_and_a_wrong_action_is_refused():
    state = game(5)
    play(state.copy(), 1, [6], "Batarang")
    assert (where(state)[0], held(state, 0), len(state.pile)) == (5, [], 24)
    with pytest.raises(ValueError, match="action 7"):
        state.apply(7)
