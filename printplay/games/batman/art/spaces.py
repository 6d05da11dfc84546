"""What is printed on each space and place, and the legend's pictures of them."""

from printplay.art.boards.legend import legend_tile
from printplay.art.theme_pictures import covering, emblem
from printplay.art.typeset import label_within, readable
from printplay.board.model import SpaceId
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, Colour, legible_on, mix, shade, tint
from printplay.draw.geometry import Box, Matrix, polar
from printplay.draw.ornaments import rays, star
from printplay.draw.outline import circle, parse_path, rectangle
from printplay.draw.paint import radial
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, placed
from printplay.draw.spots import Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted, label, sized
from printplay.games.batman.board import AIRFIELDS, BATCAVE, PLACES, Space
from printplay.themes.theme import Theme

LEGEND_KINDS = ("bat-symbol", "pow", "go-to", "shortcut", "tunnel", "river", "copter", "ring")
BORDER_PATTERNS = {"bat-symbol": "double", "pow": "stripes", "go-to": "beads"}

_PLACE = Box(-15, -15, 30, 30)  # a place is drawn at its least size, and scaled up
# The width of a sign's edge and of its picture, as fractions of its size.
_ROUND_SIGNS = {"shortcut": (0.06, 0.72), "copter": (0.05, 0.7)}


def space_face(
    name: SpaceId, space: Space, is_ring: bool, rope: float | None, theme: Theme
) -> list[Node]:
    """A space's address and symbol. `rope` is the bearing of any shortcut that leaves it."""
    spot, entry, palette = space.spot, theme.spaces[space.kind], theme.palette
    size, ink, is_plain = spot.size, readable(palette.ink, entry.colour), space.kind == "street"
    ground = theme.spaces["ring"].colour if is_plain and is_ring else entry.colour
    faint = address_colour(space.kind, ground, theme)
    address, star_at, reach = spot.at(0, 0.37), spot.at(0, -0.395), 0.07
    if is_plain and rope is not None:
        address, star_at = (polar(size * 0.27, rope + turn, spot.centre) for turn in (140, -140))
        reach = 0.11
    elif is_plain:
        address, star_at, reach = spot.at(0, 0.25), spot.centre, 0.13
    nodes: list[Node] = [label(str(name), sized("regular", size * 0.29, faint), *address)]
    if is_ring:
        colour = _star_colour(ground) if is_plain else faint
        nodes.append(Shape(star(star_at, size * reach, 4, 0.36), colour))
    if space.kind == "bat-symbol":
        is_flat = entry.icon == "bat" and not entry.picture  # the bat is wide and low
        nodes.append(emblem(entry, spot.at(0, -0.09), size * (0.78 if is_flat else 0.44), ink))
        style = sized("bold", size * 0.35, ink)
        nodes.append(label_within(theme.words["card"], style, *spot.at(0, 0.215), size * 0.75))
    elif space.kind == "pow":
        nodes.append(placed(burst(theme), *spot.at(0, -0.02), size / 20, -8))
    elif space.to is not None:
        where = gettext("space {number}", number=space.to)
        if space.to in PLACES:
            where = theme.phrase(str(space.to))
        style = sized("display", size * 0.5, ink)
        nodes += [
            label_within(in_capitals(entry.name), style, *spot.at(0, -0.2), size * 0.75),
            fitted(where, sized("bold", size * 0.38, ink), spot.part(0, 0.09, 0.8, 0.36)),
        ]
    return nodes


def address_colour(kind: str, ground: Colour, theme: Theme) -> Colour:
    """The colour of a space's number, which is the faintest text on it."""
    faint = mix(legible_on(ground), theme.spaces[kind].colour, 0.28 * (kind != "pow"))
    return readable(faint, ground)


def _star_colour(ground: Colour) -> Colour:
    return mix(ground, legible_on(ground), 0.5)


def burst(theme: Theme) -> Group:
    """The "POW!" starburst, centred on the origin and sized for a space 20 units wide."""
    flash = Group((Shape(star((0, 0), 9, 11, 0.7), theme.palette.accent),))
    words = Style("display", 12.5, readable(theme.palette.ink, theme.palette.accent), "centre")
    exclamation = in_capitals(gettext("{name}!", name=theme.spaces["pow"].name.rstrip("!")))
    return group(Group((flash,), Matrix(d=0.72)), label_within(exclamation, words, 0, 0, 13))


