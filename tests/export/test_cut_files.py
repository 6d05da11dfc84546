"""Cut lines for machines, measured against arithmetic and against the printed page."""

import math
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import svgelements
from card_sheets import write
from support import pages_of, picture_of, run
from swatches import PER_MM, box_of, colour_of, swatches

from printplay.art.pieces.tray_box import divided, tray
from printplay.art.pieces.tuck_box import BoxLook
from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Scene
from printplay.sheets.cut_lines import cut_lines

CUTS = ("--format", "pdf,cuts")
HEXAGON = (40, 34.64)  # its sides are 20 mm


def layers(name):
    root = ElementTree.parse(Path("output/cuts", name)).getroot()
    assert (root.get("width"), root.get("height")) == ("210mm", "297mm")
    assert root.get("viewBox") == "0 0 210 297"
    groups = (each for each in root if each.get("id"))
    assert {path.get("fill") for each in root for path in each} == {"none"}
    return {g.get("id"): [svgelements.Path(path.get("d")) for path in g] for g in groups}


def length(paths):
    return sum(path.length(error=1e-3, min_depth=3) for path in paths)


def written():
    return sorted(path.name for path in Path("output/cuts").iterdir())


@pytest.mark.parametrize(
    ("flags", "shape", "expected"),
    [
        ((), {}, 3 * 300 - 2 * 90),  # three cards of 60 by 90 in a row, with two cuts shared
        (("--gap", "4"), {}, 3 * 300),
        (("--corners", "3"), {}, 3 * (300 - 24 + 6 * math.pi) - 2 * 84),
        ((), {"size": (40, 40), "outline": "round"}, 3 * 40 * math.pi),
        ((), {"size": HEXAGON, "outline": "hexagon"}, 3 * 6 * 20),
    ],
)
def test_each_edge_is_cut_once(flags, shape, expected):
    swatches(3, *CUTS, *flags, **{"size": (60, 90)} | shape)
    found = layers("cards-01-cards.svg")
    assert length(found["cut"]) == pytest.approx(expected, abs=0.3)
    assert "score" not in found and found["page"][0].bbox() == (0, 0, 210, 297)


def test_cuts_lie_round_the_printed_fronts_even_with_no_marks():
    pages = swatches(11, *CUTS, "--gap", "2", "--marks", "none", "--backs", "duplex-long")
    assert written() == ["cards-01-cards.svg", "cards-03-cards.svg"]
    picture = picture_of(pages[2], PER_MM)
    boxes = [path.bbox() for path in layers(written()[1])["cut"]]
    printed = [box_of(picture, colour_of(number)) for number in (9, 10)]
    assert np.array(boxes) == pytest.approx(np.array(printed), abs=0.3)


def test_a_folded_card_is_scored_between_its_sides():
    swatches(1, *CUTS, "--backs", "fold", size=(60, 90))
    found = layers("cards-01-cards.svg")
    (cut,), (score,) = found["cut"], found["score"]
    assert length([cut]) == pytest.approx(420) and length([score]) == pytest.approx(90)
    assert score.point(0.5) == pytest.approx(complex(*Box.of_points(cut.as_points()).centre))


@pytest.mark.parametrize("ink", ["full", "bw"])
def test_nets_are_cut_and_scored_on_their_printed_lines(ink):
    parts = '[parts.d]\nkind = "die"\nfaces = [1, 2, 3, 4]\n[parts.box]\nkind = "box"\n'
    write("game.toml", f'format = 1\ngame = "custom"\n{parts}')
    run("build", "game.toml", *CUTS, "--ink", ink, "--only", "d")
    found = layers("kit-01-d.svg")
    (edge,) = found["cut"]
    # An octahedron's net has seven hinges, and a tab for each of its other five edges.
    assert length(found["score"]) == pytest.approx(12 * 34, abs=0.1)
    picture = picture_of(pages_of("output/kit.pdf")[0], 8).max(axis=2)
    on_the_line = np.round(edge.npoint(np.linspace(0, 1, 200)) * 8).astype(int)
    assert max(picture[y - 1 : y + 1, x - 1 : x + 1].min() for x, y in on_the_line) < 150


def test_a_kit_has_a_file_for_each_sheet_of_pieces_and_for_its_box(untimed):
    flags = ("--only", "rules,figures,cards,swing", "--tuck-box", "--format", "cuts")
    run("build", "spider-man-first-swing", *flags)
    assert written()[0] == "box-01-box.svg" and len(layers(written()[0])["cut"]) == 1
    assert not any("rules" in name for name in written())
    lines = layers(written()[-1])
    assert written()[-1].endswith("swing.svg") and len(lines["cut"]) == 2
    assert length(lines["score"]) == pytest.approx(18 + 140)


def test_pages_with_no_pieces_get_a_note(untimed):
    result = run("build", "race-hundred", "--only", "rules", *CUTS)
    assert "no page has pieces to cut out" in result.output and not Path("output/cuts").exists()


def test_each_piece_of_a_divided_net_is_cut_all_round_and_no_further():
    net = tray(Scene.of(200, 100), 20, BoxLook("", "#333333", "#ffffff"), False, True)
    first, second = divided(net, net.scene.size, Size(150, 150))
    for piece in first, second:
        (edge,), folds = cut_lines(piece, ())
        points = [p for path in (edge, *folds) for segment in path.segments for p in segment.points]
        assert edge.segments[-1].verb == "Z"
        assert Box(0, 0, *piece.size).inset(-0.01).contains(Box.of_points(points))
