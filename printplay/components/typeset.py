"""The headings and lists that a kit's reading pages share."""

from dataclasses import replace

from printplay.components.theme import Palette
from printplay.scene.colour import WHITE
from printplay.scene.geometry import Box, Size
from printplay.scene.outline import circle, line, rectangle
from printplay.scene.shapes import Node, Scene, Shape, Stroke
from printplay.scene.text import Style, fitted, label, markup, paragraph, text_width

_DESIGNED_FOR = Size(197, 259)  # what fits both A4 and Letter
_SMALLEST_SCALE = 0.78  # at which 8 pt type is still over 6 pt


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
        fitted(aside, Style("display", 15, palette.accent, "right", leading=1), right),
    )


def heading(text: str, body: Style, width: float, palette: Palette) -> Scene:
    style = Style("display", body.points * 1.4, palette.dark)
    middle, end = style.em * 0.55, text_width(text, style) + 2.5
    rule = Shape(line((end, middle), (width - 0.4, middle)), stroke=Stroke(palette.light, 0.8))
    return Scene.of(width, style.em * 1.1, label(text, style, 0, middle), rule)


def list_item(text: str, number: int | None, body: Style, width: float, palette: Palette) -> Scene:
    """A paragraph behind its number, or behind a bullet."""
    em = body.em
    centre = (em * 0.62, em * body.leading / 2)
    marker: list[Node] = [Shape(circle(centre, em * (0.6 if number else 0.2)), palette.dark)]
    if number:
        style = replace(body, face="bold", points=max(8, body.points * 0.85), colour=WHITE)
        marker.append(label(str(number), replace(style, align="centre"), *centre))
    words = paragraph(markup(text), body, width - em * 1.7)
    return Scene.of(width, words.height, *marker, words.at(em * 1.7, 0))


def beside(picture: Scene, text: str, body: Style, width: float) -> Scene:
    """A picture with its paragraph to the right."""
    indent = picture.width + body.em * 0.8
    words = paragraph(markup(text), body, width - indent)
    height = max(picture.height, words.height)
    return Scene.of(
        width,
        height,
        picture.at(0, (height - picture.height) / 2),
        words.at(indent, (height - words.height) / 2),
    )
