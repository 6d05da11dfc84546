"""Files that are dropped on the studio: each is taken as what it is, and none is lost."""

import io
import os
from pathlib import Path

import openpyxl
import pytest
from browsing import PASSES, folder_of, press, settled, skip_queries
from card_sheets import write
from playwright.sync_api import expect
from studio_client import OpenProject, Studio

import printplay
from printplay.games.custom import placement
from printplay.games.custom.fallbacks import in_rows
from printplay.jobs.init import game_files, game_starters
from printplay.studio.project import updating

RACE = 'format = 1\ngame = "race"\nspaces = 12\ntitle = "River"\nlabels.2 = "otter"\n'
TRAIL = next(Path(printplay.__file__).parents[1].rglob("choppah-short-hop.toml")).read_text("utf-8")
DIG = (
    'format = 1\ngame = "custom"\nwin = "reach finish"\n{}\n[board]\npaths = ["start 1..5 finish"]'
)
GREEN = '[palette]\ndark = "#123412"\n'


def dot(colour="#123456"):
    return f'<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="4" fill="{colour}"/></svg>'


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def on_disk(folder=Path("projects")):
    paths = (path for path in folder.rglob("*") if path.is_file() and ".locks" not in path.parts)
    return {path: path.read_bytes() for path in paths}


def followed(project):
    assert project.reply.get("goTo"), project.reply.get("error")
    return OpenProject(project.studio, project.reply["goTo"])


def told(project):
    assert "error" not in project.reply, project.reply["error"]
    return " ".join(project.reply["told"])


@pytest.fixture
def deck(monkeypatch):
    def rows(layouts, size, panels, wanted):
        return in_rows(layouts, placement._frame(size), panels)

    monkeypatch.setattr(placement, "_best", rows)  # it is quicker, and no test looks at a track
    return Studio().new("cards")


@pytest.fixture
def race(deck):
    deck.add({"bare.toml": 'format = 1\ngame = "race"\nspaces = 12'})
    return followed(deck)


def test_a_layout_and_a_theme_go_to_their_game_and_leave_nothing_behind(deck):
    before = on_disk(deck.folder)
    deck.add({"look.toml": GREEN, "river.toml": RACE, "dot.svg": dot(), "essay.docx": "x"})
    assert on_disk(deck.folder) == before
    for said in ("river.toml was opened", "look.toml was taken as the theme", "it: essay.docx"):
        assert said in told(deck)
    race = followed(deck)
    assert "#123412" in race.view["svg"] and "otter" in race.view["svg"]
    assert race.shown["files"] == ["dot.svg"]
    race.act("another", seed=5)
    assert "#123412" in race.view["svg"] and "otter" in race.view["svg"]
    assert "spaces = 12\n" in race.board["layout"] and "draft" not in race.board["layout"]


def test_an_opened_layout_keeps_the_theme_and_takes_the_players_it_was_made_for(race):
    race.set("theme", "space")
    race.add({"r.toml": f"# Made to order for 3 players. It is quick.\n{RACE}"})
    assert (race.shown["project"]["theme"], race.shown["project"]["players"]) == ("space", 3)


def test_a_theme_with_only_a_title_and_pieces_is_a_theme_and_goes_to_its_game(race):
    theme = 'title = "Pond Run"\n[pieces]\ncriminal.name = "Duck"\n'
    race.add({"mine.toml": theme})
    assert "own-theme" not in race.shown["project"]
    trail = followed(race)
    assert (trail.shown["project"]["game"], trail.shown["project"]["theme"]) == (
        "capital-punishment",
        "own",
    )
    trail.add({"again.toml": theme.replace("Pond", "Lake")})
    assert "Lake Run" in trail.shown["project"]["own-theme"] and "fault" not in trail.shown


