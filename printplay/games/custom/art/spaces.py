"""What is printed on each space: as much as fits of its name, its icon and a few words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printplay.art.boards.network import Cell
from printplay.art.boards.text_fitting import free_span
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.core.messages import quoted
from printplay.draw.colour import WHITE, Colour
from printplay.draw.geometry import Point, polar
from printplay.draw.icons import icon
from printplay.draw.outline import circle, polygon
from printplay.draw.shapes import Group, Shape, Stroke, group, placed
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import RichText, marks_in, markup
from printplay.draw.text.typesetting import (
    SMALLEST_POINTS,
    TextOverflowError,
    label,
    largest_fit,
    sized,
    typeset,
)
from printplay.games.custom.board import SpaceKeys
from printplay.games.custom.paths import is_number as is_number
from printplay.themes.theme import ThemeEntry

Band = tuple[float, float]  # a top and a bottom, from the space's centre, as shares of its size

_CLEAR_OF_A_BORDER, _CLEAR_OF_A_LINE = 1.9, 0.9  # mm; low-ink prints add a patterned border
_WIDEST = 0.94
_STOP_SIGN = polygon(*(polar(0.54, 22.5 + 45 * n) for n in range(8)))


class _Plan(NamedTuple):
    """Where a special space's name, icon and words go. The rest are the smallest type sizes."""

    name: Band
    icon_at: float
    icon_size: float
    words: Band | None = None
    least: float = 0
    least_name: float = 0


_NUMBERED = (
    _Plan((-0.41, -0.25), -0.04, 0.38, (0.17, 0.32), 0.33),
    _Plan((-0.41, -0.26), -0.085, 0.32, (0.09, 0.35)),
    _Plan((-0.41, -0.26), -0.125, 0.26, (0.02, 0.33)),
    _Plan((-0.4, -0.22), 0.07, 0.5),
)
# A picture has detail to show, and an emoji a margin of its own, so they get more room.
_PICTURED = (
    _Plan((-0.43, -0.28), -0.025, 0.49, (0.21, 0.35), 0.3),
    _Plan((-0.43, -0.29), -0.07, 0.42, (0.13, 0.38), 0.27),
    *_NUMBERED,
)
_NAMED = (
    _Plan((-0.34, -0.17), 0.0, 0.3, (0.17, 0.31), 0.3, 0.31),
    _Plan((-0.34, -0.18), -0.04, 0.24, (0.1, 0.34), 0, 0.31),
    _Plan((-0.36, -0.12), -0.005, 0.21, (0.11, 0.34)),
    _Plan((-0.27, -0.15), -0.02, 0.22, (0.1, 0.34)),
    _Plan((-0.3, -0.06), 0.16, 0.38),
    _Plan((-0.3, 0.1), 0.25, 0.26),
)


def words_in(
    cell: Cell,
    words: RichText,
    band: Band,
    points: float,
    ink: Colour,
    least: float = 0,
    margin: float = _CLEAR_OF_A_BORDER,
) -> Group | None:
    """Fit words across the space, or return None. Type sizes are in points per mm of the space."""
    spot, (top, bottom) = cell.spot, band
    box = spot.part(0, (top + bottom) / 2, _WIDEST, bottom - top)
    left, right = free_span(cell.room, box)
    left, right = max(box.x, left + margin), min(box.right, right - margin)
    if right <= left:
        return None
    passage, style = Passage(words, "display"), sized("display", spot.size * points, ink)
    box = box._replace(x=left, width=right - left)
    size = largest_fit(passage, style, box, max(SMALLEST_POINTS, spot.size * least))
    if size is None:
        return None
    # Stay under the space's centre if that costs nothing.
    reach = min(spot.centre[0] - left, right - spot.centre[0])
    centred = box._replace(x=spot.centre[0] - reach, width=2 * reach)
    fits = reach > 0 and largest_fit(passage, style, centred, size) is not None
    return typeset(passage, style, size, centred if fits else box)


def name_in(cell: Cell, name: str, band: Band, points: float, ink: Colour) -> Group:
    """A name that must be printed. If need be, its long words are broken."""
    for longest in (len(name),) if any(marks_in(name)) else (len(name), 14, 10, 7):
        broken = " ".join("-\n".join(_pieces(word, longest)) for word in name.split())
        if found := words_in(cell, broken, band, points, ink, margin=_CLEAR_OF_A_LINE):
            return found
    raise TextOverflowError(
        f"the name {quoted(name)} does not fit a space of {cell.spot.size:.0f} mm even at "
        f"{SMALLEST_POINTS:g} pt. Shorten it, or make the board larger."
    )


