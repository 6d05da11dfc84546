"""What can change alone in Batman: its counts of Bat Symbol and Pow spaces, and its spinner."""

from collections.abc import Iterator

from printplay.board.limits import MOST_SPINS
from printplay.board.model import Graph
from printplay.core.options import IntRange
from printplay.games.batman.board import BatmanBoard
from printplay.games.game import Game
from printplay.games.parameters import Faces, Parameter, rule_parameter
from printplay.games.recounting import Recount

_COUNTS = IntRange(0, 100)


def parameters(game: Game, graph: Graph) -> Iterator[Parameter]:
    city = BatmanBoard(graph)
    ends = {space for pair in (city.bridge, city.tunnel, *city.shortcuts) for space in pair}
    jetties = {name for name, space in city.spaces.items() if space.jetty}
    recount = Recount(game, graph, "street", spared=ends | jetties, track=("street", "bridge"))
    yield recount.parameter("bat-symbol", _COUNTS)
    yield recount.parameter("pow", _COUNTS)
    yield rule_parameter(graph, ("spinner",), Faces(MOST_SPINS), aliases=("die", "roll"))