def test_several_layouts_are_all_kept(race):
    race.add({"a.toml": RACE, "b.toml": RACE.replace("otter", "vole"), "c.toml": TRAIL})
    assert "otter" in race.board["layout"] and "c.toml: put in a new project" in told(race)
    assert any("vole" in each["layout"] for each in race.shown["project"]["favourites"])
    assert Path("projects/choppah-1/layout.toml").read_text("utf-8") == TRAIL


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"bad.toml": RACE + "spaecs = 3", "dot.svg": dot("#000")}, "bad.toml, line 6"),
        ({"r.toml": RACE, "look.toml": 'game = "race"\npalette.dark = "murky"'}, "look.toml"),
        ({"trail.toml": TRAIL + "\nnonsense = 1", "new/a.svg": dot()}, "trail.toml"),
        ({"Week 1.csv": "Word,Picture\ncat,cat.png", "b.svg": dot()}, "Week 1.csv"),
        ({"pyproject.toml": "[build-system]\nrequires = []"}, "pyproject.toml: is not a board"),
        ({"essay.docx": "x"}, "essay.docx: cannot be used"),
    ],
)
def test_refused_files_change_nothing_and_leave_nothing(race, files, reason):
    race.add({"dot.svg": dot()})
    before = on_disk(), sorted(Path("projects").glob("[!.]*/*"))
    error = race.add(files)["error"]
    assert reason in error and "draft" not in error and "projects" not in error
    assert (on_disk(), sorted(Path("projects").glob("[!.]*/*"))) == before


def test_files_are_put_back_if_the_action_is_stopped(deck, monkeypatch):
    deck.add({"deck.csv": "Name\nAce"})
    before, view = on_disk(), updating._view

    def stopping(project, context):
        monkeypatch.setattr(updating, "_view", view)
        deck.studio.ask("/api/jobs/slow", "DELETE")
        return view(project, context)

    monkeypatch.setattr(updating, "_view", stopping)
    action = {"type": "add-files", **deck.studio.upload({"deck.csv": "Name\nTwo", "a.svg": dot()})}
    assert deck.studio.job(f"{deck.address}/actions", {"id": "slow", "action": action})["stopped"]
    deck.add({"b.svg": dot()})  # which waits for the other to be taken back
    assert deck.shown["files"] == ["b.svg", "deck.csv"]
    assert (deck.folder / "deck.csv").read_bytes() == before[Path("projects/cards-1/deck.csv")]


def test_lists_in_any_format_fill_a_races_words_and_questions(race):
    words = workbook(("Word", "Answer", "Picture"), ("chat", "cat", "dot.svg"), ("oie", "goose"))
    quiz = "Question,A,B,Answer\nWhich one flies?,Otter,Heron,B\nWhich one swims?,Newt,Moth,A"
    race.add({"french.xlsx": words, "round 1.csv": quiz.encode("utf-16"), "art/dot.svg": dot()})
    assert "french.xlsx was taken as the words" in told(race) and "draft" not in told(race)
    assert "oie | goose" in race.board["words"] and "#123456" in race.view["svg"]
    assert 'choices = ["Otter", "Heron"], answer = "Heron"' in race.board["layout"]
    race.add({"words.txt": "stoat\r\nvole\r\n"})
    assert race.board["words"] == "stoat\nvole" and race.shown["files"] == ["art/dot.svg"]


def test_a_template_or_a_spreadsheet_on_a_boards_page_starts_a_deck(race):
    race.add({"deck.csv": "Name\nAce", "project.toml": 'extends = "creature"'})
    cards = followed(race).shown["project"]["cards"]
    assert (cards["list"], cards["template"]) == ("deck.csv", "project-2.toml")
    race.add({"trail.toml": TRAIL})
    (trail := followed(race)).add({"deck.csv": "Name\nAce"})
    assert followed(trail).shown["files"] == ["deck.csv"] and not trail.shown["files"]


def test_printer_settings_are_taken_as_such(deck):
    deck.add({"settings.toml": 'paper = "Letter"\nback-offset = "1,2"'})
    assert deck.shown["project"]["print"] == {"paper": "letter", "back-offset": "1,2"}


