"""A view of a Captain America board's graph. Spaces are numbered from 0."""

from functools import cached_property
from typing import NamedTuple

from printplay.board.surface import SurfaceNeeds
from printplay.board.view import BoardView
from printplay.draw.geometry import Size

NEEDS = SurfaceNeeds(
    panels={"title": Size(96, 34.5), "legend": Size(96, 39)},
    spaces={"start": 30, "finish": 30},
)


class Space(NamedTuple):
    kind: str
    advance: int = 0
    release: tuple[int, ...] = ()


class CaptainAmericaBoard(BoardView):
    @cached_property
    def spaces(self) -> list[Space]:
        nodes = self.nodes.values()
        return [Space(n["kind"], n.get("advance", 0), tuple(n.get("release", ()))) for n in nodes]

    @cached_property
    def spinner(self) -> tuple[int, ...]:
        return tuple(self.graph.graph["spinner"])

    @property
    def goal(self) -> int:
        return len(self.nodes) - 1