def round_sign(kind: str, spot: Spot, theme: Theme) -> Group:
    """The hook at each end of a shortcut, or the helipad of an airfield."""
    entry, ink, (edge, picture) = theme.spaces[kind], theme.palette.ink, _ROUND_SIGNS[kind]
    return group(
        Shape(circle(spot.centre, spot.size / 2), entry.colour, Stroke(ink, spot.size * edge)),
        emblem(entry, spot.centre, spot.size * picture, readable(ink, entry.colour)),
    )


def place_sign(name: str, theme: Theme) -> Scene:
    """A sign with a picture, a name, and a tab that says what kind of place it is."""
    entry, palette, kind = theme.spaces[name], theme.palette, PLACES[name]
    is_cave = name == BATCAVE
    ground = palette.ink if is_cave else entry.colour
    plate, plate_colour = Box(-15, 6.2, 30, 8.8), palette.accent if is_cave else WHITE
    is_airfield = name in AIRFIELDS
    picture = (-5.2 if is_airfield else 0, -2.2 if kind in ("start", "hideout") else -4.2)
    light = radial(picture, 21, tint(ground, 0.25), ground, shade(ground, 0.35))
    drawing = _cave(theme) if is_cave else [emblem(entry, picture, 14, WHITE, shade(ground, 0.45))]
    nodes: list[Node] = [
        Shape(rectangle(_PLACE), ground, gradient=light),
        rays(picture, 30, WHITE, 10, 0.1),
        *(covering(entry, Box(-15, -15, 30, 21.3)) or drawing),
        *([round_sign("copter", Spot((8, picture[1]), 10.5), theme)] if is_airfield else []),
        Shape(rectangle(plate), plate_colour),
        fitted(
            in_capitals(entry.name) if is_cave else entry.name,
            sized("display", 15 if is_cave else 9.5, readable(palette.ink, plate_colour)),
            plate.inset(1.2, 0.7),
        ),
    ]
    if kind in ("start", "hideout"):
        tab = palette.accent if kind == "start" else palette.ink
        nodes.append(Shape(rectangle(Box(-9, -16, 18, 5.9), 1.5), tab))
        words = sized("display", 9 if kind == "start" else 7.5, legible_on(tab))
        nodes.append(label_within(in_capitals(theme.words[kind]), words, 0, -12.3, 16.5))
    rim = Stroke(plate_colour, 0.8)
    sign = group(
        group(*nodes, clip=rectangle(_PLACE, 3)),
        Shape(rectangle(_PLACE.inset(0.3), 2.8), stroke=rim),
    )
    return Scene.of(*_PLACE.size, placed(sign, 15, 15))


def _cave(theme: Theme) -> list[Node]:
    palette = theme.palette
    rock = parse_path(
        "M-15 7 L-15 -4 L-11 -9 L-7 -10 L-3 -13.5 L3 -12.5 L7 -10.5 L11 -9.5 L15 -3 L15 7 Z"
    )
    mouth = parse_path("M-10 7 Q-11 -9 0 -9.4 Q11 -9 10 7 Z")
    return [
        Shape(rock, mix(palette.mid, "#777777", 0.4)),
        Shape(mouth, tint(palette.accent, 0.25), Stroke(palette.ink, 0.6)),
        emblem(theme.spaces[BATCAVE], (0, -0.6), 17, palette.ink),
    ]


def legend_picture(kind: str, size: float, theme: Theme) -> Scene:
    entry, palette = theme.spaces[kind], theme.palette
    spot = Spot((size / 2, size / 2), size)
    if kind in _ROUND_SIGNS:
        return Scene.of(size, size, round_sign(kind, spot._replace(size=size * 0.93), theme))
    mark: Node
    if kind == "pow":
        mark = Scene.of(0, 0, placed(burst(theme), *spot.centre, size / 19)).as_picture().root
    elif kind == "ring":
        mark = Shape(star(spot.centre, size * 0.25, 4, 0.36), _star_colour(entry.colour))
    elif kind == "go-to":
        style = sized("display", 17, readable(palette.ink, entry.colour))
        words = label_within(in_capitals(entry.name), style, 0, 0, 18)
        mark = Scene.of(0, 0, words).as_picture().at(*spot.centre, size / 20)
    else:
        mark = emblem(entry, spot.centre, size * 0.78, legible_on(entry.colour))
    return Scene.of(
        size, size, legend_tile(size, entry.colour, BORDER_PATTERNS.get(kind, "")), mark
    )
