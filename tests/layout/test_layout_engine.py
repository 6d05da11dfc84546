"""Generated boards, measured through their graphs. `benchmarks/seeds.py` tries many more."""

import math
import re
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest
from drawn_boards import course_file
from races import race
from support import all_text, pages_of, run, sets, size_mm

import printplay
from printplay.draw.geometry import Box, Size
from printplay.engine.simulate import play_at_random
from printplay.games.registry import find_game
from printplay.layout.curves import nearest_indices, pairs_within
from printplay.layout.winding import winding_track

pytestmark = pytest.mark.usefixtures("reused_work")

GAMES = ["captain-america", "capital-punishment"]
LONGEST_NAME = "W" * 40


@pytest.fixture(scope="module", params=GAMES)
def boards(request):
    return printplay.generate_many(request.param, 12, seed=300)


def centres(board):
    return {space: (node["x"], node["y"]) for space, node in board.graph.nodes(data=True)}


def test_no_two_seeds_give_the_same_geometry(boards):
    assert [board.seed for board in boards] == list(range(300, 312))
    for one, other in combinations(map(centres, boards), 2):
        assert max(math.dist(one[space], other[space]) for space in one if space in other) > 10


def test_spaces_are_even_roomy_and_apart(boards):
    for board in boards:
        at, nodes = centres(board), board.graph.nodes
        ribbon = [space for space in at if nodes[space]["shape"] == "ribbon"]
        steps = [math.dist(at[a], at[b]) for a, b in board.graph.edges() if {a, b} <= set(ribbon)]
        assert max(steps) < 1.25 * min(steps)
        width = nodes[ribbon[0]]["size"]
        assert width >= 20
        assert min(math.dist(at[a], at[b]) for a, b in combinations(ribbon, 2)) > width - 0.3


def test_the_track_and_its_panels_fill_the_board(boards):
    for board in boards:
        width, height = board.graph.graph["board"]
        used = sum(node["size"] ** 2 for _, node in board.graph.nodes(data=True))
        used += sum(w * h for _, _, w, h in board.graph.graph["panels"].values())
        assert used > 0.4 * width * height


def test_random_games_end_in_a_win(boards):
    game = find_game(boards[0].game)
    for board in boards:
        state = game.start(board, game.players[board.seed % len(game.players)])
        assert play_at_random(state, Random(board.seed), 20_000) is not None


def winding(seed, family):
    """The track's whole turn, and its turn to the left and right together, in half turns."""
    at = centres(printplay.generate("captain-america", seed=seed, options={"track": family}))
    headings = [math.atan2(y2 - y, x2 - x) for (x, y), (x2, y2) in pairwise(at.values())]
    turns = np.diff(np.unwrap(headings)) / math.pi
    return abs(turns.sum()), np.abs(turns).sum()


@pytest.mark.parametrize("seed", range(4))
def test_a_spiral_keeps_turning_one_way_and_a_serpentine_turns_back(seed):
    assert winding(seed, "spiral")[0] > 2.5
    net, total = winding(seed, "serpentine")
    assert net < 2 and total > 4


@pytest.mark.parametrize("family", ["serpentine", "spiral", "meander"])
def test_room_is_kept_for_card_piles_and_holding_areas_too(family):
    frame, pile, pen = Box(0, 0, 500, 350), Size(70, 95), Size(80, 60)
    wanted = {"title": Size(130, 45), "legend": Size(130, 50), "pile": pile, "pen": pen}
    track = winding_track(frame, 60, family, wanted, 20, Random(1))
    assert {name: box.size for name, box in track.panels.items()} == wanted
    assert not any(a.overlaps(b) for a, b in combinations(track.panels.values(), 2))
    for box in track.panels.values():
        assert frame.contains(box)
        assert all(box.distance_to(spot.centre) > spot.size / 2 for spot in track.spots)


@pytest.mark.parametrize("size", ["a0", "30x30cm", "60x20cm"])
def test_other_sizes_and_shapes(size):
    assert printplay.generate("captain-america", seed=1, board_size=size).graph


@pytest.mark.parametrize(
    "source",
    [
        ["captain-america", "--seed", 1],
        ["captain-america", "--seed", 1, *sets(length=100)],
        ["capital-punishment", "--seed", 1],
        ["choppah", "--seed", 1],
        ["batman", "--seed", 1],
        ["spider-man", "--seed", 1],
        ["batman-old-town"],
        ["spider-man-midtown"],
        ["captain-america-orbit"],
        ["capital-punishment-rotunda"],
    ],
    ids=lambda source: "-".join(map(str, source)),
)
def test_a_board_too_small_gives_a_size_that_does(source):
    message = run("build", *source, "--board-size", "a5", status=1).stderr
    size, width, height = re.search(r"--board-size ((\d+)x(\d+)mm) would do", message).groups()
    part = "map" if "choppah" in source else "board"
    run("build", *source, "--board-size", size, "--only", part, "--format", "pdf")
    run("check", "output/layout.toml")
    assert size_mm(pages_of("output/board.pdf")[0]) == pytest.approx((int(width), int(height)))


