"""What is printed on the board of a user's own game."""

import math
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from printplay.art.boards.network import Link, Network
from printplay.core.errors import PrintplayError
from printplay.core.tomlfile import TomlFile
from printplay.core.units import MM_PER_POINT
from printplay.draw.colour import channels
from printplay.draw.geometry import Box, between, polar
from printplay.draw.hit_testing import HitTester
from printplay.draw.inspection import ImageResolutions
from printplay.draw.render.png import render_pictures
from printplay.draw.spots import CIRCLE, Spot
from printplay.draw.text.bounds import placed_texts
from printplay.games.custom import GAME
from printplay.games.custom.art.board import draw_board
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.track import Track
from printplay.games.custom.board import CustomBoard

CASES = Path(__file__).parents[2] / "cases"
SHORT = 'win = "reach 12"\n[board]\npaths = ["start 1..12"]\n'


def board_of(text):
    Path("game.toml").write_text(f'format = 1\ngame = "custom"\n{text}', encoding="utf-8")
    return CustomBoard(GAME.read(TomlFile.read(Path("game.toml"))).graph)


def drawn(board, theme="default"):
    theme = GAME.theme(theme).theme.titled(board.keys.title)
    return draw_board(board, Looks(board, theme), theme, "")


def words_within(scene, board, box):
    """The text whose middle is in that box of the sheet."""
    x, y = board.surface.area[:2]
    box = box._replace(x=box.x - x, y=box.y - y)
    texts = (each for each in placed_texts(scene.root) if each.text.text.strip())
    found = (t for t in texts if box.distance_to(Box.of_points(t.ink()).centre) == 0)
    return " ".join(" ".join(each.text.text for each in found).split())


def words_on(scene, board, space):
    node = board.nodes[space]
    side = node["size"] * 0.92
    return words_within(scene, board, Box.around((node["x"], node["y"]), side, side))


def least_points(scene):
    return min(t.text.size * t.place.scale for t in placed_texts(scene.root)) / MM_PER_POINT


@pytest.fixture(scope="module")
def hoard():
    board = CustomBoard(GAME.read(TomlFile.read(CASES / "custom-hoard.toml")).graph)
    return board, drawn(board)


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("start", "START"),
        ("7", "7"),
        ("gate", "Gate"),
        ("b5", "B5 Gain 2 coins"),
        ("9", "9 May pay 1 coin: Forward 4"),
        ("lair", "LAIR Win with 3 coins If not: Go to Crossroads"),
    ],
)
def test_a_space_shows_its_name_and_what_it_does(hoard, space, words):
    board, scene = hoard
    assert words_on(scene, board, space) == words


def test_the_legend_has_each_kind_and_the_way_to_win(hoard):
    board, scene = hoard
    legend = words_within(scene, board, board.surface.panels["legend"])
    for words in ("Gold mine. Gain 2 coins.", "Bandit.", "Ferry.", "Omen.", "Dragon.", "3 coins."):
        assert words in legend


def test_each_way_out_of_a_fork_has_an_arrow_that_points_along_it(hoard):
    board, _ = hoard
    theme = GAME.theme("default").theme
    track = Track(board, Looks(board, theme), theme)
    ahead = [polar(track.width / 2, way, at) for at, way in track.network.exits["crossroads"]]
    spots = {space: cell.spot.centre for space, cell in track.cells.items()}
    assert {min(spots, key=lambda s: math.dist(spots[s], point)) for point in ahead} == {"a1", "b1"}


def test_spaces_between_close_junctions_meet_both_and_never_overlap():
    places = {"up": polar(26, -28), "down": polar(26, 28)}
    spots = {name: Spot(centre, 22) for name, centre in places.items()}
    spots |= {"fork": Spot((0, 0), 28, CIRCLE), "merge": Spot((46, 0), 28, CIRCLE)}
    links = [Link(*ends) for way in places for ends in (("fork", way), (way, "merge"))]
    cells, probe = Network(spots, links, 22, pointed=True).cells, HitTester()
    for way, centre in places.items():
        for disc in ("fork", "merge"):
            assert probe.is_inside(cells[way].outline, between(centre, spots[disc].centre, 0.6))
    for point in ((x, y + 0.5) for x in range(47) for y in range(-8, 8)):
        assert not all(probe.is_inside(cells[way].outline, point) for way in places)


def test_a_long_step_is_a_road_through_its_waypoints():
    spots = {"a": Spot((0, 0), 22, CIRCLE), "b": Spot((120, 0), 22, CIRCLE)}
    (road,) = Network(spots, [Link("a", "b", [(40, 30), (80, 30)], True)], 22, True).roads
    assert road.is_bridge
    for point in ((0, 0), (60, 30), (120, 0)):
        assert min(math.dist(point, at) for at, _ in road.middle) < 2


