"""Page 1: what the game is, what is in the kit, and how to make it."""

from collections.abc import Sequence
from typing import NamedTuple

from printplay.art.kit import Kit
from printplay.art.typeset import heading, list_item, page_scale, paragraph_within, readable
from printplay.core.i18n import N_, gettext, join_sentences
from printplay.core.messages import quoted
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.outline import line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, stacked
from printplay.draw.text.typesetting import (
    Style,
    TextOverflowError,
    fitted,
    font_sizes,
    label,
    text_width,
)
from printplay.themes.theme import Palette

DIAGRAM = Size(60, 38)

_POINTS = 9.5
_STRIP = 11.0
_GUTTER = 8.0
_LEAST_FOR_TWO_PICTURES = 70.0  # with less height, the banner stands alone

_HOW_TO_PRINT = {
    "": N_("**Print** on {paper} paper, one side only, at **100%** or “actual size”."),
    "long": N_(
        "**Print** on {paper} paper, on both sides, flipped on the **long edge**, at **100%** or "
        "“actual size”."
    ),
    "short": N_(
        "**Print** on {paper} paper, on both sides, flipped on the **short edge**, at **100%** or "
        "“actual size”."
    ),
}


class PartsList(NamedTuple):
    """The parts list (a label and pages for each), the assembly steps and the board's diagram.

    `flip` is the edge to flip on, 'long' or 'short', or is empty for one-sided printing.
    """

    rows: Sequence[tuple[str, str]]
    steps: Sequence[str]
    diagram: Scene | None
    flip: str


def front_page(kit: Kit, contents: PartsList, paper: str, page: Size) -> Scene:
    scale = page_scale(page)
    width, height = page.width / scale, page.height / scale
    palette = kit.theme.palette
    body = Style(points=_POINTS, colour=palette.ink)

    parts = parts_column(contents.rows, width, palette)
    left = parts.width
    if contents.diagram:
        parts = stacked([parts, contents.diagram.centred_in(left)], 3)
    steps = print_steps(contents, paper, body, width - left - _GUTTER, palette)
    credit = paragraph_within(kit.theme.credit, Style("regular", 8, "#555555", "centre"), width, 18)
    words_top = height - credit.height - 4 - max(parts.height, steps.height)

    nodes = (
        front_pictures(kit, Size(width, words_top - 5)).root,
        parts.at(0, words_top),
        steps.at(left + _GUTTER, words_top),
        credit.at(0, height - credit.height),
    )
    return Scene.of(width, height, *nodes).scaled(scale)


def parts_column(rows: Sequence[tuple[str, str]], page_width: float, palette: Palette) -> Scene:
    body = Style(points=_POINTS, colour=palette.ink)
    return parts_list(gettext("In this kit"), rows, body, page_width * 0.39, palette)


def front_pictures(kit: Kit, size: Size) -> Scene:
    """The banner, the facts and, if there is room, the game set up on a table."""
    strip = _STRIP if kit.facts else 0
    width, room, palette = size.width, size.height - strip, kit.theme.palette
    banner = kit.banner(Size(width, room * 0.43 if room > _LEAST_FOR_TWO_PICTURES else room))
    nodes = [banner.trimmed().root]
    if banner.height < room:
        nodes.append(kit.setup(Size(width, room - banner.height)).at(0, banner.height + strip))
    if strip:
        nodes.append(fact_strip(kit.facts, width, palette).at(0, banner.height))
    art = group(*nodes, clip=rectangle(Box(0, 0, *size), 4))
    frame = Shape(rectangle(Box(0, 0, *size).inset(0.2), 4), stroke=Stroke(palette.dark, 0.5))
    # With less ink, a frame takes the place of the pictures' backgrounds.
    return Scene.of(*size, art) if kit.ink == "full" else Scene.of(*size, art, frame)


def fact_strip(facts: Sequence[tuple[str, str]], width: float, palette: Palette) -> Scene:
    for points in font_sizes(11, 7):
        style = Style("bold", points, WHITE)
        widths = [8 + text_width(words, style) for _, words in facts]
        if sum(widths) + 4 * (len(facts) + 1) <= width:
            break
    else:
        longest = max((words for _, words in facts), key=len)
        raise TextOverflowError(f"{quoted(longest)} does not fit the front page. Shorten it.")
    gap = (width - sum(widths)) / (len(facts) + 1)
    nodes: list[Node] = [Shape(rectangle(Box(0, 0, width, _STRIP)), palette.dark)]
    x = gap
    for (name, words), fact_width in zip(facts, widths, strict=True):
        nodes.append(icon(name, (x + 3, _STRIP / 2), 6.2, readable(palette.accent, palette.dark)))
        nodes.append(label(words, style, x + 8, _STRIP / 2))
        x += fact_width + gap
    return Scene.of(width, _STRIP, *nodes)


def parts_list(
    title: str, contents: Sequence[tuple[str, str]], body: Style, width: float, palette: Palette
) -> Scene:
    rows = []
    bold = body._replace(face="bold", align="right")
    close = body._replace(leading=1.1)  # so that a very long name can take two lines
    rule = Shape(line((0, 5.6), (width, 5.6)), stroke=Stroke(tint(palette.light, 0.3), 0.25))
    for name, pages in contents:
        name_box = Box(0, 0, width - text_width(pages, bold) - 2, 5)
        words = fitted(name, close, name_box), label(pages, bold, width, 2.5)
        rows.append(Scene.of(width, 5.6, *words, rule))
    return stacked([heading(title, body, width, palette), stacked(rows, 1)], 2)


def print_steps(
    contents: PartsList, paper: str, body: Style, width: float, palette: Palette
) -> Scene:
    texts = [
        join_sentences(
            gettext(_HOW_TO_PRINT[contents.flip], paper=paper),
            gettext("Thin card is best for the pieces."),
        ),
        gettext(
            "**Measure** the ruler at the foot of a page. If it is not 50 mm, turn off "
            "“fit to page” and print again."
        ),
        *contents.steps,
    ]
    items = (list_item(text, n, body, width, palette) for n, text in enumerate(texts, 1))
    return stacked(
        [heading(gettext("Print, cut and build"), body, width, palette), stacked(items, 1.3)], 2
    )
