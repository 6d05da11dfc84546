"""A board's panels: its legend, with a picture for each kind of space, and its caption."""

from collections.abc import Callable, Iterable, Sequence

from printplay.core.i18n import gettext
from printplay.draw.colour import Colour, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Align, Style, TextOverflowError, fitted
from printplay.themes.theme import Palette, Theme

_PADDING = 2.2
_LARGEST_PICTURE = 13.0


def panel_size(box: Box, least: Size) -> Size:
    """The size to draw a panel at: the shape of its box, shrunk until one side is the least."""
    scale = min(box.width / least.width, box.height / least.height)
    return Size(box.width / scale, box.height / scale)


def board_caption(
    caption: str, colour: Colour, box: Box, points: float = 7.5, align: Align = "centre"
) -> Group:
    """A name with no place to break is split in the middle."""
    style = Style("italic", points, colour, align, 1)
    try:
        return fitted(caption, style, box)
    except TextOverflowError:
        half, line = len(caption) // 2, box._replace(height=box.height / 2)
        lower = line._replace(y=line.bottom)
        return group(fitted(caption[:half], style, line), fitted(caption[half:], style, lower))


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
    """`foot` goes under the entries, as wide as they are."""
    panel = Box(0, 0, *size).inset(0.4)
    inner = panel.inset(_PADDING, _PADDING - 0.5)
    nodes: list[Node] = [
        Shape(rectangle(panel, 2.5), tint(palette.paper, 0.5), Stroke(palette.dark, 0.8))
    ]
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
