import math
import statistics
from collections import Counter
from functools import cache
from itertools import combinations, pairwise, permutations
from pathlib import Path
from random import Random

import pytest
from choppah_boards import LETTERS, NO_SPECIALS, cells_of, has_trap, rest, tiles_of
from support import run, sets

import printplay
from printplay.games.choppah.generate import random_order
from printplay.layout.grid import PathRequest
from printplay.layout.tile_path import random_path

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def boards(count, **options):
    return [printplay.generate("choppah", seed=seed, options=options) for seed in range(count)]


def walked(path):
    cells = [(0, 0)]
    for dx, dy in map(STEPS.get, path):
        cells.append((cells[-1][0] + dx, cells[-1][1] + dy))
    return cells


def bends(cells):
    steps = [(x - px, y - py) for (px, py), (x, y) in pairwise(cells)]
    return sum(before != after for before, after in pairwise(steps))


def extent(cells):
    return tuple(max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))


def touches(cells):
    return any(math.dist(a, b) == 1 for i, a in enumerate(cells) for b in cells[i + 2 :])


def every_path(tiles, may_touch):
    paths = {"": [(0, 0)]}
    for _ in range(tiles - 1):
        paths = {
            path + letter: longer
            for path, cells in paths.items()
            for letter, (dx, dy) in STEPS.items()
            if (longer := [*cells, (cells[-1][0] + dx, cells[-1][1] + dy)])[-1] not in cells
            and (may_touch or not touches(longer))
        }
    return paths


def assert_even(draw, outcomes, each=40):
    """Just these outcomes are drawn, with a chi-squared within four deviations of its mean."""
    counts = Counter(draw() for _ in range(each * len(outcomes)))
    assert set(counts) == set(outcomes)
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    freedom = len(outcomes) - 1
    assert abs(chi_squared - freedom) < 4 * math.sqrt(2 * freedom)


def test_the_enumeration_matches_the_published_sequences():
    assert [len(every_path(n, False)) for n in range(2, 9)] == [4, 12, 28, 68, 164, 396, 940]
    assert [len(every_path(n, True)) for n in range(2, 8)] == [4, 12, 36, 100, 284, 780]


@pytest.mark.parametrize(
    "asked",
    [
        PathRequest(9),
        PathRequest(8, may_touch=True),
        PathRequest(9, bends=(2, 3)),
        PathRequest(9, box=(4, 3)),
    ],
)
def test_every_legal_shape_is_equally_likely(asked):
    (fewest, most), (columns, rows) = asked.bends or (0, 9), asked.box or (9, 9)
    legal = [
        path
        for path, cells in every_path(asked.tiles, asked.may_touch).items()
        if fewest <= bends(cells) <= most and extent(cells)[0] <= columns
        if extent(cells)[1] <= rows
    ]
    rng = Random(1)
    assert_even(lambda: random_path(asked, rng), legal)


@pytest.mark.parametrize(("middle", "spread"), [("TTAARR..", 0), ("TTAR.....", 1)])
def test_every_trap_free_order_is_equally_likely(middle, spread):
    orders = {f"S{''.join(order)}H" for order in permutations(middle)}
    legal = {tiles for tiles in orders if "AR" not in tiles}
    if spread:
        legal = {t for t in legal if all("." in pair for pair in pairwise(t[1:-1]))}
    sound = {tiles for tiles in legal if not has_trap(tiles)}
    assert spread or len(sound) < len(legal), "this case must have traps to leave out"
    house = {kind: middle.count(LETTERS[kind]) for kind in NO_SPECIALS}
    house["length"] = len(middle) + 2
    rng = Random(2)
    assert_even(lambda: "".join(map(LETTERS.get, random_order(house, spread, rng))), sound, 25)


def test_full_paths_have_the_means_of_a_uniform_draw():
    """A board's shape is its seed's path, which is far quicker to draw alone."""
    shapes = [walked(random_path(PathRequest(26), Random(f"path {seed}"))) for seed in range(5000)]
    made = printplay.generate_many("choppah", 200, seed=0)
    assert list(map(cells_of, made)) == shapes[:200]
    for values, mean in (
        ([bends(cells) for cells in shapes], 12.231),
        ([x * x + y * y for *_, (x, y) in shapes], 155.54),
    ):
        error = statistics.stdev(values) / math.sqrt(len(values))
        assert statistics.mean(values) == pytest.approx(mean, abs=3.5 * error)


def test_default_boards_follow_the_rulebook():
    for board in boards(100):
        tiles, cells = tiles_of(board), cells_of(board)
        assert sorted(tiles) == sorted("SH" + "." * 14 + "TTAARRVMBL")
        assert (tiles[0], tiles[-1]) == ("S", "H")
        assert "AR" not in tiles and not has_trap(tiles)
        assert len(set(cells)) == 26 and not touches(cells)


