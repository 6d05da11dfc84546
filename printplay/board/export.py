"""A board's graph in formats that other programs read."""

import json

import networkx as nx

from printplay.board.model import Board


def node_link_json(board: Board) -> str:
    data = nx.node_link_data(board.graph, edges="edges")
    return json.dumps({**data, "graph": {"game": board.game, **board.graph.graph}})


def graphml(board: Board) -> str:
    graph = board.graph.copy()
    graph.graph["game"] = board.game
    tables = [graph.graph, *graph.nodes.values(), *graph.edges.values()]
    for table in tables:
        for key, value in table.items():
            if not isinstance(value, str | int | float):  # GraphML has no lists or tables
                table[key] = json.dumps(value)
    # Parallel edges are keyed from 0 for each pair, but GraphML ids are unique in the file.
    edges = list(graph.edges(data=True))
    graph.clear_edges()
    for number, (source, target, data) in enumerate(edges):
        graph.add_edge(source, target, number, **data)
    return "\n".join(nx.generate_graphml(graph))
