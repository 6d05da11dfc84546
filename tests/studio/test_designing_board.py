"""Editing an own game's board: through the designer, the routes, and a browser."""

import io
import math
import tomllib
from functools import cache
from pathlib import Path

import pytest
from browsing import enter, press, settled, skip_queries, state_of
from PIL import Image
from playwright.sync_api import expect
from studio_client import Studio

import printplay
from printplay.board.printable import printable_problems
from printplay.core.errors import PrintplayError
from printplay.games.custom import design
from printplay.games.custom.placement import NEEDS
from printplay.games.designer import GameText

TOP = 'format = 1\ngame = "custom"\n'
TRACK = f"""{TOP}win = "reach 9"  # the last one

[board]
paths = ["start 1..9"]

[board.labels]
"6..7" = {{ word = "cat" }}

[spaces.slide]
at = "2"
do = "forward 5, go to 5"

[spaces.mud]
count = 1
do = "miss a turn"
"""
GRID = f"""{TOP}win = "reach finish"

[board]
grid = ["S - -", "- w -", "- - F"]

[spaces.wood]
do = "miss a turn"
"""


class Designed:
    """Each change must leave a file that opens, as a board that can be printed."""

    def __init__(self, text):
        @cache
        def read(text):
            Path("game.toml").write_text(text, encoding="utf-8")
            return printplay.load("game.toml")

        self.game = GameText(text, Path.cwd(), read)

    def do(self, command, **arguments):
        text = design.after(self.game, command, arguments)
        self.game = GameText(text, self.game.folder, self.game.read)
        assert not printable_problems(self.graph, NEEDS)
        return self.game.data()

    def refusal(self, command, **arguments):
        with pytest.raises(PrintplayError) as raised:
            self.do(command, **arguments)
        return raised.value.message

    @property
    def graph(self):
        return self.game.board.graph

    def at(self, space):
        return self.graph.nodes[space]["x"], self.graph.nodes[space]["y"]

    def of_kind(self, kind):
        return {space for space, own in self.graph.nodes(data="kind") if own == kind}


def test_numbers_stay_in_order_and_the_rules_follow_their_spaces():
    own = Designed(TRACK)
    ends = own.at("start"), own.at("9")
    data = own.do("add-spaces", space="3", count=2)
    assert data["board"]["paths"] == ["start 1..11"]
    assert (data["win"], data["spaces"]["slide"]["do"]) == ("reach 11", "forward 5, go to 7")
    assert set(own.graph.graph["labels"]) == {"8", "9"}
    assert (own.at("start"), own.at("11")) == ends
    data = own.do("remove-space", space="1")
    assert (data["win"], own.of_kind("slide")) == ("reach 10", {"1"})
    data = own.do("label-space", space="6", key="name", value="Old Mill")
    assert data["spaces"]["slide"]["do"] == "forward 5, go to Old Mill"
    data = own.do("label-space", space="Old Mill", key="name", value="")
    assert data["board"]["paths"] == ["start 1..10"]
    assert "# the last one" in own.game.text


@pytest.mark.parametrize(
    ("command", "arguments", "reason"),
    [
        ("remove-space", {"space": "start"}, "pawns start on Start"),
        ("remove-space", {"space": "9"}, "way to win needs space 9"),
        ("remove-space", {"space": "5"}, "effect of slide needs space 5"),
        ("remove-space", {"space": "77"}, "no longer on the board"),
        ("remove-link", {"space": "3", "to": "4"}, "in two"),
        ("remove-branch", {"space": "3"}, "not on a branch"),
        ("label-space", {"space": "3", "key": "name", "value": "START"}, "another space"),
        ("add-way", {"space": "3", "to": "4"}, "joined already"),
        ("add-spaces", {"space": "3", "count": 0}, "cannot do that"),
        ("board-shape", {"value": "square"}, "needs a loop"),
        ("paint", {"spaces": ["start"], "kind": "mud"}, "where the pawns start"),
        ("new-board", {"value": "squares"}, "effect of slide needs space 5"),
        ("background", {"value": "none.png"}, "no picture"),
    ],
)
def test_a_change_that_would_spoil_the_game_is_refused(command, arguments, reason):
    assert reason in Designed(TRACK).refusal(command, **arguments)


def test_a_branch_comes_and_goes_and_a_pin_stays():
    own = Designed(TRACK)
    own.do("add-way", space="3", to="6", count=2)
    assert {("3", "a1"), ("a1", "a2"), ("a2", "6"), ("3", "4")} <= set(own.graph.edges())
    own.do("pin", space="a1")
    place = own.at("a1")
    own.do("tidy", seed=2)
    assert own.at("a1") == place
    data = own.do("remove-branch", space="a2")
    assert data["board"]["paths"] == ["start 1..9"] and "pinned" not in data["placed"]


