"""Takes the pictures of the studio. It needs chromium; `make previews` runs it."""

import io
import sys
import tempfile
from pathlib import Path

from make_previews import ROOT, save
from PIL import Image

sys.path.insert(0, str(ROOT / "tests" / "helpers"))

from browsing import chromium, press, settled, small_laptop, studio

WORDS = """because friend necessary separate beautiful question answer believe different enough
favourite February island knowledge library minute neighbour rhythm special Wednesday"""
PAIRS = """chat cat, chien dog, cheval horse, vache cow, cochon pig, lapin rabbit, souris mouse,
canard duck, hibou owl, singe monkey, baleine whale, ours bear, loup wolf, renard fox, abeille bee,
poule hen"""


def pictures(page):
    def picture():
        page.wait_for_timeout(300)
        settled(page)
        page.wait_for_function(
            "() => [...document.images].every((i) => i.complete || i.loading === 'lazy')"
        )
        page.wait_for_timeout(800)
        folder = page.get_by_text("Run it in the project’s folder")  # a path on this computer
        folder.evaluate_all("all => all.forEach((each) => (each.style.display = 'none'))")
        return Image.open(io.BytesIO(page.screenshot())).resize((960, 540), Image.LANCZOS)

    page.wait_for_function("() => [...document.images].every((i) => i.naturalWidth)", timeout=0)
    picker = picture()
    press(page, "Your own race")
    page.get_by_label("Theme").select_option("ocean")
    page.get_by_label("Title").fill("Spelling Race")
    page.get_by_label("Words for the spaces").fill("\n".join(WORDS.split()))
    page.get_by_label("Theme").focus()
    race = picture()
    press(page, "Edit the look")
    look = picture()
    page.go_back()
    press(page, "Choose")
    page.locator(".games").get_by_role("link", name="Dominoes").click()
    page.get_by_label("Your list").fill("\n".join(" | ".join(p.split()) for p in PAIRS.split(",")))
    page.get_by_text("16 pairs").wait_for()
    dominoes = picture()
    press(page, "Bingo")
    page.get_by_role("heading", name="Bingo").wait_for()
    press(page, "Print this game")
    page.get_by_label("Copies").select_option("class")
    sheets = picture()
    page.go_back()
    page.locator(".tools input").set_input_files(Path(ROOT, "tests/cases/choppah-trap.toml"))
    page.locator(".verdict.bad").wait_for()
    press(page, "Space 14 (")
    return picker, race, dominoes, look, picture(), sheets


with tempfile.TemporaryDirectory() as projects, chromium() as browser, studio(projects) as address:
    laptop = small_laptop(browser, has_artwork=True)
    laptop.goto(address)
    laptop.locator(".picker").wait_for()
    save("studio", pictures(laptop), 2)
