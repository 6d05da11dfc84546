"""Where a poster's seams fall, and the panels that generators keep off them."""

from random import Random

import pytest
from support import ROOT

import printplay
from printplay.art.kit import Poster
from printplay.board.surface import Surface, spots_of
from printplay.core.paper import PAPERS
from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Scene
from printplay.draw.text.bounds import text_boxes
from printplay.draw.text.typesetting import Style, label
from printplay.games.custom.placement import place
from printplay.games.spider_man.board import SpiderManBoard
from printplay.sheets.poster import poster_tiles
from printplay.sheets.seams import Obstacle
from printplay.sheets.tiling import tile

A4, LETTER = PAPERS["a4"], PAPERS["letter"]


def is_whole(box, tiles):
    return any(piece.kept.contains(box) for piece in tiles)


def cut_panels(graph):
    surface = Surface.of(graph)
    boxes = surface.in_use(())
    poster = Poster("board", "", Scene.of(*surface.area.size), boxes, panels=boxes)
    return {
        name
        for name, box in zip(surface.panels, boxes, strict=True)
        for paper in (A4, LETTER)
        if not is_whole(box, poster_tiles(poster, paper))
    }


def test_wherever_the_seams_slide_the_same_sheets_hold_the_whole_picture():
    rng = Random(1)
    for _ in range(25):
        size = Size(rng.uniform(100, 700), rng.uniform(100, 500))
        paper = rng.choice((A4, LETTER))
        places = [(rng.uniform(0, size.width), rng.uniform(0, size.height)) for _ in range(20)]
        tiles = tile(size, paper, [Obstacle(Box.around(at, 40, 30), 9) for at in places])
        assert len(tiles) == len(tile(size, paper, is_standard=True))
        area = sum(piece.kept.width * piece.kept.height for piece in tiles)
        assert area == pytest.approx(size.width * size.height)
        for piece in tiles:
            assert Box(0, 0, *size).inset(-1e-3).contains(piece.kept)
            assert Box(*piece.window[:2], *piece.way.room).inset(-1e-3).contains(piece.window)
            assert sum(other.kept.overlaps(piece.kept.inset(1e-3)) for other in tiles) == 1


def test_a_seam_slides_off_a_word_and_cuts_a_word_sooner_than_a_panel():
    # Two upright sheets of A4 can meet anywhere from 148 to 190 mm along a board of 340.
    word = label("Treasure", Style("bold", 14, "#000000", "centre"), 169, 50)
    scene = Scene.of(340, 270, word)
    (ink,) = text_boxes(scene)
    assert not is_whole(ink, tile(scene.size, A4))
    assert is_whole(ink, poster_tiles(Poster("board", "", scene, ()), A4))
    panels = [Box(100, 100, 66, 40), Box(172, 100, 60, 40)]
    tiles = poster_tiles(Poster("board", "", scene, (), panels=panels), A4)
    assert all(is_whole(panel, tiles) for panel in panels) and not is_whole(ink, tiles)


def test_the_boards_of_a_class_keep_the_arrangement_on_the_teachers_page():
    scene = Scene.of(407, 277)

    def ways(panel, **more):
        poster = Poster("board", "", scene, (), panels=[panel], **more)
        return [piece.way for piece in poster_tiles(poster, A4)]

    left, right = Box(5, 5, 230, 40), Box(172, 5, 230, 40)
    assert ways(left) != ways(right)
    assert ways(left, shares_diagram=True) == ways(right, shares_diagram=True)


@pytest.mark.parametrize("seed", [1, 2])
def test_no_seam_cuts_the_maze_a_title_or_a_legend_of_a_new_board(seed):
    assert not cut_panels(printplay.generate("spider-man", seed=seed).graph)
    assert not cut_panels(printplay.generate("capital-punishment", seed=seed).graph) & {
        "title",
        "legend",
    }


def test_the_maze_lies_inside_the_ring_if_it_needs_the_room():
    for rings, is_inside in ((6, False), (8, True)):
        graph = printplay.generate("spider-man", seed=1, options={"maze": rings}).graph
        ring = Box.of_points(spot.centre for spot in spots_of(graph).values())
        assert ring.contains(Surface.of(graph).panels["maze"]) == is_inside
        assert ("maze" in cut_panels(graph)) == is_inside
        board = SpiderManBoard(graph)
        marks = [mark for home in board.of_kind("home") for mark in board.marks(home)]
        assert Box.of_points(mark.centre for mark in marks).centre == pytest.approx(
            ring.centre, abs=0.2
        )


def test_the_panels_in_an_own_games_ring_move_off_the_seams(monkeypatch):
    graph = printplay.load(ROOT / "layouts/custom-snail-rally.toml").graph
    place(moved := graph.copy(), Size(533, 388), 8)
    monkeypatch.setattr("printplay.games.custom.placement.likely_seams", lambda *_: [])
    place(unmoved := graph.copy(), Size(533, 388), 8)
    assert cut_panels(unmoved) and not cut_panels(moved)
    spots = spots_of(moved)
    assert spots == spots_of(unmoved)
    for box in Surface.of(moved).panels.values():
        assert min(spot.gap_to_box(box) for spot in spots.values()) > 5


def test_a_races_grid_has_a_line_between_two_columns_on_the_seam():
    graph = printplay.generate("race", seed=1, options={"spaces": 100, "track": "grid"}).graph
    surface = Surface.of(graph)
    squares = surface.in_use(spots_of(graph).values())
    for paper in (A4, LETTER):
        tiles = poster_tiles(Poster("board", "", Scene.of(*surface.area.size), squares), paper)
        assert len(tiles) == 2 and all(is_whole(box.inset(2), tiles) for box in squares)
