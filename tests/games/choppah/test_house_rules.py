from collections import Counter
from pathlib import Path

import pytest
from choppah_boards import cells_of, tiles_of, write_layout
from support import ROOT, all_text, run, sets

import printplay
from printplay.engine.independent import race_odds
from printplay.engine.state import CHANCE
from printplay.games.choppah.rules import ROLL
from printplay.games.registry import game_for

COVER_FIRE, DECOY, REST_UP, FRAG = range(4)
PLAIN = "S" + "." * 24 + "H"
SAMPLE = ROOT / "tests/formats/choppah-1-house-rules.toml"


def board(tiles=PLAIN, **house):
    file = write_layout(tiles, house=True)
    keys = "".join(f"{key.replace('_', '-')} = {value}\n" for key, value in house.items())
    file.write_text(file.read_text() + keys)
    return printplay.load(file)


def engine(*tiles, **house):
    made = board(*tiles, **house)
    return game_for(made).engine(made)


def played(table, *actions):
    state = table.start(2)
    for action in actions:
        state.apply(action)
    return state


def named(state, name):
    return next(action for action, words in state.action_names().items() if words == name)


def codes(made):
    verdict = printplay.check(made)
    return [problem.code for problem in (*verdict.problems, *verdict.warnings)]


@pytest.mark.parametrize("sides", [4, 8, 12])
def test_the_highest_face_hides_and_the_others_move(sides):
    table = engine(die=sides, hand=0)
    assert list(table.start(2).actions()) == list(range(1, sides + 1))
    assert played(table, sides, sides - 1).positions == [0, sides - 1]


def test_hands_are_dealt_in_turn_from_the_house_deck():
    table = engine(hand=2, cover_fire=0, decoy=4, frag=1)
    assert Counter(table.start(2).actions()) == {DECOY: 4, REST_UP: 3, FRAG: 1}
    state = played(table, FRAG, DECOY, DECOY, DECOY, 1, 1)
    assert [state.view(seat)[seat].hand for seat in (0, 1)] == [("Decoy", "Frag"), ("Decoy",) * 2]
    state.apply(named(state, "Play Decoy"))
    assert list(state.action_names().values()) == ["Roll", "Play Decoy"]
    state.apply(named(state, "Play Decoy"))
    assert list(state.action_names().values()) == ["Roll", "Play Frag on player 2"]
    assert state.positions == [4, 4]


def test_without_cards_nobody_has_a_choice():
    state = played(engine(hand=0), 1, 1, 1)
    assert (state.actor, state.positions, state.turns) == (CHANCE, [2, 1], 4)


def test_the_sensible_bot_passes_over_a_useless_card_for_one_that_wins():
    table = engine("S......H", hand=2)
    state = played(table, COVER_FIRE, FRAG, DECOY, FRAG, 4, 6)
    values = dict(zip(state.actions(), table.action_values(state), strict=True))
    assert max(values, key=values.get) == named(state, "Play Decoy")
    state.apply(ROLL)
    state.apply(6)  # the rival's Frags are worth playing now, since the first player is so near
    values = dict(zip(state.actions(), table.action_values(state), strict=True))
    assert max(values, key=values.get) == named(state, "Play Frag on player 1")


def test_finishing_turns_on_a_tiny_board():
    """From Start, 2 of 4 faces win, one hides, and one is mud, from which 3 of 4 win."""
    first, second = engine("SMH", die=4, hand=0).finishing_turns(2)
    assert first[:4] == pytest.approx([1 / 2, 1 / 8, 1 / 32 + 3 / 16, 1 / 128 + 3 / 64 + 3 / 64])
    assert first == second and sum(first) == pytest.approx(1, abs=1e-9)
    assert engine("SMH").finishing_turns(2) is None


def test_finishing_turns_agree_with_simulation():
    made = printplay.load("choppah-whirlpool")
    odds = race_odds(game_for(made).engine(made, "no-cards").finishing_turns(3))
    result = printplay.playtest(made, players=3, games=1000, seed=1, variant="no-cards")
    assert result.seat_wins == pytest.approx(odds.seat_wins, abs=0.045)
    assert result.rounds.mean == pytest.approx(odds.rounds, abs=0.3)


def test_a_short_row_traps_only_a_small_die():
    assert "trap" in codes(board("S..RRR...H", die=4))
    assert "trap" not in codes(board("S..RRR...H"))
    assert "trap" not in codes(board("S..RRRRR...H", die=8))


