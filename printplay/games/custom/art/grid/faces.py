"""What each cell shows: its ground, an emblem, a few words on a label, and its name."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from zlib import crc32

from printplay.art.boards.depth import glow, lit
from printplay.art.boards.making_way import text_box
from printplay.art.boards.network import Cell
from printplay.art.theme_pictures import covering, emblem
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.hit_testing import HitTester
from printplay.draw.ornaments import rays
from printplay.draw.outline import circle, polygon, rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, placed
from printplay.draw.spots import HEXAGON, Spot
from printplay.draw.text.markup import escape_markup, in_capitals, markup
from printplay.draw.text.typesetting import SMALLEST_POINTS, label, sized
from printplay.games.custom.art.grid.ground import VARIANTS, ground
from printplay.games.custom.art.grid.terrains import strewn
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.art.list_words import word_marks
from printplay.games.custom.art.spaces import name_in, signs_of, words_in
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import FINISH, PLAIN, START, SpaceKeys
from printplay.games.custom.grid.cells import Cells
from printplay.games.custom.grid.terrain import has_rules
from printplay.themes.theme import ThemeEntry

_MOST_FEATURES = 4  # a kind with more cells, and no rules, is scenery
_STREWN = ((0, -3), (-4.4, 2.4), (4.4, 2.4))
_BANDS = ((0.21, 0.34), (0.11, 0.35))  # for one line of words, and for two
_SIGNS = ((0.35, -0.2), (-0.35, -0.2), (0.35, 0.02))
_VEIL = 0.18  # the opacity of a plain cell over the user's own map


class Faces:
    """Cells that look alike share one drawing, made around the origin."""

    def __init__(self, track: Track, wording: Wording, cells: Cells) -> None:
        self._positions, self._is_hexagonal = cells.positions, cells.grid.shape == HEXAGON
        self._track, self._wording, self._looks = track, wording, track.looks
        self._board, self._palette = track.board, track.theme.palette
        self._has_picture = "board" in track.theme.backgrounds
        self._probe = HitTester()
        self._tile, self._words = cache(self._new_tile), cache(self._new_words)

    def pen(self) -> Stroke:
        return Stroke(self._palette.ink, min(0.5, self._track.width * 0.012))

    def spot(self, space: str) -> Spot:
        return self._track.cells[space].spot

    def tile(self, space: str) -> Group:
        """The cell without its words."""
        kind, spot = self._board.nodes[space]["kind"], self.spot(space)
        variant = crc32(space.encode()) % VARIANTS if self._looks.terrains.get(kind) else 0
        role, origin = self._track.roles.get(space), spot._replace(centre=(0, 0))
        landmark = space if role else ""
        return placed(self._tile(kind, landmark, self.colour(space), variant, origin), *spot.centre)

    def words(self, space: str) -> Group:
        kind, spot = self._board.nodes[space]["kind"], self.spot(space)
        landmark, origin = space if space in self._track.roles else "", spot._replace(centre=(0, 0))
        if word := self._board.words.get(space):
            box = spot.part(0, 0.03, 0.72 if spot.shape == HEXAGON else 0.84, 0.56)
            with blaming("board.labels"):
                return self._on_label(word_marks(word, "", box, self._palette.ink), WHITE, box)
        if (name := self._board.name_of(space)) != space and self._is_labelled(space):
            cell = Cell(origin, polygon(*origin.corners), origin.corners)
            with blaming("board.labels"):
                words = self._fitted([escape_markup(name)], origin, 0.3, WHITE)
                words = words or name_in(cell, name, (-0.1, 0.33), 0.3, WHITE)
            return placed(self._on_label(words, self._palette.dark), *spot.centre)
        return placed(self._words(kind, landmark, origin), *spot.centre)

    def _is_labelled(self, space: str) -> bool:
        return space in (self._board.keys.labels or ())

    def name(self, space: str) -> Group:
        """Its coordinates, at the top of a hexagon or in the corner of a square."""
        spot, colour = self.spot(space), self.colour(space)
        entry = self._looks.spaces[self._board.nodes[space]["kind"]]
        is_on_picture = self._has_picture or entry.picture is not None or entry.icon == "wall"
        ink = readable(self._palette.ink, WHITE if is_on_picture else colour)
        style = sized("bold", max(SMALLEST_POINTS, min(12, spot.size * 0.23)), ink)
        at = spot.at(0, -0.42) if spot.shape == HEXAGON else spot.at(-0.33, -0.38)
        name = label(space, style, *at)
        return self._on_label(name, WHITE) if is_on_picture else name

    def colour(self, space: str) -> Colour:
        kind = self._board.nodes[space]["kind"]
        if space in self._track.roles and not self._looks.terrains.get(kind):
            return (self._track.special(space) or self._track.landmark(space)).colour
        colour = self._looks.spaces[kind].colour
        if kind != PLAIN or kind in self._looks.terrains:
            return colour
        # Bare cells are chequered, which makes them easier to count.
        half, row = self._positions[space]
        share = half % 3 * 0.35 if self._is_hexagonal else (half // 2 + row) % 2 * 0.8
        return mix(colour, self._palette.light, share)

    def _new_tile(
        self, kind: str, landmark: str, colour: Colour, variant: int, spot: Spot
    ) -> Group:
        entry, outline = self._looks.spaces[kind], polygon(*spot.corners)
        ink, terrain = readable(self._palette.ink, colour), self._looks.terrains.get(kind)
        table = self._board.keys.spaces.get(kind, SpaceKeys())
        is_bare = kind == PLAIN and not (table.icon or table.picture or has_rules(table))
        if is_bare and self._has_picture and not landmark:
            return group(Shape(outline, WHITE, self.pen(), opacity=_VEIL))
        art: list[Node] = []
        if terrain is not None:
            art = [placed(ground(terrain, colour, variant), 0, 0, spot.size / 20)]
            art = [decoration(*art)] if kind == PLAIN or landmark else art
        elif not (is_bare or landmark):
            art = self._emblems(kind, table, spot, colour)
        if landmark:
            art += self._landmark(self._track.landmark(landmark), spot)
        pattern = "" if kind in (PLAIN, START, FINISH) else entry.pattern
        base = lit(Shape(outline, colour, self.pen(), pattern), ink, strength=0.55)
        signs = (
            placed(sign, *spot.at(x, y), spot.size * 0.17)
            for sign, (x, y) in zip(signs_of(table), _SIGNS, strict=False)
        )
        return group(base, group(*art, clip=outline), *signs)

    def _emblems(self, kind: str, table: SpaceKeys, spot: Spot, colour: Colour) -> list[Node]:
        entry, ink = self._looks.spaces[kind], readable(self._palette.ink, colour)
        if photograph := covering(entry, spot.bounds):
            return photograph
        if not has_rules(table) and len(self._board.of_kind(kind)) > _MOST_FEATURES:
            marks = strewn(
                [emblem(entry, (0, 0), 6, mix(ink, colour, 0.25))], _STREWN, 1, Random(0)
            )
            return [placed(group(*marks), 0, 0, spot.size / 20)]
        centre = spot.at(0, -0.07)
        return [
            decoration(rays(centre, spot.size, WHITE, 12, opacity=0.1)),
            glow(centre, spot.size * 0.42, tint(colour, 0.5), 0.45),
            emblem(entry, centre, spot.size * 0.44, ink),
        ]

    def _landmark(self, entry: ThemeEntry, spot: Spot) -> Iterator[Node]:
        centre, size = spot.at(0, -0.05), spot.size
        yield decoration(
            rays(centre, size, WHITE, 12, opacity=0.22),
            Shape(circle(spot.at(0.01, -0.03), size * 0.3), shade(entry.colour, 0.6), opacity=0.4),
        )
        yield Shape(circle(centre, size * 0.28), entry.colour, Stroke(WHITE, size * 0.028))
        yield emblem(entry, centre, size * 0.38, readable(self._palette.ink, entry.colour))

    def _new_words(self, kind: str, landmark: str, spot: Spot) -> Group:
        """Words that do not fit are left to the legend."""
        names, table = self._wording.names, self._board.keys.spaces.get(kind)
        if landmark:
            role = self._track.roles[landmark]
            titles = [names.kind(kind)] * (role == FINISH and kind != PLAIN) + [names.kind(role)]
            words = self._fitted([*map(in_capitals, titles)], spot, 0.36, WHITE)
            return self._on_label(words, self._palette.dark) if words else group()
        if not table or kind == PLAIN:
            return group()
        is_feature = kind not in self._looks.terrains and (
            has_rules(table) or len(self._board.of_kind(kind)) <= _MOST_FEATURES
        )
        is_a_place = bool(table.name) and len(self._board.of_kind(kind)) == 1
        texts = [self._wording.space_brief(kind), *[names.kind(kind)] * (is_feature or is_a_place)]
        terrain = self._looks.terrains.get(kind)
        if terrain and [*self._looks.terrains.values()].count(terrain) > 1:
            texts = [names.kind(kind)]  # its drawing is another kind's too
        words = self._fitted(texts, spot, 0.27, self._palette.ink)
        return self._on_label(words, tint(self._palette.paper, 0.4)) if words else group()

    def _fitted(self, texts: Sequence[str], spot: Spot, points: float, ink: Colour) -> Group | None:
        cell = Cell(spot, polygon(*spot.corners), spot.corners)
        points, drop = max(points, SMALLEST_POINTS / spot.size), 0.09 * (spot.shape != HEXAGON)
        tries = (
            words_in(cell, markup(text), (top + drop, bottom + drop), points, ink, margin=1.7)
            for text in filter(None, texts)
            for top, bottom in _BANDS
        )
        return next(filter(None, tries), None)

    def _on_label(self, words: Group, colour: Colour, box: Box | None = None) -> Group:
        box = box or text_box(words, self._probe)
        pad = self._track.width * 0.022
        plate = rectangle(box.inset(-pad * 1.7, -pad), pad * 2)
        return group(Shape(plate, colour, Stroke(self._palette.ink, 0.15)), words)
