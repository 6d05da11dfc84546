"""Plans for a track of very many spaces, for which each attempt is dear.

Tutte's drawing of such a track is often too cramped to grow, and a grid of streets never is.
"""

from random import Random

from printplay.draw.geometry import Box
from printplay.layout.network.beads import Beads
from printplay.layout.network.contest import SLIGHT, Contest
from printplay.layout.network.crowding import tight_loops
from printplay.layout.network.embedding import Faces
from printplay.layout.network.growth import Growth
from printplay.layout.network.lengthening import lengthened
from printplay.layout.network.panels import Sizes, corner_panels
from printplay.layout.network.street_grid import StreetGrid
from printplay.layout.network.winding import coiled_plan, grown_plan, winding_plan

_WINDING_EASE, _WINDING_ATTEMPTS = 1.12, 2
_GRID_EASES = 1.7, 1.4, 2.0  # one for each attempt


def enter_long_tracks(
    contest: Contest,
    growth: Growth,
    faces: Faces,
    frame: Box,
    panels: Sizes,
    rng: Random,
    is_coiled: bool,
) -> None:
    """Wind the track or, if that pinches it, grow it from a grid until a plan is passable."""
    network, style = growth.network, growth.linkage.style

    def eased(ease: float) -> Beads | None:
        beads = lengthened(growth.beads, tight_loops(growth.beads, faces, ease))
        return beads if beads.count < 2 * growth.beads.count else None

    if not (beads := eased(_WINDING_EASE)):
        return
    task = Growth(network, beads, style, barrier=True), faces.through(beads), frame, panels, rng
    for _ in range(_WINDING_ATTEMPTS):
        contest.enter((is_coiled and coiled_plan(*task)) or winding_plan(*task), style)
        if contest.is_good(blemish=SLIGHT) or not contest.is_passable():
            break
    for ease in _GRID_EASES:
        if contest.is_passable():
            return
        if (beads := eased(ease)) and (corners := corner_panels(frame, panels, rng)):
            grid = StreetGrid(network, beads, faces.through(beads), rng, is_rough=True)
            bent = Growth(network, grid.bent, style, barrier=True)
            contest.enter(grown_plan(bent, grid.even_draft(frame), frame, corners), style)
