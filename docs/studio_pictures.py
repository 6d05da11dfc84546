"""Takes the pictures of the studio. It needs chromium; `make previews` runs it."""

import io
import re
import sys
import tempfile
from pathlib import Path

from make_previews import ROOT, save
from PIL import Image

sys.path.insert(0, str(ROOT / "tests" / "helpers"))

from browsing import chromium, enter, press, settled, small_laptop, studio

WORDS = """because friend necessary separate beautiful question answer believe different enough
favourite February island knowledge library minute neighbour rhythm special Wednesday"""
PAIRS = """chat cat, chien dog, cheval horse, vache cow, cochon pig, lapin rabbit, souris mouse,
canard duck, hibou owl, singe monkey, baleine whale, ours bear, loup wolf, renard fox, abeille bee,
poule hen"""
SUMS = [f"{a} × {b} = {a * b}" for b in range(3, 10) for a in (6, 7, 8)]


def picture(page):
    page.wait_for_timeout(300)
    settled(page)
    page.wait_for_function(
        "() => [...document.images].every((i) => i.complete || i.loading === 'lazy')"
    )
    page.wait_for_timeout(800)
    folder = page.get_by_text("Run it in the project’s folder")  # a path on this computer
    folder.evaluate_all("all => all.forEach((each) => (each.style.display = 'none'))")
    return Image.open(io.BytesIO(page.screenshot())).resize((800, 450), Image.LANCZOS)


def click(page, *names):
    """Those buttons in turn. Each name is how a button's begins."""
    for name in names:
        found = page.locator("main").get_by_role("button", name=re.compile(rf"^{name}\b"))
        found.first.click()
        page.wait_for_timeout(300)
        settled(page)


def tour(page):
    page.wait_for_function("() => [...document.images].every((i) => i.naturalWidth)", timeout=0)
    picker = picture(page)
    press(page, "Your own race")
    page.get_by_label("Theme").select_option("ocean")
    page.get_by_label("Title").fill("Spelling Race")
    page.get_by_label("Words for the spaces").fill("\n".join(WORDS.split()))
    page.get_by_label("Theme").focus()
    race = picture(page)
    press(page, "Edit the look")
    look = picture(page)
    page.go_back()
    press(page, "Choose")
    page.locator(".games").get_by_role("link", name="Dominoes").click()
    page.get_by_label("Your list").fill("\n".join(" | ".join(p.split()) for p in PAIRS.split(",")))
    page.get_by_text("16 pairs").wait_for()
    dominoes = picture(page)
    press(page, "Bingo")
    page.get_by_role("heading", name="Bingo").wait_for()
    press(page, "Print this game")
    page.get_by_label("Copies").select_option("class")
    sheets = picture(page)
    page.go_back()
    page.locator(".tools input").set_input_files(Path(ROOT, "tests/cases/choppah-trap.toml"))
    page.locator(".verdict.bad").wait_for()
    press(page, "Space 14 (")
    save("studio", [picker, race, dominoes, look, picture(page), sheets], 2)


def designing(page):
    """The steps of "A first game" in designing.md."""
    press(page, "Design your own game")
    click(page, "Space 12", "More", "More", "More", "Add 4 spaces after")
    click(page, "Path", "Space 3", "Space 10")
    fork = picture(page)
    click(page, "Spaces", "Treasure", "Board", "Paint", "Treasure", "Space 5", "Space 8")
    click(page, "Decks", "Action cards", r"Add \d+ spaces")
    deck = picture(page)
    click(page, "Rules", "Title and players")
    enter(page, "Title", "Coin Hunt")
    click(page, "Way to win")
    enter(page, "With coins", "3")
    page.locator(".verdict.bad").wait_for()
    trap = picture(page)
    click(page, "Spaces", "Finish")
    enter(page, "On landing", "go to 3")
    page.get_by_text("It passes its check").wait_for()
    save("designing", [fork, deck, trap, picture(page)], 2)


def roll_until(page, wanted):
    page.get_by_label("Speed").select_option("Instant")
    ready = page.locator("#play-main:not([aria-disabled=true])")
    while True:
        page.wait_for_timeout(500)
        wanted.or_(ready).first.wait_for()
        if wanted.count():
            return
        ready.click()


def playing(page):
    """The game that was just designed, at a fork, and then a class's question."""
    click(page, "Play", "Start the game")
    roll_until(page, page.locator(".play-light.to").nth(1))
    fork = picture(page)
    press(page, "Choose")
    page.locator(".games").get_by_role("link", name="Your own race").click()
    page.get_by_label("Theme").select_option("ocean")
    page.get_by_label("Words for the spaces").fill("\n".join(SUMS))
    page.get_by_label("Theme").focus()
    page.get_by_text("The list has 21 words").wait_for()
    click(page, "Play", "One player more", "All people")
    for seat, team in enumerate(("Team Otter", "Team Heron", "Team Newt")):
        page.get_by_placeholder("Name, if you like").nth(seat).fill(team)
    click(page, "Start the game")
    roll_until(page, page.get_by_role("button", name="Show the answer"))
    save("playing", [fork, picture(page)], 2)


with chromium() as browser:
    for journey in ([tour], [designing, playing]):
        with tempfile.TemporaryDirectory() as projects, studio(projects) as address:
            laptop = small_laptop(browser, has_artwork=True)
            laptop.goto(address)
            laptop.locator(".picker").wait_for()
            for draw in journey:
                draw(laptop)
