import math
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
from drawn_boards import COURT_SAMPLE, court_file
from support import all_text, edited, problems_of, run

import printplay
from printplay.draw.geometry import Box
from printplay.games.capital_punishment.board import CapitalPunishmentBoard
from printplay.games.capital_punishment.generate import random_board

# The test ring is not laid out for printing, so the printable check always has its say.
ALWAYS = {"overlap", "gap", "hairpin", "panel"}


def faults(**board):
    found = problems_of(court_file(**board))
    return {code: problem["spaces"] for code, problem in found.items() if code not in ALWAYS}


def test_the_test_ring_is_legal():
    assert faults() == {}


@pytest.mark.parametrize(
    ("board", "code", "spaces"),
    [
        ({"safe": (5, 14, 20, 27, 40)}, "counts", [5, 14, 20, 27, 40]),
        ({"extra": (11, 21)}, "counts", [11, 21]),
        ({"heads": (14, 20), "safe": (14, 20, 27, 40)}, "counts", [14, 20]),
        ({"safe": (14, 20, 28, 40)}, "shortcut", [27]),
        ({"heads": (14, 14, 27), "safe": (14, 20, 27, 40)}, "shortcut", [14]),
        ({"ends": ("white", "block", "white")}, "shortcut", [20, "B3"]),
        ({"heads": (14, 20, 37)}, "shortcut-too-long", [37, "C3"]),
        ({"safe": (14, 20, 27, 39)}, "last-safe", [40]),
        ({"length": 11, "heads": (2, 3, 4), "extra": ()}, "entry", [11]),
        ({"extra": (11, 17, 31)}, "extra-die", [11, 17]),
        ({"extra": (2, 21, 36)}, "extra-die", [2, 36]),
        ({"joins": '"A1"'}, "tower", ["tower", "A1"]),
        ({"ends": ("white", "block", "white")}, "criminal-stuck", ["B1", "B2", "B3"]),
        ({"joins": '"death-row"'}, "liberal-trespass", ["death-row"]),
        ({"length": 400, "heads": (380, 385, 390), "joins": 380}, "endless", []),
    ],
)
def test_each_check_can_fail(board, code, spaces):
    assert faults(**board)[code] == spaces


def test_liberals_must_reach_every_block_where_a_capture_is_possible():
    missed = faults(joins='"death-row"')["liberal-reach"]
    assert {1, 11, "A1", "C3", "life"} <= set(missed) and 14 not in missed


def test_the_limits_themselves_are_allowed():
    assert faults(extra=(11, 18, 31), heads=(14, 20, 36)) == {}


def changed(pattern, replacement):
    text = edited(COURT_SAMPLE.read_text(encoding="utf-8"), pattern, replacement)
    Path("board.toml").write_text(text, encoding="utf-8")
    return "board.toml"


def test_white_blocks_lie_beside_death_row():
    file = changed(r'"white", at = \[.*?\]', '"white", at = [100, 100]')
    assert problems_of(file)["shortcut"]["spaces"][1] == "death-row"


def test_the_chair_lies_inside_death_row():
    nodes = printplay.load(COURT_SAMPLE).graph.nodes
    chair, row = nodes["chair"], nodes["death-row"]
    assert (chair["x"], chair["y"]) == (row["x"], row["y"]) and 20 <= chair["size"] < row["size"]


def test_no_panel_hides_the_way_from_life_to_death_row():
    file = changed(r"^title = \[.*?, .*?,", "title = [290, 130,")
    assert "'title'" in problems_of(file)["hidden-arrow"]["message"]


@pytest.mark.parametrize(
    ("pattern", "replacement", "key"),
    [
        (r"joins = \d+", "joins = 99", "tower.joins"),
        (r"^from = \d+", "from = 0", "shortcut[0].from"),
    ],
)
def test_a_link_to_no_block_is_named_with_its_line(pattern, replacement, key):
    file = changed(pattern, replacement)
    line = Path(file).read_text(encoding="utf-8").partition(replacement)[0].count("\n") + 1
    assert f"line {line}, key '{key}'" in run("check", file, status=2).stderr


@pytest.mark.parametrize("length", [34, 40, 64])
def test_a_generated_board_has_the_rulebooks_parts(length):
    graph = printplay.generate("capital-punishment", seed=3, options={"length": length}).graph
    kinds = Counter(kind for _, kind in graph.nodes(data="kind"))
    del kinds["block"]
    rooms = dict.fromkeys(["street", "tower", "life", "death-row", "chair"], 1)
    assert kinds == {**rooms, "safe": 4, "extra-die": 3, "white": 3}
    assert sum(isinstance(space, int) for space in graph) == length


def test_the_kit_has_every_piece():
    run("build", COURT_SAMPLE, "--only", "pieces,tokens,dice", "--format", "pdf")
    text = all_text("output/kit.pdf")
    for player in (1, 2):
        # A standee has two faces.
        assert len(re.findall(f"{player} Criminal|Criminal {player}", text)) == 8
        assert text.count(f"Citizen {player}") == 15
    assert len(re.findall(r"Liberal\b", text)) == 8 and text.count("glue") == 12 + 2 * 7


def test_the_rules_say_what_is_missing_and_what_is_ours():
    run("build", COURT_SAMPLE, "--only", "rules", "--format", "pdf")
    text = all_text("output/kit.pdf")
    for words in ("Only the first", "Appeals and Parole Hearings", "† Our ruling", "block 34"):
        assert words in text


@pytest.mark.parametrize(("tower", "block"), [("early", 12), ("halfway", 20), ("late", 32)])
def test_the_tower_option(tower, block):
    graph = printplay.generate("capital-punishment", seed=1, options={"tower": tower}).graph
    assert next(graph.successors("tower")) == pytest.approx(block, abs=2)


def test_rings_differ_from_seed_to_seed_and_pens_hold_every_token():
    fullness = []
    for seed in range(1, 10):
        board = CapitalPunishmentBoard(random_board(seed, {"length": 40, "tower": "halfway"}, None))
        ring = [block.spot.centre for block in board.ring]
        area = sum(x * v - y * u for (x, y), (u, v) in pairwise([*ring, ring[0]])) / 2
        fullness.append(abs(area) / math.prod(Box.of_points(ring).size))
        pens = [box for name, box in board.surface.panels.items() if name[-1].isdigit()]
        assert len({box.size for box in pens}) == 1
        assert all(box.width // 19 * ((box.height - 17) // 19) >= 15 for box in pens)
    # A rectangle fills all of the box round it, an ellipse π/4, and a hexagon three quarters.
    assert max(fullness) - min(fullness) > 0.1


def test_the_classroom_theme_shares_no_name_with_the_original(untimed):
    original = "capital|punish|criminal|liberal|citizen|victim|prison|death|chair|justice|ivory"
    original += "|street|parole|appeal|satire|sentenc|spring|sprung"
    result = run("build", COURT_SAMPLE, "--theme", "classroom", "-o", "class")
    run("generate", "capital-punishment", "--gallery", "--theme", "classroom", "-o", "class")
    texts = [result.stdout, all_text("class/kit.pdf"), all_text("class/board.pdf")]
    for svg in Path("class").rglob("*.svg"):
        texts += [svg.name, svg.read_text(encoding="utf-8")]
    assert "Burrow Dash" in all_text("class/gallery.pdf") and "Rabbits" in texts[1]
    assert not re.findall(original, " ".join(texts), re.IGNORECASE)
    run("build", COURT_SAMPLE, "--only", "dice", "-o", "plain")
    assert Path("class/layout.toml").read_bytes() == Path("plain/layout.toml").read_bytes()