def test_a_drawn_track_becomes_the_users_own_and_counts_keep_in_step():
    own = Designed(TRACK.replace('paths = ["start 1..9"]', "length = 12"))
    mud, start = own.of_kind("mud"), own.at("start")
    assert own.do("paint", spaces=["start", "1", "3"], kind="mud")["board"]["length"] == 12
    assert own.of_kind("mud") == mud | {"1", "3"}
    data = own.do("remove-space", space="1")
    assert data["board"]["paths"] == ["start 1..9 finish"] and "length" not in data["board"]
    assert data["spaces"]["mud"]["count"] == len(mud | {"1", "3"}) - 1
    assert own.at("start") == start


def test_a_full_board_grows():
    own = Designed(TRACK)
    for _ in range(2):
        own.do("add-spaces", space="3", count=30)
    assert len(own.graph) == 70 and own.graph.graph["board"][0] > 279


def test_a_grid_is_painted_holed_and_resized():
    own = Designed(GRID)
    own.do("paint", spaces=["B1", "C1"], kind="wood")
    own.do("paint", spaces=["B2"], kind="..")
    assert own.of_kind("wood") == {"B1", "C1"} and "B2" not in own.graph
    assert "cut some cells off" in own.refusal("paint", spaces=["B3", "C2"], kind="..")
    own.do("paint", spaces=["B2"], kind="start")
    assert next(iter(own.graph)) == "B2"
    own.do("grid-size", key="columns", value="5")
    own.do("grid-size", key="rows", value="2")
    assert len(own.graph) == 10 and own.of_kind("finish") == {"C2"}


@pytest.mark.parametrize(("blank", "spaces"), [("loop", 20), ("squares", 35), ("hexagons", 37)])
def test_a_game_is_given_a_board(blank, spaces):
    own = Designed(f"{TOP}[resources.coin]\nstart = 2\n")
    own.do("new-board", value=blank)
    assert len(own.graph) == spaces


def test_a_picture_goes_behind_the_board_and_the_screen_shows_the_saved_file():
    project = Studio().opening("custom", {"hop.toml": TRACK})
    Image.new("RGB", (40, 30), "teal").save(picture := io.BytesIO(), "PNG")
    project.add({"sea.png": picture.getvalue()})
    project.act("design", command="background", arguments={"value": "sea.png"})
    assert "<image" in project.view["svg"]
    project.act("design", command="add-spaces", arguments={"space": "3"})
    saved = printplay.load(project.folder / "layout.toml").graph
    shown = {space["id"]: (space["x"], space["y"]) for space in project.view["spaces"]}
    for space, node in saved.nodes.items():
        assert shown[space] == pytest.approx((node["x"] - 6.35, node["y"] - 6.35))
    project.act("design", command="background", arguments={"value": ""})
    assert "<image" not in project.view["svg"]


def test_a_board_is_drawn_on_by_pointer_and_by_keys(page, address):
    def space(name):
        return page.locator(f'.space[data-id="{name}"]')

    def middle(name):
        box = space(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def shown(name):
        spaces = state_of(page)["snapshot"]["view"]["spaces"]
        return next((each["x"], each["y"]) for each in spaces if each["id"] == name)

    def saved():
        settled(page)
        return tomllib.loads(state_of(page)["snapshot"]["project"]["board"]["layout"])

    skip_queries(page, "playtest", "thumbnail")
    page.goto(f"{address}#/design/custom")
    expect(page.get_by_role("button", name="Tidy")).to_be_visible()
    game = {"name": "hop.toml", "mimeType": "text/plain", "buffer": TRACK.encode()}
    page.locator(".tools input[type=file]").set_input_files(game)
    expect(page.locator(".space")).to_have_count(10)
    settled(page)
    press(page, "Paint")
    page.mouse.move(*middle("3"))
    page.mouse.down()
    page.mouse.move(*middle("4"))
    page.mouse.up()
    assert saved()["spaces"]["slide"]["at"] == "2..4"
    press(page, "Undo")
    assert saved()["spaces"]["slide"]["at"] == "2"

    page.get_by_role("button", name="Choose", exact=True).click()
    space("5").press("Enter")
    x, y = shown("5")
    page.get_by_role("button", name="Move", exact=True).click()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Unpin all")).to_be_visible()
    assert math.dist(shown("5"), (x, y + 5)) < 0.1
    enter(page, "Name", "Mill")
    expect(page.get_by_role("heading", name="Mill")).to_be_visible()
    assert saved()["placed"]["pinned"] == "Mill"
