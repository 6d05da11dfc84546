"""Lay out 500 random planar graphs, and check that each can be printed and has no crossing.

Run it with `make seeds`, or give the number of graphs. It exits with 1 if any fails.
"""

import os
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, pairwise
from typing import NamedTuple

import networkx as nx
from random_graphs import FAMILIES, MOST_WAYS, random_graph

import printplay
from printplay.draw.geometry import lines_cross

LEAST_SPACE = 20
KINDS = {"gust": "forward 2", "mud": "miss a turn"}  # so that the board needs a legend


class Result(NamedTuple):
    faults: list[str]
    seconds: float = 0
    width: float = 0
    has_roads: bool = False


def crosses_itself(graph):
    """Worked out from the centres and waypoints, apart from the printable check."""
    centres = {space: (node["x"], node["y"]) for space, node in graph.nodes.items()}
    lines = [
        line
        for a, b, move in graph.edges(data=True)
        if move["kind"] == "path"
        for line in pairwise([centres[a], *map(tuple, move.get("via", ())), centres[b]])
    ]
    return any(lines_cross(*p, *q) for p, q in combinations(lines, 2) if not {*p} & {*q})


def lay_out(number):
    _, source = random_graph(number)
    assert nx.is_weakly_connected(source)
    assert nx.is_planar(source)
    assert max(ways for _, ways in source.degree) <= MOST_WAYS
    spaces = {kind: {"count": 1, "do": effect} for kind, effect in KINDS.items()}
    start = time.process_time()
    try:
        board = printplay.from_graph(source, start=0, seed=number, spaces=spaces)
    except printplay.PrintplayError as error:
        return Result([str(error)])
    seconds, graph = time.process_time() - start, board.graph
    faults = [problem.code for problem in printplay.check(board).problems]
    faults += ["bridge"] * any(is_bridge for *_, is_bridge in graph.edges(data="crossing"))
    faults += ["crossing"] * crosses_itself(graph)
    width = min(size for _, size in graph.nodes(data="size"))
    faults += ["narrow"] * (width < LEAST_SPACE)
    return Result(faults, seconds, width, any(via for *_, via in graph.edges(data="via")))


def main(count=500):
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    results = []
    with ProcessPoolExecutor() as pool:
        for number, result in enumerate(pool.map(lay_out, range(count), chunksize=5)):
            results.append(result)
            if result.faults:
                print(f"graph {number}:", *result.faults, flush=True)
    for rank, family in enumerate(FAMILIES):
        faults, seconds, widths, roads = zip(*results[rank :: len(FAMILIES)], strict=True)
        print(
            f"{family:14}{faults.count([])} of {len(faults)} pass, {sum(roads):3} with roads; "
            f"spaces {min(widths):.1f} mm at least, median {statistics.median(widths):.1f}; "
            f"{statistics.median(seconds):.2f} s of CPU, at most {max(seconds):.2f}"
        )
    return any(result.faults for result in results)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
