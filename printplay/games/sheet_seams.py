"""Where a board's seams can fall on the usual papers, for generators to keep panels off them."""

from collections.abc import Collection
from functools import lru_cache

from printplay.board.surface import printed_area
from printplay.core.paper import PAPERS
from printplay.draw.geometry import Box, Size

_USUAL_PAPERS = ("a4", "letter")


def likely_seams(size: Size, panels: Collection[Box] = ()) -> list[Box]:
    """The seams on A4 and on Letter that best spare those panels, as boxes with no width.

    They are of the standard arrangement of sheets, which every kit can use.
    """
    return list(_seams(size, tuple(panels)))


@lru_cache(maxsize=32)  # a search lays out many boards of one size
def _seams(size: Size, panels: tuple[Box, ...]) -> list[Box]:
    from printplay.sheets.seams import panel_obstacles
    from printplay.sheets.tiling import seams_between, tile

    area = printed_area(size)
    obstacles = panel_obstacles(
        [box._replace(x=box.x - area.x, y=box.y - area.y) for box in panels]
    )
    return [
        Box.of_points((area.x + x, area.y + y) for x, y in (seam.start, seam.end))
        for paper in _USUAL_PAPERS
        for seam in seams_between(tile(area.size, PAPERS[paper], obstacles, is_standard=True))
    ]


def is_cut(panel: Box, seams: Collection[Box]) -> bool:
    return any(panel.gap_to(seam) < 0 for seam in seams)
