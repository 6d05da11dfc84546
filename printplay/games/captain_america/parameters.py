"""What can change alone in Captain America: its counts of green and red, and its spinner."""

from collections.abc import Iterator
from random import Random

from printplay.board.limits import MOST_SPINS
from printplay.board.model import Graph
from printplay.core.options import IntRange
from printplay.games.captain_america.generate import MOST_OF_A_COLOUR, random_keys
from printplay.games.captain_america.schema import SCHEMA
from printplay.games.game import Game
from printplay.games.parameters import Faces, Parameter, rule_parameter
from printplay.games.recounting import Recount, spaces_of


def parameters(game: Game, graph: Graph) -> Iterator[Parameter]:
    # Those of the last stretch stay yellow. Others are spared if a green's advance ends there.
    greens = spaces_of(graph, "green")
    free = range(max(greens, default=len(graph)))
    ends = {green + graph.nodes[green]["advance"] for green in greens}
    recount = Recount(game, graph, "yellow", _give_numbers, free=free, spared={*ends, *greens[-1:]})
    yield recount.parameter("green", IntRange(1, MOST_OF_A_COLOUR))
    yield recount.parameter("red", IntRange(0, MOST_OF_A_COLOUR))
    yield rule_parameter(graph, ("spinner",), Faces(MOST_SPINS), aliases=("die", "roll"))


def _give_numbers(graph: Graph, space: int) -> None:
    kinds = [node["kind"] for node in graph.nodes.values()]
    for key in SCHEMA.keys:
        graph.nodes[space].pop(key, None)
    spinner = sorted(set(graph.graph["spinner"]))
    graph.nodes[space].update(random_keys(kinds, space, Random(f"space {space}"), spinner))
