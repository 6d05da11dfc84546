"""Checks on edited copies of the format sample, generated cities, and the kit."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import networkx as nx
import pytest
from drawn_boards import CITY_SAMPLE
from support import all_text, edited_copy, error_at_the_edit, pages_of, problems_of, text_of

import printplay
from printplay.engine.simulate import play_at_random
from printplay.games.batman.board import PLACES
from printplay.games.batman.deck import load_deck
from printplay.games.batman.moves import Moves
from printplay.games.batman.rules import State
from printplay.games.registry import find_game
from printplay.themes.theme import default_theme


def as_go_to(*numbers):
    """Changes that make those spaces of the sample lead back to the Institute."""
    return [
        change
        for n in numbers
        for change in (rf"(id = {n}, at = \[.*?\]).*}}", r'\1, kind = "go-to", to = "institute" }')
    ]


@pytest.mark.parametrize(
    ("changes", "code", "spaces"),
    [
        (['^.*id = "ices".*\n', "", '^.*17, "ices".*\n', ""], "card-place", ["ices"]),
        (['^.*id = "cemetery".*\n', "", '^.*"cemetery".*\n', ""], "missing-place", ["cemetery"]),
        (['^.*17, "ices".*\n', ""], "unreachable", ["ices"]),
        ([r"\[84, 95, 96", "[95, 96"], "unjoined", [84, 95]),
        (['"forest" }', "99 }"], "go-to-cycle", [66, 99]),
        (['"forest" }', '"cemetery" }'], "river-crossed", [66, "cemetery"]),
        (["^streets = .", "streets = [[80, 100],"], "river-crossed", [80, 100]),
        ([r"\[60, 74\]", "[84, 111]"], "river-crossed", [84, 111]),
        ([r"tunnel = .*", "tunnel = [41, 42]"], "no-crossing", [41, 42]),
        ([r"\[264.5, 221.4\]", "[285, 221.4]"], "in-the-river", ["catwoman"]),
        ([", jetty = 9 }", " }"], "water-entrance", ["joker"]),
        (["jetty = 9 }", "jetty = 2 }"], "jetty", ["joker"]),
        ([r"\[80, 100\], ", ""], "boat-crossing", [94, 107]),
        ([r"\[94, 107\]", "[94, 108]"], "boat-crossing", [94, 108]),
        ([r"\[80, 100\]", "[98, 122]"], "boat-crossing", ["forest"]),
        ([r"\[60, 74\]", "[73, 74]"], "shortcut", [73, 74]),
        (["^shortcuts.*", ""], "shortcut", []),
        (["^  1, 2, 3, 4,", "  1, 2, 4,"], "ring", [2, 4]),
        ([r'\[20, "institute"\]', '[140, "institute"]'], "glow-race", ["institute", "batcave"]),
        ([r'\[17, "ices"\]', '[50, "ices"]'], "uneven-hideouts", ["ices"]),
        ([r'\[142, "cemetery"\]', '[3, "cemetery"]'], "uneven-starts", ["cemetery"]),
    ],
)
def test_each_check_can_fail(changes, code, spaces):
    found = problems_of(edited_copy(CITY_SAMPLE, *changes))[code]["spaces"]
    assert set(spaces) <= set(found) and len(found) <= 2


def test_the_ring_must_take_the_bridge_and_the_tunnel():
    block = "ring = [54, 72, 73, 74, 75, 88, 89, 90, 46, 47, 48, 49, 50, 51, 52, 53]"
    found = problems_of(edited_copy(CITY_SAMPLE, r"^ring = \[[^\]]*\]", block))
    assert "by the bridge and the tunnel" in found["ring"]["message"]


def test_each_bank_needs_a_bat_symbol():
    graph = printplay.load(CITY_SAMPLE).graph
    for node in graph.nodes.values():
        if (node["kind"], node.get("bank")) == ("bat-symbol", "east"):
            node["kind"] = "street"
    (problem,) = printplay.check(printplay.Board("batman", graph)).problems
    assert problem.code == "bat-symbols" and "east" in problem.message


def test_go_tos_too_long_to_jump_are_a_wall():
    """2 to 6 are the only way to the bridge. A spin of 6 clears them; a spin of 5 cannot."""
    wall = as_go_to(2, 3, 4, 5, 6)
    assert printplay.check(edited_copy(CITY_SAMPLE, *wall))
    found = problems_of(edited_copy(CITY_SAMPLE, *wall, "4, 5, 6]", "4, 5]"))
    assert list(found) == ["go-to-wall"] and 7 in found["go-to-wall"]["spaces"]


@pytest.mark.parametrize(
    ("pattern", "replacement", "expected"),
    [
        ('"pow"', '"bang"', ["spaces[7].kind", "unknown kind"]),
        (', to = "forest"', "", ["spaces[65]", 'to = "forest"']),
        ('to = "forest"', 'to = "forrest"', ["spaces[65].to", "Did you mean 'forest'"]),
        ('kind = "go-to", ', "", ["spaces[25].to", "only for a go-to"]),
        ("id = 3,", "id = 2,", ["only once"]),
        ('id = "ices"', 'id = "ice"', ["Did you mean 'ices'"]),
        (r"\[19, 141", "[19, 500", ["no space '500'"]),
        (r'\[17, "ices"\]', '["17", "ices"]', ["without quotes"]),
        (r'\[17, "ices"\]', "[17]", ["two or more"]),
        (r"\[1, 2\]", "[1, 1]", ["one space to another"]),
        ("jetty = 9", "jetty = 12", ["from 1 to 11"]),
        ("75.8]", "40]", ["top to bottom"]),
        (r"\[1, 2, 3, 4, 5, 6\]", "[3, 3]", ["two different"]),
    ],
)
def test_a_mistake_is_named_with_its_line(pattern, replacement, expected):
    message = error_at_the_edit(CITY_SAMPLE, pattern, replacement)
    assert all(words in message for words in expected), message


@pytest.fixture(scope="module")
def boards():
    return printplay.generate_many("batman", 8, seed=300)


def joined_by(graph, *kinds):
    land = nx.Graph([(a, b) for a, b, kind in graph.edges(data="kind") if kind in kinds])
    land.add_nodes_from(space for space, kind in graph.nodes(data="kind") if kind != "river")
    return land


def test_a_city_has_the_rulebooks_places(boards):
    for board in boards:
        kinds = Counter(kind for _, kind in board.graph.nodes(data="kind"))
        assert (kinds["start"], kinds["batcave"], kinds["hideout"]) == (3, 1, 9)
        assert min(kinds["bat-symbol"], kinds["pow"], kinds["go-to"]) > 0
        names = {name for _, name in board.graph.nodes(data="name")}
        assert {"Wayne Field", "Luxor Oil", "Dayton Forest", "Batcave"} <= names


def test_the_river_divides_a_planar_city_with_loops(boards):
    for board in boards:
        graph = board.graph
        banks = list(nx.connected_components(joined_by(graph, "street", "shortcut", "go-to")))
        assert sorted([*{graph.nodes[s]["bank"] for s in b}] for b in banks) == [["east"], ["west"]]
        for kind in ("bridge", "tunnel", "boat", "copter"):
            assert nx.is_connected(joined_by(graph, "street", kind))
        streets = joined_by(graph, "street", "bridge", "tunnel")
        assert nx.is_planar(streets) and len(nx.cycle_basis(streets)) >= 6


def test_the_bridge_is_the_long_way_for_most_trips(boards):
    for board in boards:
        on_foot, by_card = (
            nx.shortest_path_length(joined_by(board.graph, "street", *kinds), "batcave")
            for kinds in (["bridge"], ["tunnel", "boat", "copter"])
        )
        goals = [s for s, kind in board.graph.nodes(data="kind") if kind in ("hideout", "start")]
        assert sum(by_card[goal] < on_foot[goal] for goal in goals) > len(goals) / 2


def test_each_seed_gives_another_city_with_a_winding_river(boards):
    def corners(board):
        nodes = board.graph.nodes
        return [(nodes[name]["x"], nodes[name]["y"]) for name in PLACES]

    for one, other in combinations(map(corners, boards), 2):
        assert sum(map(math.dist, one, other)) / len(one) > 40
    for board in boards:
        xs = [node["x"] for node in board.graph.nodes.values() if node["kind"] == "river"]
        assert max(xs) - min(xs) > 20


def test_random_bots_finish_the_game_and_the_glow_race(boards):
    for board in boards[:5]:
        players, rng = board.seed % 5 + 2, Random(board.seed)
        glow = State(Moves(board.graph, glow=True), load_deck(), players)
        assert play_at_random(glow, rng) is not None
        assert play_at_random(find_game("batman").start(board, players), rng) is not None


def test_the_options(boards):
    sizes = []
    for city, shortcuts, special in (("small", 6, 40), ("large", 1, 10)):
        options = {"city": city, "shortcuts": shortcuts, "special": special}
        graph = printplay.generate("batman", seed=1, options=options).graph
        kinds = Counter(kind for _, kind in graph.nodes(data="kind"))
        marked = kinds["bat-symbol"] + kinds["pow"] + kinds["go-to"]
        assert marked / (marked + kinds["street"]) == pytest.approx(special / 100, abs=0.01)
        assert joined_by(graph, "shortcut").number_of_edges() == shortcuts
        sizes.append(len(graph))
    assert sizes[0] < len(boards[0].graph) < sizes[1]


def test_the_kit_prints_every_card_that_the_engine_plays(untimed):
    pages = printplay.build(CITY_SAMPLE, formats="pdf").pages
    text = {}
    for parts, page in zip(pages, pages_of("output/kit.pdf"), strict=True):
        text[parts[0]] = f"{text.get(parts[0], '')} {text_of(page)}"
    deck, entries = load_deck(), default_theme("batman").cards
    assert text["destinations"].count("DESTINATION") == 9
    for card in deck.destinations:
        assert card.villain.upper() in text["destinations"]
        assert entries[card.key].flavour in text["destinations"]
    assert [text["cards"].count(f"{f} ·") for f in ("DIRECTION", "POWER", "BATTLE")] == [5, 14, 5]
    for card in deck.cards:
        assert card.name.upper() in text["cards"]
        assert all(flavour in text["cards"] for flavour in entries[card.key].flavours)
    for words in ("Add 4 to", "Add 3 to", "straight to Luxor Oil", "straight to the Batcave"):
        assert words in text["cards"]
    assert all(f"{n} {name}" in text["spinner"] for n, name in ((1, "Blue"), (6, "Red")))
    assert "Glow-in-the-dark" in text["rules"] and "1 2 3 4 5 6" in text["spinner"]


def test_a_go_to_can_name_any_place_or_space_at_the_smallest_size():
    board = printplay.load(edited_copy(CITY_SAMPLE, "^space = 20.3", "space = 20"))
    graph = board.graph
    targets = [place for place in (*PLACES, 5) if graph.nodes[place]["bank"] == "west"]
    plain = [s for s in range(9, 42, 2) if graph.nodes[s]["kind"] == "street"]
    for space, target in zip(plain, targets, strict=False):
        graph.nodes[space]["kind"] = "go-to"
        graph.add_edge(space, target, kind="go-to")
    printplay.build(replace(board, name="W" * 40, seed=999_999), only="board", formats="pdf")
    text = all_text("output/board.pdf")
    assert all(f"GO TO {words}" in text for words in ("the Joker’s Funhouse", "space 5"))
