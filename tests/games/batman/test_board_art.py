"""The city is scenery: it must not compete with the streets."""

import numpy as np
from drawn_boards import CITY_SAMPLE

import printplay
from printplay.art.kit import KitSettings
from printplay.draw.render.png import render_pictures
from printplay.games.registry import find_game
from printplay.layout.curves import distance_matrix
from printplay.layout.room import open_points
from printplay.themes.theme import default_theme


def test_the_city_is_dark_and_even_between_light_streets():
    art = find_game("batman").artwork(
        printplay.load(CITY_SAMPLE), KitSettings(default_theme("batman"))
    )
    board, area = art.board, art.board.surface.area
    (picture,) = render_pictures([art.draw_board()], (round(area.width), round(area.height)))
    grey = np.asarray(picture.convert("L"))

    def levels(points):
        columns, rows = (np.array(points) - area[:2]).astype(int).T
        return grey[rows, columns]

    points = open_points(area.inset(5), board.surface.panels.values(), 2)
    spots = [*(space.spot for space in board.spaces.values()), *board.river]
    gaps = distance_matrix(points, np.array([s.centre for s in spots])) / [s.size for s in spots]
    city = levels(points[gaps.min(axis=1) > 1.1])
    streets = levels([s.spot.at(0.2, 0) for s in board.spaces.values() if s.kind == "street"])
    darkest, lightest = np.percentile(city, (5, 95))
    assert lightest - darkest < (np.median(streets) - lightest) / 2
