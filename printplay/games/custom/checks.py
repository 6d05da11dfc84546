"""Whether a user's own game can always be played to a win."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from printplay.board.model import Problem
from printplay.core.messages import counted
from printplay.engine.lines import Line
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.flaw_messages import findings, labels, problem_of
from printplay.games.custom.seats import seat_paths
from printplay.games.custom.warnings import warnings

__all__ = ["line_to", "problems", "proof", "warnings"]


class Proof(NamedTuple):
    """How a pass was reached. `method` is "proved" or "sampled"."""

    method: str
    states: int
    words: str


def problems(board: CustomBoard) -> list[Problem]:
    if found := list(_disconnected(board)) or list(_lanes_out_of_reach(board)):
        return found
    return [problem_of(board, flaw) for flaw in findings(board).flaws] if board.ruleset.goal else []


def line_to(board: CustomBoard, problem: Problem) -> Line | None:
    if problem.code not in ("trap", "endless", "deadlock"):
        return None
    from printplay.engine.ruleset.flaws import line_to_watch

    for flaw in findings(board).flaws:
        if (flaw.code, flaw.spaces) == (problem.code, problem.spaces):
            return line_to_watch(CompiledRules(board.ruleset.seated(flaw.line.players)), flaw)
    return None


def proof(board: CustomBoard) -> Proof | None:
    """For a game that passes. A print-only game has none."""
    if not board.ruleset.goal:
        return None
    found = findings(board)
    states, games = counted(found.states, "state"), counted(found.games, "random game")
    if found.is_proved:
        words = f"Proved: no trap, endless chain or deadlock in {states}."
        return Proof("proved", found.states, words)
    words = f"Sampled, as the whole game has too many states: {games} showed no fault"
    words += f", nor did a search of {states}." if found.states else "."
    return Proof("sampled", found.states, words)


def _disconnected(board: CustomBoard) -> Iterator[Problem]:
    import networkx as nx

    ruleset = board.ruleset
    graph: nx.Graph[fx.SpaceId] = nx.Graph()
    graph.add_nodes_from(ruleset.spaces)
    graph.add_edges_from(ruleset.arrows)
    ends = [effect.space for effect in ruleset.effects() if isinstance(effect, fx.GoTo)]
    starts = [*[*ruleset.spaces][:1], *ends]
    joined = {space for start in starts for space in nx.node_connected_component(graph, start)}
    if apart := [space for space in ruleset.spaces if space not in joined]:
        message = (
            f"No path or effect leads from {starts[0]} to {labels(board, apart, 'or')}. Paths "
            "join where they share a name, so look for one that is spelt in two ways."
        )
        yield Problem("disconnected", message, tuple(apart))


def _lanes_out_of_reach(board: CustomBoard) -> Iterator[Problem]:
    import networkx as nx

    ruleset = board.ruleset
    ends = [effect.space for effect in ruleset.effects() if isinstance(effect, fx.GoTo)]
    for seat, paths in zip(ruleset.seats, seat_paths(board.keys), strict=True):
        graph: nx.Graph[fx.SpaceId] = nx.Graph() if ruleset.is_two_way else nx.DiGraph()
        graph.add_nodes_from(ruleset.spaces)
        graph.add_edges_from(ruleset.arrows)
        graph.add_edges_from((seat.start, end) for end in ends if end != ruleset.seats[0].start)
        if paths.home and not nx.has_path(graph, seat.start, paths.home[0]):
            message = (
                f"No path or effect leads from {seat.start} to {paths.home[0]}, where that "
                "player's lane begins. Close the loop, or put 'homes' in the order of 'starts'."
            )
            yield Problem("disconnected", message, (seat.start, *paths.lane))
