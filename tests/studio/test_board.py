"""The Make step of a game: its form shows the board, and nothing that was typed is lost."""

import re

import pytest
from browsing import (
    PASSES,
    downloaded,
    enter,
    folder_of,
    from_now_on,
    kit_request,
    press,
    settled,
    skip_queries,
    small_race,
    state_of,
)
from card_sheets import write_picture
from playwright.sync_api import expect
from studio_client import Studio
from support import CASES

import printplay
from printplay.core.items import Item
from printplay.studio.project.word_lists import spaces_after_change

DOT = '<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="4"/></svg>'
POND = """format = 1
game = "race"
title = "Pond"
spaces = 12
one-sheet = true
draw-a-card = [6]
questions = [
  { text = "Which is a bird?", choices = ["Newt", "Heron"], answer = "Heron" },
  { text = "Capital of Peru?", answer = "Lima" },
]
[jumps]
3 = 9
[labels]
1 = "Week 1"
2 = { text = "6 × 3", answer = "18" }
4 = "Two\\nlines"
"""


@pytest.fixture
def race():
    project = Studio().new("race")
    project.set("board.options.spaces", "12")
    return project


def graph_of(project):
    return printplay.load(project.folder / "layout.toml").graph


def labels(project):
    return {space: label for space, label in graph_of(project).nodes(data="label") if label}


def test_an_opened_race_fills_the_form_and_a_changed_line_spares_the_rest():
    pond = Studio().opening("race", {"pond.toml": POND})
    asked = graph_of(pond).graph["questions"]
    assert (pond.board["title"], pond.board["words"]) == ("Pond", "Week 1\n6 × 3 = 18\nTwo lines")
    assert not pond.set("board.words", "Week 1\n9 × 9 = 81\nTwo lines")
    assert labels(pond) == {1: "Week 1", 2: "9 × 9", 4: "Two\nlines"}
    assert graph_of(pond).nodes[2]["answer"] == "81"
    assert not pond.set("board.questions", pond.board["questions"].replace("Lima", "Lima!"))
    assert graph_of(pond).graph["questions"] == [asked[0], asked[1] | {"answer": "Lima!"}]

    pond.act("another", seed=5)
    assert list(labels(pond).values()) == ["Week 1", "9 × 9", "Two\nlines"]  # and no more
    assert graph_of(pond).graph["title"] == "Pond" and len(graph_of(pond).graph["questions"]) == 2
    for key in ("title", "words", "questions"):
        assert not pond.set(f"board.{key}", "")
    for _ in ("this board", "the next"):
        facts = graph_of(pond).graph
        assert not (labels(pond) or facts["title"] or facts["questions"] or pond.view["problems"])
        pond.act("another", seed=6)


@pytest.mark.parametrize(
    ("spaces", "old", "new", "expected"),
    [
        ("axab", "abx", "cbx", "cxcb"),  # a changed line changes each of its spaces
        ("axab", "abx", "abxd", "axdb"),  # an added one takes the place of a repeat
        ("axab", "abx", "ax", "axax"),  # a full board stays full
        ("a.b.", "ab", "b", "..b."),
        ("a.b.", "ab", "abc", "acb."),
        ("axab", "abx", "xba", "xbax"),  # another order
        ("axab", "abx", "pq", "pqpq"),  # another list
        ("aaaa", "a", "ab", "abab"),  # no label was edited
        ("xb", "xbc", "xbcd", "xb"),  # no room
    ],
)
def test_a_changed_list_changes_as_few_spaces_as_it_can(spaces, old, new, expected):
    def items(letters):
        return [Item(letter.strip(".")) for letter in letters]

    placed = spaces_after_change(dict(enumerate(items(spaces))), items(old), items(new))
    assert list(placed.values()) == items(expected)


