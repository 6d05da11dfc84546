"""Where a race's spaces and panels go."""

import math
from collections.abc import Sequence
from random import Random

from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area
from printplay.core.errors import UnmetError
from printplay.core.feedback import Message, OptionName, Reworded
from printplay.core.paper import LONGEST_SIDE
from printplay.draw.geometry import Box, Size
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.race.board import GRID, NEEDS, RaceBoard
from printplay.games.sheet_seams import likely_seams
from printplay.games.sizing import USUAL_SIZES, fit_board

_LARGEST = Size(LONGEST_SIDE, LONGEST_SIDE)
_EDGE, _GAP = 4.0, 3.0
_ROOMY = 22.0  # the least width of a space, in mm, unless a board size is given
# Above this many spaces, a track is a grid, and its panels stop growing with the board.
_LONG, _LARGEST_PANELS = 400, 2

Placement = tuple[Sequence[Spot], Surface]


def lay_out(board: RaceBoard, size: Size | None, least: float, seed: object = "") -> Placement:
    """Spaces at least `least` mm wide, on a board of that size or the smallest usual one."""

    def lay(size: Size, least: float = least) -> Placement | None:
        return _try_size(board, size, least, Random(f"track {seed}"))

    if board.track != GRID and board.spaces > _LONG:
        raise UnmetError(
            f"a {board.track} holds up to {_LONG} spaces, not {board.spaces:,}. "
            "Make the track a grid, or have fewer."
        )
    if board.is_one_sheet and not size:
        if placement := lay(USUAL_SIZES[0]):
            return placement
        raise UnmetError(
            Message(
                f"{board.spaces} spaces of {least:g} mm do not fit one sheet as a {board.track}. "
                "Have fewer spaces or shorter words, or ",
                Reworded("leave out one-sheet", Message("untick ", OptionName("one-sheet"))),
                ".",
            )
        )
    what = f"a track of {board.spaces:,} spaces, each {least:g} mm wide,"
    sizes = [*USUAL_SIZES, _LARGEST] if board.track == GRID else USUAL_SIZES
    if not size:
        for usual in sizes:
            if placement := lay(usual, max(least, _ROOMY)):
                return placement
        fix = "Have fewer spaces or shorter words" if board.track == GRID else "Choose a grid"
        raise UnmetError(f"{what} does not fit any board as a {board.track}. {fix}.")
    ample = (usual for usual in sizes if math.prod(usual) > 3 * board.spaces * least**2)
    return fit_board(what, lay, size, next(ample, sizes[-1]))


def _try_size(board: RaceBoard, size: Size, least: float, rng: Random) -> Placement | None:
    from printplay.layout.squares import square_grid_track  # these import numpy
    from printplay.layout.winding import winding_track

    frame, spots = printed_area(size).inset(_EDGE), None
    panels: dict[str, Box] = {}
    scale = max(1, min(frame.width / 270, frame.height / 190))
    if board.spaces > _LONG:
        scale = min(scale, _LARGEST_PANELS)
    if board.is_one_sheet:
        frame, panels = _beside_the_rules(printed_area(size))
        if not all(_holds(box, NEEDS.panels[name]) for name, box in panels.items()):
            return None
    if board.track != GRID:
        wanted = {} if panels else {name: _sized(name, scale) for name in ("title", "legend")}
        track = winding_track(frame, board.spaces + 1, board.track, wanted, least, rng)
        if track is None:
            return None
        return track.spots, Surface(size, track.width, panels or track.panels)
    if panels:
        spots = square_grid_track(frame, board.spaces + 1, least)
    elif frame.height > 115 * scale:
        column = NEEDS.panels["title"].width * scale + _GAP
        beside = Box(frame.x + column, frame.y, frame.width - column, frame.height)
        if squares := square_grid_track(beside, board.spaces, least):
            if squares[0].centre[1] < frame.y + 105 * scale:  # Start would crowd the panels
                drop = math.floor(frame.bottom - squares[0].bounds.bottom)
                squares = [
                    s._replace(centre=(s.centre[0], round(s.centre[1] + drop, 1))) for s in squares
                ]
            squares = _with_a_line_on_the_seam(squares, beside, size)
            start, panels = _side_column(squares[0], frame, scale)
            spots = [start, *squares] if start.gap_to_box(panels["legend"]) > 1 else None
    return (spots, Surface(size, spots[-1].size, panels)) if spots else None


def _with_a_line_on_the_seam(squares: list[Spot], frame: Box, size: Size) -> list[Spot]:
    """Slide a grid within its frame, so that an upright seam can pass between two columns."""
    seam = next((seam for seam in likely_seams(size) if seam.height > seam.width), None)
    if seam is None:
        return squares
    left = squares[0].bounds.x
    spare = max(0, math.floor(left - frame.x))
    shift = round(max(-spare, min(spare, math.remainder(seam.x - left, squares[0].size))), 1)
    return [s._replace(centre=(round(s.centre[0] + shift, 1), s.centre[1])) for s in squares]


def _holds(box: Box, least: Size) -> bool:
    return box.width >= least.width and box.height >= least.height


def _sized(panel: str, scale: float) -> Size:
    width, height = NEEDS.panels[panel]
    return Size(
        round(width * scale * (1.3 if panel == "title" else 1), 1), round(height * scale, 1)
    )


def _side_column(first: Spot, frame: Box, scale: float) -> tuple[Spot, dict[str, Box]]:
    """Place Start beside the first square, and the legend and the title above it."""
    width = round(min(first.bounds.x - _GAP - frame.x, 80 * scale), 1)
    across = round(min(max(first.size * 1.5, 36), width), 1)
    x, y = first.bounds.x - 2 - across / 2, min(first.centre[1], frame.bottom - across / 2)
    start = Spot((round(x, 1), round(y, 1)), across, CIRCLE)
    left, top = round((frame.x + first.bounds.x - _GAP - width) / 2, 1), round(frame.y, 1)
    room = start.bounds.y - top - 2 * _GAP
    share = min(1.25 * scale, room / 68)
    title = Box(left, top, width, max(24, round(min(width * 0.6, room - 44 * share), 1)))
    legend = Box(left, round(title.bottom + _GAP, 1), width, max(44, round(44 * share, 1)))
    return start, {"title": title, "legend": legend}


def _beside_the_rules(area: Box) -> tuple[Box, dict[str, Box]]:
    """The frame for the track of a one-sheet game, and the panels that go round it."""
    x, y, width = area.right - 73, area.y + 3, 70
    track = Box(area.x, area.y, x - area.x, area.height - 23)
    panels = {
        "title": Box(x, y, width, 24),
        "rules": Box(x, y + 26, width, area.height - 104),
        "spinner": Box(x, area.bottom - 73, width, 70),
        "pawns": Box(area.x, area.bottom - 21, track.width - 3, 21),
    }
    return track.inset(_EDGE), {n: Box(*(round(v, 1) for v in box)) for n, box in panels.items()}


def most_on_one_sheet(width: float) -> int:
    """How many spaces of that width fit a one-sheet game as a grid, not counting Start."""
    frame, _ = _beside_the_rules(printed_area(USUAL_SIZES[0]))
    return int(frame.width // width) * int(frame.height // width) - 1


def least_space(board: RaceBoard) -> float:
    """The narrowest space, in mm, that holds a pawn and each of the board's labels."""
    if not board.labels:
        return ROOM_FOR_A_PAWN
    from printplay.games.race import labels  # loads the fonts

    return labels.space_for(labels.measurable(board.labels).values())
