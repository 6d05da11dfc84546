"""Tries layouts round the pins: anchors, then panels, routes and beads, which then settle."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, product
from random import Random
from statistics import median

import numpy as np

from printplay.draw.geometry import Box, Point, bearing, between, turn_between
from printplay.draw.spots import CIRCLE, RIBBON, Spot
from printplay.layout.network.model import WIDEST_SPACE, Link, Plan
from printplay.layout.network.segments import Points, from_segments, near_segments
from printplay.layout.pinned.anchors import Stretch, length_of, parted, place_anchors, stretches_of
from printplay.layout.pinned.draft import Draft, threaded
from printplay.layout.pinned.model import Request, Sizing
from printplay.layout.pinned.panels import place_panels
from printplay.layout.pinned.settling import Settling

_USUAL_WIDTH, _SNUG_WIDTH, _ROUND_PANELS = 25.0, 22.5, 1.5  # in mm
_TRACED = 0.5  # pins trace a course if the stretches between them are this nearly straight
_NARROWER = 0.9
_HOPELESS = 1.45  # times the room that there is
_SHARPEST_TURN, _EASY_TURN = 90, 50
_MARGIN, _LONGEST_GAP = 0.16, 0.75  # in track widths: between strangers, and within a ribbon


def fullness(request: Request, width: float) -> float:
    """About how much of the board a track of that width needs; 1 is comfortably full."""
    return Sizing(request, width).fullness


def plans(
    request: Request,
    least: float,
    width: float | None,
    rng: Random,
    tries: int,
    hint: Sequence[Point] = (),
) -> Iterator[Plan]:
    """Plans with a track of that `width`, or else ever narrower, down to the `least`.

    Some may not be fit to print. `hint` has the spaces' centres in a drawing with no pins.
    """
    stretches = stretches_of(request)
    widest = width or max(least, _suitable_width(request, stretches))
    start = np.array([complex(*point) for point in hint]) if hint else None
    if fullness(request, width or least) > _HOPELESS:
        return
    for attempt, _ in product(range(tries), range(2)):
        narrowed = min(_NARROWER, (least / widest) ** (1 / max(1, tries - 1))) ** attempt
        sizing = Sizing(request, width or round(max(least * 1.03, widest * narrowed), 1))
        anchors = place_anchors(sizing, stretches, rng, start)
        if (panels := place_panels(sizing, stretches, anchors, rng)) is None:
            continue
        boxes = [box.inset(-_ROUND_PANELS) for box in panels.values()]
        if draft := threaded(sizing, stretches, parted(sizing, anchors, boxes), boxes, rng):
            points = Settling(draft, sizing, boxes).run()
            yield _measured(draft, points, sizing, panels, width or least)


def _suitable_width(request: Request, stretches: Sequence[Stretch]) -> float:
    """As wide as there is room for, unless narrower spaces follow the pins more closely."""
    sizing, pins = Sizing(replace(request, pins={}), _USUAL_WIDTH), request.pins
    roomy = min(WIDEST_SPACE, _USUAL_WIDTH / math.sqrt(sizing.fullness))
    if request.is_map:
        roomy = min(roomy, max(_SNUG_WIDTH, 0.65 * roomy))
    taut = [
        _USUAL_WIDTH * math.dist(pins[a].centre, pins[b].centre) / length_of(stretch, sizing)
        for stretch in stretches
        if (a := stretch[0][0]) in pins and (b := stretch[-1][1]) in pins
        for _ in stretch
    ]
    if 2 * len(taut) > len(request.network.links) and median(taut) > _TRACED * roomy:
        roomy = min(roomy, max(1.05 * median(taut), _SNUG_WIDTH))
    centres = [pin.centre for pin in pins.values()]
    limits = [-2 * request.area.depth_to(centre) for centre in centres]
    limits += (2 * box.distance_to(c) for box in request.pinned_panels.values() for c in centres)
    limits += (0.97 * math.dist(a, b) for n, a in enumerate(centres) for b in centres[:n])
    return min([roomy, *limits])


def _measured(
    draft: Draft, points: Points, sizing: Sizing, panels: Mapping[str, Box], least: float
) -> Plan:
    """The plan, with its spaces made smaller where they came out too close, if they may be."""
    request, count = sizing.request, sizing.request.network.count
    fit = _fit(draft, points, sizing)
    scale = min(1, max(fit, least / sizing.width))
    width = max(least, math.floor(sizing.width * scale * 10) / 10)
    sizes = [max(width, math.floor(size * scale * 10) / 10) for size in sizing.sizes]
    centres: list[Point] = [(round(p.real, 1), round(p.imag, 1)) for p in points.tolist()]
    for space, pin in request.pins.items():
        centres[space], sizes[space] = pin.centre, pin.size or sizes[space]
    is_disc, roads = list(sizing.is_disc), dict[Link, Sequence[Point]]()
    flaws = len(set(draft.bridges) - set(request.bridges)) * 4
    for (a, b), strand in draft.strands.items():
        via: Sequence[Point] = [centres[bead] for bead in strand.beads[1:-1]]
        gap = math.dist(centres[a], centres[b]) - (sizes[a] + sizes[b]) / 2
        if len(request.roads.get((a, b), "")) == len(via) and (a, b) in request.roads:
            via = request.roads[a, b]
        elif not via and gap > _LONGEST_GAP * width:
            x, y = between(centres[a], centres[b], 0.5)
            via = [(round(x, 1), round(y, 1))]
        if via:
            roads[a, b] = via
        if (via or strand.is_road) and (a, b) not in request.roads:
            flaws += not strand.is_road and not (is_disc[a] and is_disc[b])
            is_disc[a] = is_disc[b] = True
    kinks = 0.0
    for space, ways in enumerate(request.ways):
        if not is_disc[space]:
            before, after = (
                bearing(centres[a], centres[b]) for a, b in pairwise([ways[0], space, ways[-1]])
            )
            turn = abs(turn_between(before, after))
            is_disc[space] = turn > _SHARPEST_TURN
            if not {space, *ways} <= request.pins.keys():  # or the bend is not of our making
                kinks += (max(0, turn - _EASY_TURN) / 90) ** 2 * (3 if request.roads else 1)
    shapes = [CIRCLE if disc else RIBBON for disc in is_disc]
    for space, pin in request.pins.items():
        shapes[space] = pin.shape if pin.shape not in ("", RIBBON) else shapes[space]
    spots = [
        Spot(centres[n], width if shapes[n] == RIBBON else sizes[n], shapes[n])
        for n in range(count)
    ]
    blemish = round(kinks + 10 * max(0, scale - fit) + 2 * (1 - scale), 3)
    return Plan(
        spots, width, panels, roads=roads, bridges=draft.bridges, flaws=flaws, blemish=blemish
    )


def _fit(draft: Draft, points: Points, sizing: Sizing) -> float:
    """How large the spaces can be, as a share of their sizes, with a margin between strangers."""
    count, margin = sizing.request.network.count, _MARGIN * sizing.width
    radii = np.array(draft.radii)
    is_fixed = np.array([bead in draft.fixed for bead in range(len(radii))])
    needs = radii[:count, None] + radii[:count] + margin
    for a, b in draft.strands:
        needs[a, b] = needs[b, a] = radii[a] + radii[b] + 0.2
    shares = np.abs(points[:count, None] - points[:count]) / needs
    shares[np.outer(is_fixed[:count], is_fixed[:count]) | np.eye(count, dtype=bool)] = 1
    tails, heads = np.array(draft.edges).T
    bead, edge = near_segments(points, tails, heads, 2 * sizing.width)
    tail, head = tails[edge], heads[edge]
    counts = (bead < count) & ~(is_fixed[bead] & is_fixed[tail] & is_fixed[head])
    for (a, b), strand in draft.strands.items():  # a road may run close to its own two spaces
        if via := strand.beads[1:-1]:
            counts &= ~(((bead == a) | (bead == b)) & (np.isin(tail, via) | np.isin(head, via)))
    away, _ = from_segments(points[bead], points[tail], points[head])
    beside = np.abs(away) / (radii[bead] + 0.37 * sizing.width)
    return float(min(shares.min(), beside[counts].min(initial=1)))
