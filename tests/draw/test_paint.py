"""Gradients, opacity and shadows: the colours that arithmetic gives, in every format and ink."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support import qpdf_status, svg_picture

from printplay.draw.geometry import Box
from printplay.draw.inks import in_black_and_white
from printplay.draw.line_art import LineArt
from printplay.draw.outline import circle, joined, line, rectangle
from printplay.draw.paint import across, faded, outwards, radial, shaded, soft_shadow
from printplay.draw.render.pdf import render_pdf
from printplay.draw.render.png import render_pictures
from printplay.draw.render.svg import render_svg
from printplay.draw.shapes import Group, Scene, Shape, Stop, Stroke, group, placed

RED, BLUE, BLACK, WHITE = "#ff0000", "#0000ff", "#000000", "#ffffff"
PER_MM = 5
BOX = Box(2, 2, 16, 16)
SQUARE = rectangle(BOX)
RING = joined([circle((10, 10), 8), circle((10, 10), 4)])
CORNER = line((4, 16), (4, 4), (16, 4))
PAIR = group(Shape(rectangle(Box(2, 2, 10, 16)), RED), Shape(rectangle(Box(8, 2, 10, 16)), BLUE))

# Each drawing, and the colours that it must have at some points.
SAMPLES = {
    "linear": (
        shaded(SQUARE, across(BOX, RED, BLUE, angle=0)),
        {(6, 10): (191, 0, 64), (14, 3): (64, 0, 191), (1, 10): (255, 255, 255)},
    ),
    "hard stop": (
        shaded(SQUARE, across(BOX, Stop(0.25, RED), Stop(0.25, BLUE), Stop(0.75, BLACK))),
        {(10, 4): (255, 0, 0), (10, 10): (0, 0, 128), (10, 17): (0, 0, 0)},
    ),
    "radial": (
        shaded(SQUARE, radial((10, 10), 8, RED, BLUE)),
        {(14, 10): (128, 0, 128), (3, 3): (0, 0, 255)},
    ),
    "fading": (
        shaded(SQUARE, across(BOX, BLUE, (BLUE, 0))),
        {(10, 6): (64, 64, 255), (10, 14): (191, 191, 255)},
    ),
    "fading and translucent": (
        faded(replace(shaded(SQUARE, outwards(BOX, BLACK, (BLACK, 0))), opacity=0.5), 0.5),
        {(14, 10): (223, 223, 223), (3, 3): (255, 255, 255)},
    ),
    "translucent shapes": (
        group(*(replace(shape, opacity=0.5) for shape in PAIR.children)),
        {(4, 10): (255, 128, 128), (10, 10): (128, 64, 191)},
    ),
    "translucent group": (faded(PAIR, 0.5), {(4, 10): (255, 128, 128), (10, 10): (128, 128, 255)}),
    "even-odd": (Shape(RING, RED, even_odd=True), {(4, 10): (255, 0, 0), (10, 10): (255,) * 3}),
    "even-odd clip": (
        Group((Shape(SQUARE, RED),), clip=RING, even_odd=True),
        {(4, 10): (255, 0, 0), (10, 10): (255, 255, 255)},
    ),
    "miter and square": (
        Shape(CORNER, stroke=Stroke(BLUE, 6, join="miter", cap="square")),
        {(1.4, 1.4): (0, 0, 255), (18.6, 1.4): (0, 0, 255)},
    ),
    "bevel and butt": (
        Shape(CORNER, stroke=Stroke(BLUE, 6, join="bevel", cap="butt", opacity=0.5)),
        {(2.1, 2.1): (255, 255, 255), (17, 4): (255, 255, 255), (10, 4): (128, 128, 255)},
    ),
    "shadow": (
        soft_shadow(rectangle(Box(4, 4, 10, 10)), (1, 1), 2, opacity=0.5),
        {(10, 10): (128, 128, 128), (15, 10): (180, 180, 180), (17.5, 10): (255, 255, 255)},
    ),
}


def pixels(scene):
    size = [round(side * PER_MM) for side in scene.size]
    return np.asarray(next(render_pictures([scene], size)).convert("RGB")).astype(int)


def sampler():
    """Each drawing twice, so that a file holds it as a form."""
    shared = [group(drawing) for drawing, _ in SAMPLES.values()]
    copies = (placed(node, 20 * n, y) for n, node in enumerate(shared) for y in (0, 20))
    return Scene.of(20 * len(shared), 40, *copies)


@pytest.mark.parametrize("name", SAMPLES)
def test_paint_has_the_colour_that_arithmetic_gives(name):
    drawing, colours = SAMPLES[name]
    picture = pixels(Scene.of(20, 20, drawing))
    for (x, y), colour in colours.items():
        assert picture[int(y * PER_MM), int(x * PER_MM)] == pytest.approx(colour, abs=10)


def test_pdf_forms_and_svg_show_the_same_paint():
    Path("paint.svg").write_bytes(render_svg(scene := sampler(), "paint"))
    Path("paint.pdf").write_bytes(render_pdf([("paint", scene)], "paint"))
    difference = abs(pixels(scene) - svg_picture("paint.svg", PER_MM)).max(axis=2)
    for n, name in enumerate(SAMPLES):
        assert (difference[:, n * 20 * PER_MM : (n + 1) * 20 * PER_MM] > 12).mean() < 0.04, name
    assert qpdf_status("paint.pdf") == 0


def test_a_gradient_is_stored_once_wherever_it_lies():
    boxes = [Box(n, n, 5, 5 + n) for n in range(9)]
    scene = Scene.of(30, 30, *(shaded(rectangle(box), across(box, RED, BLUE)) for box in boxes))
    assert render_pdf([("", scene)], "").count(b"/ShadingType") == 1
    assert render_svg(scene, "").count(b"<stop ") == 2


def test_saver_takes_a_third_of_the_ink_and_drops_shadows():
    full, saver = (255 - pixels(LineArt(ink).of(sampler())) for ink in ("full", "saver"))
    assert 0 < saver.sum() < full.sum() / 3
    assert not saver[:, -20 * PER_MM :].any()


def test_black_and_white_has_no_grey_and_no_transparency():
    (scene,) = in_black_and_white([LineArt("bw").of(sampler())])
    pdf = render_pdf([("", scene)], "")
    assert b"/ca " not in pdf
    assert b"/ShadingType" not in pdf
    picture = pixels(scene)
    assert (picture.max(axis=2) == picture.min(axis=2)).all()
    assert picture[:, : 20 * PER_MM].min() < 60  # the gradient's square keeps an outline
