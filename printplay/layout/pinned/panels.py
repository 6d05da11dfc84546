"""Finds room for the panels that have no pin, before the track is led round them."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.segments import from_box
from printplay.layout.pinned.anchors import Stretch, line_through
from printplay.layout.pinned.model import Sizing

_PLACES = np.linspace(0, 1, 13).tolist()  # across and down the board
_GAP = 4.0  # in mm
_LARGEST, _GROW_FROM = 1.5, 330  # panels grow on a board that is over so many mm long


def place_panels(
    sizing: Sizing, stretches: Sequence[Stretch], anchors: Mapping[int, complex], rng: Random
) -> dict[str, Box] | None:
    """Each goes where it is least in the way: in a corner if it can, and the title at the top."""
    request, width, frame = sizing.request, sizing.width, sizing.request.frame
    pins = np.array([complex(*pin.centre) for pin in request.pins.values()], dtype=complex)
    radii = np.array([sizing.sizes[space] / 2 for space in request.pins])
    ends = [(each[0][0], each[-1][1]) for each in stretches]
    lines = [line_through([anchors[a], anchors[b]], width / 2) for a, b in ends]
    track = np.concatenate([np.zeros(0, dtype=complex), *lines])
    # A stretch between two pins follows the user's picture, and the others can move aside.
    weights = [1 if {*pair} <= request.pins.keys() else 0.15 for pair in ends]
    firmness = np.repeat(weights, list(map(len, lines)))
    scale = min(_LARGEST, max(1, min(max(frame.size) / _GROW_FROM, sizing.fullness**-0.5)))
    panels = dict(request.pinned_panels)

    def cost(name: str, box: Box) -> float:
        centre, half = complex(*box.centre), complex(*box.size) / 2
        to_pins = from_box(pins, centre, half)[0] - radii
        if (to_pins < 1.5).any() or any(box.gap_to(other) < _GAP for other in panels.values()):
            return math.inf
        crowding = np.clip(1 - from_box(track, centre, half)[0] / width, 0, 2) ** 2 @ firmness
        across = min(box.x - frame.x, frame.right - box.right) > 1
        down = min(box.y - frame.y, frame.bottom - box.bottom) > 1
        is_cut = any(box.gap_to(seam) < 0 for seam in request.seams)
        is_low = name == "title" and box.y > frame.y + 1
        return (
            round(float(crowding), 3) + 1.5 * (across + down) + 3 * is_cut + is_low + rng.random()
        )

    for name, least in sorted(request.panels.items(), key=lambda panel: -math.prod(panel[1])):
        if name in panels:
            continue
        choices = []
        for grown in dict.fromkeys((scale, 1)):
            w, h = (math.ceil(side * grown) for side in least)
            for x, y in (
                product(_PLACES, repeat=2) if w <= frame.width and h <= frame.height else ()
            ):
                left, top = frame.x + x * (frame.width - w), frame.y + y * (frame.height - h)
                box = Box(round(left, 1), round(top, 1), w, h)
                choices.append((cost(name, box) + 2 * (grown < scale), box))
        if not choices or min(choices)[0] == math.inf:
            return None
        panels[name] = min(choices)[1]
    return {name: panels[name] for name in {**request.panels, **panels}}
