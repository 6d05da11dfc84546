from pathlib import Path

import numpy as np
import pypdf
import pytest
from card_sheets import PDF, extent, is_near
from support import all_text, pages_of, picture_of, run, text_of
from swatches import PER_MM, box_of, colour_of, seen_through, spot_in, swatches

pytestmark = pytest.mark.usefixtures("reused_work")

POKER, WIDE = (63.5, 88.9), (88.9, 63.5)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("count", "size", "paper"),
    [
        (3, POKER, "a4"),
        (11, POKER, "letter"),
        (5, POKER, "a4-landscape"),
        (5, POKER, "a5-landscape"),
        (4, WIDE, "a4"),
        (7, (20, 20), "a4"),
    ],
)
def test_every_back_lies_behind_its_own_front_the_right_way_up(flip, count, size, paper):
    pages = swatches(count, "--backs", f"duplex-{flip}", "--paper", paper, size=size)
    found = []
    for front_page, back_page in zip(pages[::2], pages[1::2], strict=True):
        front, back = picture_of(front_page, PER_MM), seen_through(back_page, flip)
        for card in range(count):
            box, behind = box_of(front, colour_of(card)), box_of(back, colour_of(card, "back"))
            assert (box is None) == (behind is None)
            if box:
                found.append(card)
                assert behind == pytest.approx(box, abs=0.55)
                # A card is turned over from side to side, so its top stays where it is.
                is_lying = (box[2] - box[0] > box[3] - box[1] + 1) != (size[0] > size[1])
                right, low = spot_in(front, box)
                expected = (right, not low) if is_lying else (not right, low)
                assert spot_in(back, behind) == expected
    assert found == list(range(count))


def test_empty_slots_have_no_marks_on_either_side():
    pages = swatches(7, "--backs", "duplex-long", size=(20, 20))
    last = box_of(picture_of(pages[0], PER_MM), colour_of(6))
    for picture in (picture_of(pages[0], PER_MM), seen_through(pages[1], "long")):
        inked = (picture < 250).any(axis=2)[: 280 * PER_MM, 13 * PER_MM : 197 * PER_MM]
        _, _, right, bottom = extent(inked, PER_MM)
        assert right + 13 < last[2] + 3.5  # a crop mark reaches 2.8 mm
        assert bottom < last[3] + 3.5


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_the_backs_and_not_the_fronts(flip):
    def boxes(*flags):
        pages = swatches(1, "--backs", f"duplex-{flip}", *flags)
        sides = zip(pages, ("front", "back"), strict=True)
        return np.array([box_of(picture_of(p, 10), colour_of(0, side), 10) for p, side in sides])

    moved = boxes("--back-offset", "1.5,-2.5") - boxes()
    assert moved == pytest.approx(np.array([[0] * 4, [1.5, -2.5] * 2]), abs=0.11)


@pytest.mark.parametrize("size", [POKER, WIDE])
def test_a_folded_back_meets_its_front_along_a_long_edge(size):
    (page,) = swatches(3, "--backs", "fold", size=size)
    picture = picture_of(page, PER_MM)
    for card in range(3):
        front, back = (box_of(picture, colour_of(card, side)) for side in ("front", "back"))
        apart = np.abs(np.subtract(front, back))
        assert sorted(apart) == pytest.approx([0, 0, 63.5, 63.5], abs=0.55)
        # Folding mirrors the back across the crease; turning the card over mirrors it again.
        is_upright_crease = bool(apart[0] > 1)
        right, low = spot_in(picture, back)
        folded = (right != is_upright_crease, low == is_upright_crease)
        right, low = spot_in(picture, front)
        is_lying = (front[2] - front[0] > front[3] - front[1]) != (size[0] > size[1])
        assert folded == ((right, not low) if is_lying else (not right, low))


def test_by_default_there_are_no_backs():
    (page,) = swatches(9)
    assert box_of(picture_of(page, PER_MM), colour_of(0, "back")) is None
    assert "/Duplex" not in pypdf.PdfReader(PDF).viewer_preferences


def test_a_full_last_sheet_adds_no_page_and_the_viewer_is_told_the_edge():
    assert len(swatches(18, "--backs", "duplex-short")) == 4
    assert pypdf.PdfReader(PDF).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_kits_cards_have_backs_and_its_other_sheets_only_a_footer(flip):
    run("build", "choppah", "--seed", 2, "--format", "pdf", "--backs", f"duplex-{flip}")
    pages, backed = pages_of("output/kit.pdf"), 0
    assert f"flipped on the {flip} edge" in text_of(pages[0])
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        cards = text_of(front).count("OPPORTUNITY")
        assert text_of(back).count("OPPORTUNITY") == cards
        if not cards:
            assert (picture_of(back, 2)[: 283 * 2] == 255).all()
            assert f"Page {back.index + 1} of {len(pages)}" in text_of(back)
            continue
        backed += cards
        # Both sides have a white rim of 3 mm, and so the same frame.
        behind = seen_through(back, flip)[10 * PER_MM : 283 * PER_MM]
        left, top, right, bottom = extent(~is_near(behind, "#ffffff"), PER_MM)
        face = picture_of(front, PER_MM)[10 * PER_MM :]
        is_coloured = np.ptp(face[: int((bottom + 2) * PER_MM)], axis=2) > 30
        assert extent(is_coloured, PER_MM) == pytest.approx((left, top, right, bottom), abs=0.55)
    assert backed == 12


def test_without_backs_a_kits_decks_can_be_told_apart():
    run("build", "batman", "--format", "pdf", "--only", "destinations", "--seed", 1)
    assert all_text("output/kit.pdf").count("DESTINATION") == 9


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--backs", "duplex"), "duplex-long"),
        (("--back-offset", "3"), "is not X,Y"),
        (("--back-offset", "1,5,2,5"), "is not X,Y"),
        (("--back-offset", "1,2in"), "from -15 to 15 mm"),
    ],
)
def test_a_wrong_flag_is_explained_and_writes_nothing(flags, words):
    assert words in swatches(1, *flags, status=2)
    assert not Path("output").exists()
