"""Pinned spaces, maps, and saved layouts whose paths are edited."""

import math
import re
from pathlib import Path

import pytest

import printplay
from printplay.games.custom.pinning.mending import pinned_at

HEAD = 'format = 1\ngame = "custom"\ntitle = "Trial"\n'
FORK = 'paths = ["start 1..5 fork a1..a3 gate 6..9 finish", "fork b1..b6 gate"]'
PINS = "[placed.at]\nstart = [35, 170]\nfork = [100.25, 90]\nfinish = [240, 40]"
MARGIN, FOOTER = 6.35, 7
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}"><circle r="9"/></svg>'


def load(board, placed="", top="", folder=Path()):
    (file := folder / "game.toml").write_text(f"{HEAD}{top}\n[board]\n{board}\n{placed}\n")
    return printplay.load(file)


def centres(board):
    return {name: (node["x"], node["y"]) for name, node in board.graph.nodes.items()}


def edited(board, old, new):
    text = printplay.save(board, "saved.toml", force=True).read_text()
    assert old in text
    Path("edited.toml").write_text(text.replace(old, new, 1))
    return printplay.load("edited.toml")


def has_no_problem_or_bridge(board):
    bridges = [crossing for *_, crossing in board.graph.edges(data="crossing") if crossing]
    return not printplay.check(board).problems and not bridges


@pytest.fixture(scope="module")
def pinned(tmp_path_factory):
    placed = f"[placed]\npanels.title = [190, 165]\n{PINS}"
    return load(FORK, placed, 'board-size = "a4"', tmp_path_factory.mktemp("pins"))


def test_pins_stay_and_the_rest_is_even(pinned):
    at = centres(pinned)
    assert (at["start"], at["fork"], at["finish"]) == ((35, 170), (100.25, 90), (240, 40))
    assert pinned.graph.graph["panels"]["title"][:2] == [190, 165]
    assert has_no_problem_or_bridge(pinned)
    steps = [math.dist(at[f"b{n}"], at[f"b{n + 1}"]) for n in range(1, 6)]
    assert max(steps) < 1.15 * min(steps)


def test_a_saved_layout_remembers_its_pins(pinned):
    again = printplay.load(printplay.save(pinned, "saved.toml"))
    assert centres(again) == centres(pinned)
    assert again.graph.graph == pinned.graph.graph
    assert again.graph.graph["pinned"] == ["start", "fork", "finish"]


def test_variants_keep_the_pins():
    board = load("length = 16", "[placed.at]\nstart = [35, 170]\n7 = [140, 70]")
    variant = printplay.generate(printplay.save(board, "saved.toml"), seed=5)
    assert centres(variant) != centres(board)
    assert (centres(variant)["start"], centres(variant)["7"]) == ((35, 170), (140, 70))


def test_percentages_are_of_the_picture_whose_proportions_the_board_takes():
    Path("tall.svg").write_text(SVG.format(200, 300))
    pins = '[placed.at]\nstart = ["25%", "80 %"]\nend = ["75%", "30%"]'
    board = load('paths = "start 1..8 end"\nbackground = "tall.svg"', pins)
    width, height = board.graph.graph["board"]
    width, height = width - 2 * MARGIN, height - 2 * MARGIN - FOOTER
    assert width / height == pytest.approx(2 / 3, abs=0.005)
    wanted = MARGIN + 0.25 * width, MARGIN + 0.8 * height
    assert centres(board)["start"] == pytest.approx(wanted, abs=0.5)


def test_pins_keep_to_a_picture_that_another_size_crops():
    Path("square.svg").write_text(SVG.format(100, 100))
    pins = '[placed.at]\nstart = ["20%", "70%"]'
    board = load('paths = "start 1..8 end"\nbackground = "square.svg"', pins)
    printplay.build(board, out="out", board_size="400x300mm", only="board", formats="svg")
    side = 400 - 2 * MARGIN
    wanted = MARGIN + 0.2 * side, (300 - FOOTER) / 2 + 0.2 * side
    assert centres(printplay.load("out/layout.toml"))["start"] == pytest.approx(wanted, abs=0.5)


def test_pins_too_far_apart_are_joined_by_roads():
    board = load('paths = "start 1 2 end"', "[placed.at]\nstart = [30, 170]\nend = [250, 60]")
    assert all(via for *_, via in board.graph.edges(data="via"))
    assert has_no_problem_or_bridge(board)


