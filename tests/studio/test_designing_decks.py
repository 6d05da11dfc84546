"""Designing a game's decks and parts."""

import tomllib
from pathlib import Path

import pytest
from browsing import press, settled, skip_queries
from playwright.sync_api import expect
from studio_client import Studio

import printplay
from printplay.core.errors import InputError
from printplay.games.custom import design
from printplay.games.custom.parts import KINDS
from printplay.games.designer import GameText
from printplay.jobs.init import game_files
from printplay.jobs.layout_files import load

BARE = 'format = 1\ngame = "custom"\ntitle = "Hop"\n'
TRACK = BARE + 'win = "reach finish"\n\n[board]\npaths = ["start 1..12 finish"]\n'
OMENS = """
[decks.omens]
name = "Signs"
cards = [
  { Title = "Fog", do = "roll again" },  # the first
  { title = "Spare", copies = 0 },
  { title = "Twice", do = "draw 2 signs or roll again" },
]
"""
CARDS = ["decks", "omens", "cards"]


class Game:
    """A game's text in the current folder, changed as the page would."""

    def __init__(self, text, files=()):
        self.text, self.told = text, []
        for name in files:
            self.write(name, files[name])

    def write(self, name, content):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Path(name).resolve()

    def read(self, text):
        return load(self.write("draft.toml", text))

    def now(self, uploaded=None):
        here = Path.cwd()
        return GameText(self.text, here, self.read, self.write, self.write, uploaded, self.told)

    def take(self, text):
        self.graph, self.text = self.read(text).graph, text

    def do(self, command, uploaded=None, **arguments):
        self.take(design.after(self.now(uploaded), command, arguments))

    def set(self, path, typed):
        self.take(design.with_value(self.now(), tuple(path.split(".")), typed))

    def __getitem__(self, path):
        found = tomllib.loads(self.text)
        for key in path.split("."):
            found = found[key]
        return found

    def titles(self):
        return [card.get("title") or card["Title"] for card in self["decks.omens.cards"]]


@pytest.mark.parametrize("name", ["market-day", "rock-pool", "treasure-island"])
def test_a_starter_is_unchanged_by_its_own_values_and_by_taking_in_its_lists(name):
    files = game_files(name)
    game = Game(files["game.toml"].decode(), files).now()
    for group in (*design.form(game, "decks").groups, *design.form(game, "parts").groups):
        for field in group.all_fields():
            assert (field.change(field.value)) == game.text, field.path
        for table in group.details["tables"]:
            for key, text in (table["rows"] or [{}])[0].items():
                assert design.with_value(game, (*table["path"], "0", key), text) == game.text
            if table["listed"]:
                taken = game.read(design.after(game, "take-rows-in", {"path": table["path"]}))
                assert taken.graph.graph["decks"] == game.board.graph.graph["decks"]


def test_a_new_deck_comes_into_play_and_takes_its_spaces_away_with_it():
    game = Game(TRACK)
    game.do("add-deck", kind="questions")
    offer = design.form(game.now(), "decks").groups[0].details["offer"]
    for _ in range(2):  # a double click
        game.do(offer.command, **offer.arguments)
    assert [kind for _, kind in game.graph.nodes(data="kind")].count("quiz") == 3  # of 12
    assert game["spaces.quiz.do"] == "ask quiz: forward 2"
    assert printplay.check(game.read(game.text)).ok  # its legend has grown
    game.do("remove-deck", deck="quiz")
    assert "quiz" not in game.text.lower() and "now plain" in game.told[-1]


def test_rows_are_typed_in_and_rearranged():
    game = Game(BARE + OMENS)
    game.set("decks.omens.cards.0.title", "Mist")
    game.set("decks.omens.cards.3.title", "New")
    assert '{ Title = "Mist", do = "roll again" },  # the first' in game.text
    for row, change in ((3, "up"), (0, "duplicate"), (2, "delete")):
        game.do("change-row", path=CARDS, row=row, change=change)
    assert game.titles() == ["Mist", "Mist", "New", "Twice"]
    for cell, typed, why in (("2.title", "", "blank"), ("6.title", "Far", "row above")):
        with pytest.raises(InputError, match=why):
            game.set(f"decks.omens.cards.{cell}", typed)


def test_the_right_answer_is_reworded_in_both_of_its_cells():
    game = Game(BARE + '[decks.q]\ncards = [{ question = "Capital?", answer = "Oslo" }]')
    game.set("decks.q.cards.0.choices", "Oslo; Rome")
    game.set("decks.q.cards.0.answer", "Bern")
    assert game["decks.q.cards"][0]["choices"] == ["Bern", "Rome"]
    game.set("decks.q.cards.0.choices", "Riga; Rome")
    assert game["decks.q.cards"][0]["answer"] == "Riga"


def test_effects_follow_a_new_name_and_a_deck_in_use_says_where():
    game = Game(BARE + OMENS + '[rolls]\n6 = "draw a card from the Signs"\n')
    game.set("decks.omens.name", "Bad news")
    assert game["rolls.6"] == "draw a card from the Bad news"
    assert game["decks.omens.cards"][2]["do"] == "draw 2 Bad news or roll again"
    with pytest.raises(InputError, match="Bad news is used by a special roll"):
        game.do("remove-deck", deck="omens")