def test_a_layout_is_scaled_to_another_size_and_saved_as_printed():
    before = printplay.load("captain-america-orbit")
    printplay.build(before, board_size="a2", only="pieces")
    after = printplay.load("output/layout.toml")
    assert after.graph.graph["board"] == [594, 420]
    lengths = [math.dist(centres(board)[0], centres(board)[20]) for board in (before, after)]
    assert lengths[1] / lengths[0] == pytest.approx((594 - 12.7) / (420 - 12.7), abs=0.005)


def enlarged(board, width, height):
    return replace(board, graph=find_game(board.game).resized(board, Size(width, height)))


def test_an_overlap_too_slight_to_see_does_not_grow_into_a_fault():
    board = printplay.generate("capital-punishment", seed=531659)
    printplay.build(board, board_size="a1", only="pieces", formats="pdf")
    assert printplay.check(enlarged(board, 1200, 1200))


@pytest.mark.parametrize(
    "moved",
    [
        {3: (123.7, 100)},  # 0.3 mm into the space before
        {4: (186, 100)},  # a gap of just one space
        {0: (21.1, 100)},  # 0.25 mm into the margin
        {0: (30, 69.7), 1: (55, 90)},  # 0.3 mm under the title
    ],
)
def test_a_board_that_only_just_passes_does_so_at_every_larger_size(moved):
    board = printplay.load(course_file("S . G1 . F", at=moved))
    assert printplay.check(board)
    assert all(printplay.check(enlarged(board, width, 600)) for width in range(1000, 1201, 8))


def test_a_grid_that_cannot_be_laid_afresh_on_a_larger_board_is_scaled():
    """Its label would have wider spaces, if there were room."""
    board = printplay.load(race("spaces = 60", 'board-size = "a4"'))
    board.graph.nodes[5]["label"] = "Extraordinarily"
    assert printplay.check(board)
    made = printplay.build(board, board_size="300x212mm", only="board", formats="pdf")
    assert made.board.graph.graph["board"] == [300, 212]


@pytest.mark.parametrize("theme", ["default", "classroom"])
def test_the_smallest_ring_with_the_longest_name_still_prints(theme, untimed):
    message = run("build", "capital-punishment-rotunda", "--board-size", "a4", status=1).stderr
    board = replace(printplay.load("capital-punishment-rotunda"), name=LONGEST_NAME, seed=999_999)
    size = re.search(r"--board-size (\S+)", message)[1]
    printplay.build(board, board_size=size, theme=theme, paper="a5", formats="pdf")
    assert LONGEST_NAME in all_text("output/board.pdf")


def test_the_smallest_spaces_and_panels_that_pass_still_print():
    file = course_file(f"S R123456 {'G1 ' * 10}. F")
    text = file.read_text(encoding="utf-8").replace(
        "space = 30", f'space = 20\nname = "{LONGEST_NAME}"'
    )
    text = text.replace("120, 45", "96, 34.5").replace("120, 50", "96, 39")
    file.write_text(re.sub('("start"|"finish")', r"\1, size = 30", text), encoding="utf-8")
    run("build", file, "--format", "pdf", "--paper", "a5")
    assert "Black Panther +1" in all_text("output/board.pdf")


@pytest.mark.parametrize("reach", [0.5, 3, 40])
def test_a_search_among_neighbours_finds_what_trying_every_pair_would(reach):
    rng = Random(1)
    # Whole numbers, so that some points are equally near, and some lie on each other.
    some, others = ([(rng.randint(-9, 20), rng.randint(0, 9)) for _ in range(n)] for n in (60, 40))
    arrays = np.array(some, float), np.array(others, float)
    first, second, gaps = pairs_within(*arrays, reach)
    assert dict(zip(zip(first, second, strict=True), gaps, strict=True)) == pytest.approx(
        {
            (i, j): math.dist(a, b)
            for i, a in enumerate(some)
            for j, b in enumerate(others)
            if math.dist(a, b) < reach
        }
    )
    squares = ([(x - u) ** 2 + (y - v) ** 2 for u, v in others] for x, y in some)
    assert nearest_indices(*arrays, reach).tolist() == [row.index(min(row)) for row in squares]