def test_pins_that_are_too_close_are_named_with_a_size_that_does():
    pins = '[placed.at]\nstart = ["40%", "50%"]\n1 = ["46%", "50%"]'
    with pytest.raises(printplay.InputError, match="'start' and '1' are pinned 17 mm apart") as why:
        load('paths = "start 1..6"', pins, 'board-size = "a4"')
    size = re.search(r'board-size = "\w+"(?= would do)', str(why.value))[0]
    assert has_no_problem_or_bridge(load('paths = "start 1..6"', pins, size))


@pytest.mark.parametrize(
    ("placed", "words"),
    [
        ("[placed.at]\nfrok = [50, 50]", "unknown space 'frok'. Did you mean 'fork'?"),
        ('[placed.at]\nfork = ["left", 3]', "must be [x, y]"),
        ("[placed.at]\nfork = [nan, 3]", "must be [x, y]"),
        ("[placed.at]\nfork = { at = [50, 50], size = 9 }", "must be 20 mm or more"),
        ("[placed.at]\nfork = [2, 50]", "'fork' is pinned at 2, 50 mm, where the edge cuts it"),
        ("[placed]\npanels.title = [20, 20]\nat.fork = [40, 30]", "the title covers 'fork'"),
        ("[placed]\npanels.title = [20]", "must be [left, top]"),
        ('shape = "wheel"\n[placed.at]\nfork = [50, 50]', "the shape 'wheel' places them all"),
    ],
)
def test_a_bad_pin_is_explained(placed, words):
    with pytest.raises(printplay.InputError, match=re.escape(words)):
        load(FORK, placed, 'board-size = "a4"' * ("edge" not in words and "covers" not in words))


@pytest.mark.parametrize("new", ["b1..b7", "b1..b5", "b1..b5 mill"])
def test_editing_a_saved_path_moves_only_spaces_near_it(pinned, new):
    board = edited(pinned, "b1..b6", new)
    before, after = centres(pinned), centres(board)
    assert has_no_problem_or_bridge(board)
    assert all(after[name] == before[name] for name in ("start", "1", "fork", "finish"))
    assert board.graph.graph["panels"] == pinned.graph.graph["panels"]


def test_a_dragged_space_is_pinned_and_far_ones_stay(pinned):
    before = centres(pinned)
    x, y = round(before["3"][0] + 6, 1), round(before["3"][1] + 4, 1)
    board = printplay.Board("custom", pinned_at(pinned.graph, "3", (x, y)))
    assert (centres(board)["3"], centres(board)["9"]) == ((x, y), before["9"])
    assert "3" in board.graph.graph["pinned"] and "3" not in pinned.graph.graph["pinned"]
    assert has_no_problem_or_bridge(board)


def test_a_map_has_large_places_small_waypoints_and_any_junction():
    roads = [
        f"start {c}1 {town}"
        for c, town in zip("abcdef", ["Ash", "Bay", "Cove", "Dell", "Elm", "Ford"], strict=True)
    ]
    board = load(f'shape = "map"\npaths = {[*roads, "Ash Bay"]}')
    assert has_no_problem_or_bridge(board) and not printplay.check(board).warnings
    nodes = board.graph.nodes
    assert {node["shape"] for node in nodes.values()} == {"circle"}
    assert 20 <= nodes["a1"]["size"] < nodes["Ash"]["size"] / 1.3
    xs, ys = zip(*centres(board).values(), strict=True)
    width, height = board.graph.graph["board"]
    assert max(xs) - min(xs) > 0.6 * width and max(ys) - min(ys) > 0.55 * height
    printplay.build(board, out="out", only="board", formats="svg", live_text=True)
    assert ">Cove<" in Path("out/board.svg").read_text()


@pytest.mark.parametrize("name", ["game", "saved"])
def test_files_of_the_first_format_keep_their_pins(name):
    board = printplay.load(Path(__file__).parents[2] / "formats" / "custom-1-pins" / f"{name}.toml")
    assert (centres(board)["Quay"], centres(board)["Mill"]) == ((40, 160), (148.5, 101.5))
    assert (board.graph.graph["pinned"], board.graph.nodes["Mill"]["size"]) == (
        ["Quay", "Mill"],
        36,
    )


def test_a_long_track_goes_round_between_two_close_pins():
    board = load('paths = "start 1..24 end"', "[placed.at]\nstart = [40, 170]\nend = [85, 170]")
    assert board.graph.graph["board"] == [279, 210]
    assert has_no_problem_or_bridge(board)
