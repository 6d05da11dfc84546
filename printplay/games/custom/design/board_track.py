"""Adding, removing and joining the spaces of a track. Its numbers stay in order."""

from itertools import pairwise
from typing import Annotated

import msgspec

from printplay.board.model import Graph, moves_of
from printplay.core.errors import InputError
from printplay.games.custom.design.board_draft import (
    Move,
    OnSpace,
    called,
    first_of,
    known,
    rebuilt,
)
from printplay.games.custom.design.board_layout import Look, settled
from printplay.games.custom.design.board_names import (
    Number,
    named_by_win,
    new_series,
    number_of,
    renamed,
    require_spare,
    shifted,
)
from printplay.games.custom.keys import FINISH, MOST_SPACES
from printplay.games.custom.paths import paths_of
from printplay.games.custom.seats import seat_paths

MOST_AT_ONCE = 30


class Addition(OnSpace):
    """`towards` chooses the way at a fork."""

    count: Annotated[int, msgspec.Meta(ge=1, le=MOST_AT_ONCE)] = 1
    towards: str = ""


class Way(OnSpace):
    """With no `to`, it ends nowhere."""

    to: str = ""
    count: Annotated[int, msgspec.Meta(ge=0, le=MOST_AT_ONCE)] = 0


def goals_of(graph: Graph) -> set[str]:
    """The spaces on which the track ends for good, so that new ones go before them."""
    named = named_by_win(graph)
    ends = (space for space in graph if graph.pred[space] and not graph.succ[space])
    return {end for end in ends if end in named or graph.nodes[end]["kind"] == FINISH}


def add_spaces(graph: Graph, asked: Addition) -> Graph:
    look, here = _opened(graph, asked.count), asked.found_in(graph)
    there = asked.towards or first_of(graph.succ[here])
    if here in goals_of(graph):
        here, there = first_of(graph.pred[here]), here
    elif there and not graph.has_edge(here, there):
        raise InputError("that way is no longer on the board.")
    first = number_between(graph, here, there)
    names = shifted(graph, first, asked.count)
    graph, here, there = renamed(graph, names), names.get(here, here), names.get(there, there)
    new = [*map(first.plus, range(asked.count))]
    moves: list[Move] = []
    for a, b, move in moves_of(graph):
        if (a, b) in ((here, there), (there, here)):
            moves += _chain([a, *(new if a == here else new[::-1]), b])
        else:
            moves.append((a, b, move))
    for path in (p for key in ("starts", "homes") for p in graph.graph.get(key, ())):
        if (here, there) in pairwise(path):
            path[path.index(there) : path.index(there)] = new
    spaces = list(graph)
    spaces[spaces.index(here) + 1 : spaces.index(here) + 1] = new
    graph = rebuilt(graph, spaces, [*moves, *_chain([here, *new])])
    return settled(graph, look._replace(may_slide=True), [] if there else [here])


def number_between(graph: Graph, here: str, there: str) -> Number:
    """The number for a space that follows `here`, on the way to `there` if that is given."""
    before, after = number_of(here), number_of(there)
    is_fork = len(graph.succ[here]) > 1
    if after and (len(graph.pred[there]) == 1 and (is_fork or not before)):
        return after
    if before and (not is_fork or there == before.plus(1)):
        return Number(before.letters, before.value + 1)
    if is_fork:
        return new_series(graph)
    behind = [here]
    for space in behind:  # which grows
        if number := number_of(space):
            return Number(number.letters, number.value + 1)
        behind += [each for each in graph.pred[space] if each not in behind]
    return Number("", 1)


def remove_space(graph: Graph, asked: OnSpace) -> Graph:
    """The track closes up."""
    look, space = _opened(graph), asked.found_in(graph)
    require_spare(graph, [space])
    if len(graph) <= 2:
        raise InputError("a board needs two spaces or more.")
    for path in (p for key in ("starts", "homes") for p in graph.graph.get(key, ())):
        if space in (path[0], path[-1]):
            raise InputError(f"a player's own path needs {called(graph, space)}, so it must stay.")
        path[:] = [each for each in path if each != space]
    near = [*graph.pred[space], *graph.succ[space]]
    moves: list[Move] = []
    for a, b, move in moves_of(graph):
        moves += [(a, c, {}) for c in graph.succ[space]] if b == space else [(a, b, move)]
    names = shifted(graph, number, -1) if (number := number_of(space)) else {}
    names.pop(space, None)
    graph = rebuilt(graph, (each for each in graph if each != space), moves)
    _require_whole(graph)
    look = look._replace(may_slide=True)
    return settled(renamed(graph, names), look, [names.get(each, each) for each in near])


