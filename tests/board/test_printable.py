"""The check that all games share, on edited files."""

import pytest
from drawn_boards import course_file
from support import edited, problems_of

import printplay
from printplay.board.printable import printable_problems
from printplay.board.surface import SurfaceNeeds

TRACK = "S . . . . . . G1 . . F"
# A loop whose last stretch passes between spaces 1 and 2.
CROSSING = [(30, 200), (70, 200), (128, 200), (170, 200), (195, 235), (170, 275), (120, 275)]
CROSSING += [(99, 229), (99, 171), (99, 135), (99, 100)]


def spaces_by_code(file):
    return {code: problem["spaces"] for code, problem in problems_of(file).items()}


@pytest.mark.parametrize(
    ("moved", "expected"),
    [
        ({3: (110, 100)}, {"overlap": [2, 3]}),
        ({10: (400, 100)}, {"gap": [9, 10]}),
        ({0: (15, 100)}, {"off-board": [0]}),
        ({0: (40, 68)}, {"panel": [0]}),
        ({10: (300, 140)}, {"hairpin": [9]}),
        (dict(enumerate(CROSSING)), {"crossing": [1, 2, 7, 8]}),
    ],
)
def test_moved_spaces(moved, expected):
    assert printplay.check(course_file(TRACK))
    assert spaces_by_code(course_file(TRACK, at=moved)) == expected


def test_track_through_a_space():
    moved = dict(enumerate([*CROSSING[:7], (99, 250), (99, 218)]))
    assert spaces_by_code(course_file("S . . . G1 . . . F", at=moved)) == {
        "track-through-space": [8]
    }


@pytest.mark.parametrize(
    ("pattern", "replacement", "code", "words"),
    [
        ("space = 30", "space = 19.9", "too-small", "at least"),
        ("120, 50", "60, 50", "panel", "too small"),
        ("140, 10", "100, 10", "panel", "overlap"),
        ("140, 10", "900, 10", "panel", "runs off"),
        ("1000, 400", "300, 400", "off-board", "293.65"),
    ],
)
def test_changed_sizes(pattern, replacement, code, words):
    file = course_file(TRACK)
    file.write_text(edited(file.read_text(encoding="utf-8"), pattern, replacement), "utf-8")
    assert words in problems_of(file)[code]["message"]


@pytest.mark.parametrize("change", [{"crossing": True}, {"kind": "jump"}])
def test_a_declared_crossing_or_a_jump_may_cross_the_track(change):
    graph = printplay.load(course_file(TRACK, at=dict(enumerate(CROSSING)))).graph
    graph.edges[7, 8, 0].update(change)
    del graph.graph["board"]
    assert printable_problems(graph, SurfaceNeeds()) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda graph: graph.remove_edge(3, 4),
        lambda graph: graph.remove_node(5),
        lambda graph: graph.nodes[2].update(kind="lava"),
        lambda graph: graph.nodes[2].update(x="left"),
    ],
)
@pytest.mark.parametrize("layout", ["captain-america-orbit", "capital-punishment-rotunda"])
def test_a_graph_that_no_file_could_hold_is_reported(layout, damage):
    board = printplay.load(layout)
    damage(board.graph)
    assert [problem.code for problem in printplay.check(board).problems] == ["broken-graph"]
