"""A poster tile's SVG holds only what shows on it."""

import io
from pathlib import Path
from random import Random

import numpy as np
import resvg_py
from PIL import Image
from support import run

from printplay.draw.culling import Culler
from printplay.draw.geometry import Box
from printplay.draw.outline import circle, joined, line, polygon, rectangle, smooth
from printplay.draw.render.svg import render_svg
from printplay.draw.shapes import Scene, Shape, Stroke, decoration, group, placed
from printplay.draw.text.typesetting import Style, label


def pixels(scene):
    svg = render_svg(scene, "").decode()
    png = resvg_py.svg_to_bytes(svg_string=svg, width=120, dpi=96, background="white")
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB"), int)


def scribble(rng):
    points = [(rng.uniform(0, 200), rng.uniform(0, 200)) for _ in range(7)]
    dots = joined(circle(point, 9) for point in points)
    outline = rng.choice(
        [polygon(*points), line(*points), smooth(points, rng.random() < 0.5), dots]
    )
    fill, ink = (f"#{rng.randrange(2**24):06x}" for _ in range(2))
    stroke = Stroke(ink, rng.uniform(1, 9), rng.choice([(), (), (9, 12)]))
    shape = Shape(outline, rng.choice([fill, None]), stroke, opacity=0.5, even_odd=fill < ink)
    return placed(
        decoration(shape), rng.uniform(-9, 9), 0, rng.uniform(0.8, 1.2), rng.uniform(0, 9)
    )


def test_culling_does_not_change_the_picture():
    rng, culler = Random(1), Culler()
    for _ in range(12):
        words = label("Jumping", Style("bold", 40, "#000000"), 60, rng.uniform(60, 140))
        window = Box(rng.uniform(50, 90), rng.uniform(50, 90), 60, 60)
        scene = Scene.cut_from(window, 0, *(scribble(rng) for _ in range(5)), words)
        assert (abs(pixels(scene) - pixels(culler.visible(scene))) > 70).mean() < 0.002


def test_resvg_draws_the_far_corner_of_a_board_that_is_many_pages_wide():
    ground = rectangle(Box(0, 0, 900, 900))
    board = group(Shape(ground, "#ff0000"), clip=ground)
    tile = Scene.cut_from(Box(800, 800, 100, 100), 0, board).trimmed()
    assert (pixels(Culler().visible(tile)) == (255, 0, 0)).all()


def test_a_tiles_svg_has_its_own_words_and_not_the_far_ones():
    run("build", "race-hundred", "--only", "board", "--paper", "a4", "--format", "svg")
    left, right = (path.read_text("utf-8") for path in sorted(Path("output/svg").glob("0*.svg")))
    assert 'aria-label="START"' in left and 'aria-label="START"' not in right
    assert 'aria-label="10"' in right and 'aria-label="10"' not in left