def test_a_card_can_carry_a_pawn_into_a_trap_that_the_die_cannot_reach():
    """A 3 from Start goes down the tunnel. Only Rest Up's five steps pass over its mouth."""
    tiles = "SRRT...RRR..T...H"
    assert "trap" in codes(board(tiles, die=4))
    assert "trap" not in codes(board(tiles, die=4, rest_up=0))
    assert "trap" not in codes(board(tiles, die=4, hand=0))


@pytest.mark.parametrize("sides", [4, 12])
def test_the_usual_pace_follows_the_die(sides):
    assert codes(board(die=sides)) == []


def test_house_rules_leave_a_seeds_board_alone_unless_the_die_is_trapped():
    redrawn = 0
    for seed in range(12):
        crowded = {"retreat": 7}
        usual = printplay.generate("choppah", seed=seed, options=crowded)
        for options in ({"hand": 3, "frag": 9}, {"die": 12}, {"die": 4}):
            other = printplay.generate("choppah", seed=seed, options=crowded | options)
            assert cells_of(other) == cells_of(usual)
            if tiles_of(other) != tiles_of(usual):
                assert options == {"die": 4}
                assert "trap" in codes(game_for(usual).adjusted(usual, "die", 4))
                redrawn += 1
    assert redrawn


def test_a_file_keeps_its_house_rules_and_names_only_those_that_differ():
    printplay.save(printplay.load(SAMPLE), "again.toml")
    assert Path("again.toml").read_text().endswith(SAMPLE.read_text().partition("[house]")[2])
    run("generate", "choppah", "--seed", 1, "--variant", "no-cards")
    assert Path("output/choppah-1.toml").read_text().endswith("[house]\nhand = 0\n")
    assert "hand" not in " ".join(printplay.generate("choppah-whirlpool", seed=1).notes)


def test_the_deck_limits_the_players():
    made, order = board(hand=3), printplay.Order(players=5, fair=True)
    refusal = "2 to 4 players: 5 players with 3 cards each need 15 cards, and the deck has 12"
    with pytest.raises(printplay.InputError, match=refusal):
        printplay.playtest(made, players=5)
    with pytest.raises(printplay.InputError, match=refusal):
        printplay.generate("choppah", options={"hand": 3}, order=order)
    assert printplay.playtest(made, players=5, games=5, variant="no-cards").completion == 1


@pytest.mark.parametrize(
    ("house", "refusal"),
    [
        ({"die": 7}, "house.die.*an even number from 4 to 12"),
        ({"hand": 4}, "house.hand.*0 to 3"),
        ({"hand": 2, "decoy": 0, "frag": 0, "rest_up": 0}, "need 4 cards, and the deck has 3"),
    ],
)
def test_impossible_house_rules_are_refused(house, refusal):
    with pytest.raises(printplay.InputError, match=refusal):
        board(**house)


@pytest.mark.parametrize(
    ("game", "variant", "options", "refusal"),
    [
        ("choppah", "no-cards", {"hand": 2}, "means hand=0"),
        ("choppah", "nocards", {}, "no-cards"),
        ("batman", "glow", {}, "on its rule sheet"),
        ("race", "no-cards", {}, "has no variants"),
    ],
)
def test_a_variant_that_cannot_be_made_is_refused(game, variant, options, refusal):
    with pytest.raises(printplay.InputError, match=refusal):
        printplay.generate(game, variant=variant, options=options)


def test_a_kit_without_cards_has_the_same_board_and_does_not_speak_of_them():
    only = "front,rules,worksheet"
    made = printplay.build(SAMPLE, variant="no-cards", worksheet=True, only=only, formats="pdf")
    text = all_text("output/kit.pdf").replace("Thin card", "")
    assert tiles_of(made.board) == tiles_of(printplay.load(SAMPLE))
    assert "card" not in text.lower() and "Decoy" not in text
    assert "2 to 12 players" in text and "the die alone" in text and "from 1 to 4" in text


def test_the_kit_follows_the_cards_and_the_die():
    house = sets(**{"hand": 3, "die": 8, "decoy": 1, "frag": 0, "mud": 2})
    run("build", "choppah", "--seed", 1, *house, "--only", "rules,cards,spinner", "--format", "pdf")
    text = all_text("output/kit.pdf")
    assert [text.count(name) for name in ("COVER FIRE", "DECOY", "FRAG")] == [3, 1, 0]
    for words in (
        "Sides of the die: 8 (6)",
        "Decoy 1 (3), Frag 0 (3)",
        "Stuck in mud 2 (1)",
        "Play with two people",
        "Shuffle the 7 cards and deal 3",
        "On 1 to 7",
        "On an 8",
        "a die with 8 sides",
    ):
        assert words in text
