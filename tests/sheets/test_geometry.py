import re

import numpy as np
import pytest
from card_sheets import PDF, cards, colour_at, extent, is_near
from support import pages_of, picture_of, run, size_mm, text_of
from swatches import PER_MM, box_of, colour_of, swatches

pytestmark = pytest.mark.usefixtures("reused_work")

FINE = 20  # pixels to the mm
RED = colour_of(0)


def sides(box):
    return box[2] - box[0], box[3] - box[1]


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("poker", (63.5, 88.9)),
        ("bridge", (57.15, 88.9)),
        ("mini", (44.45, 63.5)),
        ("tarot", (69.85, 120.65)),
        ("mini-american", (41, 63)),
        ("mini-european", (44, 68)),
        ("63x88mm", (63, 88)),
        ("2x3in", (50.8, 76.2)),
    ],
)
def test_a_card_is_printed_at_its_size_to_a_tenth_of_a_mm(name, size):
    (page,) = swatches(1, "--card-size", name, "--marks", "none", "--paper", "a5")
    assert sorted(sides(box_of(picture_of(page, FINE), RED, FINE))) == pytest.approx(size, abs=0.1)


def test_a_kits_cards_take_the_size_too():
    run("build", "choppah", "--only", "cards", "--card-size", "mini-european", "--marks", "lines")
    picture = picture_of(pages_of("output/kit.pdf")[0], 10)[:2800]
    is_line = (picture < 240).all(axis=2) & (np.ptp(picture, axis=2) < 3)
    cuts = np.flatnonzero(is_line.sum(axis=0) > 1800) / 10
    assert cuts[-1] - cuts[0] == pytest.approx(4 * 44, abs=0.25)  # and a line's own width


def test_the_twentieth_row_of_small_pieces_has_not_drifted():
    (page,) = swatches(15 * 20, "--marks", "none", "--gap", 0.3, size=(12.7, 12.7), colours=1)
    found = box_of(picture_of(page, FINE), RED, FINE)
    assert sides(found) == pytest.approx((15 * 13 - 0.3, 20 * 13 - 0.3), abs=0.1)


@pytest.mark.parametrize(
    ("paper", "gap", "flags"),
    [("a4", 0, ""), ("a4", 0, "--marks crop"), ("a4", 2, "--bleed 3"), ("letter", 0, "--bleed 2")],
)
def test_marks_never_fall_on_a_card(paper, gap, flags):
    def sheet(*more):
        return picture_of(swatches(5, "--paper", paper, "--gap", gap, *more, colours=5)[0], 8)

    bare, marked = sheet("--marks", "none"), sheet(*flags.split())
    is_changed = np.abs(marked - bare).sum(axis=2) > 30
    assert is_changed.any()
    for card in range(5):
        left, top, right, bottom = (round(e * 8) for e in box_of(bare, colour_of(card), 8))
        assert not is_changed[
            top + 2 : bottom - 2, left + 2 : right - 2
        ].any()  # a line is on the cut


def test_crop_marks_point_at_the_cuts():
    (page,) = swatches(9, "--marks", "crop")
    above = picture_of(page, FINE)[round((297 - 3 * 88.9) / 2 * FINE) - FINE * 2]
    dark = np.flatnonzero(above.max(axis=1) < 128) / FINE
    middles = [run.mean() for run in np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)]
    assert middles == pytest.approx([9.75 + 63.5 * n for n in range(4)], abs=0.1)


def test_a_bleed_goes_round_the_outside_and_loses_no_card():
    (page,) = swatches(9, "--bleed", "1/8in", "--marks", "none", colours=1)
    found = box_of(picture_of(page, 10), RED, 10)
    assert sides(found) == pytest.approx((3 * 63.5 + 6.35, 3 * 88.9 + 6.35), abs=0.2)


def test_neighbours_share_a_gap_between_their_bleeds():
    def reds_right_edge(*flags):
        (page,) = swatches(2, "--gap", 2, "--marks", "none", *flags)
        return box_of(picture_of(page, 10), RED, 10)[2]

    assert reds_right_edge("--bleed", 3) - reds_right_edge() == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize(("paper", "margin"), [("letter", 6.35), ("a4", 12)])
def test_no_bleed_or_mark_lies_in_the_margin(paper, margin):
    flags = ("--paper", paper, "--margin", margin, "--bleed", 5, "--backs", "duplex-short")
    for page in swatches(9, *flags):
        width, height = size_mm(page)
        left, top, right, bottom = extent((picture_of(page, 10) < 250).any(axis=2), 10)
        assert min(left, top, width - right, height - bottom) > margin - 0.11


def test_rounded_corners_have_their_radius():
    (page,) = swatches(1, "--corners", 10, "--marks", "none")
    picture = picture_of(page, 10)
    left, top, _, _ = box_of(picture, RED, 10)
    to_the_arc = 10 * (1 - 0.5**0.5)
    outside, inside = (
        colour_at(picture, left + to_the_arc + step, top + to_the_arc + step, 10)
        for step in (-0.25, 0.25)
    )
    assert (outside, inside) == ("#ffffff", RED)


def test_a_round_piece_is_cut_round():
    (page,) = swatches(1, "--marks", "none", size=(30, 30), outline="round")
    area = is_near(picture_of(page, PER_MM), RED, 128).sum() / PER_MM**2
    assert area == pytest.approx(np.pi * 15**2 - 4, rel=0.02)


@pytest.mark.parametrize(
    "flags", [("--card-size", "205x290mm"), ("--card-size", "150x210mm", "--backs", "fold")]
)
def test_a_piece_too_large_for_the_paper_names_paper_that_will_do(flags):
    paper = re.search(r"does not fit A4 paper\. (\w+) would do", swatches(1, *flags, status=2))[1]
    assert len(swatches(1, *flags, "--paper", paper)) == 1


def net_of_the_box():
    (page,) = pages_of("output/box.pdf")
    return page, extent(~is_near(picture_of(page, 4)[:1120, :780], "#ffffff"), 4)


def test_a_tuck_box_is_as_deep_as_its_deck():
    widths = []
    for count in (50, 100):
        cards([("name", "count"), ("Ace", count)], "--thickness", "0.2mm")
        page, net = net_of_the_box()
        # The cards, and 1.5 mm to slide in.
        assert f"65 × 90.4 × {count * 0.2 + 1.5:g} mm" in text_of(page)
        widths.append(sides(net)[0])
    assert widths[1] - widths[0] == pytest.approx(2 * 10, abs=2.5)  # two sides, and the glue tab
    assert len(pages_of(PDF)) == 12


def test_a_kits_box_has_its_themes_title_and_a_game_without_cards_has_none():
    run("build", "choppah", "--theme", "pirates", "--tuck-box", "--only", "cards")
    assert "Race for the Treasure" in text_of(net_of_the_box()[0])
    assert "no cards" in run("build", "captain-america", "--tuck-box", status=2).stderr
