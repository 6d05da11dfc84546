"""The shortcuts and special spaces of a new board."""

import math
from itertools import combinations
from random import Random

import networkx as nx

from printplay.board.model import Graph, SpaceId
from printplay.draw.geometry import between, lines_cross
from printplay.games.batman.board import (
    BATCAVE,
    HIDEOUTS,
    PLACES,
    STARTS,
    BatmanBoard,
    Pair,
    river_x,
)
from printplay.games.batman.sites import StepsOnFoot
from printplay.layout.lots import is_open_ground, sample_streets

_LONGEST_SHORTCUT, _CLEAR = 5.6, 0.37  # in street widths
_LEAST_SAVING = 3
_APART = 3  # steps between the ends of two shortcuts
# Dealt out in turn, so that even a few special spaces include every kind.
_MIX = ("bat-symbol", "pow", "bat-symbol", "go-to", "bat-symbol", "pow", "bat-symbol", "bat-symbol")


def add_shortcuts(graph: Graph, count: int, rng: Random) -> bool:
    """Add those that shorten the most trips. Returns whether there was open ground for them all."""
    board = BatmanBoard(graph)
    steps, width = StepsOnFoot(board), board.surface.space
    home = steps[BATCAVE]

    def worth(pair: Pair) -> float:
        near, far = sorted(pair, key=home.__getitem__)
        saved = (home[goal] - home[near] - 1 - steps[goal][far] for goal in (*STARTS, *HIDEOUTS))
        return (1 + sum(max(0, saving) for saving in saved)) * rng.uniform(0.8, 1)

    banks = {space: board.bank(space) for space in board.of_kind("street")}
    at = {s: board.at(s) for s in banks if s not in (*board.bridge, *board.tunnel)}
    close = dict(nx.all_pairs_shortest_path_length(steps.streets, _LEAST_SAVING))
    pairs = [
        (a, b)
        for a, b in combinations(at, 2)
        if b not in close[a] and banks[a] == banks[b]
        if math.dist(at[a], at[b]) < _LONGEST_SHORTCUT * width
    ]
    index = {space: number for number, space in enumerate(board.spaces)}
    streets = sample_streets(
        [*map(board.at, index)], [(index[a], index[b]) for a, b in board.links]
    )
    chosen: list[Pair] = []
    for a, b in sorted(pairs, key=worth, reverse=True):
        start, end = board.at(a), board.at(b)
        if (
            all(
                steps[theirs][mine] >= _APART
                for pair in chosen
                for theirs in pair
                for mine in (a, b)
            )
            and not any(lines_cross(start, end, *map(board.at, pair)) for pair in chosen)
            and is_open_ground(start, end, streets, width)
            and _is_clear(board, (a, b))
        ):
            chosen.append((a, b))
            if len(chosen) == count:
                graph.add_edges_from(chosen, kind="shortcut")
                return True
    return False


def _is_clear(board: BatmanBoard, pair: Pair) -> bool:
    start, end = map(board.at, pair)
    boxes = [*board.surface.panels.values(), *(board.spaces[name].spot.bounds for name in PLACES)]
    line, width = board.river_line, board.surface.space
    others = (s.spot for name, s in board.spaces.items() if name not in pair and name not in PLACES)
    points = (between(start, end, share / 6) for share in range(1, 6))
    return (
        all(abs(x - river_x(line, y)) > board.river[0].size * 0.7 for x, y in points)
        and all(box.gap_to_line(start, end) > width * _CLEAR for box in boxes)
        and all(spot.gap_to_line(start, end) > width * _CLEAR for spot in others)
    )


def add_special_spaces(graph: Graph, share: float, rng: Random) -> None:
    """Make that share of the street spaces special, each far from others, above all of its kind."""
    board = BatmanBoard(graph)
    steps, spaces = StepsOnFoot(board), board.spaces
    busy = {*board.bridge, *board.tunnel, *(space for pair in board.shortcuts for space in pair)}
    # A battle at the Batcave's door would hand the game to whoever won it.
    busy |= {space for space in spaces if steps[BATCAVE][space] == 1}
    # A Go To at a door, a jetty or a junction would be hard to avoid.
    plain = {s for s in spaces if len(steps.streets[s]) == 2 and not spaces[s].jetty}
    free = [space for space in board.of_kind("street") if space not in busy]
    nearest = {kind: dict.fromkeys(free, 9) for kind in ("any", *_MIX)}
    for turn in range(round(share * len(board.of_kind("street")))):
        kind = _MIX[turn % len(_MIX)]
        choices = [s for s in free if kind != "go-to" or (s in plain and _targets(board, s, steps))]
        if not choices:
            kind, choices = _MIX[0], free
        space = max(
            choices, key=lambda s: 2 * nearest["any"][s] + nearest[kind][s] + rng.random() * 2
        )
        graph.nodes[space]["kind"] = kind
        if kind == "go-to":
            graph.add_edge(space, rng.choice(_targets(board, space, steps)), kind=kind)
        free.remove(space)
        for group in ("any", kind):
            nearest[group] = {s: min(nearest[group][s], steps[space][s]) for s in free}


def _targets(board: BatmanBoard, space: SpaceId, steps: StepsOnFoot) -> list[str]:
    """Where a Go To on that space may lead: distant places on its bank that are nobody's goal."""
    return [
        name
        for name, kind in PLACES.items()
        if kind in ("start", "place")
        and steps[name][space] > 4
        and board.bank(name) == board.bank(space)
    ]
