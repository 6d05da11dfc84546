"""The shapes `square` and `wheel`, and the labels and prices that they print."""

import math
from pathlib import Path
from random import Random

import pytest
from support import ROOT

from printplay.board.printable import printable_problems
from printplay.core.errors import PrintplayError
from printplay.core.tomlfile import TomlFile
from printplay.core.units import MM_PER_POINT
from printplay.draw.geometry import Box, bearing, turn_between
from printplay.draw.shapes import group
from printplay.draw.text.bounds import placed_texts
from printplay.games.custom import GAME, file
from printplay.games.custom.art.board import draw_board, draw_words
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.placement import NEEDS
from printplay.games.custom.warnings import warnings

HEAD = 'format = 1\ngame = "custom"\n'
SHOPS = """
[board.labels]
"1..3" = { colour = "teal" }
1 = { name = "Bakery", price = "£60", icon = "cupcake" }
8 = "Mill"
14 = "Quay"
20 = "Forge"
[spaces.toll]
at = "5"
price = 25
"""


def read(text):
    Path("game.toml").write_text(HEAD + text, encoding="utf-8")
    return CustomBoard(GAME.read(TomlFile.read(Path("game.toml"))).graph)


def square(count, *side_paths):
    return f'[board]\nshape = "square"\npaths = {[f"start 1..{count - 1} start", *side_paths]}\n'


def wheel(arcs, spokes):
    rim = [f"e{n} " + " ".join(f"r{n}x{k}" for k in range(arc)) for n, arc in enumerate(arcs)]
    paths = [" ".join([*rim, "e0"])]
    paths += [
        " ".join([f"e{n}", *(f"s{n}x{k}" for k in range(length)), "hub"])
        for n, length in enumerate(spokes)
    ]
    return f'[board]\nshape = "wheel"\npaths = {paths}\n'


def centre(board, space):
    return board.nodes[space]["x"], board.nodes[space]["y"]


def texts(board):
    theme = GAME.theme("default").theme.titled("Title")
    return list(placed_texts(group(*draw_words(board, Looks(board, theme), theme, ""))))


def words_on(board, space, found):
    box = Box.around(centre(board, space), *[board.nodes[space]["size"] * 1.5] * 2)
    near = (t for t in found if box.distance_to(Box.of_points(t.ink()).centre) == 0)
    return {each.text.text.strip(): each for each in near}


def said(board, code):
    return " ".join(each.message for each in warnings(board) if each.code == code)


def test_random_squares_and_wheels_are_printable_and_keep_their_shape():
    rng, files = Random(1), [square(count) for count in (8, 9, 10, 11, 37, 62)]
    for _ in range(8):
        count, host = rng.randint(20, 44), rng.randint(1, 12)
        sides = f"jail {host}", f"{host} j1..j3 {host + 4}", f"{host} j1 j2 {host}"
        files.append(square(count, rng.choice(sides)))
    for spokes in range(3, 9):
        lengths = [[rng.randint(least, 4) for _ in range(spokes)] for least in (1, 0)]
        files.append(wheel(*lengths))
    for text in files:
        board = read(text)
        assert not printable_problems(board.graph, NEEDS), text
        assert not said(board, "shape"), text


def test_forty_spaces_have_a_large_corner_at_every_tenth_and_run_clockwise():
    board = read(square(40))
    largest = max(spot.size for spot in board.spots)
    corners = [space for space, node in board.nodes.items() if node["size"] == largest]
    assert corners == ["start", "10", "20", "30"]
    (left, bottom), (_, top), (right, _), last = (centre(board, space) for space in corners)
    assert (left < right, top < bottom, last) == (True, True, (right, bottom))


def test_a_cell_shows_its_label_and_faces_its_side():
    board = read(square(24) + SHOPS)
    found = texts(board)
    assert {"Bakery", "£60"} <= words_on(board, "1", found).keys()
    assert {"Toll", "25"} <= words_on(board, "5", found).keys()
    # Read from outside, lines run down the left side, leftwards along the top, and so on.
    for space, name, heading in (
        ("1", "Bakery", 90),
        ("8", "Mill", 180),
        ("14", "Quay", 270),
        ("20", "Forge", 0),
    ):
        place = words_on(board, space, found)[name].place
        assert abs(turn_between(bearing(place.apply(0, 0), place.apply(1, 0)), heading)) < 1
    assert min(t.text.size * t.place.scale for t in found) / MM_PER_POINT >= 5.99
    assert "Price: 25." in " ".join(each.text.text.strip() for each in found)


def test_the_middle_has_a_place_for_a_deck_and_its_used_cards():
    deck = '[decks.news]\ndiscard = true\ncards = [{ title = "Rain" }]\n'
    words = [each.text.text for each in texts(read(square(40) + deck))]
    assert (words.count("NEWS"), words.count("Used cards")) == (2, 1)


def test_a_wheel_has_a_round_rim_straight_spokes_and_larger_junctions():
    board = read(wheel([3] * 3, [2] * 3))  # any of its four junctions could be the hub
    hub = centre(board, "hub")
    radii = [math.dist(hub, centre(board, space)) for space in board.nodes if space[0] in "er"]
    assert max(radii) - min(radii) < 0.3
    for n in range(3):
        ways = [bearing(hub, centre(board, space)) for space in (f"e{n}", f"s{n}x0", f"s{n}x1")]
        assert all(abs(turn_between(way, 90 + 120 * n)) < 0.5 for way in ways)
        assert board.nodes[f"e{n}"]["size"] > board.nodes[f"r{n}x0"]["size"] * 1.2


