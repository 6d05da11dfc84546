"""Hexagonal cards and tiles, on sheets and as single pictures."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from card_sheets import PDF, cards, colour_at, extent, is_near, write
from PIL import Image
from support import pages_of, picture_of

from printplay.art.kit import Cutouts
from printplay.core.paper import find_paper
from printplay.draw.geometry import Size
from printplay.draw.piece_shapes import hexagon_corners, hexagon_size
from printplay.draw.shapes import Scene
from printplay.sheets.finish import CutSettings
from printplay.sheets.hexagons import cut_guides
from printplay.sheets.impose import impose
from printplay.sheets.lattice import Lattice

COLOURS = ["#ff0000", "#00cc00", "#0000ff", "#ff00ff", "#00cccc"]
ROWS = [["Name", "Colour"], *(["x", colour] for colour in COLOURS)]
SOLID = 'fill = { shape = "rectangle", box = [0, 0, 52, 60], colour = "{colour}" }\n'


def hexagons(*flags, size="52x60mm", status=0):
    text = f'format = 1\nsize = "{size}"\noutline = "hexagon"\n[front]\n{SOLID}[back]\n{SOLID}'
    return cards(ROWS, "--template", write("t.toml", text), *flags, status=status)


def tiles(count, is_wide=True):
    face = Scene.of(*hexagon_size(Size(40, 40), is_wide))
    return Cutouts("tiles", "tiles", [face] * count, shape="hexagon")


def crosses(first, last, slot):
    """Whether the whole line through two points has corners of the hexagon on both its sides."""
    (ax, ay), (bx, by) = first, last
    sides = [
        ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / math.dist(first, last)
        for x, y in hexagon_corners(slot)
    ]
    return min(sides) < -0.1 and max(sides) > 0.1


@pytest.mark.parametrize("is_wide", [True, False])
@pytest.mark.parametrize("gap", [0, 3])
def test_every_cut_runs_across_the_sheet_and_harms_no_piece(is_wide, gap):
    slots = Lattice.of(tiles(1, is_wide), False, gap).slots(14, 7, (0, 0))
    frame = slots[0].inset(-400)
    guides, all_fit = cut_guides(slots, frame, 1)
    assert all_fit and not any(crosses(*guide, slot) for guide in guides for slot in slots)
    if not gap:  # 84 sides, and a guide at each end of a cut
        assert len(guides) / 2 < 84 / 4
    askew = [slots[0], slots[1]._replace(x=slots[1].x + 9, y=slots[1].y + 12)]
    assert any(crosses(*guide, slot) for guide in cut_guides(askew, frame, 1)[0] for slot in askew)


@pytest.mark.parametrize(("count", "sheets"), [(32, 1), (40, 2)])
def test_a_kit_packs_hexagons_in_staggered_rows(count, sheets):
    # 197 mm takes four of 40 mm, even when set in by a half; and 277 mm takes 7 or 8 such rows.
    assert len(impose([tiles(count)], find_paper("a4"), CutSettings())) == sheets


def test_backs_lie_behind_their_fronts_and_bleed_stays_with_its_card():
    hexagons("--backs", "duplex-long", "--bleed", "2mm", "--gap", "4mm", "--marks", "none")
    front, back = (picture_of(page, 3) for page in pages_of(PDF))
    for colour in COLOURS:
        mine, behind = is_near(front, colour), is_near(back, colour)[:, ::-1]
        assert extent(mine, 3) == pytest.approx(extent(behind, 3), abs=0.7)
        assert mine.sum() / 9 == pytest.approx(math.sqrt(3) / 2 * 56**2, rel=0.03)


def test_a_face_is_cut_out_or_has_bleed_and_the_tabletop_has_the_shape():
    hexagons("--format", "faces,tts", "--dpi", "127")
    face = np.array(Image.open("output/faces/cards-front-01-x.png"))
    assert face.shape[:2] == (300, 260) and (face[..., 3] > 127).mean() == pytest.approx(0.75, 0.02)
    (deck,) = json.loads(next(Path("output/tts").glob("*.json")).read_text())["ObjectStates"]
    assert {sheet["Type"] for sheet in deck["CustomDeck"].values()} == {3}
    hexagons("--format", "faces", "--dpi", "127", "--bleed", "3mm")
    face = np.array(Image.open("output/faces/cards-front-01-x.png").convert("RGB"))
    assert face.shape[:2] == (330, 290) and colour_at(face, 1, 1, 5) == "#ff0000"


def test_a_hexagon_stays_regular():
    assert 'size = "52x60mm" for a point' in hexagons(size="60x60mm", status=2).stderr
    assert "34.64 × 40 mm" in hexagons("--card-size", "40x40mm").stdout


def test_a_layer_stays_inside_the_shape_that_it_names():
    cell = 'cell = { shape = "full-hexagon", box = [5, 5, 40, 34.64], colour = "white" }\n'
    inside = SOLID.replace(" }", ', inside = "cell" }')
    cards(ROWS[:2], "--template", write("t.toml", f"format = 1\n[front]\n{cell}{inside}"))
    red = is_near(picture_of(pages_of(PDF)[0], 3), COLOURS[0])
    assert red.sum() / 9 == pytest.approx(0.75 * 40 * 34.64, rel=0.03)
    write("t.toml", f"format = 1\n[front]\n{inside}")
    assert "front.fill.inside" in cards(ROWS[:2], "--template", "t.toml", status=2).stderr
