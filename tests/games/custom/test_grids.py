"""Boards of squares and hexagons: reading, saving, playing and drawing them."""

import json
import math
from pathlib import Path

import networkx as nx
import pytest
from support import ROOT, run

import printplay
from printplay.art.kit import KitSettings
from printplay.draw.geometry import Box
from printplay.draw.shapes import Group, Text
from printplay.draw.spots import HEXAGON, Spot
from printplay.games.custom.art.grid.terrains import TERRAINS
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.grid.terrain import terrain_of
from printplay.games.custom.paths import names_in
from printplay.games.registry import game_for
from printplay.themes.theme import default_theme

SAMPLE = ROOT / "tests" / "formats" / "custom-1-forms" / "hexes.toml"
FOREST = "\n[spaces.forest]\n"


def load(text):
    Path("game.toml").write_text(f'format = 1\ngame = "custom"\n{text}', encoding="utf-8")
    return printplay.load("game.toml")


def of_kind(board, kind):
    return sorted(CustomBoard(board.graph).of_kind(kind))


def around(board, cell):
    return sorted(nx.all_neighbors(board.graph, cell))


def contents(board):
    graph = board.graph
    return graph.graph, list(graph.nodes(data=True)), list(graph.edges(data=True))


def solo_turns(text):
    board = load(text)
    return game_for(board).engine(board).exact()["solo_turns"]


def codes(board):
    return {problem.code for problem in game_for(board).problems(board)}


def words_on(node):
    if isinstance(node, Group):
        return [word for child in node.children for word in words_on(child)]
    return [node.text] if isinstance(node, Text) else []


def artwork(board):
    return game_for(board).artwork(board, KitSettings(default_theme("custom")))


@pytest.mark.parametrize(
    ("keys", "cells", "edges", "cell", "neighbours"),
    [
        ('grid = "4 × 3"', 12, 3 * 3 + 4 * 2, "D2", "C2 D1 D3"),
        ('grid = "3X3"\ndiagonals = true', 9, 12 + 8, "A1", "A2 B1 B2"),
        ('hexes = "3x3"', 9, 6 + 2 * 5, "B2", "A2 B1 B3 C1 C2 C3"),
        ("hexes = 3", 37, (19 * 6 + 12 * 4 + 6 * 3) // 2, "D4", "C3 C4 C5 D3 D5 E4"),
        ('hexes = ["- -", "-.-", "      --"]', 6, 6, "A2", "A1 A3"),
    ],
)
def test_cells_tile_and_lead_to_those_that_they_touch(keys, cells, edges, cell, neighbours):
    board = load(f"[board]\n{keys}")
    assert (len(board.graph), board.graph.number_of_edges()) == (cells, edges)
    assert around(board, cell) == neighbours.split()
    spots = dict(zip(board.graph, CustomBoard(board.graph).spots, strict=True))
    assert all(abs(spots[a].gap_to(spots[b])) < 0.02 for a, b in board.graph.edges())
    assert not codes(board)


def test_letters_name_kinds_and_at_goes_over_them():
    board = load(
        'win = "reach finish"\n[board]\ngrid = """\n  s f x F\n  S . G -\n"""\n'
        '[spaces.sea]\n[spaces.forest]\n[spaces.farm]\nletter = "x"\n[spaces.g]\n'
        '[spaces.gold]\nat = "a1"\n[spaces.plain]\nname = "Grass"'
    )
    assert dict(board.graph.nodes(data="kind")) == {
        **{"A1": "gold", "B1": "forest", "C1": "farm", "D1": "finish"},
        **{"A2": "start", "C2": "g", "D2": "plain"},
    }
    assert next(iter(board.graph)) == "A2"
    assert contents(printplay.load(printplay.save(board, "saved.toml"))) == contents(board)


def test_a_capital_is_an_end_unless_the_map_is_all_capitals():
    board = load('[board]\ngrid = ["S--", "--F"]\n[spaces.spring]\ncount = 1')
    assert (of_kind(board, "start"), of_kind(board, "finish")) == (["A1"], ["C2"])
    assert of_kind(load('[board]\ngrid = ["FF", "-F"]' + FOREST), "forest") == ["A1", "B1", "B2"]


def test_a_block_of_cells_leaves_out_its_holes():
    board = load('[board]\ngrid = ["---", "-.-", "---"]' + FOREST + 'at = "C3..b2"')
    assert of_kind(board, "forest") == ["B3", "C2", "C3"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('grid = """\n---\n\n--\n---\n"""', "line 7.*row 2 has 2 cells, and row 1 has 3"),
        ('hexes = [\n"--",\n"---",\n"-----"]', "line 7.*row 3 has 5"),
        ('grid = """f-\nf-\n-q"""' + FOREST, "line 6.*'q' names no kind.*f for forest"),
        ('grid = ["f-"]' + FOREST + "[spaces.farm]", "could mean 'forest' or 'farm'"),
        ('grid = ["f-"]' + FOREST + "count = 1", "has a 'count'"),
        ('grid = """\n--\n..\n.-\n"""', "line 7.*cut B3 off from A1"),
        ('grid = "9x"', "must be a size"),
        ("hexes = 12", "469 cells.*limit of 400"),
        ('grid = "2x2"\nhexes = 1', "cannot go with 'grid'"),
        ("hexes = 1\ndiagonals = true", "only for a 'grid'"),
        ('grid = "2x2"' + FOREST, "is on no cell"),
        ('grid = "2x2"' + FOREST + 'at = "B1..B9"', "unknown space 'B9'"),
        ('grid = "2x2"\n[spaces.B2]\ndo = "go to previous plain"', "go to next plain"),
        ('paths = ["a b"]\n[spaces.a]\nletter = "a"', "only for a board with 'grid'"),
    ],
)
def test_a_mistake_in_a_map_is_named(text, expected):
    with pytest.raises(printplay.InputError, match=expected):
        load(f"[board]\n{text}")