def add_way(graph: Graph, asked: Way) -> Graph:
    """A fork, a loop or a short cut."""
    look, here = _opened(graph, asked.count), asked.found_in(graph)
    ends = [known(graph, asked.to)] if asked.to else []
    _require_shared(graph, [here, *ends])
    if not ends and not asked.count:
        raise InputError("a path that ends nowhere needs a space or more.")
    if ends == [here] and asked.count < 3:
        raise InputError("a loop back to the same space needs three new spaces or more.")
    if ends and not asked.count and graph.has_edge(here, asked.to):
        raise InputError("those two are joined already. Put some new spaces between them.")
    new = [*map(new_series(graph).plus, range(asked.count))]
    graph = rebuilt(graph, [*graph, *new], [*moves_of(graph), *_chain([here, *new, *ends])])
    return settled(graph, look, [here, *ends])


def remove_link(graph: Graph, asked: Way) -> Graph:
    look, here = _opened(graph), asked.found_in(graph)
    if not graph.has_edge(here, asked.to):
        raise InputError("that link is no longer on the board.")
    if any((here, asked.to) in seat.arrows for seat in seat_paths(graph.graph)):
        raise InputError("that link is part of a player's own path, so it must stay.")
    graph.remove_edge(here, asked.to)
    _require_whole(graph)
    return settled(graph, look, [here, asked.to])


def branches_of(graph: Graph) -> list[list[str]]:
    """The spaces of each stretch that leaves a fork or joins the track, and could be spared."""
    import networkx as nx

    needed = {next(iter(graph)), *goals_of(graph)}
    needed |= {space for seat in seat_paths(graph.graph) for space in (*seat.start, *seat.home)}
    links, found = graph.to_undirected(as_view=True), []
    for first, *rest in paths_of(graph):
        inside = [space for space in (first, *rest[-1:]) if graph.degree[space] == 1] + rest[:-1]
        is_aside = len(graph.succ[first]) > 1 or first in inside
        if not (inside and is_aside and needed.isdisjoint(inside)):
            continue
        is_spur = first in inside or rest[-1] in inside
        if is_spur or nx.has_path(nx.restricted_view(links, inside, []), first, rest[-1]):
            found.append(inside)
    return found


def remove_branch(graph: Graph, asked: OnSpace) -> Graph:
    look, space = _opened(graph), asked.found_in(graph)
    if not (gone := next((each for each in branches_of(graph) if space in each), None)):
        raise InputError(f"{called(graph, space)} is not on a branch that the board can spare.")
    require_spare(graph, gone)
    near = [n for each in gone for n in (*graph.pred[each], *graph.succ[each]) if n not in gone]
    graph = rebuilt(graph, (each for each in graph if each not in gone), moves_of(graph))
    if len(graph) < 2:
        raise InputError("a board needs two spaces or more.")
    return settled(graph, look, near)


def fix_paths(graph: Graph) -> None:
    """A track that the seed drew is the user's own from now on."""
    graph.graph.update(length=None, forks=0, loop=False)


def _opened(graph: Graph, more: int = 0) -> Look:
    if "grid" in graph.graph:
        raise InputError("a grid has cells, and no track. Paint holes, or change its size.")
    if len(graph) + more > MOST_SPACES:
        raise InputError(f"that is over the limit of {MOST_SPACES} spaces.")
    fix_paths(graph)
    return Look.of(graph)


def _chain(spaces: list[str]) -> list[Move]:
    return [(a, b, {}) for a, b in pairwise(spaces)]


def _require_shared(graph: Graph, spaces: list[str]) -> None:
    for space in (s for seat in seat_paths(graph.graph) for s in seat.own if s in spaces):
        raise InputError(f"{called(graph, space)} is one player's own. Choose a shared space.")


def _require_whole(graph: Graph) -> None:
    import networkx as nx

    if not nx.is_weakly_connected(graph):
        raise InputError("that would cut the board in two. Draw another path first.")
