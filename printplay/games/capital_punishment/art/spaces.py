"""What is printed on the blocks, the rooms and the players' areas."""

from printplay.art.boards.depth import lit, sunburst
from printplay.art.boards.legend import legend_text
from printplay.art.pieces.tokens import SIDE
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import label_within, readable
from printplay.draw.colour import WHITE, Colour, legible_on, mix, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import Outline, circle, rectangle
from printplay.draw.paint import across
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.spots import SQUARE, Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import fitted, label, sized
from printplay.games.capital_punishment.board import CHAIR, DEATH_ROW
from printplay.games.capital_punishment.rules import CITIZENS
from printplay.themes.placeholders import capitalised, filled
from printplay.themes.theme import Theme, ThemeEntry

BORDER_PATTERNS = {"safe": "solid", "extra-die": "beads", "shortcut": "stripes", "white": "double"}


def block_face(entry: ThemeEntry | None, number: str, spot: Spot, colour: str) -> list[Node]:
    """A block's number, icon and words. A plain block has no `entry`, and shows only its number."""
    size, ink = spot.size, legible_on(colour)
    if entry is None:
        return [label(number, sized("display", size * 0.66, number_colour(colour)), *spot.centre)]
    is_short = len(entry.brief) < 6
    words = sized("display", size * (0.5 if is_short else 0.33), ink)
    drop = 0.09 * bool(number)
    return [
        label(number, sized("bold", size * 0.3, ink), *spot.at(0, -0.29)),
        emblem(entry, spot.at(0, drop - 0.15), size * (0.38 - drop * 0.7), ink),
        fitted(entry.brief, words, spot.part(0, 0.2 + drop / 2, 0.66, 0.25)),
    ]


def number_colour(block: Colour) -> Colour:
    return readable(shade(block, 0.7), block)


def room_outline(spot: Spot, reach: float = 0) -> Outline:
    if spot.shape == SQUARE:
        return rectangle(spot.bounds.inset(-reach), spot.size * 0.08 + reach)
    return circle(spot.centre, spot.size / 2 + reach)


def room(kind: str, spot: Spot, theme: Theme, with_text: bool) -> list[Node]:
    entry, size = theme.spaces[kind], spot.size
    ink = legible_on(entry.colour)
    nodes: list[Node] = [
        lit(Shape(room_outline(spot), entry.colour, Stroke(theme.palette.ink, 0.6)), ink),
        Shape(room_outline(spot, -size * 0.03), stroke=Stroke(mix(entry.colour, ink, 0.4), 0.45)),
    ]
    if not with_text:
        return nodes
    if spot.shape != SQUARE and kind != CHAIR:
        nodes.append(sunburst(spot.centre, size * 0.97, entry.colour, ink))
    if kind == DEATH_ROW:  # its middle is left for the Chair
        name, brief = spot.part(0, -0.29, 0.62, 0.14), spot.part(0, 0.28, 0.62, 0.12)
        return [
            *nodes,
            fitted(in_capitals(entry.name), sized("display", size * 0.27, ink), name),
            fitted(entry.brief, sized("bold", size * 0.12, ink), brief),
        ]
    if kind == CHAIR:
        return [
            *nodes,
            emblem(entry, spot.at(0, -0.13), size * 0.44, mix(ink, entry.colour, 0.25)),
            fitted(entry.name, sized("display", size * 0.33, ink), spot.part(0, 0.2, 0.74, 0.2)),
        ]
    width = 0.86 if spot.shape == SQUARE else 0.76
    return [
        *nodes,
        emblem(entry, spot.at(0, -0.2), size * 0.42, mix(ink, entry.colour, 0.22)),
        fitted(
            in_capitals(entry.name),
            sized("display", size * 0.31, ink),
            spot.part(0, 0.12, width, 0.2),
        ),
        fitted(
            entry.brief, sized("bold", size * 0.16, ink), spot.part(0, 0.31, width - 0.16, 0.14)
        ),
    ]


def token_area(name: str, piece: ThemeEntry, seat: int, size: Size, theme: Theme) -> Scene:
    """A panel on which one player keeps one kind of token."""
    colour, (width, height) = theme.pawns[seat].colour, size
    panel, scale = Box(0, 0, *size), min(size) / 60
    band, ink = Box(0, 0, width, 17 * scale), legible_on(colour)
    floor = across(panel, tint(colour, 0.72), tint(colour, 0.92), tint(colour, 0.97))
    owner = filled(theme.words["player"], {"number": seat + 1})
    art = group(
        Shape(rectangle(panel), tint(colour, 0.9), gradient=floor),
        lit(Shape(rectangle(band), colour, pattern=theme.pawns[seat].pattern), ink),
        fitted(
            in_capitals(name),
            sized("display", 19 * scale, ink),
            Box(2, 1.5 * scale, width - 4, 9 * scale),
        ),
        label_within(owner, sized("bold", 10 * scale, ink), width / 2, 13.3 * scale, width - 4),
        *_token_places(piece, Box(0, band.height, width, height - band.height), colour),
        clip=rectangle(panel, 4),
    )
    return Scene.of(*size, art, Shape(rectangle(panel, 4), stroke=Stroke(WHITE, 0.9)))


def _token_places(piece: ThemeEntry, floor: Box, colour: str) -> list[Node]:
    """An outline for each token, or one large emblem if there is room only for a stack."""
    for columns in (3, 5):
        down = -(-CITIZENS // columns)
        width, height = floor.width / columns, floor.height / down
        if min(width, height) >= SIDE:
            seat = group(
                Shape(rectangle(Box.around((0, 0), SIDE - 2, SIDE - 2), 2), tint(colour, 0.76)),
                emblem(piece, (0, 0), SIDE * 0.62, tint(colour, 0.45)),
            )
            cells = (divmod(number, columns) for number in range(CITIZENS))
            return [
                placed(seat, floor.x + width * (column + 0.5), floor.y + height * (row + 0.5))
                for row, column in cells
            ]
    return [emblem(piece, floor.centre, min(floor.size) * 0.6, tint(colour, 0.6))]


def gate(size: float, theme: Theme) -> Scene:
    """The sign on the step that closes the ring, which only Liberals may take."""
    middle, colour = (size / 2, size / 2), theme.spaces["gate"].colour
    disc = Shape(circle(middle, size / 2), colour)
    return Scene.of(
        size, size, disc, emblem(theme.pieces["liberal"], middle, size * 0.68, legible_on(colour))
    )


def legend_picture(kind: str, size: float, theme: Theme) -> Scene:
    entry = theme.spaces[kind]
    tile = rectangle(Box(0, 0, size, size).inset(0.15), size * 0.15)
    mark = emblem(entry, (size / 2, size / 2), size * 0.68, legible_on(entry.colour))
    ground = Shape(
        tile, entry.colour, Stroke(theme.palette.ink, 0.3), BORDER_PATTERNS.get(kind, "")
    )
    return Scene.of(size, size, ground, mark)


def special_block_entries(size: float, theme: Theme) -> list[tuple[Scene, str]]:
    entries = []
    for kind in ("safe", "extra-die", "shortcut", "white"):
        name, text = theme.spaces[kind].name, theme.spaces[kind].text
        entries.append((legend_picture(kind, size, theme), legend_text(capitalised(name), text)))
    entry = theme.spaces["gate"]
    return [*entries, (gate(size, theme), legend_text(entry.name, entry.text))]
