"""Gradients, shadows and opacity in a template, and a picture behind a deck's backs and box."""

import pytest
from card_sheets import (
    PDF,
    card_picture,
    card_texts,
    cards,
    colour_at,
    is_near,
    write,
    write_picture,
)
from PIL import Image
from support import all_text, pages_of, picture_of

ROWS = [["Title", "Colour"], ["Owl", "#0000ff"]]
PAINTED = """
ramp = { shape = "rectangle", box = [5, 5, 40, 10], gradient = ["#ff0000", "{colour} at 50%"], gradient-direction = "right" }
fade = { shape = "rectangle", box = [5, 20, 10, 20], colour = "#ff0000", gradient = ["clear", "50% #000000"] }
ghost = { shape = "circle", box = [20, 20, 10, 10], colour = "#0000ff", opacity = 0.25 }
cut-out = { picture = "half.png", box = [35, 20, 20, 10], shadow = "#00ff00", shadow-offset = [0, 8], shadow-blur = 0, shadow-opacity = 1 }
name = { text = "{title}", box = [5, 50, 50, 25], size = 60, gradient = ["#ff00ff", "#ff00ff"], shadow = "#00ffff", shadow-offset = [2, 2], shadow-opacity = 1 }
"""  # noqa: E501


def template(layers):
    return write("own.toml", f"format = 1\n[front]\n{layers}")


def levels(picture, x, y):
    return tuple(bytes.fromhex(colour_at(picture, x, y)[1:]))


@pytest.fixture
def painted():
    half = Image.new("RGBA", (200, 100))
    half.paste("black", (0, 0, 100, 100))
    half.save("half.png")
    return template(PAINTED)


def test_layers_have_the_colours_that_their_keys_ask_for(painted):
    cards(ROWS, "--template", painted)
    card = card_picture()
    expected = {
        (15, 10): (128, 0, 128),  # half way to the second colour
        (35, 10): (0, 0, 255),
        (10, 30): (191, 0, 0),  # under 25% black
        (25, 25): (191, 191, 255),
        (40, 34): (0, 255, 0),
        (50, 34): (255, 255, 255),  # the transparent half casts no shadow
    }
    for point, colour in expected.items():
        assert levels(card, *point) == pytest.approx(colour, abs=6), point
    assert is_near(card, "#ff00ff").sum() > 500
    assert is_near(card, "#00ffff").sum() > 200
    assert card_texts() == ["Owl"]  # and not again for its shadow


def test_saver_leaves_out_shadows_and_keeps_the_words(painted):
    cards(ROWS, "--template", painted, "--ink", "saver")
    assert colour_at(card_picture(), 40, 34) == "#ffffff"
    assert card_texts() == ["Owl"]


@pytest.mark.parametrize(
    ("keys", "key", "said"),
    [
        ('gradient = ["red"]', "gradient", "from 2 to 16 colours"),
        ('gradient = ["red", "bluee"]', "gradient", "blue"),
        ('gradient = ["red at 80%", "blue at 20%"]', "gradient", "Put them in order"),
        ('gradient = ["red", "150% blue"]', "gradient", "from 0% to 100%"),
        ('gradient = ["clear", "clear"]', "gradient", "clear throughout"),
        ('gradient = ["red", ""]', "gradient", '"clear" for none'),
        ('shadow = "gren"', "shadow", "green"),
        ("shadow-blur = 2", "shadow-blur", "shadow = true"),
        ("opacity = 50", "opacity", "1"),
    ],
)
def test_a_mistake_names_its_key_and_the_fix(keys, key, said):
    file = template(f'a = {{ text = "{{title}}", box = [5, 5, 40, 10], {keys} }}')
    error = cards(ROWS, "--template", file, status=2).output
    assert f"front.a.{key}" in error
    assert said in error.partition(f"front.a.{key}")[2]


HIDDEN_BACKGROUND = "back-background.hidden = true", "background-plate.hidden = true"


def with_background(extends, *more):
    lines = ("format = 1", f'extends = "{extends}"', "[defaults]", 'back-background = "sky.png"')
    write_picture("sky.png", "#ff00ff", (150, 200))
    return "--template", write("own.toml", "\n".join((*lines, *more)))


def test_a_background_fills_the_backs_and_the_box_and_is_said_to_be_coarse():
    flags = "--backs", "duplex-long", "--tuck-box", "--name", "Birds"
    said = cards(ROWS, *with_background("basic"), *flags).output
    for page in (pages_of(PDF)[1], pages_of("output/box.pdf")[0]):
        assert is_near(picture_of(page, 1), "#ff00ff").sum() > 57 * 83 * 0.6
    assert "Birds 1 card" in all_text("output/box.pdf")
    assert "box: the picture sky.png will print at" in said


def test_a_background_that_cannot_be_shown_is_an_error():
    hidden = with_background("token", "[back]", *HIDDEN_BACKGROUND)
    assert "no layer shows it" in cards(ROWS, *hidden, status=2).output
    lost = with_background("basic", 'box-background = "sea.png"')
    error = cards(ROWS, *lost, "--tuck-box", status=2).output
    assert "defaults.box-background" in error
    assert "no picture 'sea.png'" in error


@pytest.mark.parametrize("name", ["flash", "token", "hex-tile"])
def test_small_and_flash_templates_take_a_background_under_their_words(name):
    cards([["Name", "Back"], ["Owl", "Hoot"]], *with_background(name), "--backs", "duplex-long")
    assert is_near(picture_of(pages_of(PDF)[1], 1), "#ff00ff").sum() > 120
    assert "Hoot" in all_text(PDF)