@cache
def lone_turns(tiles):
    """By the rulebook: a six stays put, and four kinds of tile cost a turn."""
    turns = [0.0] * len(tiles)
    ends = [[rest(tiles, tile + roll) for roll in range(1, 6)] for tile in range(len(tiles) - 1)]
    for tile in [*reversed(range(len(tiles) - 1))] * 60:
        turns[tile] = (6 + sum(turns[end] + (tiles[end] in "VMBL") for end in ends[tile])) / 5
    return turns[0]


def test_paths_that_are_far_too_short_or_long_are_passed_over_unless_asked_for():
    even, usual = (list(map(tiles_of, boards(100, **asked))) for asked in ({"pace": "any"}, {}))
    assert (even[51].index("T"), even[51].rindex("T")) == (1, 24) and even[51] != usual[51]
    assert max(map(lone_turns, even)) > 20
    for drawn, kept in zip(even, usual, strict=True):
        assert (kept == drawn) == (8 <= lone_turns(drawn) <= 20)
        assert 8 <= lone_turns(kept) <= 20


def test_a_house_variants_pace_is_in_proportion():
    """Steps, and 4/3 of overshoot, at 2.5 a turn; and each tile that costs a turn is met 1 in 3."""
    scale = ((11 + 4 / 3) / 2.5 + 4 / 3) / ((25 + 4 / 3) / 2.5 + 4 / 3)
    for board in boards(40, length=12):
        assert 8 * scale <= lone_turns(tiles_of(board)) <= 20 * scale


def test_tiles_that_have_no_usual_pace_still_make_a_board():
    (board,) = boards(1, **{**NO_SPECIALS, "advance": 12}, length=14)
    assert [warning.code for warning in printplay.check(board).warnings] == ["too-short"]


@pytest.mark.parametrize(("asked", "allowed"), [("3-5", {3, 4, 5}), (0, {0}), (24, {24})])
def test_bends(asked, allowed):
    assert {bends(cells_of(board)) for board in boards(20, bends=asked)} <= allowed


@pytest.mark.parametrize(("columns", "rows"), [(9, 7), (7, 7), (7, 6), (3, 14), (26, 1)])
def test_fit(columns, rows):
    for board in boards(3, fit=f"{columns}x{rows}"):
        across, down = extent(cells_of(board))
        assert across <= columns and down <= rows and not touches(cells_of(board))


def test_spread_keeps_special_tiles_apart():
    for board in boards(30, spread="yes"):
        special = [i for i, letter in enumerate(tiles_of(board)) if letter not in "S.H"]
        assert all(b - a > 1 for a, b in combinations(special, 2))


def test_the_forgiving_rule_lets_a_path_touch_and_is_recorded():
    run("generate", "choppah", "--seed", 1, *sets(touching="forgiving", fit="6x5"))
    board = printplay.load("output/choppah-1.toml")
    assert touches(cells_of(board)) and len(set(cells_of(board))) == 26
    assert printplay.check(board)


def test_a_house_variant_is_recorded_in_its_file():
    run("generate", "choppah", "--seed", 1, *sets(length=40, tunnel=4, mud=3, vines=0))
    tiles = tiles_of(printplay.load("output/choppah-1.toml"))
    assert (len(tiles), tiles.count("T"), tiles.count("M"), tiles.count("V")) == (40, 4, 3, 0)
    assert printplay.check("output/choppah-1.toml")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"fit": "6x6"}, "6x6 box holds at most 24 tiles"),
        ({"fit": "5x5", "touching": "forgiving"}, "at most 25 tiles"),
        ({"bends": 25}, "at most 24 bends"),
        ({"bends": 0, "fit": "25x3"}, "no path of 26 tiles with 0 bends"),
        ({"spread": 2}, "need a length of 30"),
        ({"length": 11}, "need a length of 12"),
    ],
)
def test_an_impossible_request_gives_its_reason(options, reason):
    assert reason in run("generate", "choppah", *sets(**options), status=1).stderr
    assert not Path("output").exists()


def test_count_gives_different_layouts_until_they_run_out():
    tiny = sets(length=3, **NO_SPECIALS)  # 4 first steps × 3 second steps
    run("generate", "choppah", "--count", 12, "--seed", 0, *tiny)
    assert len({tuple(cells_of(printplay.load(f))) for f in Path("output").iterdir()}) == 12
    result = run("generate", "choppah", "--count", 13, "--seed", 0, *tiny, status=1)
    assert "only 12 different layouts" in result.stderr


def test_the_terminal_shows_a_map():
    options = sets(**{**NO_SPECIALS, "mud": 1}, length=3, fit="3x1")
    lines = run("generate", "choppah", "--seed", 1, *options).stdout.splitlines()
    assert "S---M---H" in lines or "H---M---S" in lines