@pytest.mark.parametrize(("do", "has_arrows"), [("roll again", False), ("forward 2", True)])
def test_a_two_way_board_has_arrows_only_if_an_effect_follows_them(do, has_arrows):
    board = board_of(f'{SHORT}two-way = true\n[spaces.wind]\nat = "3"\ndo = "{do}"')
    theme = GAME.theme("default").theme
    assert bool(list(Track(board, Looks(board, theme), theme).arrows())) == has_arrows


def test_many_kinds_with_long_effects_all_fit_and_differ_in_colour():
    # No two do the same, or they would share an entry.
    do = "if have {} coin: forward {}, gain 1 coin; else back 1, lose all coin".format
    kinds = "".join(
        f'kind{chr(96 + n)} = {{ at = "{n}", do = "{do(2 + n % 6, 2 + n // 6)}" }}\n'
        for n in range(1, 25)
    )
    board = board_of(f'[board]\npaths = ["start 1..25"]\n[resources.coin]\n[spaces]\n{kinds}')
    scene = drawn(board)
    legend = words_within(scene, board, board.surface.panels["legend"])
    assert legend.count("lose all your coins.") == 24
    assert least_points(scene) > 5.999
    looks = Looks(board, GAME.theme("default").theme)
    for one, other in combinations((looks.spaces[kind] for kind in board.keys.spaces), 2):
        assert one.icon != other.icon
        assert math.dist(channels(one.colour), channels(other.colour)) > 0.1


def test_a_text_too_long_for_the_board_is_left_to_the_rules():
    board = board_of(f'{SHORT}[spaces.forfeit]\nat = "4"\ntext = "{"Sing a song. " * 60}"')
    scene = drawn(board)
    assert words_on(scene, board, "4") == "4 Forfeit"
    assert "Forfeit. See the rules." in words_within(scene, board, board.surface.panels["legend"])


def test_a_long_name_is_broken_rather_than_cut():
    name = "Llanfairpwllgwyngyllgogerychwyrndrobwll"
    board = board_of(f'[board]\npaths = ["start 1..12 {name} 13..30"]')
    scene = drawn(board)
    assert words_on(scene, board, name).replace("- ", "") == name
    assert least_points(scene) > 5.999


def test_a_character_that_no_font_has_is_an_error_that_names_its_key():
    board = board_of(f'{SHORT}[spaces.shrine]\nat = "4"\ntext = "Bow \U00013000"')
    with pytest.raises(PrintplayError, match=r"'spaces\.shrine'"):
        drawn(board)


def test_looks_follow_the_keys_unless_the_user_says_otherwise():
    Image.new("RGB", (40, 40), "teal").save("hut.png")
    board = board_of(
        f"""{SHORT}
        [spaces]
        red = {{ at = "1", do = "roll again" }}
        anchor = {{ at = "2", do = "miss a turn" }}
        old-hut = {{ at = "3", picture = "hut.png", colour = "#123456" }}
        chance = {{ at = "4", do = "draw luck" }}
        [decks.luck]
        colour = "#654321"
        icon = "clover"
        cards = [{{ title = "Run", do = "forward 1" }}]
        """
    )
    spaces = Looks(board, GAME.theme("default").theme).spaces
    red, green, blue = channels(spaces["red"].colour)
    assert red > 3 * max(green, blue)
    assert spaces["anchor"].icon == "anchor"
    assert (spaces["old-hut"].name, spaces["old-hut"].colour) == ("Old hut", "#123456")
    assert (spaces["chance"].icon, spaces["chance"].colour) == ("clover", "#654321")
    assert [each.path.name for each in ImageResolutions().of(drawn(board).root)] == ["hut.png"]


def test_a_theme_file_colours_the_ground(hoard):
    board, _ = hoard
    Path("own.toml").write_text(
        'format = 1\ngame = "custom"\nscenery = "garden"\n[palette]\nmid = "#abcdef"'
    )
    (picture,) = render_pictures([drawn(board, "own.toml")], (266, 190))
    colours = picture.convert("RGB").getcolors(266 * 190)
    # The ground is graded, so it has many tones. The garden's own are green.
    near = sum(count for count, colour in colours if math.dist(colour, (0xAB, 0xCD, 0xEF)) < 60)
    assert near > 266 * 190 / 8


def test_a_kind_that_does_nothing_only_restyles_the_goal():
    board = board_of(f'{SHORT}[spaces.keep]\nat = "12"\nicon = "castle"\ncolour = "#123456"')
    theme = GAME.theme("default").theme
    look = Track(board, Looks(board, theme), theme).landmark("12")
    assert (look.icon, look.colour) == ("castle", "#123456")
    assert words_on(drawn(board), board, "12") == "FINISH 12"
