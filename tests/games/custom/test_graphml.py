"""A board from a GraphML file."""

import re
from pathlib import Path

import networkx as nx
import pytest
from support import run

import printplay
from printplay.core.confinement import confined_to

GAME = 'format = 1\ngame = "custom"\n[board]\ngraph = "{}"\n{}\n'
BOG = '[spaces.bog]\ndo = "back 1"'
YED = """<?xml version="1.0" encoding="{encoding}" standalone="no"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">
<key for="node" id="d6" yfiles.type="nodegraphics"/>
<graph edgedefault="directed" id="G">{nodes}
<edge id="e0" source="n0" target="n1"/><edge id="e1" source="n1" target="n2"/>
</graph></graphml>"""
NODE = """<node id="n{}"><data key="d6"><y:ShapeNode><y:Geometry x="{}" y="{}"/>
<y:NodeLabel>{}</y:NodeLabel></y:ShapeNode></data></node>"""
PLACES = [(-100, 500, "Start"), (0, 0, "Old\nMill"), (300, 250, "Café")]


def yed(places=PLACES, encoding="UTF-8"):
    nodes = "".join(NODE.format(number, *place) for number, place in enumerate(places))
    return YED.format(nodes=nodes, encoding=encoding).encode(encoding)


def load(content=None, keys="", name="map.graphml"):
    if content is not None:
        Path(name).write_bytes(content)
    Path("game.toml").write_text(GAME.format(name, keys))
    return printplay.load("game.toml").graph


def test_an_undirected_networkx_file_with_kinds():
    graph = nx.path_graph(["a", "b", "c", "d"])
    graph.nodes["b"]["kind"] = "Bog"
    nx.write_graphml(graph, "map.graphml")
    board = load(keys=f'start = "d"\n{BOG}')
    assert list(board.edges()) == [("d", "c"), ("c", "b"), ("b", "a")]
    assert board.graph["two_way"] and board.nodes["b"]["kind"] == "bog"
    with pytest.raises(printplay.InputError, match=r"line 4.*'b' has an unknown kind 'Bog'"):
        load()


@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "ISO-8859-1"])
def test_yed_labels_are_names_and_its_drawing_can_be_pinned(encoding):
    board = load(yed(encoding=encoding), "pins = true")
    assert list(board.edges()) == [("Start", "Old Mill"), ("Old Mill", "Café")]
    (x0, y0), (x1, y1), (x2, y2) = ((node["x"], node["y"]) for node in board.nodes.values())
    assert ((x1 - x0) / (x2 - x0), (y2 - y1) / (y0 - y1)) == pytest.approx((0.25, 0.5), abs=0.01)


def test_our_own_export_comes_back_where_it_was():
    Path("a.toml").write_text(
        f'format = 1\ngame = "custom"\n[board]\npaths = "start 1..6 finish"\n{BOG}\nat = "3"'
    )
    first = printplay.load("a.toml").graph
    again = load(
        run("graph", "a.toml", "--format", "graphml").stdout.encode(), f"pins = true\n{BOG}"
    )
    for key in ("kind", "x", "y"):
        assert dict(again.nodes(data=key)) == dict(first.nodes(data=key))
    assert set(again.edges()) == set(first.edges())


@pytest.mark.parametrize(
    ("content", "keys", "words"),
    [
        (None, "", "there is no such file"),
        (b"a,b\n1,2", "", "is not GraphML"),
        (yed()[:-30], "", "is not well-formed XML"),
        (b'<!DOCTYPE a [<!ENTITY b "c">]><graphml/>', "", "defines XML entities"),
        (b"<graphml>" + b" " * 6_000_000, "", "over the limit of 5 MB"),
        (yed([*PLACES[:2], PLACES[0]]), "", "'n0' and 'n2' are both called 'Start'"),
        (yed([*PLACES, (0, 0, "Isle")]), "", "'Isle' has no edge"),
        (yed([(0, 0, n) for n in range(401)]), "", "401 nodes"),
        (yed([*PLACES[:2], ("far", 0, "End")]), "pins = true", "'End' needs numbers"),
        (yed(), 'paths = "a b"', "cannot go with 'graph'"),
        (yed(), 'start = "Strat"', "Did you mean 'Start'?"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_explained(content, keys, words):
    with pytest.raises(printplay.InputError, match=re.escape(words)):
        load(content, keys)


def test_a_confined_job_reads_no_graph_outside_its_folder():
    Path("outside.graphml").write_bytes(yed())
    (folder := Path("job").resolve()).mkdir()
    (folder / "game.toml").write_text(GAME.format("../outside.graphml", ""))
    with confined_to(folder), pytest.raises(printplay.InputError, match="no such file"):
        printplay.load(folder / "game.toml")
