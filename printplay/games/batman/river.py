"""Checks that the river divides the board, and that its jetties and crossings work."""

from collections.abc import Iterator
from itertools import pairwise

from printplay.board.model import Problem, SpaceId
from printplay.core.messages import first_few, listing
from printplay.draw.geometry import EPSILON, Point, lines_cross
from printplay.games.batman.board import AIRFIELDS, FOREST, WATERFRONT, BatmanBoard, Pair

CROSSINGS = 2
# Multiples of a space's width.
JETTY_REACH = 0.8  # from a space's rim to its river space's
FOREST_REACH = 2.0  # from Dayton Forest to its crossing
_ALLOWED_OVERLAP = 0.025


def problems(board: BatmanBoard) -> Iterator[Problem]:
    segments = list(pairwise(board.river_line))
    # Spaces in the water are reported only once the banks and the crossings are right.
    yield from list(_divides(board, segments)) or _flooded(board, segments)
    yield from _jetties(board)
    yield from _crossings(board)


def _divides(board: BatmanBoard, segments: list[tuple[Point, Point]]) -> Iterator[Problem]:
    banks = {space: board.bank(space) for space in board.spaces}
    jumps = [(name, space.to) for name, space in board.spaces.items() if space.to is not None]
    crossing = [(a, b) for a, b in (*board.links, *board.shortcuts, *jumps) if banks[a] != banks[b]]
    for a, b in board.shortcuts:  # across a bend, and so back to the same bank
        if (a, b) not in crossing and any(
            lines_cross(board.at(a), board.at(b), *r) for r in segments
        ):
            crossing.append((a, b))
    if crossing:
        named = first_few(list(map(listing, crossing)))
        message = f"A street, shortcut or Go To crosses the river: {named}. Keep each to one bank."
        yield Problem(
            "river-crossed", message, tuple(dict.fromkeys(s for p in crossing for s in p))
        )
    spans: dict[str, Pair] = {
        "bridge": board.bridge,
        "tunnel": board.tunnel,
        "Batcopter": AIRFIELDS,
    }
    for name, (a, b) in spans.items():
        if banks[a] == banks[b]:
            message = f"The {name} must cross the river, but {a} and {b} are on one bank. Move one."
            yield Problem("no-crossing", message, (a, b))


def _flooded(board: BatmanBoard, segments: list[tuple[Point, Point]]) -> Iterator[Problem]:
    half = board.river[0].size / 2 - _ALLOWED_OVERLAP * board.surface.space
    left, right = min(a[0] for a, _ in segments) - half, max(a[0] for a, _ in segments) + half
    flooded: list[SpaceId] = [
        name
        for name, (_, spot, *_) in board.spaces.items()
        if left < spot.bounds.right and spot.bounds.x < right
        if any(spot.gap_to_line(*segment) < half for segment in segments)
    ]
    covered = [
        n
        for n, b in board.surface.panels.items()
        if any(b.gap_to_line(*r) < half for r in segments)
    ]
    if flooded or covered:
        named = first_few([str(name) for name in (*flooded, *covered)], ", ")
        yield Problem(
            "in-the-river", f"The river runs over {named}. Move it ashore.", tuple(flooded)
        )


def _jetties(board: BatmanBoard) -> Iterator[Problem]:
    reach = JETTY_REACH * board.surface.space + EPSILON
    for name, (_, spot, _, jetty) in board.spaces.items():
        if jetty is None and name in WATERFRONT:
            message = f"The hideout '{name}' needs a water entrance. Give it a 'jetty'."
            yield Problem("water-entrance", message, (name,))
        elif jetty and spot.gap_to(board.river[jetty - 1]) > reach:
            message = f"The jetty of {name} does not reach river space {jetty}. Give a nearer one."
            yield Problem("jetty", message, (name,))


def _crossings(board: BatmanBoard) -> Iterator[Problem]:
    ends = tuple(space for pair in board.crossings for space in pair)
    if len(board.crossings) != CROSSINGS or len(set(ends)) < len(ends):
        message = (
            f"Mark {CROSSINGS} different Batboat crossings, as pairs of spaces in 'crossings'."
        )
        yield Problem("boat-crossing", message, ends)
        return
    for a, b in board.crossings:
        jetties = {board.spaces[a].jetty, board.spaces[b].jetty}
        if len(jetties) > 1 or None in jetties or board.bank(a) == board.bank(b):
            message = (
                f"The crossing between {a} and {b} does not lead straight across. Give two spaces "
                "on opposite banks with the same 'jetty'."
            )
            yield Problem("boat-crossing", message, (a, b))
    forest = board.spaces[FOREST].spot
    if (
        min(forest.gap_to(board.spaces[end].spot) for end in ends)
        > FOREST_REACH * board.surface.space + EPSILON
    ):
        message = "One Batboat crossing must be by Dayton Forest. Move the forest, or a crossing."
        yield Problem("boat-crossing", message, (FOREST,))
