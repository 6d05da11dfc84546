"""What a Captain America graph holds."""

from typing import Annotated

import msgspec

from printplay.board.limits import Spin, Spinner, require_tie_break
from printplay.board.schema import BoardSchema, Key, Kind, along_track
from printplay.draw.spots import CIRCLE, RIBBON
from printplay.games.captain_america.board import NEEDS

_Advance = Annotated[int, msgspec.Meta(ge=-99, le=99)]


_Release = Annotated[list[Spin], msgspec.Meta(max_length=6)]  # as many as can be read on a space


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
