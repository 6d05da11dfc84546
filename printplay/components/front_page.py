"""Page 1: what the game is, what is in the kit, and how to make it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printplay.components.kit import Kit
from printplay.components.theme import Palette
from printplay.components.typeset import heading, list_item, page_scale
from printplay.scene.colour import WHITE, tint
from printplay.scene.geometry import Box, Size
from printplay.scene.icons import icon
from printplay.scene.outline import line, rectangle
from printplay.scene.shapes import Node, Scene, Shape, Stroke, group, stacked
from printplay.scene.text import Style, fitted, label, paragraph, text_width

DIAGRAM = Size(60, 38)

_STRIP = 11.0
_GUTTER = 8.0


@dataclass(frozen=True)
class Contents:
    """Each part's label and pages; what to do with them; and how the board's sheets join."""

    rows: Sequence[tuple[str, str]]
    steps: Sequence[str]
    diagram: Scene | None


def front_page(kit: Kit, contents: Contents, paper: str, page: Size) -> Scene:
    scale = page_scale(page)
    width, height = page.width / scale, page.height / scale
    palette = kit.theme.palette
    body = Style(points=9.5, colour=palette.ink)

    left = width * 0.39
    parts = _parts_list(contents.rows, body, left, palette)
    if contents.diagram:
        parts = stacked([parts, contents.diagram.centred_in(left)], 3)
    steps = _steps(contents.steps, paper, body, width - left - _GUTTER, palette)
    credit = paragraph(kit.theme.credit, Style("regular", 8, "#555555", "centre"), width)
    words_top = height - credit.height - 4 - max(parts.height, steps.height)

    pictures = Box(0, 0, width, words_top - 5)
    banner = kit.banner(Size(width, (pictures.height - _STRIP) * 0.43))
    setup = kit.setup(Size(width, pictures.height - _STRIP - banner.height))
    art = group(
        group(banner.root, clip=rectangle(Box(0, 0, *banner.size))),
        setup.at(0, banner.height + _STRIP),
        _fact_strip(kit.facts, width, palette).at(0, banner.height),
        clip=rectangle(pictures, 4),
    )
    nodes = (
        art,
        parts.at(0, words_top),
        steps.at(left + _GUTTER, words_top),
        credit.at(0, height - credit.height),
    )
    return Scene.of(width, height, *nodes).scaled(scale)


def _fact_strip(facts: Sequence[tuple[str, str]], width: float, palette: Palette) -> Scene:
    style = Style("bold", 11, WHITE)
    widths = [8 + text_width(words, style) for _, words in facts]
    gap = (width - sum(widths)) / (len(facts) + 1)
    nodes: list[Node] = [Shape(rectangle(Box(0, 0, width, _STRIP)), palette.dark)]
    x = gap
    for (name, words), fact_width in zip(facts, widths, strict=True):
        nodes.append(icon(name, (x + 3, _STRIP / 2), 6.2, palette.accent))
        nodes.append(label(words, style, x + 8, _STRIP / 2))
        x += fact_width + gap
    return Scene.of(width, _STRIP, *nodes)


def _parts_list(
    contents: Sequence[tuple[str, str]], body: Style, width: float, palette: Palette
) -> Scene:
    rows = []
    bold = replace(body, face="bold", align="right")
    rule = Shape(line((0, 5.6), (width, 5.6)), stroke=Stroke(tint(palette.light, 0.3), 0.25))
    for name, pages in contents:
        name_box = Box(0, 0, width - text_width(pages, bold) - 2, 5)
        words = fitted(name, body, name_box, smallest=8), label(pages, bold, width, 2.5)
        rows.append(Scene.of(width, 5.6, *words, rule))
    return stacked([heading("In this kit", body, width, palette), stacked(rows, 1)], 2)


def _steps(
    assembly: Sequence[str], paper: str, body: Style, width: float, palette: Palette
) -> Scene:
    texts = [
        f"**Print** on {paper} paper, one side only, at **100%** or “actual size”. "
        "Thin card is best for the pieces.",
        "**Measure** the ruler at the foot of a page. If it is not 50 mm, turn off "
        "“fit to page” and print again.",
        *assembly,
    ]
    items = (list_item(text, n, body, width, palette) for n, text in enumerate(texts, 1))
    return stacked([heading("Print, cut and build", body, width, palette), stacked(items, 1.3)], 2)
