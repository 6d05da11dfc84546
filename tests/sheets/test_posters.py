import re
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from support import all_text, pages_of, picture_of, run, share_unlike, size_mm, text_of

pytestmark = pytest.mark.usefixtures("reused_work")

PER_MM = 4
MARGIN, FOOTER = 6.35, 7


def build(layout, *flags):
    run("build", layout, "--format", "pdf", *flags)
    return pages_of("output/kit.pdf")


def targets(picture):
    """The centres of the pink rings, as (row, column)."""
    rings = []
    points = np.argwhere((picture[..., 0] > 205) & (picture[..., 1] < 25) & (picture[..., 2] > 100))
    while len(points):
        is_near = np.abs(points - points[0]).max(axis=1) < 5 * PER_MM
        rings.append(points[is_near])
        points = points[~is_near]
    whole = [ring for ring in rings if np.ptp(ring, axis=0).min() > 2.8 * PER_MM]
    return [(np.min(ring, axis=0) + np.max(ring, axis=0)) / 2 for ring in whole]


def upright_tiles(page):
    """The part of a sheet that is in colour, both ways up that it may have been printed."""
    picture = picture_of(page, PER_MM)
    is_coloured = np.ptp(picture, axis=2) > 25
    rows, columns = (np.flatnonzero(is_coloured.any(axis=axis)) for axis in (1, 0))
    art = picture[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    return [art, np.rot90(art, -1)]


def trimmed(tile):
    """Cut along each line that runs through targets near the top or the left edge."""
    marks = targets(tile)
    cut = [max((int(m[axis]) for m in marks if m[axis] < 4 * PER_MM), default=0) for axis in (0, 1)]
    return tile[cut[0] :, cut[1] :], [mark - cut for mark in marks]


def joined(pages, whole):
    """Lay each sheet on those before, with one of its targets on one of theirs.

    Of the ways to do that, take the one whose picture is in place, as a person would.
    """
    table, laid = np.full_like(whole, 255), []
    for page in pages:
        tries = []
        for tile, marks in map(trimmed, upright_tiles(page)):
            cut_edge = [mark for mark in marks if mark.min() < 1.5]
            corners = [theirs - ours for theirs, ours in product(laid, cut_edge)]
            for corner in corners if laid else [np.zeros(2)]:
                y, x = np.round(corner).astype(int)
                under = whole[max(0, y) : y + tile.shape[0], max(0, x) : x + tile.shape[1]]
                if min(y, x) >= -1 and under.size > 0.97 * tile.size:
                    unlike = share_unlike(tile[::5, ::5], under[::5, ::5])
                    tries.append((unlike, corner, tile, marks))
        _, corner, tile, marks = min(tries, key=lambda attempt: attempt[0])
        y, x = np.round(corner).astype(int).clip(0)
        place = table[y : y + tile.shape[0], x : x + tile.shape[1]]
        place[:] = tile[: place.shape[0], : place.shape[1]]
        laid += [mark + corner for mark in marks]
    return table


def grey_of(picture):
    return (picture[..., 0] + picture[..., 1] + picture[..., 2]) // 3


def shares_astray(whole, *greys):
    """Each one's share of pixels with a shade that the whole board has nowhere within 0.4 mm."""
    low = high = whole.astype(np.uint8)
    for axis in (0, 0, 1, 1):
        low = np.minimum.reduce([np.roll(low, step, axis) for step in (-1, 0, 1)])
        high = np.maximum.reduce([np.roll(high, step, axis) for step in (-1, 0, 1)])
    return [((grey + 50 < low) | (grey - 50 > high)).mean() for grey in greys]


@pytest.mark.parametrize(
    ("layout", "flags"),
    [
        ("captain-america-comet", ["--ink", "saver"]),
        ("captain-america-orbit", ["--board-size", "a2", "--ink", "saver"]),
        ("capital-punishment-rotunda", ["--paper", "letter", "--theme", "classroom"]),
    ],
)
def test_sheets_joined_by_their_marks_give_the_whole_board(layout, flags):
    """Shading is slow to render, so only one of them is in full ink."""
    pages = build(layout, "--only", "board", *flags)
    (board,) = pages_of("output/board.pdf")
    edge, foot = round(MARGIN * PER_MM), round((MARGIN + FOOTER) * PER_MM)
    whole = picture_of(board, PER_MM)[edge:-foot, edge:-edge]
    assert len(pages) > 1
    wanted, made = grey_of(whole), grey_of(joined(pages, whole))
    as_joined, shifted = shares_astray(wanted, made, np.roll(wanted, PER_MM, axis=1))
    assert as_joined < 0.003  # the targets stay in sight
    assert shifted > 0.01, "1 mm out must show"


@pytest.mark.parametrize(
    ("size", "paper", "sheets"),
    [
        ("a4", "a4", 1),
        ("a3", "a3", 1),
        ("a4", "a3", 1),
        # The A3 board is printed 407 mm wide, and two upright A4 sheets reach only 383.
        ("a3", "a4", 3),
        ("395x297mm", "a4", 2),
        ("396x297mm", "a4", 3),
        # Either way up alone, A2 takes 8: a row of 4 upright and a row of 3 turned is fewer.
        ("a2", "a4", 7),
        ("530x385mm", "a4", 4),
        ("530x385mm", "letter", 4),
    ],
)
def test_as_few_sheets_as_possible(size, paper, sheets):
    flags = ("--only", "board", "--board-size", size, "--paper", paper)
    assert len(build("captain-america-lift-off", *flags)) == sheets


def named(text, words):
    return re.findall("[A-Z]", "".join(re.findall(words + r" ([A-Z](?: and [A-Z])?)\b", text)))


def test_sheets_are_labelled_and_the_front_page_shows_how_they_join(untimed):
    front, *others = map(text_of, build("captain-america-orbit"))
    assert "A B C" in front and "Join the board" in front and "pages 2–4" in front
    assert "Sheet A" in others[0] and "Glue B here" in others[0] and "Cut on" not in others[0]
    assert "Sheet C" in others[2] and "Glue" not in others[2]
    texts = dict(zip("ABC", others, strict=False))
    laid = {(under, over) for over in texts for under in named(texts[over], "then lay on")}
    assert laid == {(under, over) for under in texts for over in named(texts[under], "Glue")}
    assert {("A", "B"), ("B", "C")} <= laid


def test_a_board_on_one_sheet_has_no_marks(untimed):
    pages = build("captain-america-lift-off")
    assert "Join" not in all_text("output/kit.pdf") and not targets(picture_of(pages[1], PER_MM))


def test_board_pdf_is_one_page_of_the_asked_size_and_goes_when_the_board_does():
    build("choppah-whirlpool", "--board-size", "30x40cm")
    (page,) = pages_of("output/board.pdf")
    assert size_mm(page) == pytest.approx((400, 300)) and "Play right on" in text_of(page)
    build("choppah-whirlpool")
    assert not Path("output/board.pdf").exists()