def test_an_edited_label_joins_the_list_which_keeps_the_words_that_were_left_out(race):
    words = [f"word{letter}" for letter in "abcdefghijklmn"]
    race.set("board.words", "\n".join(words))
    race.act("edit", space=min(labels(race)), key="label", value="stoat")
    assert race.board["words"].split() == ["stoat", *words[1:]]
    assert f"Left out: '{words[len(labels(race))]}'" in race.board["omissions"][0]


def test_one_sheet_and_touching_are_applied_to_the_edited_board_itself(race):
    space = next(each["id"] for each in race.view["spaces"] if "(Path)" in each["name"])
    race.set(f"space.{space}.kind", "roll-again")
    before = graph_of(race)
    for value in ("yes", ""):
        assert not race.set("board.options.one-sheet", value)
        after = graph_of(race)
        assert after.graph["one_sheet"] == bool(value) and not race.view["problems"]
        assert list(after.nodes(data="kind")) == list(before.nodes(data="kind"))
        assert set(after.edges) == set(before.edges)

    trail = Studio().opening("choppah", {"t.toml": (CASES / "choppah-touching.toml").read_text()})
    tiles = trail.view["spaces"]
    assert trail.view["problems"]
    trail.set("board.options.touching", "forgiving")
    assert not trail.view["problems"] and trail.view["spaces"] == tiles
    trail.set("board.options.hand", "3")
    assert trail.view["game"]["players"] == [2, 4] and trail.view["spaces"] == tiles
    assert trail.act("set", path=["board", "options", "bends"], value="5")["wouldLoseEdits"]


def test_an_ordered_length_is_kept_by_another_the_gallery_and_options():
    race = Studio().new("race")
    race.set("board.options.track", "grid")  # the quickest to lay out
    race.set("board.minutes", "4")
    made = [race.board]
    race.act("another", seed=9)
    made.append(race.board)
    race.set("board.options.die", "8")
    made += [race.board, race.query("thumbnail", board=race.board | {"layout": ""})["board"]]
    for board in made:
        assert board["minutes"] == 4 and "Made to order" in " ".join(board["notes"])
    assert race.set("board.minutes", "soon") and race.board == made[2]


def test_a_refused_edit_is_kept_until_it_can_be_made_and_never_reaches_another_board(race):
    space = next(each["id"] for each in race.view["spaces"] if "(Path)" in each["name"])
    assert "nothing to answer" in race.set(f"space.{space}.answer", "round")
    assert "dot.svg" in race.set(f"space.{space}.picture", "dot.svg")
    race.set(f"space.{space}.label", "spot")
    race.add({"dot.svg": DOT})
    assert race.shown["refused"] == [] and race.board["words"] == "dot.svg spot | round"
    assert race.set(f"space.{space}.label", "long " * 200)
    race.act("another", seed=2)
    assert race.shown["refused"] == [] and list(labels(race).values()) == ["spot"]


def test_back_to_the_sample_game():
    own = Studio().new("custom")
    sample = own.view["game"]["title"]
    own.add({"cherries.toml": (CASES / "custom-cherries.toml").read_text()})
    assert own.view["game"]["title"] != sample
    own.act("start-afresh")
    assert own.view["game"]["title"] == sample and "source" not in own.board


