"""Games in which each player has their own start and home lane."""

import math
from pathlib import Path

import pytest

import printplay
from printplay.board.printable import printable_problems
from printplay.draw.geometry import Box, Size, polar
from printplay.draw.text.bounds import placed_texts
from printplay.games.custom import GAME
from printplay.games.custom.art.board import draw_board
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.parts import Parts
from printplay.games.custom.art.seats import SeatedTrack, with_seat_colours
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.cross import is_cross, place_cross, why_no_cross
from printplay.games.custom.file import read_game
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.placement import NEEDS
from printplay.themes.theme import default_theme

GAME_FILE = """format = 1
game = "custom"
players = [2, 3]
meeting = "bump"
leave-start = 6
win = "reach home"
[board]
paths = ["1..21 1"]
starts = ["red 1", "blue 8", "green 15"]
homes = ["21 a1 a2 home", "7 b1 b2 home", "14 c1 c2 home"]
[spaces.bog]
at = "4"
do = "go to start"
"""


def load(old="", new=""):
    assert old in GAME_FILE
    Path("game.toml").write_text(GAME_FILE.replace(old, new), encoding="utf-8")
    return printplay.load("game.toml")


def chase(arms, each, lane, entry=1, loop=None):
    """A graph that is not laid out."""
    loop = loop or arms * each
    board = {
        "paths": [f"1..{loop} 1"],
        "starts": [f"yard{n} {(n * each + entry) % loop + 1}" for n in range(arms)],
        "homes": [f"{n * each + 1} {c}1..{c}{lane} home" for n, c in enumerate("abcdefgh"[:arms])],
    }
    data = {"players": 2, "win": "reach home", "board": board}
    return read_game(data, Path(), "Chase", Faults(None), lay_out=False)


def test_each_player_has_a_start_and_a_lane_and_the_saved_file_says_the_same():
    board = load()
    assert CustomBoard(board.graph).ruleset.seats[1] == ("blue", ("blue", "b1", "b2"))
    assert board.graph.graph["starts"][2] == ["green", "15"]
    text = printplay.save(board, "saved.toml").read_text(encoding="utf-8")
    for line in GAME_FILE.splitlines():
        assert line in text
    again = printplay.load("saved.toml").graph
    assert again.graph == board.graph.graph
    assert list(again.nodes(data=True)) == list(board.graph.nodes(data=True))
    assert list(again.edges(data=True)) == list(board.graph.edges(data=True))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("[2, 3]", "[2, 4]", "'board.starts': has 3 paths, but the game is for up to 4 players"),
        ("b2 home", "b2", "'board.homes[1]': ends on 'b2'. End every lane on the goal, 'home'"),
        ("7 b1 b2 home", "7 home", "needs a shared space, the player's own, and the goal"),
        ("7 b1", "6 7 b1", "would keep '7' for one player, but others need it"),
        ("7 b1 b2", "7 a1 a2", "has 'a1', which is player 1's"),
        ("blue 8", "blue 88", "ends on '88', which is not in 'paths'"),
        ("go to start", "go to b1", "keeps 'b1' for one player, but an effect sends anyone there"),
        ("start = 6", "start = 7", "'leave-start': 7 can never be rolled"),
        ("start = 6", 'start = "six"', "'leave-start': must be a roll, such as 6"),
        ("start = 6", 'start = "doubles"', "doubles need two dice"),
        ("reach home", "2 laps", "must be on the loop in a game of laps"),
        ('paths = ["1..21 1"]', "length = 21", "needs 'paths'"),
    ],
)
def test_a_mistake_is_named(old, new, expected):
    with pytest.raises(printplay.InputError) as caught:
        load(old, new)
    assert expected in str(caught.value)


def test_a_lane_that_its_player_cannot_get_to_is_disconnected():
    graph = chase(3, 7, 2)
    graph.remove_edge("21", "1")
    (first, *_) = GAME.check(graph)
    assert (first.code, first.spaces) == ("disconnected", ("yard0", "a1", "a2"))


@pytest.mark.parametrize(
    ("arms", "each", "lane", "entry"),
    [(3, 9, 3, 1), (3, 12, 4, 6), (4, 10, 4, 1), (4, 13, 5, 2), (4, 17, 7, 14), (6, 8, 3, 1)],
)
def test_a_cross_is_printable_and_the_same_from_every_seat(arms, each, lane, entry):
    graph = chase(arms, each, lane, entry)
    assert place_cross(graph, None)
    assert is_cross(graph)
    assert not printable_problems(graph, NEEDS)
    at = {space: complex(node["x"], node["y"]) for space, node in graph.nodes.items()}
    turn = complex(*polar(1, 360 / arms))
    pairs = [("yard0", "yard1"), ("a1", "b1"), *((n, n + each) for n in range(1, each + 1))]
    for space, next_arms in pairs:
        turned = (at[str(space)] - at["home"]) * turn + at["home"]
        assert abs(turned - at[str(next_arms)]) < 0.3


def test_a_graph_that_is_no_cross_is_told_what_would_do():
    assert "Give it 36 or 40." in why_no_cross(chase(4, 9, 3, loop=38))
    assert "Begin a lane every 10 spaces" in why_no_cross(chase(4, 9, 3, loop=40))
    assert "does not fit an arm of 9" in why_no_cross(chase(4, 9, 12))
    assert "for 3 players or more" in why_no_cross(chase(2, 9, 3))
    with pytest.raises(printplay.UnmetError, match="would do"):
        place_cross(chase(4, 9, 3), Size(279, 210))


def test_the_board_and_the_rules_show_whose_spaces_are_whose():
    board = CustomBoard(load().graph)
    theme = with_seat_colours(default_theme("custom"), board.keys)
    looks = Looks(board, theme)
    colours = SeatedTrack(board, looks, theme).colours
    red, green, blue = bytes.fromhex(theme.pawns[1].colour[1:])
    assert blue > max(red, green)
    assert colours["blue"] == colours["8"] == colours["b2"] == theme.pawns[1].colour != colours["7"]

    texts = list(placed_texts(draw_board(board, looks, theme, "").root))
    (name,) = (Box.of_points(text.ink()).centre for text in texts if text.text.text == "RABBIT")
    yard, area = board.nodes["blue"], board.surface.area
    assert math.dist(name, (yard["x"] - area.x, yard["y"] - area.y)) < yard["size"] / 2
    assert "Home lane" in " ".join(" ".join(text.text.text for text in texts).split())

    words = Wording(board, looks)
    assert words.space_text("bog") == "Go to your Start."
    facts = Parts(board, looks, words, theme, range(2, 4)).rule_facts()
    assert {"own-starts", "lanes", "leave"} <= {*facts.conditions}
    assert "forks" not in facts.conditions
    assert facts.numbers["seating"] == "With 2 players, use **Owl** and **Rabbit**."
