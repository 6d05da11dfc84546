"""A board's legend: a picture and a few words for each kind of space."""

from collections.abc import Callable, Iterable, Sequence

from printplay.art.boards.panels import panel_box, paper_panel
from printplay.core.i18n import gettext
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, fitted
from printplay.themes.theme import Palette, Theme

_PADDING = 2.2
_LARGEST_PICTURE = 13.0


def legend_tile(size: float, colour: Colour, pattern: str, edge: Stroke | None = None) -> Shape:
    """A rounded square that stands for a kind of space, to go behind its icon."""
    return Shape(rectangle(Box(0, 0, size, size), size * 0.15), colour, edge, pattern)


def legend_text(name: str, meaning: str) -> str:
    """The words of one entry in a legend, with markup."""
    return gettext("**{name}.** {meaning}", name=name, meaning=meaning)


def legend_entries(
    kinds: Iterable[str], picture: Callable[[str, float, Theme], Scene], theme: Theme, brief: bool
) -> list[tuple[Scene, str]]:
    """A picture and words for each kind of space: brief for a board, or in full for the rules."""
    entries = {kind: theme.spaces[kind] for kind in kinds}
    return [
        (
            picture(kind, 8 if brief else 10, theme),
            legend_text(entry.name, entry.brief if brief else entry.text),
        )
        for kind, entry in entries.items()
    ]


def legend(
    entries: Sequence[tuple[Scene, str]], size: Size, palette: Palette, foot: Scene | None = None
) -> Scene:
    """Draw a panel with a row for each entry, and `foot` across the bottom."""
    panel = panel_box(size)
    inner = panel.inset(_PADDING, _PADDING - 0.5)
    nodes: list[Node] = [paper_panel(panel, palette)]
    if foot:
        foot = foot.scaled(inner.width / foot.width)
        nodes.append(foot.at(inner.x, inner.bottom - foot.height - 1))
        inner = inner._replace(height=inner.height - foot.height - 3)
    height = inner.height / len(entries)
    side = min(height - 1, _LARGEST_PICTURE)
    # Taller rows have room for larger words.
    style = Style("regular", min(11, max(7.5, height * 0.4)), palette.ink, leading=1.12)
    for row, (picture, words) in enumerate(entries):
        y = inner.y + row * height
        nodes += [
            picture.inside(Box(inner.x, y + (height - side) / 2, side, side)),
            fitted(
                markup(words), style, Box(inner.x + side + 2, y, inner.width - side - 2, height)
            ),
        ]
    return Scene.of(*size, *nodes)
