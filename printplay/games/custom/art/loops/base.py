"""What the artwork of a square and of a wheel share: cells with light and shade, and arrows."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from random import Random

from printplay.art.boards.depth import bevel, lifted, lit, raised, sunburst
from printplay.art.scenery.sceneries import LEAST_GAP, SCENERIES, sights_in
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, Colour, mix
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import Outline, polygon
from printplay.draw.paint import faded
from printplay.draw.shapes import (
    Group,
    Node,
    Scene,
    Shape,
    Stroke,
    decoration,
    group,
    placed,
    sparse_scenery,
)
from printplay.draw.spots import Spot
from printplay.draw.text.typesetting import Style, fitted
from printplay.engine.ruleset import effects
from printplay.engine.ruleset.model import Laps
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.art.loops.faces import Face, draw_face, face_of
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.loops.model import steps_of
from printplay.layout.room import clearings

_POINTER = polygon((-0.4, -0.55), (0.55, 0), (-0.4, 0.55), (-0.16, 0))
_HALF_ARROW = ((-0.5, 0.17), (0.02, 0.17), (0.02, 0.42), (0.55, 0))
_ARROW = polygon(*_HALF_ARROW, *((x, -y) for x, y in _HALF_ARROW[-2::-1]))


class LoopArt:
    """A subclass draws the `ground`, the `cells` over it, and each space's `marks`."""

    def __init__(self, track: Track, wording: Wording) -> None:
        self.track, self.board, self.theme = track, track.board, track.theme
        self.palette, self._wording = track.theme.palette, wording
        self.pen = Stroke(self.palette.ink, 0.45)
        self.steps = steps_of(self.board.graph)

    def ground(self) -> list[Node]:
        raise NotImplementedError

    def cells(self) -> list[Node]:
        raise NotImplementedError

    def marks(self, space: str) -> list[Node]:
        raise NotImplementedError

    def scene(self, panels: Iterable[Node]) -> Scene:
        surface = self.board.surface
        shadows = map(lifted, surface.panels.values())
        nodes = [*self._ground_nodes, *shadows, *self._cell_nodes, *self.word_nodes, *panels]
        return Scene.cut_from(surface.area, 4, *nodes)

    @cached_property
    def _ground_nodes(self) -> list[Node]:
        self._rng = Random(repr(self.board.spots))  # so that a layout file always prints the same
        return self.ground()

    @cached_property
    def _cell_nodes(self) -> list[Node]:
        return self.cells()

    @cached_property
    def word_nodes(self) -> list[Node]:
        return self.words()

    def thumbnail(self) -> list[Node]:
        """The cells with icons in place of words."""
        nodes = list(self._cell_nodes)
        for face, spot in zip(self.faces.values(), self.board.spots, strict=True):
            if face.look and face.has_picture:
                ink = self.palette.ink
                nodes.append(emblem(face.look, spot.centre, spot.size * 0.6, ink, WHITE))
        return nodes

    def centrepiece(self) -> list[Node]:
        """What fills a hollow middle on the banner."""
        return []

    def words(self) -> list[Node]:
        nodes: list[Node] = []
        for space in self.board.nodes:
            with blaming(self._key_of(space)):
                nodes += self.marks(space)
        return nodes

    def _key_of(self, space: str) -> str:
        kind = self.board.nodes[space]["kind"]
        if space in (self.board.keys.labels or ()):
            return "board.labels"
        return f"spaces.{kind}" if kind in self.board.keys.spaces else "board.paths"

    @cached_property
    def faces(self) -> dict[str, Face]:
        return {space: face_of(self.track, self._wording, space) for space in self.board.nodes}

    @cached_property
    def shows_direction(self) -> bool:
        """On a two-way board, only the effects and laps that follow the arrows need them."""
        rules = self.board.ruleset
        directed = (isinstance(e, effects.Steps | effects.GoToNext) for e in rules.effects())
        return not self.board.keys.two_way or isinstance(rules.goal, Laps) or any(directed)

    def needs_number(self, space: str) -> bool:
        """A number only clutters a space that shows more, unless the rules may refer to it."""
        face = self.faces[space]
        return bool(face.number) and not face.is_bare and self._are_numbers_used

    @cached_property
    def _are_numbers_used(self) -> bool:
        rules = self.board.ruleset
        named = [
            *self.track.roles,
            *(e.space for e in rules.effects() if isinstance(e, effects.GoTo)),
        ]
        named += (rule.start for rule in rules.roll_rules if rule.start is not None)
        return not rules.goal or any(self.faces[str(space)].number for space in named)

    def numbered_face(
        self, space: str, box: Box, ground: Colour, is_large: bool = False
    ) -> list[Node]:
        """A space's face, with its number underneath if that is needed."""
        face, ink = self.faces[space], self.palette.ink
        if not self.needs_number(space):
            return [draw_face(face, box, ground, ink, is_large)]
        foot = max(2.6, box.width * 0.11)
        style = Style("display", foot * 2.7, readable(ink, ground), "centre", 1)
        return [
            draw_face(face, box._replace(height=box.height - foot - 0.2), ground, ink, is_large),
            fitted(face.number, style, box._replace(y=box.bottom - foot, height=foot)),
        ]

    def rays(self, outline: Outline, centre: Point, size: float, colour: Colour) -> Node:
        burst = sunburst(centre, size, colour, readable(self.palette.ink, colour))
        return decoration(faded(group(burst, clip=outline), 0.6))

    def slab(self, outline: Outline, rim: float = 1.6) -> list[Node]:
        """What cells lie on: a raised edge of that width, and its shadow."""
        side = mix(self.palette.ink, self.palette.dark, 0.6)
        edges = (Stroke(self.palette.ink, 2 * rim), Stroke(WHITE, 2 * rim - 1))
        rims = decoration(*(Shape(outline, stroke=edge) for edge in edges))
        return [raised(outline, rim, 1.2, side), rims]

    def tiles(self, cells: Sequence[tuple[Outline, Colour, str]]) -> Iterator[Node]:
        """Lit and bevelled cells, each given by its outline, its colour and its pattern."""
        for outline, colour, pattern in cells:
            yield lit(Shape(outline, colour, self.pen, pattern), readable(self.pen.colour, colour))
        yield bevel((outline for outline, _, _ in cells), 0.9, self.pen)

    def pointer(self, at: Point, heading: float, size: float) -> Group:
        rim = Shape(_POINTER, WHITE, Stroke(WHITE, 0.3), role="rim")
        return placed(
            group(rim, Shape(_POINTER, self.palette.ink, role="mark")), *at, size, heading
        )

    def arrow(self, at: Point, heading: float, size: float) -> Group:
        rim = Shape(_ARROW, WHITE, Stroke(WHITE, 0.18), role="rim")
        gold = Shape(_ARROW, self.palette.accent, Stroke(self.palette.ink, 0.07), role="mark")
        return placed(group(rim, gold), *at, size, heading)

    def scenery(self, area: Box) -> list[Node]:
        return SCENERIES[self.theme.scenery].ground(area, self.palette, self._rng)

    def sights(self, area: Box, spots: Iterable[Spot], boxes: Iterable[Box]) -> list[Node]:
        taken = [*self.board.surface.panels.values(), *boxes]
        gaps = clearings(area, list(spots), taken, LEAST_GAP)
        return sparse_scenery(sights_in(gaps, self.theme, self._rng), 4)