def test_pasted_cells_overwrite_and_rows_under_headers_are_inserted():
    game, columns = Game(BARE + OMENS), ["title", "text"]
    game.do("paste-rows", path=CARDS, row=2, columns=columns, text='A\tOne\r\nB\t"Two\nlines"\r\n')
    assert game.titles() == ["Fog", "Spare", "A", "B"]
    assert game["decks.omens.cards"][3] == {"title": "B", "text": "Two\nlines"}
    text = "Qty\tName\tEffect\n3\tNap\tmiss a turn\n"
    game.do("paste-rows", path=CARDS, row=0, columns=columns, text=text)
    assert game["decks.omens.cards"][0] == {"title": "Nap", "do": "miss a turn", "copies": 3}
    with pytest.raises(InputError, match="3 columns, and there is room for 2"):
        game.do("paste-rows", path=CARDS, row=0, columns=columns, text="a\tb\tc")


def test_taking_in_a_list_keeps_its_spare_cards_and_finds_their_pictures():
    files = {"in/c.csv": "Title,Picture,Copies\nFog,fog.svg,2\nSpare,,0\n", "in/fog.svg": "<svg/>"}
    game = Game(BARE + '[decks.omens]\nlist = "in/c.csv"\n', files)
    with pytest.raises(InputError, match="Edit them here"):
        game.set("decks.omens.cards.0.title", "Mist")
    game.do("take-rows-in", path=CARDS)
    cards = [
        {"title": "Fog", "picture": "in/fog.svg", "copies": 2},
        {"title": "Spare", "copies": 0},
    ]
    assert game["decks.omens"] == {"cards": cards}


def test_the_picture_is_of_the_chosen_card():
    game = Game(BARE + OMENS).now()
    spare, twice = (
        design.answer(game, "card-picture", {"deck": "omens", "row": n}) for n in (1, 2)
    )
    assert spare == [] and "twice" in twice[0]["svg"].lower()


def test_every_kind_of_part_starts_as_one_that_prints():
    game = Game(BARE)
    for kind in KINDS:
        game.do("add-part", kind=kind)
    assert [*game["parts"]] == [*KINDS]
    assert design.answer(game.now(), "part-pictures", {"part": "box"})[0]["pictures"]  # the last


def test_a_part_keeps_what_was_not_typed_in():
    parts = '[parts.gold]\nkind = "tokens"\nCount = 8\n[parts.die]\nfaces = ["Sun", 2, "🌧"]\n'
    game = Game(BARE + parts + "[parts.score-sheet]\n")
    game.set("parts.gold.pieces.0.back-icon", "star")
    game.set("parts.gold.size", "17,5")
    (piece,) = game.graph.graph["parts"]["gold"]["pieces"]
    assert (piece["name"], piece["copies"], piece["back"]) == ("Gold", 8, {"icon": "star"})
    assert game["parts.gold.size"] == 17.5
    game.set("parts.die.faces.0.colour", "red")
    game.set("parts.die.sides", "4")
    assert game["parts.die.faces"] == [{"name": "Sun", "colour": "red"}, 2, "🌧", {"value": 4}]
    game.set("parts.score-sheet.rows", "Walls\nTowers | 5")
    game.set("parts.score-sheet.total", "")
    assert game["parts.score-sheet"] == {"rows": ["Walls", ["Towers", "5"]], "total": False}


def test_a_dropped_list_becomes_a_deck_and_a_rulebook_is_undone():
    rulebook = '[parts.rulebook]\nfile = "r.md"\n'
    project = Studio().opening("custom", {"hop.toml": BARE + rulebook, "r.md": "Hop."})
    upload = project.studio.upload({"Big_cats.csv": "Question,Answer,Level\nFastest?,Cheetah,A\n"})
    project.act("design", command="deck-from-list", arguments={}, **upload)
    deck = tomllib.loads(project.board["layout"])["decks"]["big-cats"]
    assert deck["name"] == "Big cats" and deck["cards"][0]["answer"] == "Cheetah"
    assert not project.set("game.parts.rulebook.file", "Skip.")
    assert "empty" in project.set("game.parts.rulebook.file", " ")
    assert (project.folder / "r.md").read_text() == "Skip."
    project.act("undo"), project.act("undo")
    assert (project.folder / "r.md").read_text() == "Hop."


def test_cards_are_typed_as_in_a_spreadsheet(page, address):
    skip_queries(page, "playtest")
    asked = {"game": "custom", "is-empty": True}
    key = page.request.post(f"{address}api/projects", data=asked).json()["id"]
    page.goto(f"{address}#/project/{key}/design")
    page.get_by_text("Decks", exact=True).click()
    press(page, "Questions")
    press(page, "Add a card")
    for words, key in (("2 + 2?", "Tab"), ("4", "Enter"), ("3 + 3?", "ArrowRight"), ("6", "Enter")):
        page.keyboard.type(words)
        if words == "4":  # Enter must do the same, whether or not its row is saved yet
            settled(page)
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Quiz 5 cards")).to_be_visible()
    expect(page.get_by_role("row").nth(5).get_by_role("cell")).to_have_text(["3 + 3?", "6", ""])
    page.keyboard.press("ArrowUp")
    expect(page.get_by_alt_text("The front of the chosen card")).to_be_visible()
