"""The studio gives true reasons, in its own terms, where the user is looking."""

from browsing import PASSES, press, settled, skip_queries
from playwright.sync_api import expect
from studio_client import Studio

RACE = 'format = 1\ngame = "race"\nspaces = 12\n[jumps]\n3 = 9\n'


def test_a_theme_that_does_not_suit_the_board_beside_it_is_left_out_with_its_fault():
    files = {"pond.toml": RACE, "zoo.toml": 'title = "Zoo"\n[pieces]\n'}
    told = " ".join(Studio().opening("race", files).reply["told"])
    assert "The theme was left out. zoo.toml, line 2" in told
    assert "nothing here uses it" not in told


def test_a_playtest_names_spaces_as_the_theme_does():
    # Only four sixes in a row get past the ladders below 24, so the highest ones go unvisited.
    jumps = "".join(f"{n} = {n + 31}\n" for n in range(1, 30) if n % 6)
    layout = f'format = 1\ngame = "race"\nspaces = 63\n[jumps]\n{jumps}'
    theme = 'game = "race"\n[spaces.ladder]\nname = "Rope"\n'
    race = Studio().opening("race", {"pond.toml": layout, "look.toml": theme})
    findings = " ".join(race.query("playtest", players=2)["findings"])
    assert "(Rope)" in findings and "(Ladder)" not in findings


def test_a_decks_messages_offer_only_what_the_page_has():
    deck = Studio().opening("cards", {"a.csv": "Name,Text,Text\nImp,Small,Red\n"})
    assert "Columns B and C share the header 'Text'." in deck.query("deck-preview")["notes"]
    assert "<svg" in deck.query("sample-cards")["picture"]
    deck.add({"a.csv": "Name,Template\nImp,nope\n"})
    (fault,) = deck.query("deck-faults")["faults"]
    assert "Choose from: basic" in fault["message"]


def test_a_refusal_is_scrolled_into_view_when_it_comes_and_when_it_bars_printing(page):
    skip_queries(page, "playtest")
    race = page.url.partition("#")[0] + "#/make/race"
    page.goto(race)
    expect(page.get_by_text(PASSES)).to_be_visible()
    page.get_by_text("Ask for a length").click()
    minutes = page.get_by_label("Minutes")
    minutes.fill("0")
    minutes.evaluate("box => box.scrollIntoView({ block: 'end' })")
    page.keyboard.press("Enter")
    reason = page.locator(".refusal")
    expect(reason).to_contain_text("It must be a number of at least 1.Put back")
    expect(reason).to_be_in_viewport(ratio=0.9)
    settled(page)
    page.set_viewport_size({"width": 1280, "height": 400})
    page.get_by_role("heading", level=1).scroll_into_view_if_needed()
    expect(reason).not_to_be_in_viewport()
    press(page, "Print this game")
    expect(reason).to_be_in_viewport(ratio=0.9)
