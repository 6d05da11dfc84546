import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from card_sheets import PDF, cards, extent, write
from support import MM_PER_POINT, PAPER_MM, ROOT, pages_of, picture_of, run, size_mm
from swatches import box_of, colour_of, seen_through, swatches

import printplay

SHEET = "output/calibration.pdf"


def number_beside(page, left, top, right, bottom):
    height = size_mm(page)[1]
    edges = (left, height - bottom, right, height - top)
    words = page.get_textpage().get_text_bounded(*(edge / MM_PER_POINT for edge in edges))
    return float(words.replace("−", "-"))


def reading(page, slip):
    """What a person reads, if the printer puts the back this far right and down."""
    dark = picture_of(page, 10)[..., 1] < 128
    x, y = (side / 2 - off for side, off in zip(size_mm(page), slip, strict=True))

    def middle_of_the_dash(pixels):
        found = np.flatnonzero(pixels)
        return max(np.split(found, np.flatnonzero(np.diff(found) > 1) + 1), key=len).mean() / 10

    down = middle_of_the_dash(dark[:, round(x * 10)] & (abs(np.arange(len(dark)) / 10 - y) > 8))
    across = middle_of_the_dash(dark[round(y * 10)])
    return (
        number_beside(page, x + 1, down - 1.2, x + 9, down + 1.2),
        number_beside(page, across - 1.9, y - 4, across + 1.9, y + 4),
    )


@pytest.mark.parametrize(
    ("paper", "flip", "slip"), [("a4", "long", (3, -1.5)), ("a5", "short", (-2.5, 4))]
)
def test_the_numbers_read_off_the_sheet_bring_the_backs_into_line(paper, flip, slip):
    flags = ("--paper", paper, "--backs", f"duplex-{flip}")
    run("calibrate", *flags)
    right, down = reading(pages_of(SHEET)[1], slip)
    run("settings", "--back-offset", f"{right},{down}")
    front, back = swatches(1, *flags)
    turned = (-slip[0], slip[1]) if flip == "long" else (slip[0], -slip[1])
    printed = np.add(box_of(seen_through(back, flip, 10), colour_of(0, "back"), 10), turned * 2)
    assert printed == pytest.approx(box_of(picture_of(front, 10), colour_of(0), 10), abs=0.25)


@pytest.mark.parametrize("slip", [(3, -1.5), (-2.5, 4)])
def test_the_scales_can_be_read_on_a_short_page(slip):
    run("calibrate", "--paper", "a5-landscape")
    assert reading(pages_of(SHEET)[1], slip) == (-slip[0], -slip[1])


def test_the_square_is_100_mm_and_the_cross_is_in_the_middle():
    assert printplay.calibrate(paper="letter") == Path(SHEET)
    dark = picture_of(pages_of(SHEET)[0], 20)[..., 1] < 160
    for axis, side in enumerate(PAPER_MM["letter"]):
        lines = np.flatnonzero(dark.sum(axis=axis) > 99 * 20) / 20
        assert (lines[0], np.median(lines), lines[-1]) == pytest.approx(
            (side / 2 - 50.1, side / 2, side / 2 + 50.05), abs=0.1
        )


def test_the_dots_follow_the_offset_and_the_scales_do_not():
    run("calibrate")
    before = picture_of(pages_of(SHEET)[1], 4)
    run("calibrate", "--back-offset", "3,2")
    after = picture_of(pages_of(SHEET)[1], 4)
    assert reading(pages_of(SHEET)[1], (1, 1)) == (-1, -1)
    window = np.s_[105 * 4 : 125 * 4, 65 * 4 : 85 * 4]
    old, new = (extent(picture[window].max(axis=2) < 128, 4) for picture in (before, after))
    assert np.subtract(new, old) == pytest.approx([3, 2, 3, 2], abs=0.26)


def test_a_one_sided_test_sheet_is_refused():
    assert "two sides" in run("calibrate", "--backs", "fold", status=2).stderr


def test_settings_are_used_and_announced_and_flags_win():
    assert "No settings" in run("settings").stdout
    run("settings", "--paper", "a5", "--back-offset", "1,1")
    assert "--paper a5 --back-offset 1,1 --margin 8" in run("settings", "--margin", 8).stdout
    deck = [["name"], ["Ace"]]
    assert "saved settings: --paper a5 --margin 8\n" in cards(deck).stderr
    assert size_mm(pages_of(PDF)[0]) == pytest.approx(PAPER_MM["a5"])
    said = cards(deck, "--paper", "letter", "--backs", "duplex-long").stderr
    assert "saved settings: --margin 8 --back-offset 1,1\n" in said
    assert size_mm(pages_of(PDF)[0]) == pytest.approx(PAPER_MM["letter"])
    assert "for A5 paper" in run("build", "choppah", "--only", "rules").stdout
    assert printplay.cards("deck.csv").paper == "A4"  # a script is the same on every computer
    run("settings", "--clear")
    assert not cards(deck).stderr


def test_a_gallery_and_a_report_use_the_saved_paper():
    run("settings", "--paper", "letter")
    assert not run("generate", "choppah", "--seed", 1).stderr
    run("generate", "choppah", "--seed", 1, "--gallery")
    run("playtest", "output/choppah-1.toml", "--games", 20, "--report", "report.pdf")
    for file in ("output/gallery.pdf", "report.pdf"):
        assert size_mm(pages_of(file)[0]) == pytest.approx(PAPER_MM["letter"])


def test_a_settings_file_of_format_1_opens_whole():
    file = Path(os.environ["PRINTPLAY_SETTINGS"])
    file.parent.mkdir()
    shutil.copy(ROOT / "tests/formats/settings-1/settings.toml", file)
    assert "--paper letter --margin 5mm --back-offset 1.5,-2" in run("settings").stdout


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('papre = "a4"', "Did you mean 'paper'?"),
        ('paper = "a44"', "'a4'"),
        ("margin = 99", "from 0 to 50 mm"),
        ('back-offset = "1"', "is not X,Y"),
        ("format = 2", "Upgrade printplay"),
    ],
)
def test_a_fault_in_the_settings_names_its_line_and_can_be_cleared(line, words):
    write(os.environ["PRINTPLAY_SETTINGS"], f"# mine\n{line}\n")
    said = run("calibrate", status=2).stderr
    assert all(part in said for part in ("settings.toml, line 2", words, "settings --clear"))
    run("settings", "--clear")
    run("calibrate")


def test_a_wrong_setting_is_not_saved():
    run("settings", "--paper", "a5")
    assert "too little of A5" in run("settings", "--margin", 30, status=2).stderr
    assert "--margin" not in run("settings").stdout