@pytest.mark.parametrize("text", [square(22, "jail 6") + SHOPS, wheel([2, 3, 2, 4], [2, 0, 1, 2])])
def test_a_saved_board_is_the_same_and_a_moved_space_is_drawn_where_it_lies(text):
    board = read(text)
    saved = file.write(board.graph, Path.cwd())
    again = read(saved)
    assert (again.nodes, again.keys) == (board.nodes, board.keys)
    assert file.write(again.graph, Path.cwd()) == saved
    assert not said(again, "shape")
    moved = again.graph.nodes[[*again.nodes][2]]
    moved["x"], moved["y"] = moved["x"] - 3, moved["y"] + 3
    edited, theme = CustomBoard(again.graph), GAME.theme("default").theme
    assert "are drawn as a track" in said(edited, "shape")
    assert draw_board(edited, Looks(edited, theme), theme, "").size == edited.surface.area.size


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (square(7), "a loop of at least 8 spaces"),
        (square(12, "2 8"), "between '2' and '8' would cross the middle"),
        (square(12, "2 a b", "a c"), "cannot fork, as one does at 'a'"),
        ('[board]\nshape = "wheel"\npaths = ["a 1..5 a"]', "these paths have 0 spokes"),
        ('[board]\nshape = "wheel"\npaths = ["a 1..5"]', "no dead end, and 'a' is one"),
    ],
)
@pytest.mark.usefixtures("plain_rows")
def test_paths_that_cannot_take_the_shape_are_told_why(text, why):
    assert why in said(read(text), "shape")


def test_a_board_that_is_too_small_is_refused_with_a_size_that_works():
    with pytest.raises(PrintplayError, match="a square of 44 spaces does not fit") as caught:
        read('board-size = "a4"\n' + square(44))
    size = str(caught.value).split('board-size = "')[1].split('"')[0]
    assert not said(read(f'board-size = "{size}"\n' + square(44)), "shape")


def test_labels_come_from_a_spreadsheet_as_from_the_file():
    rows = "Space;Name;Price;Color;_Note\n1..3;;;teal;x\n1;<b>Bakery</b>;£60;;\n"
    Path("shops.csv").write_text(rows, encoding="utf-8-sig")
    labels = read(square(12) + 'labels = "shops.csv"').keys.labels
    assert [(s, t.name, t.price or "", t.colour) for s, t in labels.items()] == [
        ("1", "Bakery", "£60", "teal"),
        ("2", "", "", "teal"),
        ("3", "", "", "teal"),
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Space,Name\n1,Mill\n99,Quay", r"shops.csv, row 3: unknown space '99'"),
        ("Space,Colour\n1,blurple", r"row 2, column 'Colour'"),
        ("Space,Name\n1,Mill\n1..2,Quay", r"row 3: the space '1' has a name already"),
        ("Space,Prize\n1,3", r"unknown column 'Prize'.*Price"),
        ("Name,Price\nMill,3", r"no column 'Space'"),
        ("Space,Name\n,Mill", r"row 2: names no space"),
    ],
)
def test_a_fault_in_a_list_of_labels_names_its_row(rows, message):
    Path("shops.csv").write_text(rows, encoding="utf-8")
    with pytest.raises(PrintplayError, match=message):
        read(square(12) + 'labels = "shops.csv"')


@pytest.mark.parametrize(("price", "is_told"), [(3, False), (4, True)])
def test_a_price_that_no_effect_charges_is_listed_as_not_simulated(price, is_told):
    shop = f'[resources.coin]\n[spaces.shop]\nat = "2"\nprice = {price}\ndo = "lose 3 coin"'
    board = read('win = "1 lap"\n' + square(8) + shop)
    assert ("the price of '2'" in said(board, "not-simulated")) == is_told


def test_another_shape_says_what_it_does_not_print():
    board = read('[board]\npaths = ["start 1..5"]\nlabels = { 2 = { name = "Mill", price = 3 } }')
    assert board.name_of("2") == "Mill"
    assert "Only a square or a wheel" in said(board, "not-printed")


@pytest.mark.parametrize(("shape", "price"), [("square", "£60"), ("wheel", "2.50")])
def test_files_of_the_first_format_keep_their_shape_and_labels(shape, price):
    sample = ROOT / "tests" / "formats" / "custom-1-shapes" / f"{shape}.toml"
    board = CustomBoard(GAME.read(TomlFile.read(sample)).graph)
    assert not [*warnings(board)]
    assert price in words_on(board, "1", texts(board))


def test_a_side_path_is_still_inside_when_a_saved_board_is_laid_out_afresh():
    board = read(square(24, "3 a1..a3 8"))
    again = read(file.write(board.graph, Path.cwd()).split("[placed]")[0])
    assert dict(again.nodes) == board.nodes
    assert centre(board, "a1")[0] > centre(board, "3")[0] == centre(board, "4")[0]
