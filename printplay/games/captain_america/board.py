"""What a Captain America graph holds, and a view of it. Spaces are numbered from 0."""

from functools import cached_property
from typing import Annotated, NamedTuple

import msgspec

from printplay.board.limits import Spin, Spinner, require_tie_break
from printplay.board.schema import BoardSchema, Key, Kind, along_track
from printplay.board.surface import SurfaceNeeds
from printplay.board.view import BoardView
from printplay.draw.geometry import Size
from printplay.draw.spots import CIRCLE, RIBBON

_Advance = Annotated[int, msgspec.Meta(ge=-99, le=99)]
_Release = Annotated[list[Spin], msgspec.Meta(max_length=6)]  # as many as can be read on a space

NEEDS = SurfaceNeeds(
    panels={"title": Size(96, 34.5), "legend": Size(96, 39)},
    spaces={"start": 30, "finish": 30},
)
SCHEMA = BoardSchema(
    kinds={
        "start": Kind("S", [CIRCLE], sized=True),
        "yellow": Kind("o", [RIBBON, CIRCLE], sized=True, editable=True),
        "green": Kind("G", [RIBBON, CIRCLE], sized=True, editable=True),
        "red": Kind("R", [RIBBON, CIRCLE], sized=True, editable=True),
        "finish": Kind("F", [CIRCLE], sized=True),
    },
    keys={
        "advance": Key("green", _Advance, "3", usual=2),
        "release": Key(
            "red", _Release, "[2, 5]", [2, 4, 6], normalise=lambda spins: [*dict.fromkeys(spins)]
        ),
    },
    edges={"path": along_track},
    attributes={"spinner": Spinner},
    validate=lambda graph: require_tie_break(graph.graph["spinner"]),
    needs=NEEDS,
    ignores_stray_keys=True,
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