def _pieces(word: str, longest: int) -> list[str]:
    """The word in the fewest pieces of even length."""
    count = -(-len(word) // longest)
    return [word[len(word) * n // count : len(word) * (n + 1) // count] for n in range(count)]


def plain_marks(cell: Cell, name: str, sign: str, ink: Colour) -> list[Group]:
    """An ordinary space's number, or its name under the icon `sign`."""
    spot = cell.spot
    if is_number(name):
        points = spot.size * (0.8 if len(name) < 4 else 0.66)
        return [label(name, sized("display", points, ink), *spot.centre)]
    if sign and (words := words_in(cell, name, (-0.02, 0.26), 0.52, ink, 0.27, _CLEAR_OF_A_LINE)):
        return [icon(sign, spot.at(0, -0.19), spot.size * 0.32, ink), words]
    line = words_in(cell, name, (-0.17, 0.17), 0.52, ink, 0.3, _CLEAR_OF_A_LINE)
    return [line or name_in(cell, name, (-0.29, 0.29), 0.45, ink)]


def picture_marks(
    cell: Cell, entry: ThemeEntry | None, keys: SpaceKeys | None, ink: Colour
) -> list[Group]:
    """Only a large picture, for players who cannot read. An ordinary space is left bare."""
    if not (entry and keys):
        return []
    centre, size, _ = cell.spot
    picture = emblem(entry, centre, size * (0.7 if entry.picture else 0.56), WHITE, ink)
    return [picture, *badges(keys, cell.spot.at(0, 0.27), size * 0.22, size * 0.19)]


def special_marks(
    cell: Cell,
    name: str,
    entry: ThemeEntry,
    keys: SpaceKeys,
    texts: Sequence[str],
    ink: Colour,
    price: str = "",
) -> list[Group]:
    """A special space's name and icon, with the first of the `texts` that fits.

    `price` is the icon of what a player may pay there.
    """
    spot, ink = cell.spot, readable(ink, entry.colour)
    numbered = _PICTURED if entry.picture and not signs_of(keys) else _NUMBERED
    plans = numbered if is_number(name) else _NAMED
    tries = [(text, plan) for text in texts if text for plan in plans if plan.words]
    for text, plan in [*tries, *(("", plan) for plan in plans if not plan.words)]:
        words = plan.words and words_in(cell, markup(text), plan.words, 0.38, ink, plan.least)
        if plan.words and not words:
            continue
        if heading := _heading(cell, name, plan, ink):
            picture = emblem(entry, spot.at(0, plan.icon_at), spot.size * plan.icon_size, ink)
            if price and not signs_of(keys):
                picture = _for_sale(
                    price,
                    entry,
                    spot.at(0, plan.icon_at),
                    spot.size * min(0.27, plan.icon_size),
                    ink,
                )
            beside = (plan.icon_size / 2 + 0.12) * spot.size
            signs = badges(keys, spot.at(0, plan.icon_at), beside, spot.size * 0.19)
            return [heading, picture, *filter(None, [words]), *signs]
    picture = emblem(entry, spot.at(0, 0.3), spot.size * 0.2, ink)
    signs = badges(keys, spot.at(0, 0.28), spot.size * 0.19, spot.size * 0.15)
    return [name_in(cell, name, (-0.31, 0.19), 0.4, ink), picture, *signs]


def _for_sale(price: str, entry: ThemeEntry, centre: Point, size: float, ink: Colour) -> Group:
    """The price, an arrow, and the space's own icon."""
    return group(
        icon(price, polar(size * 0.8, 180, centre), size * 0.85, ink),
        icon("arrow-right-thick", polar(size * 0.07, 180, centre), size * 0.48, ink),
        emblem(entry, polar(size * 0.72, 0, centre), size, ink),
    )


def _heading(cell: Cell, name: str, plan: _Plan, ink: Colour) -> Group | None:
    words = words_in(cell, name, plan.name, 0.44, ink, plan.least_name)
    if words or not is_number(name):
        return words
    # A pointed end has taken the room, so go as low as the icon allows.
    return label(
        name, sized("display", cell.spot.size * 0.36, ink), *cell.spot.at(0, plan.name[1] - 0.05)
    )


def signs_of(keys: SpaceKeys) -> list[Group]:
    """The signs for `stop`, `safe` and `pass`, each one unit wide."""
    rim, disc = Stroke(WHITE, 0.09), circle((0, 0), 0.5)
    signs = (
        (keys.stop, Shape(_STOP_SIGN, "#c62b2b", rim), "hand-back-left"),
        (keys.safe, Shape(disc, "#1f6b45", rim), "shield"),
        (keys.on_pass, Shape(disc, "#1c1c22", rim), "shoe-print"),
    )
    return [group(plate, icon(name, (0, 0), 0.66, WHITE)) for has, plate, name in signs if has]


def badges(keys: SpaceKeys, centre: Point, reach: float, size: float) -> Iterator[Group]:
    """A space's signs, on either side of its icon."""
    for sign, way in zip(signs_of(keys), (0, 180, -42), strict=False):
        yield placed(sign, *polar(reach * (1.15 if way < 0 else 1), way, centre), size)
