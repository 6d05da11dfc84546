"""What a seed decides in a user's game: the paths for a `length`, and the spaces for a `count`."""

from itertools import pairwise
from random import Random
from string import ascii_lowercase

from printplay.board.limits import SchemaError
from printplay.board.model import Graph
from printplay.core.messages import counted
from printplay.games.custom.grid.scattering import scatter_cells
from printplay.games.custom.keys import PLAIN
from printplay.games.custom.seats import seat_paths

MAX_FORKS = 8

_SHORTEST_WAYS = 2, 4
_LONGEST_FORK = 26  # spaces on both its ways
_ON_FORKS = 0.45  # the share of a track's spaces that its forks take, if they may be so long


def shortest_length(forks: int, loop: bool) -> int:
    """A fork needs its two ways, its two junctions, and a space that parts it from the next."""
    return max(6 if loop else 3, 3 + forks * (sum(_SHORTEST_WAYS) + 3))


def random_paths(length: int, forks: int, loop: bool, rng: Random) -> list[list[str]]:
    """A track of `length` spaces in all. Each fork has a shorter and a longer way, which rejoin.

    The first fork's ways are a1… and b1…, and the second's c1… and d1….
    """
    if not 0 <= forks <= MAX_FORKS:
        raise SchemaError("board.forks", f"must be from 0 to {MAX_FORKS}.")
    if length < (least := shortest_length(forks, loop)):
        raise SchemaError(
            "board.length",
            f"a track with {counted(forks, 'fork')} needs a length of {least} or more, "
            f"not {length}.",
        )
    ways = [_ways(length, forks, (length - least) // forks, rng) for _ in range(forks)]
    on_trunk = length - sum(map(sum, ways))
    trunk = ["start", *map(str, range(1, on_trunk - (not loop))), "start" if loop else "finish"]
    paths, first = [], 0
    for fork, junction in enumerate(_junctions(on_trunk, forks, rng)):
        paths.append(trunk[first : junction + 1])
        for letter, size in zip(ascii_lowercase[2 * fork :], ways[fork], strict=False):
            way = [f"{letter}{number}" for number in range(1, size + 1)]
            paths.append([trunk[junction], *way, trunk[junction + 1]])
        first = junction + 1
    return [*paths, trunk[first:]]


def _ways(length: int, forks: int, spare: int, rng: Random) -> tuple[int, int]:
    """The lengths of a fork's shorter and longer ways."""
    fewest = sum(_SHORTEST_WAYS)
    usual = min(_LONGEST_FORK, _ON_FORKS * length / max(forks, 1.25))
    both = max(fewest, min(fewest + spare, round(usual * rng.uniform(0.85, 1.15))))
    short = max(_SHORTEST_WAYS[0], min(both // 2 - 1, round(both * rng.uniform(0.28, 0.42))))
    return short, both - short


def _junctions(on_trunk: int, forks: int, rng: Random) -> list[int]:
    """Where on the trunk each fork begins. The stretches between them are of about one length."""
    spare = on_trunk - 3 - 3 * forks
    cuts = sorted((n + rng.uniform(-0.3, 0.3)) / (forks + 1) for n in range(1, forks + 1))
    return [2 + 3 * fork + round(cut * spare) for fork, cut in enumerate(cuts)]


def scatter(graph: Graph, rng: Random) -> None:
    """Give each kind that has a `count` that many of the plain spaces, in place of any it had.

    Every stretch and branch of the board gets its share of them, and of each kind.
    """
    tables = graph.graph["spaces"].items()
    counts = {kind: keys["count"] for kind, keys in tables if keys.get("count") is not None}
    for node in graph.nodes.values():
        if node["kind"] in counts:
            node["kind"] = PLAIN
    if not (total := sum(counts.values())):
        return
    free = free_spaces(graph)
    if total > len(free):
        fix = "have more plain cells" if "grid" in graph.graph else "make the board longer"
        raise SchemaError(
            f"spaces.{max(counts, key=counts.__getitem__)}.count",
            f"the counts come to {total}, but the board has room for {len(free)}. "
            f"Lower a count, or {fix}.",
        )
    # A space with a name of its own, such as a gate, is left as it is if there is room elsewhere.
    labels = graph.graph.get("labels", {})
    numbered = [space for space in free if space[-1:].isdigit()]
    unnamed = [space for space in numbered if not labels.get(space, {}).get("name")]
    free = next(spaces for spaces in (unnamed, numbered, free) if total <= len(spaces))
    if "grid" in graph.graph:
        scatter_cells(graph, free, counts, rng)
        return
    turns = [
        ((number + rng.random()) / count, kind)
        for kind, count in counts.items()
        for number in range(count)
    ]
    for place, (_, kind) in zip(_spread(total, len(free), rng), sorted(turns), strict=True):
        graph.nodes[free[place]]["kind"] = kind


def free_spaces(graph: Graph) -> list[str]:
    """The spaces that a count may take, with those of each stretch of path together."""
    import networkx as nx

    if not graph:
        return []
    start, tables = next(iter(graph)), graph.graph["spaces"]
    taken = {space for seat in seat_paths(graph.graph) for space in (*seat.start, *seat.lane)}
    goal = str(graph.graph.get("win", "")).lower().split()[:2]
    return [
        space
        for space in dict.fromkeys([*nx.dfs_preorder_nodes(graph, start), *graph])
        if space != start and space not in taken and goal != ["reach", space.lower()]
        if (kind := graph.nodes[space]["kind"]) == PLAIN
        or tables.get(kind, {}).get("count") is not None
    ]


def _spread(count: int, room: int, rng: Random) -> list[int]:
    """A place in each of `count` equal parts of the room, apart from the last if it can be."""
    places: list[int] = []
    for low, high in pairwise(part * room // count for part in range(count + 1)):
        is_beside = bool(places) and places[-1] == low - 1 and high - low > 1
        places.append(rng.randrange(low + is_beside, high))
    return places
