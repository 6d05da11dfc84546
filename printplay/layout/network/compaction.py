"""Squeezes a right-angled drawing, across and down in turn, without changing its shape."""

from collections.abc import Sequence

import networkx as nx
import numpy as np

from printplay.layout.network.model import Link
from printplay.layout.network.segments import Numbers

_ROUNDS, _SWEEPS = 3, 6


def compacted(
    cells: Sequence[tuple[int, int]],
    edges: Sequence[Link],
    halves: Numbers,
    road: float,
    is_rough: bool = False,
) -> Numbers:
    """The points' x and y. Each keeps `halves` clear on all sides, and each edge keeps `road`."""
    points = np.array(cells) * 2.0 * halves.max()
    for step in range(2 if is_rough else 2 * _ROUNDS):
        axis = step % 2
        points[:, axis] = _squeezed(points[:, axis], points[:, 1 - axis], edges, halves, road)
    return np.asarray(points - (points - halves[:, None]).min(axis=0))


def _squeezed(
    xs: Numbers, ys: Numbers, edges: Sequence[Link], halves: Numbers, road: float
) -> Numbers:
    """New values for `xs`. Points that are joined in an upright line move as one."""
    upright = [(a, b) for a, b in edges if xs[a] == xs[b]]
    graph: nx.Graph[int] = nx.empty_graph(len(xs))
    graph.add_edges_from(upright)
    lines = sorted(map(sorted, nx.connected_components(graph)), key=lambda line: xs[line[0]])
    line_of = np.zeros(len(xs), dtype=np.intp)
    for number, line in enumerate(lines):
        line_of[line] = number
    # A point is an upright edge of no length.
    tails, heads = np.array([*((n, n) for n in range(len(xs))), *upright]).T
    reach = np.where(tails == heads, halves[tails], road)
    tops = np.minimum(ys[tails], ys[heads]) - reach + 0.01
    bottoms = np.maximum(ys[tails], ys[heads]) + reach - 0.01
    owners = line_of[tails]
    is_abreast = (tops[:, None] < bottoms) & (tops < bottoms[:, None])
    left, right = np.nonzero(is_abreast & (owners[:, None] < owners))
    gaps = np.full((len(lines), len(lines)), -np.inf)
    np.maximum.at(gaps, (owners[left], owners[right]), reach[left] + reach[right])
    at = np.zeros(len(lines))
    for number in range(len(lines)):
        at[number] = (at + gaps[:, number]).max(initial=0)
    links: list[list[int]] = [[] for _ in lines]
    for a, b in line_of[np.array(edges)].tolist():
        if a != b:
            links[a].append(b)
            links[b].append(a)
    return _shortened(at, gaps, links)[line_of].round(3)


def _shortened(at: Numbers, gaps: Numbers, links: Sequence[list[int]]) -> Numbers:
    """Slide each line towards the side where it has more edges, or else midway between them."""
    end = at.max()
    for sweep in range(_SWEEPS):
        for number in range(len(at))[:: 1 if sweep % 2 else -1]:
            before = [at[other] for other in links[number] if other < number]
            after = [at[other] for other in links[number] if other > number]
            wanted = end if len(after) > len(before) else 0
            if after and len(after) == len(before):
                wanted = (max(before) + min(after)) / 2
            low, high = (at + gaps[:, number]).max(initial=0), (at - gaps[number]).min(initial=end)
            at[number] = min(max(wanted, low), high)
    return at
