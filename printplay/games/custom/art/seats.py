"""Each player's yard, entry space and home lane, in their pawn's colour and with its picture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from printplay.art.theme_pictures import emblem, medallion
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, Colour, legible_on, shade, tint
from printplay.draw.geometry import Point, polar
from printplay.draw.outline import circle
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import label, sized
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.map_track import MapTrack
from printplay.games.custom.art.spaces import badges, name_in
from printplay.games.custom.art.suggestions import own_colour
from printplay.games.custom.art.track import Track
from printplay.games.custom.board import START, CustomBoard, GameKeys, SpaceKeys
from printplay.games.custom.paths import is_number
from printplay.games.custom.seats import seat_paths
from printplay.themes.theme import Theme, ThemeEntry


class SeatedTrack(Track):
    """`owners` has the pawn for each space in a player's colour, and `yards` are their starts."""

    def __init__(self, board: CustomBoard, looks: Looks, theme: Theme) -> None:
        super().__init__(board, looks, theme)
        self.seats = list(zip(seat_paths(board.keys), theme.pawns, strict=False))
        self.owners = {s: pawn for seat, pawn in self.seats for s in (*seat.start, *seat.lane)}
        entries = [seat.start[-1] for seat, _ in self.seats if seat.start]
        for shared in {entry for entry in entries if entries.count(entry) > 1}:
            del self.owners[shared]
        self.yards = [seat.start[0] for seat, _ in self.seats if seat.start[1:]]
        self.roles |= dict.fromkeys((seat.start[0] for seat, _ in self.seats if seat.start), START)

    def _is_only_safe(self, space: str) -> bool:
        keys = self.keys_of(space)
        return keys.safe and not (keys.do or keys.on_pass or keys.stop or keys.text)

    def keys_of(self, space: str) -> SpaceKeys:
        return self.board.keys.spaces.get(self.board.nodes[space]["kind"]) or SpaceKeys()

    def shows_owner(self, space: str) -> bool:
        """A kind that does something keeps its own look, and gets only a badge of the pawn."""
        return space in self.owners and (not self.special(space) or self._is_only_safe(space))

    def landmark(self, space: str) -> ThemeEntry:
        if pawn := self.owners.get(space):
            name = self.looks.spaces[START].name
            return ThemeEntry(name, pawn.colour, pawn.icon, picture=pawn.picture)
        return super().landmark(space)

    @cached_property
    def colours(self) -> dict[str, Colour]:
        owned = {s: pawn.colour for s, pawn in self.owners.items() if self.shows_owner(s)}
        return super().colours | owned

    def is_open_yard(self, space: str) -> bool:
        return space in self.yards and not self.special(space)

    def yard_ground(self, space: str) -> list[Node]:
        """A pale court, with a place for each pawn."""
        spot, pawn = self.cells[space].spot, self.owners[space]
        edge = Stroke(shade(pawn.colour, 0.35), spot.size * 0.007)
        beads = Stroke(tint(pawn.colour, 0.85), spot.size * 0.014, (0.01, spot.size * 0.042))
        nodes: list[Node] = [
            decoration(Shape(circle(spot.centre, spot.size * 0.472), stroke=beads)),
            Shape(circle(spot.centre, spot.size * 0.444), tint(pawn.colour, 0.72), edge),
        ]
        for centre, radius in self._places(space):
            ring = Stroke(pawn.colour, radius * 0.14)
            nodes.append(Shape(circle(centre, radius), WHITE, ring))
        return nodes

    def _places(self, space: str) -> Sequence[tuple[Point, float]]:
        spot, pawns = self.cells[space].spot, self.board.keys.pawns
        if pawns == 1:
            return [(spot.at(0, -0.11), spot.size * 0.25)]
        if pawns == 2:
            return [(spot.at(x, -0.09), spot.size * 0.175) for x in (-0.2, 0.2)]
        if pawns == 3:
            return [(spot.at(*at), spot.size * 0.15) for at in ((0, -0.255), (-0.22, 0), (0.22, 0))]
        return [(spot.at(x, y), spot.size * 0.128) for x in (-0.185, 0.185) for y in (-0.21, 0.21)]

    def yard_marks(self, space: str) -> list[Group]:
        pawn, cell = self.owners[space], self.cells[space]
        ink = readable(self.theme.palette.ink, tint(pawn.colour, 0.72))
        band = (-0.065, 0.065) if self.board.keys.pawns == 4 else (0.175, 0.315)
        colour = shade(pawn.colour, 0.12 if legible_on(pawn.colour) == WHITE else 0.4)
        icons = (emblem(pawn, at, radius * 1.35, colour) for at, radius in self._places(space))
        return [*icons, name_in(cell, in_capitals(pawn.name), band, 0.3, ink)]

    def owner_marks(self, space: str) -> list[Group]:
        """The space's name over its owner's picture."""
        cell, name = self.cells[space], self.board.name_of(space)
        spot, ink = cell.spot, readable(self.theme.palette.ink, self.colours[space])
        if self.board.keys.wordless:
            heading, down, size = group(), 0.0, 0.62
        elif is_number(name):
            heading = label(name, sized("display", spot.size * 0.4, ink), *spot.at(0, -0.29))
            down, size = 0.09, 0.52
        else:
            heading, down, size = name_in(cell, name, (-0.3, 0.04), 0.4, ink), 0.22, 0.32
        return [
            heading,
            emblem(self.owners[space], spot.at(0, down), spot.size * size, ink),
            *badges(self.keys_of(space), spot.at(0, -0.12), spot.size * 0.35, spot.size * 0.24),
        ]

    def arrows(self) -> Iterator[Node]:
        yield from super().arrows()
        yield from self.owner_badges()

    def owner_badges(self) -> Iterator[Group]:
        return (self._badge(s) for s in self.owners if not (self.shows_owner(s) or s in self.roles))

    def _badge(self, space: str) -> Group:
        spot, pawn = self.cells[space].spot, self.owners[space]
        at, radius = polar(spot.size * 0.42, -140, spot.centre), spot.size * 0.11
        ring = Shape(circle(at, radius * 1.35), pawn.colour)
        return group(ring, medallion(pawn, at, radius, radius * 1.5, self.theme.palette.ink))


class SeatedMapTrack(SeatedTrack, MapTrack):
    """A map whose players have their own places."""


def with_seat_colours(theme: Theme, keys: GameKeys) -> Theme:
    """If every start is named for a colour of its own, as `red-yard` is, the pawns take those."""
    colours = [own_colour(path[0], SpaceKeys()) for path in keys.starts or ()]
    if not all(colours) or len({*colours}) < max(1, len(colours)):
        return theme
    pawns = [pawn.coloured(colour) for pawn, colour in zip(theme.pawns, colours, strict=False)]
    return replace(theme, pawns=[*pawns, *theme.pawns[len(pawns) :]])
