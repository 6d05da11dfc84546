"""The board: its track and panels, in the theme's scenery."""

from collections.abc import Iterator, Sequence
from random import Random

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import lifted
from printplay.art.boards.panels import board_edge
from printplay.art.boards.ribbon import Ribbon
from printplay.art.scenery.sceneries import LEAST_GAP, SCENERIES, sights_in
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Point, between
from printplay.draw.remembering import Remembered
from printplay.draw.shapes import Node, Scene
from printplay.draw.spots import Spot
from printplay.games.race.art import panels, track
from printplay.games.race.art.pictures import Pictures
from printplay.games.race.board import GRID, RaceBoard
from printplay.layout.room import clearings
from printplay.themes.theme import Theme

_grounds = Remembered[list[Node]]()


def draw_board(board: RaceBoard, caption: str, theme: Theme, pictures: Pictures) -> Scene:
    surface, palette = board.surface, theme.palette
    area, (jumps_and_text, jump_points) = (
        surface.area,
        track.draw_jumps_and_text(board, theme, pictures),
    )
    ground = board_background(theme, area, WHITE) or _grounds.of(
        (repr((board.spots, board.track, surface)), tuple(jump_points), theme),
        lambda: _scenery(board, jump_points, theme),
    )
    return Scene.cut_from(
        area,
        4,
        *ground,
        board_edge(area, palette),
        *(lifted(box) for name, box in surface.panels.items() if name != "pawns"),
        *track.draw_spaces(board, theme),
        *jumps_and_text,
        *panels.draw_panels(board, caption, theme),
    )


def _scenery(board: RaceBoard, jump_points: Sequence[Point], theme: Theme) -> list[Node]:
    rng = Random(repr(board.spots))  # so that a layout file always prints the same
    ground = SCENERIES[theme.scenery].ground(board.surface.area, theme.palette, rng)
    return [*ground, *_sights(board, jump_points, theme, rng)]


def _sights(
    board: RaceBoard, jump_points: Sequence[Point], theme: Theme, rng: Random
) -> Iterator[Node]:
    """Place the scenery's drawings in the gaps between the track, the panels and the jumps."""
    spots, surface = board.spots, board.surface
    taken = list(spots) if board.track == GRID else Ribbon(spots).ground()
    taken += [Spot(point, surface.space * 0.25) for point in jump_points[::2]]
    room = clearings(surface.area.inset(1.5), taken, list(surface.panels.values()), LEAST_GAP)
    return sights_in(room, theme, rng)


def thumbnail_track(board: RaceBoard, theme: Theme) -> list[Node]:
    """The spaces without their text, and the jumps as straight lines, since routing is slow."""
    spots = board.spots
    routes = [
        [between(spots[start].centre, spots[end].centre, n / 8) for n in range(9)]
        for start, end in board.jumps.items()
    ]
    bodies, ends = track.jump_art(board, routes, theme)
    return [*track.draw_spaces(board, theme), *bodies, *ends]
