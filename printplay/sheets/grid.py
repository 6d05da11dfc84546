"""Pieces of one size in rows and columns: their fronts, their backs and where to cut."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from printplay.art.kit import Cutouts
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.paper import PAPERS, Paper
from printplay.draw.geometry import Box, Matrix, Point, Size
from printplay.draw.outline import Outline, rectangle
from printplay.draw.piece_shapes import PieceShape, piece_outline
from printplay.draw.shapes import Node, Scene, group, placed
from printplay.sheets.bleed import bleed_of
from printplay.sheets.finish import CutSettings
from printplay.sheets.hexagons import bleed_limit
from printplay.sheets.lattice import Lattice
from printplay.sheets.marks import cutting_marks


@dataclass(frozen=True)
class PieceGrid:
    """`pieces` are indices into `part.pieces`. Turned ones lie with their tops to the right."""

    part: Cutouts
    pieces: Sequence[int]
    columns: int
    is_turned: bool
    finish: CutSettings

    @property
    def lattice(self) -> Lattice:
        return Lattice.of(self.part, self.is_turned, self.finish.gap)

    @cached_property
    def size(self) -> Size:
        return self.lattice.extent(len(self.pieces), self.columns)

    @property
    def cut(self) -> CutSettings:
        """This part's finish: only cards have rounded corners, and only rectangles have bleed."""
        corners, bleed = self.finish.corners, self.finish.bleed
        return self.finish._replace(
            corners=corners * self.part.is_deck, bleed=bleed * self.part.rectangular
        )

    def slots(self, corner: Point) -> tuple[Box, ...]:
        return self.lattice.slots(len(self.pieces), self.columns, corner)

    def edges(self, corner: Point) -> tuple[Outline, ...]:
        """Where to cut, unless the pieces draw that themselves."""
        if edge := self.part.edge:
            size, turn = self.part.pieces[0].size, 90 * self.is_turned
            centred = edge.transformed(Matrix.of(-size.width / 2, -size.height / 2))
            places = (Matrix.of(*slot.centre, turn=turn) for slot in self.slots(corner))
            return tuple(map(centred.transformed, places))
        shape, radius = self.part.shape, self.cut.corners
        return _edges(self.slots(corner), shape, radius) if self.part.rectangular else ()

    def fronts(self, corner: Point, area: Box) -> list[Node]:
        """Draw the fronts, with the grid's top left at `corner`. Marks stay inside `area`."""
        slots = self.slots(corner)
        nodes = self._laid([self.part.pieces[index] for index in self.pieces], slots, 90, area)
        if self.part.rectangular:
            nodes.append(cutting_marks(slots, area, self.cut, self.part.shape))
        return nodes

    def backs(self, corner: Point, area: Box, page_width: float) -> list[Node]:
        """Draw the backs, as they are seen once the sheet is turned over from left to right."""
        if not (self.part.backs and self.finish.is_duplex):
            return []
        *slots, area = (b._replace(x=page_width - b.right) for b in (*self.slots(corner), area))
        return self._laid([self.part.backs[index] for index in self.pieces], slots, -90, area)

    def _laid(
        self, faces: Sequence[Scene], slots: Sequence[Box], turn: float, area: Box
    ) -> list[Node]:
        def laid(art: Node, face: Scene, slot: Box) -> Node:
            if self.is_turned:
                return Scene.of(*face.size, art).centred(*slot.centre, turn=turn)
            return placed(art, slot.x, slot.y)

        finish, shape = self.cut, self.part.shape
        bleeds: list[Node] = []
        nodes: list[Node] = []
        for face, slot in zip(faces, slots, strict=True):
            art = laid(face.root, face, slot)
            if finish.bleed:
                spread = laid(bleed_of(face, finish.bleed, shape), face, slot)
                if shape == "hexagon":
                    reach = bleed_limit(slot, slots, finish.gap)
                else:
                    reach = rectangle(_bleed_box(slot, slots, finish))
                edge = piece_outline(shape, slot.inset(-finish.bleed)) if shape == "round" else None
                bleeds.append(group(group(spread, clip=edge), clip=reach))
            if shape != "rectangle" or (finish.corners and not finish.bleed):
                art = group(art, clip=piece_outline(shape, slot, finish.corners))
            nodes.append(art)
        return [group(*bleeds, clip=rectangle(area)), *nodes] if bleeds else nodes


@lru_cache(maxsize=8)
def _edges(slots: tuple[Box, ...], shape: PieceShape, radius: float) -> tuple[Outline, ...]:
    return tuple(piece_outline(shape, slot, radius) for slot in slots)


def _bleed_box(slot: Box, slots: Sequence[Box], finish: CutSettings) -> Box:
    """How far a piece's bleed may go: towards a neighbour, just halfway."""
    x, y = slot.centre
    across, down = slot.width + finish.gap, slot.height + finish.gap
    left, top, right, bottom = (
        min(finish.bleed, finish.gap / 2)
        if any(abs(o.centre[0] - at[0]) + abs(o.centre[1] - at[1]) < 1 for o in slots)
        else finish.bleed
        for at in ((x - across, y), (x, y - down), (x + across, y), (x, y + down))
    )
    return Box(slot.x - left, slot.y - top, slot.width + left + right, slot.height + top + bottom)


def too_large(part: Cutouts, paper: Paper, would_do: Callable[[Paper], bool]) -> InputError:
    width, height = (round(side, 1) for side in part.pieces[0].size)
    by_area = sorted(PAPERS.values(), key=lambda other: other.width * other.height)
    others = (Paper(other.name, other.width, other.height, paper.margin) for other in by_area)
    enough = next(filter(would_do, others), None)
    return InputError(
        f"a piece of {width:g} × {height:g} mm ({part.label}) does not fit {paper.name} paper. "
        + (
            f"{enough.name} would do."
            if enough
            else Message("Give a larger size to ", Argument("paper"), ".")
        )
    )
