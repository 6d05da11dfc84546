"""Checks on edited copies of the format sample, generated boards, and the kit."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import networkx as nx
import numpy as np
import pytest
from drawn_boards import BEAT_SAMPLE
from PIL import Image, ImageDraw, ImageFilter
from support import all_text, edited_copy, error_at_the_edit, pages_of, picture_of, problems_of

import printplay
from printplay.games.registry import find_game
from printplay.games.spider_man.art.fight_spinner import move_names

SWAPPED = ['"home", (at = .103.2, 189.), size = 34.1', r'"swinger", \1']
SWAPPED += ['"swinger", (at = .106.4)', r'"home", \1']


@pytest.mark.parametrize(
    ("changes", "code", "spaces"),
    [
        (SWAPPED[:2], "homes", [1, 19, 28]),
        (SWAPPED, "homes", [1, 8, 19, 28]),
        ([r"^maze = \[154.*", "maze = [135, 59, 260, 260]"], "goblin-marks", [28]),
        (['"swinger",', '"bonus", power = 2,'] * 8, "no-feat", []),
        (['area = "lab"', 'area = "zoo"'], "card-place", []),
        (['scene = "fair"', 'scene = "zoo"'], "card-place", []),
        (['area = "lab"', 'area = "park"'], "city-area", [14, 24]),
        (['crime = "lab"', 'crime = "park"'], "same-scene", []),
        ([r"(^  \{ scene.*\n){3}", ""], "deck-size", []),
        (
            ["swing = .*?]", "swing = [0, 0, 0, 0, 0, 4]", "power = 3, smart = -1", "power = -8"],
            "points",
            None,
        ),
        (
            [
                "smart = -1 ",
                "smart = -9 ",
                "smart = 2 ",
                "smart = -9 ",
                "smart = 3 ",
                "smart = -2 ",
            ],
            "points",
            None,
        ),
        (["spider-man = .*]", "spider-man = [3, 3, 3, 3, 3, 3, 3, 3]"], "fight-odds", []),
        (["spider-man = .*]", "spider-man = [2, 2, 2, 2, 2, 2, 2, 1]"], "fight-odds", []),
        (["mark = 3", "mark = 2"], "chapter-2-odds", []),
        (["mark = 3", "mark = 5"], "chapter-2-odds", []),
        (["swing = .0, 1, 2, 2", "swing = [0, 1, 2, 3"], "chapter-2-odds", []),  # exactly half
        (["3, 4], maze", "3, 5], maze"], "dice-table", []),
        (["3, 1, 6, 4, 7", "3, 1, 6, 4"], "dice-table", []),
        ([r"^maze = \[154.*", "maze = [195, 119, 140, 140]"], "maze-narrow", []),
        (["^entries = .3, ", "entries = ["], "maze-entries", []),
        (["^entries = .3, 9", "entries = [3, 3"], "maze-entries", []),
        ([r'^  "\.\+>v\+.*', f'  "{"." * 48}",'], "maze-entries", []),
        (["3, 1, 6, 4, 7", "3, 6, 6, 1, 7"], "maze-list", [4]),
        (["6, 2, 8, 4, 5", "6, 2, 8, 4, 4"], "maze-list", []),
        (["3, 1, 6, 4, 7", "3, 7, 1, 5, 8, 4"], "uneven-lists", None),
        ([r"^.*# 36\n", "", r"^.*# 35\n", ""], "gap", [1, 34]),  # the ring is open
    ],
)
def test_each_check_can_fail(changes, code, spaces):
    problem = problems_of(edited_copy(BEAT_SAMPLE, *changes))[code]
    assert problem["spaces"] == spaces or (spaces is None and problem["spaces"])


@pytest.mark.parametrize(
    ("pattern", "replacement", "expected"),
    [
        (', area = "subway"', "", ['area = "park"']),
        ('"subway"', '"subwy"', ["Did you mean 'subway'"]),
        (", power = 1, smart = 1", "", ["power = 2"]),
        ('"swinger",', '"swinger", power = 1,', ["only for a bonus"]),
        ("3, 1, 6, 4, 7", "3, 1, 9", ["at most 8"]),
        ('">..>>', '"v..>>', ["cell 0", ". >"]),
        ('"vvv.vvvv', '"vvvx', ["20 cells", "24 or 48"]),
        ("39, 45", "39, 48", ["from 0 to 47"]),
        ('crime = "bank"', 'crime = "bnak"', ["Did you mean 'bank'"]),
        ('feat = "swing"', 'feat = "maze"', ["entries"]),
        ("mark = 3 }", "marks = 3 }", ["Did you mean 'mark'"]),
        ('"skip"', '"yes"', ["skip, win"]),
        ("goblin = .-1, ", "goblin = [", ["length"]),
    ],
)
def test_a_mistake_is_named_with_its_line(pattern, replacement, expected):
    message = error_at_the_edit(BEAT_SAMPLE, pattern, replacement)
    assert all(words in message for words in expected), message


@pytest.fixture(scope="module")
def boards():
    return printplay.generate_many("spider-man", 12, seed=300)


def maze_of(board):
    return nx.Graph((tuple(a), tuple(b)) for a, b in board.graph.graph["maze"]["passages"])


def test_a_board_is_one_ring_round_a_maze_of_its_own(boards):
    for board in boards:
        assert nx.is_isomorphic(nx.Graph(board.graph), nx.cycle_graph(36))
        kinds = Counter(kind for _, kind in board.graph.nodes(data="kind"))
        assert kinds == {"home": 4, "swinger": 8, "maze": 8, "bonus": 8, "city": 8}
        maze = maze_of(board)
        assert nx.is_connected(maze) and len(maze) == sum(board.graph.graph["maze"]["rings"])
    assert len({frozenset(maze_of(board).edges) for board in boards}) == len(boards)


def test_the_options():
    options = {"side": 11, "maze": 4, "effort": 10, "reward": "win"}
    graph = printplay.generate("spider-man", seed=1, options=options).graph
    usual = printplay.generate("spider-man", seed=1).graph
    assert (len(graph), len(graph.graph["maze"]["rings"])) == (44, 4)
    costs = [
        sum(card["power"] + card["smart"] for card in g.graph["story"]["chapter-3"])
        for g in (graph, usual)
    ]
    assert costs[0] / costs[1] == pytest.approx(2, rel=0.2)
    assert graph.graph["story"]["reward"] == "win"


def test_the_tokens_last_four_aimless_players(boards):
    printplay.build(boards[0], only="tokens", formats="pdf")
    printed = Counter(re.findall(r"(\d) (POWER|SMART)", all_text("output/kit.pdf")))
    assert min(printed["1", "POWER"], printed["1", "SMART"]) >= 4 * 4
    for board in boards:
        state, rng = find_game("spider-man").start(board, 4), Random(board.seed)
        while state.winner is None:
            state.apply(rng.choice(state.actions()))
            for kind, held in (("POWER", state.power), ("SMART", state.smart)):
                assert sum(points // 5 for points in held) <= printed["5", kind]


def test_a_pencil_can_reach_every_entry_of_the_printed_maze():
    """On the page, walls are thickened by half a pencil, and the floor is flooded from entry 1."""
    printplay.build(BEAT_SAMPLE, only="board", formats="pdf")
    picture = picture_of(pages_of("output/board.pdf")[0], 2)
    floor = Image.fromarray(np.where(picture.min(axis=2) > 200, 255, 0).astype(np.uint8))
    floor = floor.crop((300, 148, 760, 608))  # 115 mm either side of the maze's middle
    ys, xs = np.indices(floor.size) - 230
    floor = Image.fromarray(np.where(np.hypot(xs, ys) < 210, floor, 0).astype(np.uint8))
    floor = floor.filter(ImageFilter.MinFilter(9)).copy()
    turns = [2 * np.pi * (cell + 0.5) / 48 for cell in range(3, 48, 6)]
    doors = [(round(230 + 191 * np.sin(turn)), round(230 - 191 * np.cos(turn))) for turn in turns]
    ImageDraw.floodfill(floor, doors[0], 100)
    assert [floor.getpixel(door) for door in doors] == [100] * 8
    assert floor.getpixel((230, 230)) == 0


def test_the_kit_prints_this_boards_cards_spinner_and_table(untimed):
    changes = ["power = 8, smart = 3", "power = 21, smart = 3", '"skip"', '"win"']
    file = edited_copy(BEAT_SAMPLE, *changes, "knockout = 4", "knockout = 6")
    printplay.build(file, formats="pdf")
    text = all_text("output/kit.pdf")
    for words in (
        "pay 3 Power and 4 Smart at the Park. Then race to the crime at the Lab.",
        "by 6, 2, 8, 4, 5, and score at least 3. Do it, and you win the game!",
        "21 Power and 3 Smart",
        "Race to the Funfair",
        "Pumpkin bomb",
        "Web slam",
        "Knockout – – – – – Hit",
        "you win the game!†",
        "The swing.",
        "The pointer.",
        "4 Baddie",
        "Goblin",
    ):
        assert words in text
    assert "skip Chapter 3" not in text
    assert [text.count(f"CHAPTER {number} ·") for number in range(1, 5)] == [6] * 4


def test_the_greater_blows_have_the_greater_names():
    assert move_names([3, 0, 5, -4], "abcd") == ["c", "b", "d", "a"]


def test_the_smallest_board_with_the_longest_name_still_prints():
    board = replace(printplay.load("spider-man-first-swing"), name="W" * 40, seed=999_999)
    printplay.build(board, formats="pdf", paper="a5", only="board,cards,rules,backs")
    drawn, footer = all_text("output/board.pdf").replace(" ", "").split("Page")
    assert "W" * 40 in drawn and "seed" not in drawn and "seed999999" in footer
