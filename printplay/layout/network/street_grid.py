"""A network as discs on a grid of streets. It suits meshes, and is sure to have no crossing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from printplay.draw.geometry import Box, Point, Size, between
from printplay.draw.spots import CIRCLE, Spot
from printplay.layout.network.beads import Beads, chains_of, with_bends
from printplay.layout.network.compaction import compacted
from printplay.layout.network.draft import round_draft
from printplay.layout.network.embedding import Faces
from printplay.layout.network.measure import emptiness
from printplay.layout.network.model import WIDEST_SPACE, WINDING, Link, Network, Plan
from printplay.layout.network.orthogonal import orthogonal_drawing
from printplay.layout.network.panels import Sizes, in_open_ground
from printplay.layout.network.segments import Numbers, Points, snapped

# In track widths.
_LARGE = 1.3
_LOOSE, _TIGHT = (0.19, 0.36), (0.17, 0.34)  # round a disc, and either side of a road's middle
_LONGEST_LINK = 0.9  # a longer gap between two discs needs a waypoint
_MOST_SPREAD = 1.45  # how far the grid may be stretched one way, to fill the frame
_SKETCH = Box(0, 0, 1000, 1000)
_PANEL_GAP = 3.0  # in mm


class StreetGrid:
    """One drawing, which can be fitted to any frame.

    With `folds` it is packed tightly. One that `is_rough` is quicker, and serves only as a draft.
    """

    def __init__(
        self,
        network: Network,
        beads: Beads,
        faces: Faces,
        rng: Random,
        folds: Sequence[int] = (),
        is_rough: bool = False,
    ) -> None:
        sketch = np.zeros(beads.count, dtype=np.complex128)
        if not is_rough:
            sketch = round_draft(beads, faces, _SKETCH, rng.random(), 1)
        drawing = orthogonal_drawing(faces, sketch, rng, folds)
        self._bridges, self._edges, self._drawn = beads.bridges, beads.edges, drawing.routes
        self.bent = with_bends(beads, {edge: len(drawing.routes[edge]) - 2 for edge in beads.edges})
        self._routes = {
            link: [point for e in pairwise(beads.routes[link]) for point in drawing.routes[e][:-1]]
            for link in network.links
        }
        self._sizes = [_LARGE if n in network.large else 1.0 for n in range(network.count)]
        margin, road = _TIGHT if folds else _LOOSE
        halves = np.full(len(drawing.cells), road)
        halves[: network.count] = np.array(self._sizes) / 2 + margin
        halves[sorted(beads.crossings)] = 0.5 + margin
        edges = [step for edge in beads.edges for step in pairwise(drawing.routes[edge])]
        # Squeezing down first may stack the parts that squeezing across leaves corner to corner.
        starts = [drawing.cells, [(y, x) for x, y in drawing.cells]][: 2 if folds else 1]
        self._points = min(
            (compacted(cells, edges, halves, road, is_rough) for cells in starts), key=np.max
        )
        self._extent = (self._points + halves[:, None]).max(axis=0)

    def width_in(self, frame: Box) -> float:
        """How wide the spaces would be with no panels."""
        return round(float((np.sort(frame.size) / np.sort(self._extent)).min()), 3)

    def even_draft(self, frame: Box) -> Points:
        """The draft, with the beads of each straight street evenly spaced."""
        draft = self.draft(frame.inset(WIDEST_SPACE / 2))
        for chain in chains_of(self.bent.edges):
            headings = np.angle(np.diff(draft[chain])).round(1)
            corners = [0, *(np.flatnonzero(np.diff(headings)) + 1), len(chain) - 1]
            draft[chain] = np.interp(range(len(chain)), corners, draft[chain][corners])
        return snapped(draft)

    def draft(self, frame: Box) -> Points:
        """The drawing stretched over the frame, for `bent`, which has a bead at each bend."""
        order = (
            [0, 1]
            if (self._extent[0] > self._extent[1]) == (frame.width > frame.height)
            else [1, 0]
        )
        points = ((self._points / self._extent - 0.5)[:, order] * frame.size + frame.centre) @ (
            1,
            1j,
        )
        draft = np.zeros(self.bent.count, dtype=np.complex128)
        for edge in self._edges:
            draft[self.bent.along(edge)] = points[self._drawn[edge]]
        return snapped(draft)

    def plan(self, frame: Box, sizes: Sizes) -> Plan | None:
        """The widest plan: with the panels among the streets, or beside them."""
        plans = [in_open_ground(self._within(frame), frame, sizes)]
        plans += (
            replace(self._within(box), panels=panels) for box, panels in _beside(frame, sizes)
        )
        if not (plan := max(filter(None, plans), key=lambda plan: plan.width, default=None)):
            return None
        centres = np.array([complex(*spot.centre) for spot in plan.spots])
        return replace(plan, blemish=round(emptiness(centres, frame, plan.panels, plan.width), 3))

    def _within(self, field: Box) -> Plan:
        order = max(([0, 1], [1, 0]), key=lambda axes: (field.size / self._extent[axes]).min())
        scales = field.size / self._extent[order]
        width = int(min(WIDEST_SPACE, scales.min()) * 10) / 10
        scales = np.minimum(scales, width * _MOST_SPREAD)
        points: Numbers = (self._points - self._extent / 2)[:, order] * scales + field.centre
        if points[0, 0] > field.centre[0]:  # Start is on the left
            points[:, 0] = 2 * field.centre[0] - points[:, 0]
        at: list[Point] = [(x, y) for x, y in points.tolist()]
        spots = [Spot(at[n], size * width, CIRCLE) for n, size in enumerate(self._sizes)]
        roads: dict[Link, list[Point]] = {}
        for (a, b), route in self._routes.items():
            if route[1:] or spots[a].gap_to(spots[b]) > _LONGEST_LINK * width:
                roads[a, b] = [at[n] for n in route[1:]] or [between(at[a], at[b], 0.5)]
        return Plan(spots, width, {}, WINDING, roads, self._bridges)


def _beside(frame: Box, sizes: Sizes) -> Iterator[tuple[Box, dict[str, Box]]]:
    """What is left of the frame by a column of panels on the left, and by a row along the top."""
    for is_row in (False, True):
        turned = {name: Size(*size[:: -1 if is_row else 1]) for name, size in sizes.items()}
        across, down = frame.size[:: -1 if is_row else 1]
        band = max(size.width for size in turned.values())
        spare = down - sum(size.height for size in turned.values())
        if spare < _PANEL_GAP * (len(sizes) - 1) or band + 2 * _PANEL_GAP >= across:
            continue
        boxes, top = {}, 0.0
        for name, (width, height) in turned.items():
            boxes[name] = (band - width) / 2, top, width, height
            top += height + spare / max(1, len(sizes) - 1)
        boxes[""] = band + _PANEL_GAP, 0, across - band - _PANEL_GAP, down
        placed = {
            name: Box(frame.x + y, frame.y + x, h, w)
            if is_row
            else Box(frame.x + x, frame.y + y, w, h)
            for name, (x, y, w, h) in boxes.items()
        }
        yield placed.pop(""), placed