def test_a_space_is_given_words_in_a_hurry_and_the_favourite_has_them(page):
    plain = small_race(page)
    words = page.get_by_label("Words for the spaces")
    words.fill("6 × 3 = 18")
    plain.first.click()
    expect(page.get_by_label("Answer")).to_have_value("18")
    page.get_by_label("Label").fill("9 × 9")
    page.get_by_label("Answer").click()
    expect(page.get_by_label("Answer")).to_have_value("")
    page.get_by_label("Answer").fill("81")
    press(page, "Favourite")
    expect(words).to_have_value("6 × 3 = 18\n9 × 9 = 81")
    kept = page.get_by_role("button", name="Go back to board 1")
    expect(kept).to_have_attribute("aria-current", "true")
    assert '"81"' in (folder_of(page) / "favourite1.toml").read_text(encoding="utf-8")

    page.get_by_label("Picture", exact=True).fill("owl.png")
    plain.last.click()  # the refusal stays in sight
    press(page, "Show")
    expect(page.get_by_label("Picture", exact=True)).to_have_value("owl.png")
    page.locator(".editor input[type=file]").set_input_files(write_picture("owl.png", "#00ffff"))
    expect(words).to_have_value(re.compile("owl.png 9 × 9"))
    page.get_by_label("One sheet").check()
    enter(page, "Title", "Sums")
    settled(page)
    page.keyboard.press("Control+z")  # in the text box, whose words have been taken in
    expect(page.get_by_label("Title")).to_have_value("")
    layout = downloaded(page, "Save").read_text(encoding="utf-8")
    assert "one-sheet = true" in layout and "owl.png" in layout and "Sums" not in layout

    page.get_by_role("button", name="Another").dblclick()
    settled(page)
    press(page, "Undo")
    settled(page)
    assert state_of(page)["snapshot"]["project"]["board"]["layout"] == layout
    kept.click()
    expect(page.get_by_label("One sheet")).not_to_be_checked()


def test_the_language_menu_redraws_the_board(page):
    small_race(page)
    page.get_by_label("Language").select_option(label="Español")
    expect(page.get_by_text("not proofread")).to_be_visible()
    settled(page)
    assert 'xml:lang="es"' in state_of(page)["snapshot"]["view"]["svg"]


def test_the_board_is_zoomed_and_panned_and_its_spaces_stay_clickable(page):
    from_now_on(page, "window.hasArtwork = true")
    space = small_race(page).nth(3)
    expect(page.locator(".stage img")).not_to_have_js_property("naturalWidth", 0)
    whole, chosen = space.bounding_box(), page.locator(".space[aria-pressed=true]")
    press(page, "Zoom in")
    page.keyboard.press("+")
    expect(page.locator(".zoom output")).to_have_text("225%")
    assert space.bounding_box()["width"] == pytest.approx(whole["width"] * 2.25, rel=0.15)
    page.keyboard.press("0")
    space.hover()
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    expect(page.locator(".zoom output")).to_have_text("140%")
    page.keyboard.up("Control")

    frame, scrolled = page.locator(".zoomed"), "(frame) => frame.scrollLeft"
    page.keyboard.press("+")
    frame.evaluate("(frame) => frame.scrollTo(0, 0)")
    space.hover()
    left, box = frame.evaluate(scrolled), space.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 - 15, box["y"] + box["height"] / 2, steps=2)
    page.mouse.up()
    assert frame.evaluate(scrolled) > left and chosen.count() == 0
    space.click()
    expect(chosen).to_have_count(1)


def test_stop_says_so_and_leaves_the_board_that_was_shown(page):
    def slow(route):
        route.fulfill(json={"id": "slow", "done": False, "share": 0.1})

    def polled(route):
        is_stop = route.request.method == "DELETE"
        route.fulfill(json={"done": True, "stopped": True}) if is_stop else slow(route)

    skip_queries(page, "playtest", "sizes")
    page.route("**/api/jobs/slow", polled)
    page.route("**/actions", slow)
    press(page, "Your own race")
    press(page, "Stop")
    expect(page.get_by_role("heading", name="Stopped before the board")).to_be_visible()
    page.unroute("**/actions")
    press(page, "Try again")
    expect(page.get_by_text(PASSES)).to_be_visible()
    shown = state_of(page)["snapshot"]["project"]["board"]

    page.route("**/actions", slow)
    page.get_by_text("Ask for a length").click()
    enter(page, "Minutes", "15")
    press(page, "Stop")
    expect(page.get_by_text("Stopped, so nothing has changed.")).to_be_visible()
    expect(page.get_by_label("Minutes")).to_have_value("")
    page.unroute("**/actions")
    with kit_request(page) as printing:
        press(page, "Print this game")
    assert printing.value.post_data_json["project"]["board"] == shown
