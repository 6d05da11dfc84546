"""Flags that would do nothing, or too much, and what is said of them."""

import re
import shutil
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from card_sheets import POKER, card_picture, cards, is_near, write, write_list
from PIL import Image
from support import pages_of, run

from printplay.draw.render import png

pytestmark = pytest.mark.usefixtures("reused_work")

FLAGS = {
    "--paper": "letter",
    "--margin": 9,
    "--backs": "fold",
    "--back-offset": "1,1",
    "--card-size": "bridge",
    "--bleed": 2,
    "--gap": 2,
    "--marks": "lines",
    "--corners": 3,
    "--live-text": None,
    "--dpi": 40,
}
ROWS = [["Name", "Text"], ["Imp", "Bites."], ["Orc", "Hits."]]
# A black square in the corner, set as a letter.
CORNER = '[{}.mark]\ntext = "■"\nbox = [1, 1, 12, 12]\nsize = 30\ncolour = "#0000ff"\n'


@pytest.fixture
def rasterised_once(monkeypatch):
    """An unused flag gives the same PDF to make the pictures from."""
    rasterise = png._rasterise
    pictures = cache(lambda *job, **more: list(rasterise(*job, **more)))
    monkeypatch.setattr(png, "_rasterise", lambda *j, **m: (p.copy() for p in pictures(*j, **m)))


def outcome(*arguments):
    """The flags that are said to be unused, and the files."""
    shutil.rmtree("output", ignore_errors=True)
    said = run(*arguments).stdout
    notes = " ".join(re.findall(r"(.*) (?:is|are) not used:", said))
    files = {path: path.read_bytes() for path in Path("output").rglob("[!.]*.*")}
    return set(re.findall(r"--[a-z-]+", notes)), files


@pytest.mark.parametrize(
    "job",
    [
        "cards deck.csv",
        "cards deck.csv --format svg",
        "cards deck.csv --bleed 1 --marks none",
        "cards deck.csv --backs duplex-long",
        "cards deck.csv --template token --skip Text",
        "cards deck.csv --format faces --dpi 30",
        "cards deck.csv --format faces --dpi 30 --bleed 1",
        "cards deck.csv --format png --dpi 30 --shop mpc",
        "cards deck.csv --format tts --dpi 30",
        "build choppah-short-hop --only rules --format pdf",
        "build choppah-short-hop --only pawns --format pdf",
        "build choppah-short-hop --only rules --format tts --dpi 30",
        "build choppah-short-hop --only map --format faces --dpi 30",
        "build choppah-short-hop --only rules --format pdf --tuck-box",
        "build race-one-sheet --format pdf",
    ],
)
def test_a_flag_is_called_unused_exactly_when_the_files_are_the_same_without_it(
    job, rasterised_once
):
    write_list(ROWS)
    named, files = outcome(*job.split())
    assert not named
    for flag, value in FLAGS.items():
        if flag not in job.split():
            named, others = outcome(*job.split(), flag, *[value] * (value is not None))
            assert named == ({flag} if others == files else set()), flag


def test_backs_for_parts_that_have_none_are_not_advised():
    said = run("build", "choppah-short-hop", "--only", "pawns", "--backs", "duplex-long").stdout
    assert "every second page is blank" in said and "Print on both sides" not in said


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ([], ""),
        (["--paper", "letter", "--backs", "duplex-long", "--copies", 3], ""),
        (["--margin", 10], "would with --margin 6.35mm"),
        (["--paper", "a5"], "would with --paper letter"),
        (["--words", "sums.txt"], "The answers cannot share"),
    ],
)
def test_a_one_sheet_game_that_takes_more_says_why(flags, reason):
    write("sums.txt", "1 + 1 | 2\n2 + 2 | 4")
    said = run("build", "race", "--set", "one-sheet=yes", "--seed", 1, *flags).stdout
    assert ("one-sheet game takes" in said) == bool(reason) and reason in said
    if reason:
        assert f"takes {len(pages_of('output/kit.pdf'))} sheets of" in said


def blue_in(form, corners, template):
    flags = "--format", form, "--marks", "none", "--corners", corners
    said = cards(ROWS[:2], "--template", write("t.toml", template), *flags).stderr
    if form == "pdf":
        return is_near(card_picture(per_mm=300 / 25.4), "#0000ff"), said
    with Image.open(next(Path("output/faces").glob("cards-front*"))) as face:
        picture = np.asarray(face.convert("RGBA")).astype(int)
    return is_near(picture, "#0000ff") & (picture[..., 3] == 255), said


@pytest.mark.parametrize("form", ["pdf", "faces"])
def test_corners_are_rounded_only_as_far_as_the_words_allow(form):
    template = CORNER.format("front") + '[front.t]\ntext = "{title}{text}"\nbox = [9, 40, 40, 9]'
    whole, said = blue_in(form, 3, template)
    assert not said
    left, said = blue_in(form, 20, template)
    assert left.sum() == pytest.approx(whole.sum(), rel=0.002)
    radius = float(re.search(r"--corners 20mm would cut into the text '■'.* is (.*) mm", said)[1])
    ys, xs = (pixels.min() * 25.4 / 300 for pixels in np.nonzero(whole))
    assert 0.4 < radius - np.hypot(radius - xs, radius - ys) < 0.9  # from the letter to the arc


def test_a_backs_words_count_only_if_it_is_printed():
    front = f'[front.t]\ntext = "{{title}}{{text}}"\nbox = [0, 40, {POKER[0]}, 9]\n'
    flags = "--template", write("t.toml", front + CORNER.format("back")), "--corners", 20
    assert not cards(ROWS, *flags).stderr
    assert "would cut into" in cards(ROWS, *flags, "--backs", "fold").stderr


def test_a_kits_corners_spare_the_icons_in_them():
    flags = "build", "batman-old-town", "--only", "cards", "--format", "pdf", "--corners"
    assert not run(*flags, 5).stderr and "would cut into an icon" in run(*flags, 20).stderr
