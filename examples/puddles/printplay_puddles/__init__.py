"""Puddles: walk home, and go back to Start whenever you step in one."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printplay.art.kit import KitSettings
from printplay.board.file_format import TrackFormat
from printplay.board.model import Board, Graph, Problem
from printplay.board.schema import BoardSchema, Kind, along_track
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, SurfaceNeeds, printed_area, space_node
from printplay.board.winnable import stranded
from printplay.core.options import IntRange, Option
from printplay.draw.geometry import Size
from printplay.draw.spots import Spot
from printplay.games.game import Game
from printplay.games.pacing import Pacing
from printplay.games.sizing import fit_board
from printplay.layout.winding import Winding, winding_track

from . import art, rules

_A4 = Size(297, 210)
SCHEMA = BoardSchema(
    kinds={
        "start": Kind("S"),
        "stone": Kind("o", editable=True),
        "puddle": Kind("~", editable=True),
        "home": Kind("H"),
    },
    edges={"path": along_track},
    needs=SurfaceNeeds(panels={"title": Size(80, 36)}),
)


class Puddles(Game):
    name = "puddles"
    title = "Puddles"
    players = rules.PLAYERS
    options = (Option("puddles", IntRange(0, 8), 4, "puddles on the path"),)
    pacing = Pacing(
        10, [{"puddles": count} for count in range(9)], max_boards=30, max_turns=400_000
    )
    schema = SCHEMA
    file_format = TrackFormat(SCHEMA, "path")

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        def lay(size: Size) -> Winding | None:
            frame = printed_area(size).inset(5)
            return winding_track(
                frame, 28, "meander", self.needs.panels, ROOM_FOR_A_PAWN, Random(seed)
            )

        path = fit_board("the path", lay, size or _A4, _A4)
        wet = Random(seed).sample(range(2, 27, 2), options["puddles"])
        kinds = ["start", *("puddle" if n in wet else "stone" for n in range(1, 27)), "home"]
        surface = Surface(size or _A4, path.width, path.panels)
        spots = [Spot(spot.centre, path.width) for spot in path.spots]
        return SCHEMA.complete(surface.new_graph(enumerate(map(space_node, kinds, spots))))

    def check(self, graph: Graph) -> list[Problem]:
        kinds = rules.kinds_of(graph)
        if [kinds[0], kinds[-1]] != ["start", "home"] or {"start", "home"} & set(kinds[1:-1]):
            return [Problem("ends", "Begin the path with its one start, and end it with its home.")]
        track = rules.track_of(graph)
        moves = {n: [track.after(n, roll) for roll in track.rolls] for n in range(track.goal)}
        if stranded(0, track.goal, moves):
            wet = tuple(n for n, kind in enumerate(kinds) if kind == "puddle")
            return [Problem("flood", "No roll gets over six puddles in a row. Dry one.", wet)]
        return []

    def engine(self, board: Board, variant: str | None = None) -> rules.PuddlesEngine:
        return rules.PuddlesEngine(board.graph)

    def summary(self, board: Board) -> str:
        return f"{rules.kinds_of(board.graph).count('puddle')} puddles"

    def artwork(self, board: Board, settings: KitSettings) -> art.PuddlesArtwork:
        return art.PuddlesArtwork(self, board, board.graph, settings)


GAME = Puddles()