def test_a_games_theme_and_the_projects_own_share_a_name_and_both_are_kept(deck):
    deck.add({"dig.toml": DIG.format("")})
    game = followed(deck)
    game.add({"theme.toml": GREEN})
    named = DIG.format('theme = "theme.toml"')
    assert "there is no file 'theme.toml'" in game.add({"dig.toml": named})["error"]
    game.add({"Dig/dig.toml": named, "Dig/theme.toml": GREEN.replace("123412", "341212")})
    assert "#341212" in game.view["svg"] and game.view["game"]["title"] == "Dig"
    game.add({"theme.toml": GREEN.replace("123412", "121234")})
    game = OpenProject(Studio(), game.shown["id"])
    assert "#121234" in game.view["svg"] and game.shown["files"] == ["theme.toml"]
    assert not game.set("theme", "own") and "#123412" in game.view["svg"]


def test_a_mended_list_reaches_a_variant_of_an_own_game_and_a_broken_one_is_refused(deck):
    keys = '\n[spaces.luck]\ncount = 1\ndo = "draw luck"\n[decks.luck]\nlist = "words.txt"'
    deck.add({"game.toml": DIG.format("") + keys, "words.txt": "Text\tDo\nGust\tforward 1"})
    (game := followed(deck)).act("another", seed=3)
    game.add({"words.txt": "Text\tDo\nGale\tforward 2"})
    assert "Gale" in game.board["layout"]
    assert "words.txt" in game.add({"words.txt": "Text\tDo\nGale\tfrolic"})["error"]
    assert "forward 2" in (game.folder / "words.txt").read_text()


def test_another_games_files_never_replace_those_of_the_one_that_is_open(deck):
    def game(title, colour):
        text = DIG.format(f'title = "{title}"\ntheme = "theme.toml"')
        return {"game.toml": text, "theme.toml": GREEN.replace("123412", colour)}

    deck.add(game("Dig", "341212"))
    (first := followed(deck)).add(game("Delve", "121234"))
    assert "#121234" in followed(first).view["svg"] and "#341212" in first.view["svg"]


@pytest.mark.parametrize("name", game_starters())
def test_each_starter_keeps_all_its_files(name, deck, monkeypatch):
    monkeypatch.setattr(updating, "_view", lambda *_: {})  # drawing them all would be slow
    monkeypatch.setattr("printplay.studio.project.board_files._with_layout", lambda p, *_: p)
    deck.add(files := game_files(name))
    assert "Left out" not in told(deck)
    kept = on_disk(Path("projects", deck.reply["goTo"]))
    assert set(files) - {"game.toml"} <= {path.name for path in kept}


def test_a_folder_is_kept_as_it_is_and_later_files_find_their_places(deck):
    rows = "Name,Lore,Picture\nAce,x,heroes/1.svg\nOrc,y,monsters/1.svg\nElf,z,heroes/2.svg\n"
    pictures = {f"My deck/Card Art/{name}.svg": dot() for name in ("heroes/1", "heroes/2")}
    credits = {"My deck/Card Art/credits.txt": "Art by me\nhttps://example.org"}
    deck.add({"My deck/lists/deck.csv": rows, **pictures, **credits})
    deck.set("cards.uses.Lore", "text")
    deck.add({"1.svg": dot("#222")})  # the list lacks the monster's
    deck.add({"2.SVG": dot("#333"), "notes.txt": "one\ntwo\nthree"})
    deck.add({"deck.csv": rows + "Imp,w,monsters/1.svg"})
    assert "Replaced: lists/deck.csv" in told(deck)
    held = {name: (deck.folder / name).read_text() for name in deck.shown["files"]}
    assert held == {
        "Card Art/heroes/1.svg": dot(),
        "Card Art/heroes/2.svg": dot("#333"),
        "lists/deck.csv": rows + "Imp,w,monsters/1.svg",
        "monsters/1.svg": dot("#222"),
    }
    assert "heroes/1.svg or monsters/1.svg" in deck.add({"1.svg": dot("#444")})["error"]
    deck.add({"deck (1).csv": rows})
    cards = deck.shown["project"]["cards"]
    assert (cards["list"], cards["uses"]) == ("deck (1).csv", {"Lore": "text"})
    assert deck.query("deck")["cards"] == 3


