"""Ways in which a project's files could be lost."""

import subprocess
import sys
from pathlib import Path

import pytest
from browsing import press, skip_queries, small_race, state_of, store_of
from playwright.sync_api import expect
from studio_client import OpenProject, Studio

from printplay.studio.project import actions

OLD, NEW = "Title\nOtter\nHeron\n", "Title\nBadger\nStoat\n"
DOT = '<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="4"/></svg>'
HOLD_NEXT_REPLY = """(reply) => {
    const real = fetch;
    window.fetch = (address, request) => address.endsWith("/actions")
        ? new Promise((resolve) => (window.letGo = () => resolve(Response.json(reply))))
        : real(address, request);
}"""


@pytest.fixture
def race():
    project = Studio().new("race")
    project.set("board.options.spaces", "12")
    project.set("board.words", "otter\nheron")
    return project


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_undo_and_redo_bring_back_a_file_that_was_replaced_or_removed():
    deck = Studio().opening("cards", {"deck.csv": OLD})
    file = deck.folder / "deck.csv"
    deck.add({"deck.csv": NEW})
    deck.act("remove-file", name="deck.csv")
    deck = OpenProject(Studio(), deck.shown["id"])
    assert deck.act("undo")["told"] == ["Put back: deck.csv."]
    assert (file.read_text(), deck.shown["project"]["cards"]["list"]) == (NEW, "deck.csv")
    deck.act("undo")
    assert file.read_text() == OLD
    deck.act("redo")
    assert file.read_text() == NEW
    deck.act("redo")
    assert deck.shown["files"] == []
    assert [each.read_text() for each in sorted(deck.folder.glob(".undo/*"))] in (
        [OLD, NEW],
        [NEW, OLD],
    )


def test_a_drop_does_not_write_through_a_link_to_another_folder():
    deck = Studio().opening("cards", {"deck.csv": OLD})
    (other := Path("other").resolve()).mkdir()
    (other / "dot.svg").write_text("mine")
    try:
        (deck.folder / "art").symlink_to(other, target_is_directory=True)
    except OSError:
        pytest.skip("this user cannot make links")
    assert "link to another place" in deck.add({"art/dot.svg": DOT})["error"]
    assert (other / "dot.svg").read_text() == "mine"


def test_a_file_that_is_saved_while_an_action_runs_is_not_overwritten(race, monkeypatch):
    def slowly(*given):
        monkeypatch.undo()
        (race.folder / "words.txt").write_text("badger\nstoat")
        return actions.with_setting(*given)

    with monkeypatch.context() as monkeypatch:
        monkeypatch.setattr(actions, "with_setting", slowly)
        race.set("board.title", "River")
    assert (race.board["title"], race.board["words"]) == ("River", "badger\nstoat")


def test_a_layout_that_changed_with_its_seed_is_not_made_again(race):
    rewrite(race.folder / "layout.toml", "otter", "badger")
    rewrite(race.folder / "project.toml", "seed = 1", "seed = 2")
    race.act("load")
    assert "badger" in (race.folder / "layout.toml").read_text()
    assert race.board["seed"] == 2 and "badger" in race.board["words"]


def test_files_that_a_killed_studio_had_moved_aside_come_back(race):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as killed:
        killed.wait()
    if sys.platform == "win32":
        pytest.skip("there, they come back only after ten minutes")
    for name in ("words.txt", ".history.json"):
        (race.folder / name).rename(race.folder / f".{name}.{killed.pid}.old")
    again = OpenProject(Studio(), race.shown["id"])
    assert again.shown["project"] == race.shown["project"] and again.shown["canUndo"]


def test_a_late_reply_takes_nobody_back_from_the_first_page(page):
    skip_queries(page, "sample-cards", "deck-form")
    press(page, "Your own cards")
    expect(page.get_by_text("Drop a spreadsheet here")).to_be_visible()
    reply = {"snapshot": state_of(page)["snapshot"], "goTo": "elsewhere"}
    page.evaluate(HOLD_NEXT_REPLY, {"done": True, "result": reply})
    press(page, "Token")
    press(page, "printplay studio")
    expect(page.get_by_text("What would you like to make?")).to_be_visible()
    page.evaluate("letGo()")
    page.wait_for_function("store => !store.now().pending.length", arg=store_of(page))
    assert page.evaluate("location.hash") == "#/"


def test_a_space_cannot_be_edited_while_another_board_is_on_its_way(page):
    small_race(page).first.click()
    expect(kind := page.get_by_label("Kind", exact=True)).to_be_visible()
    page.route("**/actions", lambda route: None)  # so the new board never comes
    press(page, "Another")
    expect(page.get_by_text("A new board is on its way.")).to_be_visible()
    expect(kind).to_have_count(0)
