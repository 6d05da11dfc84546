import re
from itertools import permutations

import pytest
from choppah_boards import KINDS, LEGAL, has_trap, write_layout
from support import CASES, problems_of, run

import printplay
from printplay.games.choppah.traps import trapped


@pytest.mark.parametrize("name", ["legal", "chains"])
def test_cases_that_pass(name):
    assert run("check", CASES / f"choppah-{name}.toml").stdout.endswith(": ok\n")


@pytest.mark.parametrize(
    ("name", "code", "tiles"),
    [
        ("retreat-after-advance", "retreat-after-advance", [8, 9]),
        ("three-tunnels", "tile-count", [2, 5, 18]),
        ("touching", "touching", [2, 4, 5, 7]),
        ("trap", "trap", list(range(6, 17))),
    ],
)
def test_cases_that_fail(name, code, tiles):
    found = problems_of(CASES / f"choppah-{name}.toml")
    assert {code: problem["spaces"] for code, problem in found.items()} == {code: tiles}


@pytest.mark.parametrize("tiles", ["S.V...T..M..AATRR..B..L..H", "S..V.T..ARM.....B.TA..LR.H"])
def test_the_suggested_swap_mends_the_board(tiles):
    (problem,) = problems_of(write_layout(tiles)).values()
    a, b = map(int, re.search(r"Swap tile (\d+) with tile (\d+)", problem["message"]).groups())
    mended = list(tiles)
    mended[a], mended[b] = tiles[b], tiles[a]
    assert printplay.check(write_layout("".join(mended)))


def test_the_suggested_step_mends_the_path():
    path = "EEENWNEEEEEEEEEEEEEEEEEEE"
    message = problems_of(write_layout(path=path))["touching"]["message"]
    step, letter = re.search(r"step (\d+) of the path from . to (.)", message).groups()
    assert printplay.check(write_layout(path=path[: int(step) - 1] + letter + path[int(step) :]))


def test_start_comes_first():
    assert problems_of(write_layout(".S" + LEGAL[2:]))["ends"]["spaces"] == [0, 1]


def test_the_helicopter_comes_last():
    assert problems_of(write_layout(LEGAL[:-2] + "H."))["ends"]["spaces"] == [25, 24]


def test_another_length_must_be_declared():
    shorter = LEGAL.replace(".", "", 1)
    assert "Add 1 blank tile" in problems_of(write_layout(shorter))["tile-count"]["message"]
    assert printplay.check(write_layout(shorter, house=True))


def test_corners_may_touch():
    assert printplay.check(write_layout(path="EN" * 12 + "E"))


def test_the_forgiving_rule_allows_touching_but_not_overlap():
    rule = 'touching = "forgiving"'
    assert printplay.check(write_layout(path="ENW" + "N" * 22, extra=rule))
    found = problems_of(write_layout(path="ENWS" + "S" * 21, extra=rule))
    assert found["overlap"]["spaces"] == [0, 4]


def test_a_wall_that_the_tunnel_passes_is_no_trap():
    assert printplay.check(write_layout("S.TRRRRR.T.H", house=True))
    assert problems_of(write_layout("S.T.RRRRR.T.H", house=True))["trap"]["spaces"][0] == 3


def test_the_published_game_has_532_trapping_placements():
    """A trap needs five movers in a row, so only such placements are tried."""
    placements = set()
    for order in set(permutations("TTAARR")):
        wall, spare = "".join(order[:5]), order[5]
        for first in range(1, 21):
            row = f"S{'.' * (first - 1)}{wall}{'.' * (20 - first)}H"
            placements |= {row[:i] + spare + row[i + 1 :] for i in range(26) if row[i] == "."}
    legal = [tiles for tiles in placements if "AR" not in tiles]
    traps = {tiles for tiles in legal if trapped([KINDS[letter] for letter in tiles])}
    assert len(traps) == 532 and all(map(has_trap, traps))


def test_a_graph_that_a_program_broke_fails_and_is_not_saved():
    board = printplay.load(write_layout())
    board.graph.remove_edge(3, 4)
    assert [problem.code for problem in printplay.check(board).problems] == ["broken-graph"]
    with pytest.raises(printplay.CheckError):
        printplay.save(board, "copy.toml")