def test_an_effect_may_lead_to_an_island_but_nothing_makes_a_lap():
    assert not codes(load('[board]\ngrid = ["--.-"]\n[spaces.B1]\ndo = "go to D1"'))
    with pytest.raises(printplay.InputError, match="no laps"):
        load('win = "1 lap"\n[board]\nhexes = 1')


@pytest.mark.parametrize(
    ("goal", "keys", "turns"),
    [
        ("D3", 'grid = "4x3"', 3 + 2),
        ("D3", 'grid = "4x3"\ndiagonals = true', 3),
        ("D5", "hexes = 2", 4),
        # Forward may turn a corner and go against the order of the cells.
        ("A1", 'grid = ["--", "--", "-S"]\n[spaces.B2]\ndo = "forward 2"', 1),
        # Of two that are as near, the mover picks the better.
        ("H1", 'grid = ["w-Sx--w-"]\n[spaces.w]\n[spaces.x]\ndo = "go to next w"', 2),
        # The nearest is taken, though the other is nearer to the goal.
        ("A1", 'grid = ["-w--xS", "...w-."]\n[spaces.w]\n[spaces.x]\ndo = "go to next w"', 5),
    ],
)
def test_a_lone_pawn_takes_the_shortest_way(goal, keys, turns):
    found = solo_turns(f'roll = [1]\nwin = "reach {goal}"\n[board]\n{keys}')
    assert found == pytest.approx(turns)


def test_each_step_back_is_nearer_to_start():
    board = load('win = "reach C3"\n[board]\ngrid = ["---", "S--", "---"]')
    rules = game_for(board).engine(board).rules

    def ends(steps):
        legs = rules.routes[0].legs(rules.index["C1"], steps, -1, -1, False)
        return sorted(rules.ids[leg.end] for leg in legs)

    assert [ends(1), ends(2), ends(5)] == [["B1", "C2"], ["A1", "B2"], ["A2"]]


