"""Light and shade keep text legible, and cost nothing in low ink."""

import pytest
from support import CASES

import printplay
from printplay.art.boards.depth import bevel, glow, lifted, lit, modelled, raised, vignette
from printplay.draw.colour import BLACK, WHITE, contrast
from printplay.draw.geometry import Box
from printplay.draw.line_art import LineArt
from printplay.draw.outline import rectangle
from printplay.draw.render.png import render_pictures
from printplay.draw.shapes import Scene, Shape, Stroke
from printplay.engine.ruleset.effects import Gain, IfHave, MayPay, Steps
from printplay.games.custom.art.effect_pictures import bargain_picture
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.board import CustomBoard
from printplay.themes.theme import default_theme

TILE = Box(10, 10, 20, 20)


def rendered(scene):
    (picture,) = render_pictures([scene], (80, 80))
    return picture.convert("RGB")


@pytest.mark.parametrize(
    ("colour", "ink"), [("#0072b2", WHITE), ("#767676", WHITE), ("#787878", BLACK)]
)
def test_a_lit_space_is_graded_only_as_far_as_its_text_stays_legible(colour, ink):
    def contrasts(*inks):
        picture = rendered(Scene.of(40, 40, lit(Shape(rectangle(TILE), colour), *inks)))
        tones = picture.crop((21, 21, 59, 59)).getcolors()
        return [contrast("#" + bytes(tone).hex(), ink) for _, tone in tones]

    assert len(contrasts(ink)) > 5
    assert min(contrasts(ink)) >= 4.5 > min(contrasts())


@pytest.mark.parametrize("ink", ["saver", "bw"])
def test_low_ink_prints_a_shaded_drawing_as_it_prints_a_flat_one(ink):
    edge, pen = rectangle(TILE), Stroke(BLACK, 0.4)
    space = Shape(edge, "#0072b2", pen)
    under = vignette(Box(0, 0, 40, 40), BLACK), glow((5, 5), 9, BLACK), lifted(TILE)
    flat = Scene.of(40, 40, space, space)
    deep = Scene.of(
        40,
        40,
        *under,
        raised(edge, 1, 1, BLACK),
        modelled(space),
        lit(space),
        bevel([edge], 1, pen),
    )
    assert rendered(flat) != rendered(deep)
    assert rendered(LineArt(ink).of(flat)) == rendered(LineArt(ink).of(deep))


def test_the_picture_of_a_payment_shows_the_price_and_what_it_buys():
    board = CustomBoard(printplay.load(CASES / "custom-hoard.toml").graph)
    looks, one, two = Looks(board, default_theme("custom")), (("coin", 1),), (("coin", 2),)
    effects = [
        MayPay(one, Steps(4)),
        MayPay(two, Steps(4)),
        MayPay(one, Steps(5)),
        MayPay(one, Gain("coin", 3)),
        IfHave(one, Steps(4)),
    ]
    pictures = {rendered(bargain_picture(effect, looks)).tobytes() for effect in effects}
    assert len(pictures) == len(effects)