def test_folders_of_pictures_dropped_in_turn_are_never_merged(deck):
    for name in ("1.svg", "heroes/1.svg", "monsters/1.svg", "Art/monsters/1.svg"):
        deck.add({name: name})
    held = [(deck.folder / name).read_text() for name in deck.shown["files"]]
    assert held == ["heroes/1.svg", "Art/monsters/1.svg"]


def test_only_an_added_file_can_be_removed_and_an_example_replaces_none(deck):
    deck.add({"basic.csv": "Name\nMine"})
    deck.act("start-from", name="basic")
    for name in ("project.toml", "../cards-1/basic.csv", "basic-2.csv"):
        deck.act("remove-file", name=name)
    assert deck.shown["files"] == [deck.shown["project"]["cards"]["list"]] == ["basic.csv"]
    assert (deck.folder / "basic.csv").read_text() == "Name\nMine"


def test_a_killed_studios_drafts_are_cleared_and_a_running_ones_are_not(deck):
    dead, alive = (f".draft-{pid:08x}00000000-layout.toml" for pid in (2**31 - 2, os.getppid()))
    for name in (dead, alive):
        (deck.folder / name).write_text(RACE)
    deck.act("load")
    assert [path.name for path in deck.folder.glob(".draft-*")] == [alive]


def test_a_drafts_name_reaches_no_title_and_no_note():
    draft = write(f".draft-{'0' * 16}-dig.toml", DIG.format(""))
    assert printplay.load(draft).graph.graph["title"] == "Dig"
    notes = printplay.generate(write(f".draft-{'0' * 16}-river.toml", RACE), seed=2).notes
    assert "river.toml" in str(notes) and "draft" not in str(notes)


def chosen(page, button, folder):
    with page.expect_file_chooser() as choosing:
        press(page, button)
    choosing.value.set_files(folder)


def test_a_folder_is_chosen_on_another_games_page_saved_and_tidied(page):
    skip_queries(page, "playtest", "deck-preview", "sample-cards")
    write("River/board.toml", RACE + 'labels.3.picture = "photos/dot.svg"')
    write("River/look.toml", GREEN)
    write("Deck/deck.csv", "Name,Picture\nAce,dot.svg")
    write("Deck/Card Art/dot.svg", dot())
    write("Deck/Card Art/credits.txt", "Art by me")
    for name in ("photos/dot.svg", "photos/spare.svg", ".git/hidden.svg"):
        write(f"River/{name}", dot())
    press(page, "Your own cards")
    expect(page.get_by_text("Drop a spreadsheet here")).to_be_visible()
    chosen(page, "Choose a folder", "Deck")
    expect(page.get_by_text("deck.csv was taken as the list")).to_be_visible()
    expect(page.get_by_text("nothing here uses it: Card Art/credits.txt")).to_be_visible()
    page.get_by_text("Files (2)").click()
    chosen(page, "Add folder", "River")
    expect(page.get_by_text(PASSES)).to_be_visible()
    expect(page.get_by_text("look.toml was taken as the theme")).to_be_visible()
    expect(page.get_by_label("Theme", exact=True)).to_have_value("own")

    page.get_by_text("Files (2)").click()
    page.get_by_label("Title", exact=True).fill("Brook")  # and not yet taken in
    press(page, "Remove photos/spare.svg")
    expect(page.get_by_text("Files (1)")).to_be_visible()
    settled(page)
    with page.expect_download() as saving:
        page.locator(".tools").get_by_role("button", name="Save").click()
    assert "Brook" in Path(saving.value.path()).read_text("utf-8")
    expect(page.get_by_text("needs 1 file from this project: photos/dot.svg")).to_be_visible()
    assert [path.name for path in folder_of(page).rglob("*.svg")] == ["dot.svg"]