def test_a_grid_plays_as_the_same_paths_would_and_bots_play_it_perfectly():
    rules = 'players = 1\nroll = "d3"\nwin = "reach C3 with 2 gem"\n[resources.gem]\nmax = 2\n'
    kinds = '\n[spaces.C1]\ndo = "gain 1 gem"\n[spaces.B2]\npass = "lose 1 gem"'
    lines = [f"{c}1 {c}2 {c}3" for c in "ABC"] + [f"A{n} B{n} C{n}" for n in "123"]
    expected = solo_turns(f"{rules}[board]\ntwo-way = true\npaths = {json.dumps(lines)}{kinds}")
    assert solo_turns(f'{rules}[board]\ngrid = "3x3"{kinds}') == pytest.approx(expected)
    played = printplay.playtest("game.toml", games=150, seed=1, players=1)
    assert played.rounds.mean == pytest.approx(expected, rel=0.15)


def test_a_bot_bumps_a_rival_who_is_about_to_win():
    board = load('meeting = "bump"\nroll = [4]\nwin = "reach I1"\n[board]\ngrid = "9x3"')
    engine = game_for(board).engine(board)
    game = engine.start(2)
    game.places = [engine.rules.index[cell] for cell in ("C3", "E1")]
    game.apply(4)
    values = engine.action_values(game)
    assert engine.rules.ids[game.menu.outcomes[values.index(max(values))].end] == "E1"


def test_the_seed_lays_terrain_in_patches_and_keeps_other_kinds_apart():
    text = f'[board]\ngrid = "8x8"{FOREST}count = 12\n[spaces.chest]\ncount = 4'
    boards = [load(f"seed = {seed}\n{text}") for seed in range(3)]
    assert len({tuple(of_kind(board, "forest")) for board in boards}) == 3
    for board in boards:
        forest, chests = (board.graph.subgraph(of_kind(board, k)) for k in ("forest", "chest"))
        assert (len(forest), len(chests), chests.number_of_edges()) == (12, 4, 0)
        assert nx.number_weakly_connected_components(forest) <= 4


def test_a_saved_map_still_opens_whole_and_notices_a_new_size():
    expected = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
    assert json.loads(run("graph", SAMPLE).stdout) == expected
    text = printplay.save(load('[board]\ngrid = "3x2"'), "saved.toml").read_text(encoding="utf-8")
    Path("edited.toml").write_text(text.replace('"3x2"', '"4x2"'), encoding="utf-8")
    with pytest.raises(printplay.InputError, match="has changed since"):
        printplay.load("edited.toml")


def test_the_printable_check_knows_a_hexagons_corners():
    cell = Spot((0, 0), 20, HEXAGON)
    tip = 20 / math.sqrt(3)
    assert cell.gap_to_box(Box(-5, tip - 1, 10, 10)) < 0 < cell.gap_to_box(Box(8, 8, 10, 10))
    assert cell.gap_to(Spot((0, 21), 20, HEXAGON)) < 0  # tip to tip, where two discs would clear
    board = load("[board]\nhexes = 1")
    board.graph.nodes["B2"]["x"] += 3
    assert "overlap" in codes(board)
    board.graph.remove_edge("A2", "B2")
    assert codes(board) == {"broken-graph"}


def test_a_chessboard_has_coordinates_on_its_frame_and_no_start():
    board = load('title = "X"\n[board]\ngrid = ["ld", "dl"]\n[spaces.light]\n[spaces.dark]')
    assert sorted(words_on(artwork(board).draw_board().root)) == sorted("XAABB1122")


def test_every_terrain_is_drawn_and_every_hexagon_is_named():
    tables = "".join(f"[spaces.{terrain}s]\ncount = 1\n" for terrain in TERRAINS)
    art = artwork(load(f'win = "reach E3"\n[board]\nhexes = 2\n{tables}'))
    assert all(art.looks.ground(f"{terrain}s").children for terrain in TERRAINS)
    assert {*art.board.nodes, "START", "FINISH"} <= {*words_on(art.draw_board().root)}
    assert [terrain_of("dark-forest"), terrain_of("forest-shrine")] == ["forest", ""]
    holding = art.parts.rule_facts().conditions
    assert {"grid", "hexes"} <= holding
    assert not {"forks", "two-way", "dead-end"} & holding


def test_a_dash_in_a_path_is_no_space():
    assert " ".join(names_in("a - b – c --> 1 - 2 > Half-way")) == "a b c 1 2 Half-way"
    with pytest.raises(printplay.InputError, match=r"Did you mean 'a1\.\.a4'"):
        names_in("start a1 - a4")
