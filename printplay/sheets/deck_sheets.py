"""Sheets for one deck: as many cards as fit, in the same centred grid on every sheet."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from printplay.art.kit import Cutouts
from printplay.core.errors import InputError
from printplay.core.paper import Paper
from printplay.draw.geometry import EPSILON, Box, Point
from printplay.sheets.finish import CutSettings
from printplay.sheets.folding import folded
from printplay.sheets.grid import PieceGrid, too_large
from printplay.sheets.impose import impose
from printplay.sheets.lattice import Lattice
from printplay.sheets.sheet import FOOTER_LINE, Edge, Sheet, printable


class _GridChoice(NamedTuple):
    per_sheet: int
    columns: int
    is_turned: bool
    corner: Point
    is_centred: bool
    footer: Edge
    area: Box


def deck_sheets(part: Cutouts, paper: Paper, finish: CutSettings) -> list[Sheet]:
    part = folded(part, finish)
    if (plan := _best_plan(part, paper, finish)) is None:
        raise too_large(part, paper, lambda other: bool(_best_plan(part, other, finish)))
    sheets, pieces = [], range(len(part.pieces))
    for first in pieces[:: plan.per_sheet]:
        grid = PieceGrid(
            part, pieces[first : first + plan.per_sheet], plan.columns, plan.is_turned, finish
        )
        fronts = tuple(grid.fronts(plan.corner, plan.area))
        backs = tuple(grid.backs(plan.corner, plan.area, paper.width))
        edges = grid.edges(plan.corner)
        sheets.append(Sheet(paper, (part.key,), fronts, plan.footer, reverse=backs, edges=edges))
    return sheets


def mixed_sheets(parts: Sequence[Cutouts], paper: Paper, finish: CutSettings) -> list[Sheet]:
    """Sheets for cards of several sizes. What is left over of each shares sheets, to save any."""
    apart = [deck_sheets(part, paper, finish) for part in parts]
    full, rests = [], []
    for part, sheets in zip(parts, apart, strict=True) if parts[1:] else ():
        plan = _best_plan(folded(part, finish), paper, finish)
        rest = len(part.pieces) % plan.per_sheet if plan else 0
        full += sheets[:-1] if rest else sheets
        if rest:
            pieces, backs = part.pieces[-rest:], part.backs[-rest:]
            rests.append(replace(part, label="", pieces=pieces, backs=backs))  # the footer has it
    with suppress(InputError):  # shared sheets have a little less room
        if rests[1:] and len(shared := impose(rests, paper, finish)) < len(rests):
            return full + shared
    return [sheet for sheets in apart for sheet in sheets]


def _best_plan(part: Cutouts, paper: Paper, finish: CutSettings) -> _GridChoice | None:
    safe = printable(paper)
    areas: dict[Edge, Box] = {
        "bottom": safe._replace(height=safe.height - FOOTER_LINE),
        "right": safe._replace(width=safe.width - FOOTER_LINE),
    }
    plans = []
    for is_turned in (False, True):
        lattice = Lattice.of(part, is_turned, finish.gap)
        for footer, area in areas.items():
            if count := lattice.capacity(area.size):
                columns = lattice.columns(area.width)
                full = PieceGrid(part, range(count), columns, is_turned, finish)
                box = Box.around(safe.centre, *full.size)
                # It leaves the centre only as far as the footer needs.
                over = max(0, box.right - area.right), max(0, box.bottom - area.bottom)
                corner = box.x - over[0], box.y - over[1]
                plans.append(
                    _GridChoice(
                        count, columns, is_turned, corner, sum(over) < EPSILON, footer, area
                    )
                )
    return max(plans, key=lambda plan: (plan.per_sheet, plan.is_centred), default=None)
