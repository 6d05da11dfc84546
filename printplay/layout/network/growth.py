"""The steps that every shape shares: grow a draft, and measure what came out."""

import math
from collections.abc import Mapping, Sequence

from printplay.draw.geometry import Box
from printplay.layout.network.beads import Beads
from printplay.layout.network.linkage import Style, linkage_of
from printplay.layout.network.measure import measured
from printplay.layout.network.model import Network, Plan
from printplay.layout.network.panels import Sizes, room_beside
from printplay.layout.network.segments import Points, is_plane
from printplay.layout.network.springs import Obstacle, Springs

LANE = 1.85  # the room that a stretch of track takes, in its widths
_WIDEST_LANE = 3.5


class Growth:
    """A network in one style, ready to be laid out in any frame."""

    def __init__(self, network: Network, beads: Beads, style: Style, barrier: bool = False) -> None:
        self.network, self.beads = network, beads
        self.linkage = linkage_of(network, beads, style)._replace(has_barrier=barrier)

    def expected_width(self, frame: Box, sizes: Sizes) -> float:
        return math.sqrt(room_beside(frame, sizes) / (self.linkage.extent * LANE))

    def is_plane(self, draft: Points) -> bool:
        return is_plane(draft, self.linkage.tails, self.linkage.heads)

    def springs(self, draft: Points, frame: Box, obstacles: Sequence[Obstacle]) -> Springs | None:
        """A simulation of the draft, unless bending or rounding has made two of its edges meet."""
        return Springs(self.linkage, draft, frame, obstacles) if self.is_plane(draft) else None

    def springs_from_corners(
        self, draft: Points, frame: Box, panels: Mapping[str, Box], slide: float = 1
    ) -> Springs | None:
        """The same, with panels that slide in from their corners."""
        return self.springs(draft, frame, [_from_corner(b, frame, slide) for b in panels.values()])

    def grown(self, springs: Springs, sizes: Sizes, width: float, widest: float) -> Points:
        even_lane = room_beside(springs.frame, sizes) / (self.linkage.extent * width)
        batches = min(60 if self.linkage.has_barrier else 80, 32 + self.beads.count // 7)
        springs.run(width, widest, min(_WIDEST_LANE * width, 1.2 * even_lane), batches)
        return springs.points

    def measured(self, points: Points, frame: Box, panels: Mapping[str, Box]) -> Plan:
        return measured(self.network, self.beads, self.linkage, points, frame, panels)


def _from_corner(box: Box, frame: Box, slide: float) -> Obstacle:
    """A panel's room, which reaches out past its corner so that no bead can get behind it."""
    x, y = box.centre
    right, down = (1 if box.x > frame.x + 1 else -1), (1 if box.y > frame.y + 1 else -1)
    out = complex(right * box.width, down * box.height)
    return Obstacle(complex(x, y) + out, complex(*box.size) * 1.5, out * slide)
