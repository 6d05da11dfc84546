"""Chooses a box's style and size, and how to fold the board and print the nets."""

import math
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from printplay.art.kit import Cutouts, Pages, Part
from printplay.art.pieces.tray_box import division, ends_size, tray_size
from printplay.art.pieces.tuck_box import TuckNet
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import quoted
from printplay.draw.geometry import Size
from printplay.games.custom.parts.box_contents import SLACK, folded, folded_thickness, load_of
from printplay.games.custom.parts.kind import BoxError, Drawing, PaperError, PartKeys
from printplay.games.custom.parts.sizes import Typed, length_of

_MOST_SHEETS = 4  # for one net
_LID_SLACK = 2.0
_LEAST = {"tuck": (68.0, 48.0, 8.0), "tray": (110.0, 80.0, 20.0)}
_MARGINS = Size(13, 20)  # of a sheet, around its content
_MOST_FOLDS = 4


class BoxKeys(PartKeys):
    style: Literal["", "tuck", "tray"] = ""
    size: str = ""  # inside
    card_thickness: Typed = 0.6  # with a back glued on, or in a sleeve
    picture: str = ""
    colour: str = ""


class BoxPlan(NamedTuple):
    """The inside, with its long side first. `folds` is how often the board in it is halved."""

    style: str
    floor: Size
    depth: float
    folds: int | None
    has_ends: bool = True  # or else a tray's short walls are pieces of their own

    @property
    def lid(self) -> tuple[Size, float]:
        floor = Size(*(side + _LID_SLACK for side in self.floor))
        return floor, min(self.depth, max(20, self.depth * 0.6))

    @property
    def net(self) -> Size:
        """What holds each of its nets."""
        if self.style == "tuck":
            return TuckNet(self.floor.height, self.floor.width, self.depth).size
        sizes = (tray_size(*each, self.has_ends) for each in ((self.floor, self.depth), self.lid))
        return Size(*map(max, *sizes))

    def sheets(self, page: Size) -> int:
        return math.prod(division(self.net, page))

    @property
    def words(self) -> str:
        return " × ".join(f"{side:.0f}" for side in (*self.floor, self.depth))


def inside_of(typed: str) -> list[float]:
    sides = re.split("[x×]", typed.lower())
    if len(sides) != 3:
        raise InputError(f'{quoted(typed)} is not length x width x depth, such as "160x110x30mm".')
    unit = "".join(re.findall(r"(?:cm|in)$", sides[-1]))
    sides = [side.strip() + unit * side.strip()[-1:].isdigit() for side in sides]
    return [length_of(side, 6, 600) for side in sides]


def thickness_of(keys: BoxKeys) -> float:
    return length_of(keys.card_thickness, 0.05, 3)


def held_parts(style: str, drawing: Drawing) -> list[Part]:
    """A tuck box leaves out rulebooks, mats and score sheets, as it does the board."""
    parts = [part for part in drawing.others if not is_a_box(part)]
    tables = (drawing.art.board.keys.parts or {}).items()
    sheets = {key for key, table in tables if table["kind"] in ("mat", "score-sheet")}
    small = [part for part in parts if isinstance(part, Cutouts) and part.family not in sheets]
    return [*small] if style == "tuck" and small else parts


def _plans(style: str, keys: BoxKeys, drawing: Drawing) -> Iterator[BoxPlan]:
    """The smallest box for each way to fold the board, or else the user's if all fits in it."""
    art, page = drawing.art, drawing.art.settings.page
    load = load_of(held_parts(style, drawing), thickness_of(keys))
    *least, shallowest = _LEAST[style] if not keys.size else (0, 0, 0)
    floors, paper = [load.least_floor, Size(*least)], 0.0
    if style == "tray":  # it holds the rules, folded in four, and a rulebook folded in half
        books = [part for part in drawing.others if isinstance(part, Pages)]
        sheet = Size(*(side + margin for side, margin in zip(page, _MARGINS, strict=True)))
        floors.append(Size(*(side + SLACK for side in folded(sheet, 1 if books else 2))))
        paper = 1 + 0.25 * sum(len(book.pages) for book in books)
    board = art.board.surface.size if art.has_board and style == "tray" else None
    for folds in range(_MOST_FOLDS + 1) if board else (None,):
        sizes, under = list(floors), paper
        if board and folds is not None:
            sizes.append(Size(*(side + SLACK for side in folded(Size(*board), folds))))
            under += folded_thickness(folds)
        floor = Size(*(math.ceil(max(sides)) for sides in zip(*sizes, strict=True)))
        if keys.size:
            own = sorted(inside_of(keys.size)[:2], reverse=True)
            floor = Size(*map(max, floor, own))
        depth = max(shallowest, math.ceil(load.depth_on(floor) + under))
        yield BoxPlan(style, floor, depth, folds)


def _for_paper(plan: BoxPlan, page: Size) -> BoxPlan:
    """Seams at the corners show less than one across the lid."""
    without_ends = plan._replace(has_ends=False)
    ends = ends_size(plan.lid[0].height, plan.lid[1], plan.depth)
    is_better = without_ends.sheets(page) < plan.sheets(page) and division(ends, page) == (1, 1)
    return without_ends if is_better else plan


def is_a_box(part: object) -> bool:
    return isinstance(part, Cutouts) and part.role == "model"


def best_plan(keys: BoxKeys, drawing: Drawing) -> BoxPlan:
    page, style = drawing.art.settings.page, keys.style
    if not style:
        is_small = next(_plans("tuck", keys, drawing)).sheets(page) == 1
        has_sheets = held_parts("tuck", drawing) != held_parts("tray", drawing)
        style = "tuck" if is_small and not (drawing.art.has_board or has_sheets) else "tray"
    plans = list(_plans(style, keys, drawing))
    if keys.size:
        *floor, depth = inside_of(keys.size)
        fitting = [p for p in plans if sorted(p.floor) == sorted(floor) and p.depth <= depth]
        if not fitting:
            raise BoxError(
                f"the kit does not fit a box of {quoted(keys.size)}. It needs "
                f"{plans[min(2, len(plans) - 1)].words} mm. Give that, or remove the key 'size'."
            )
        plans = [fitting[0]._replace(depth=depth)]
    plans = [_for_paper(plan, page) for plan in plans]
    # A board is folded more than twice only if the lid would take over two sheets.
    plan = min(plans[:3], key=lambda plan: (plan.sheets(page), not plan.has_ends))
    plan = next((p for p in (plan, *plans[3:]) if p.sheets(page) <= 2), plan)
    if plan.sheets(page) > _MOST_SHEETS:
        raise PaperError(
            Message(
                f"a box of {plan.words} mm would be glued from {plan.sheets(page)} sheets, over "
                f"the limit of {_MOST_SHEETS}. Give a larger size to ",
                Argument("paper"),
                ", or have a smaller box or smaller parts.",
            )
        )
    return plan
