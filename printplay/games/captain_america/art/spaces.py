"""What is printed on each space."""

from printplay.art.boards.legend import legend_tile
from printplay.art.scenery.sky import earth
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import label_within, readable
from printplay.draw.colour import WHITE, Colour, legible_on, mix, shade, tint
from printplay.draw.ornaments import rays, star
from printplay.draw.outline import circle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.spots import Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted, label, sized
from printplay.games.captain_america.board import Space
from printplay.themes.theme import Theme, ThemeEntry

BORDER_PATTERNS = {"green": "beads", "red": "solid"}


def space_colour(space: Space, number: int, theme: Theme) -> Colour:
    """The colour of a space's kind. Every second yellow space is paler."""
    colour = theme.spaces[space.kind].colour
    return tint(colour, 0.3) if space.kind == "yellow" and number % 2 else colour


def inks(kind: str, ground: Colour, theme: Theme) -> list[Colour]:
    """The colours of the text on a space of that kind and colour."""
    if kind == "green":
        return [legible_on(ground), readable(tint(theme.palette.accent, 0.6), ground)]
    if kind == "yellow":
        return [readable(shade(theme.spaces["yellow"].colour, 0.68), ground)]
    return [readable(theme.palette.dark, ground) if kind == "finish" else legible_on(ground)]


def space_face(space: Space, number: int, spot: Spot, ally: ThemeEntry, theme: Theme) -> list[Node]:
    if space.kind == "start":
        return _start(spot, theme)
    if space.kind == "finish":
        return _finish(spot, theme)
    if space.kind == "green":
        return _bonus(space, spot, ally, theme)
    if space.kind == "red":
        return _capture(space, spot, theme)
    (colour,) = inks(space.kind, space_colour(space, number, theme), theme)
    return [label(str(number), sized("display", spot.size * 0.72, colour), *spot.centre)]


def legend_picture(kind: str, size: float, theme: Theme) -> Scene:
    entry, middle = theme.spaces[kind], (size / 2, size / 2)
    tile = legend_tile(size, entry.colour, BORDER_PATTERNS.get(kind, ""))
    if kind == "finish":
        tile = Shape(
            circle(middle, size * 0.48), entry.colour, Stroke(theme.palette.mid, size / 14)
        )
    shown = theme.cast[0] if kind == "green" else entry
    colour = readable(theme.palette.dark if kind in ("finish", "yellow") else WHITE, entry.colour)
    return Scene.of(size, size, tile, emblem(shown, middle, size * 0.66, colour))


def _bonus(space: Space, spot: Spot, ally: ThemeEntry, theme: Theme) -> list[Node]:
    """A green space: an ally, and how far they move the piece."""
    (colour, gold), size = inks("green", theme.spaces["green"].colour, theme), spot.size
    bonus = sized("display", size * 0.74, gold)
    return [
        emblem(ally, spot.at(0, -0.235), size * 0.33, colour),
        fitted(ally.name, sized("bold", size * 0.33, colour), spot.part(0, 0.02, 0.73, 0.16)),
        label(f"+{space.advance}", bonus, *spot.at(0, 0.235)),
    ]


def _capture(space: Space, spot: Spot, theme: Theme) -> list[Node]:
    """A red space: a lock, and the spins that release the piece."""
    entry, size = theme.spaces["red"], spot.size
    colour, ink = legible_on(entry.colour), readable(entry.colour, WHITE)
    # More than three numbers take two rows, and push the lock up.
    half = -(-len(space.release) // 2)
    rows = (
        [space.release] if len(space.release) <= 3 else [space.release[:half], space.release[half:]]
    )
    lift = 0.13 * (len(rows) - 1)
    words = sized("bold", size * 0.33, colour)
    nodes: list[Node] = [
        emblem(entry, spot.at(0, -0.255 - lift / 2), size * (0.27 - lift / 2), colour),
        label_within(theme.words["spin"], words, *spot.at(0, -0.035 - lift), size * 0.85),
    ]
    for row, numbers in enumerate(rows):
        for column, number in enumerate(numbers):
            x, y = (column - (len(numbers) - 1) / 2) * 0.225, 0.18 - lift + row * 0.225
            style = sized("display", size * (0.38 if number > 9 else 0.5), ink)
            nodes += [
                Shape(circle(spot.at(x, y), size * 0.104), WHITE),
                label(str(number), style, *spot.at(x, y)),
            ]
    return nodes


def _start(spot: Spot, theme: Theme) -> list[Node]:
    entry, size, ink = theme.spaces["start"], spot.size, theme.palette.ink
    style = Style("display", size * 0.66, WHITE, "centre", 1, Stroke(ink, size * 0.04))
    return [
        placed(group(earth(entry.colour), clip=circle((0, 0), 1)), *spot.centre, size / 2),
        emblem(entry, spot.at(0, -0.14), size * 0.42, WHITE, ink),
        fitted(in_capitals(entry.name), style, spot.part(0, 0.2, 0.76, 0.26)),
    ]


def _finish(spot: Spot, theme: Theme) -> list[Node]:
    entry, size, palette = theme.spaces["finish"], spot.size, theme.palette
    glow = rays(spot.at(0, -0.16), size, mix(palette.light, entry.colour, 0.5), 12)
    red = theme.spaces["red"].colour
    return [
        group(glow, clip=circle(spot.centre, size / 2)),
        Shape(circle(spot.centre, size * 0.48), stroke=Stroke(red, size * 0.04)),
        emblem(entry, spot.at(0, -0.17), size * 0.4, palette.mid, WHITE),
        *(Shape(star(spot.at(x, -0.08), size * 0.06), red) for x in (-0.33, 0.33)),
        fitted(
            in_capitals(entry.name),
            sized("display", size * 0.36, readable(palette.dark, entry.colour)),
            spot.part(0, 0.2, 0.62, 0.28),
        ),
    ]
