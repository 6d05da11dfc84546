"""The printable check on edges that run through waypoints."""

import pytest

from printplay.board.printable import printable_problems
from printplay.board.surface import Surface, SurfaceNeeds, resized, space_node
from printplay.draw.geometry import Box, Size
from printplay.draw.spots import CIRCLE, Spot

NEEDS = SurfaceNeeds(panels={"title": Size(40, 20)})
# A road leads from a to d, round the short track from b to c.
SPACES = {"a": (40, 100), "b": (140, 80), "c": (140, 120), "d": (240, 100)}


def board(**road):
    nodes = ((name, space_node("plain", Spot(at, 24, CIRCLE))) for name, at in SPACES.items())
    graph = Surface(Size(300, 220), 24, {"title": Box(110, 10, 60, 24)}).new_graph(nodes)
    graph.add_edge("b", "c", kind="path")
    graph.add_edge("a", "d", kind="path", **road)
    return graph


def codes(graph):
    return [problem.code for problem in printable_problems(graph, NEEDS)]


@pytest.mark.parametrize(
    ("road", "expected"),
    [
        ({"via": [[140, 170]]}, []),
        ({}, ["crossing", "track-through-space", "gap"]),
        ({"via": [[100, 100]]}, ["crossing"]),
        ({"via": [[100, 100]], "crossing": True}, []),
        ({"via": [[140, 134]]}, ["track-through-space"]),
        ({"via": [[140, 134]], "crossing": True}, ["track-through-space"]),
        ({"via": [[140, 215]]}, ["off-board"]),
        ({"via": [[140, 25]]}, ["panel"]),
        ({"via": [[200, 180], [200, 150], [90, 190], [240, 190]]}, ["crossing"]),
    ],
)
def test_a_road(road, expected):
    assert codes(board(**road)) == expected


def test_the_way_back_is_checked_if_it_takes_another_road():
    graph = board(via=[[140, 170]])
    graph.add_edge("d", "a", kind="path", via=[[140, 25]])
    assert codes(graph) == ["panel"]


def test_a_road_is_resized_with_its_board():
    larger = resized(board(via=[[140, 170]]), Size(600, 440), NEEDS, 1)
    assert larger["a"]["d"][0]["via"][0][0] == larger.nodes["b"]["x"]
    assert codes(larger) == []
