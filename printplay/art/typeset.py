"""The headings and lists that a kit's reading pages share, and text that suits any theme."""

from printplay.core.messages import quoted
from printplay.draw.colour import LEAST_CONTRAST, WHITE, Colour, contrast, legible_on
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, line, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import (
    Style,
    TextOverflowError,
    fitted,
    font_sizes,
    label,
    paragraph,
    text_width,
)
from printplay.themes.theme import Palette

_TALLEST_ITEM = 90.0  # any column has room for it
_DESIGNED_FOR = Size(197, 259)  # what fits both A4 and Letter
_SMALLEST_SCALE = 0.78  # at which 8 pt type is still over 6 pt


def readable(colour: Colour, ground: Colour) -> Colour:
    """Return `colour` if text in it can be read on `ground`, or else white or black."""
    return colour if contrast(colour, ground) >= LEAST_CONTRAST else legible_on(ground)


def label_within(text: str, style: Style, x: float, y: float, width: float) -> Group:
    """A label that shrinks, if it must, to that width."""
    for points in font_sizes(style.points):
        if text_width(text, sized := style._replace(points=points)) <= width:
            return label(text, sized, x, y)
    raise TextOverflowError(
        f"{quoted(text)} does not fit a line of {width:.0f} mm even at {points:g} pt. Shorten it."
    )


def paragraph_within(text: str, style: Style, width: float, tallest: float) -> Scene:
    """A paragraph with our markup, which may not grow past that height."""
    words = paragraph(markup(text), style, width)
    if words.height > tallest:
        raise TextOverflowError(
            f"{quoted(text)} does not fit {width:.0f} × {tallest:.0f} mm. Shorten it."
        )
    return words


def page_scale(page: Size) -> float:
    """How much larger or smaller than on A4 to draw a reading page."""
    scale = min(page.width / _DESIGNED_FOR.width, page.height / _DESIGNED_FOR.height)
    return max(_SMALLEST_SCALE, scale)


def title_band(title: str, aside: str, width: float, palette: Palette) -> Scene:
    band = Box(0, 0, width, 15)
    left, right = Box(5, 0, width * 0.55 - 5, 15), Box(width * 0.55, 0, width * 0.45 - 5, 15)
    return Scene.of(
        width,
        band.height,
        Shape(rectangle(band, 3), palette.dark),
        fitted(title, Style("display", 24, WHITE, leading=1), left),
        fitted(
            aside, Style("display", 15, readable(palette.accent, palette.dark), "right", 1), right
        ),
    )


def heading(text: str, body: Style, width: float, palette: Palette) -> Scene:
    style = Style("display", body.points * 1.4, palette.dark)
    middle, end = style.em * 0.55, text_width(text, style) + 2.5
    rule = Shape(line((end, middle), (width - 0.4, middle)), stroke=Stroke(palette.light, 0.8))
    words = label_within(text, style, 0, middle, width)
    return Scene.of(width, style.em * 1.1, words, *[rule] * (end < width - 0.4))


def list_item(text: str, number: int | None, body: Style, width: float, palette: Palette) -> Scene:
    """A paragraph behind its number, or behind a bullet."""
    em = body.em
    centre = (em * 0.62, em * body.leading / 2)
    marker: list[Node] = [Shape(circle(centre, em * (0.6 if number else 0.2)), palette.dark)]
    if number:
        style = body._replace(face="bold", points=max(8, body.points * 0.85), colour=WHITE)
        marker.append(label(str(number), style._replace(align="centre"), *centre))
    words = paragraph_within(text, body, width - em * 1.7, _TALLEST_ITEM)
    return Scene.of(width, words.height, *marker, words.at(em * 1.7, 0))


def beside(picture: Scene, text: str, body: Style, width: float) -> Scene:
    """A picture with its paragraph to the right."""
    indent = picture.width + body.em * 0.8
    words = paragraph_within(text, body, width - indent, _TALLEST_ITEM)
    height = max(picture.height, words.height)
    return Scene.of(
        width,
        height,
        picture.at(0, (height - picture.height) / 2),
        words.at(indent, (height - words.height) / 2),
    )
