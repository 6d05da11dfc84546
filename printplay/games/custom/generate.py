"""New boards of a user's game: other spaces for its counts, and other paths for its length."""

import copy
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from printplay.board.head_start import ATTRIBUTE
from printplay.board.limits import SchemaError
from printplay.board.model import CheckError, Graph, Problem
from printplay.board.surface import space_node, spot_of
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Message, Reworded
from printplay.core.messages import listing, quoted
from printplay.core.options import resolve_options
from printplay.core.paper import find_board_size
from printplay.draw.geometry import Size
from printplay.games.custom import checks
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.file.board import graph_of, mark_ends
from printplay.games.custom.keys import FINISH, PLAIN, START, GameKeys
from printplay.games.custom.placement import place
from printplay.games.custom.tuning import FORKS, LENGTH, counts_of, options_of, wanted_counts
from printplay.games.custom.variants import random_paths, scatter

_ATTEMPTS, _ATTEMPTS_IN_READING = 24, 12


def is_variable(keys: GameKeys) -> bool:
    return keys.length is not None or any(counts_of(keys).values())


def require_variable(keys: GameKeys, has_board: bool, label: str) -> None:
    if not has_board:
        lacks = Reworded("[board]", "board")
        raise InputError(Message(f"{label} has no ", lacks, ", so it has no variants."))
    if not is_variable(keys):
        plain = (
            f"{label} leaves nothing to the seed, so it has no variants. To get some, give a kind "
            "of space count = 4 in place of its 'at', or give [board] length = 40 in place of "
            "its paths."
        )
        in_a_form = f"{label} says where every space goes, so it has only this board."
        raise InputError(Message(Reworded(plain, in_a_form)))


def with_passing_placement(board: CustomBoard, seed: int) -> Graph:
    """The board that a file's seed gave or, if that was unlucky, the seed's first that passes."""
    if is_variable(board.keys) and checks.problems(board):
        options = resolve_options(options_of(board.keys), {})
        with suppress(UnmetError):  # the check says why
            return Variants(board, "", _ATTEMPTS_IN_READING).laid_out(seed, options, None)
    return board.graph


class Variants:
    """The variants of one board. `label` names its file in errors and notes."""

    def __init__(self, source: CustomBoard, label: str, attempts: int = _ATTEMPTS) -> None:
        self.source, self._label, self._attempts = source, label, attempts
        self._laid_out: dict[Size | None, Graph] = {None: source.graph}

    def draft(self, seed: int, options: Mapping[str, Any]) -> Graph:
        """A variant that passes the game's own check. If its paths are new, it is not laid out."""
        return self._passing(self.source.graph, seed, options)

    def laid_out(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        keys = self.source.keys
        if keys.length is None:
            return self._passing(self._track_at(size), seed, options)
        graph = self.draft(seed, options)
        asked = Size(*find_board_size(keys.board_size)) if keys.board_size else None
        place(graph, size or asked, seed)
        return graph

    def changes(self, variant: CustomBoard) -> list[str]:
        old, new = (
            {LENGTH: keys.length, FORKS: keys.forks, **counts_of(keys)}
            for keys in (self.source.keys, variant.keys)
        )
        changed = [f"{key} from {old[key]} to {new[key]}" for key in old if old[key] != new[key]]
        return [f"Made by changing {listing(changed)}."] if changed else []

    def _track_at(self, size: Size | None) -> Graph:
        """Fixed paths are laid out once for all their variants."""
        if size not in self._laid_out:
            place(graph := self.source.graph.copy(), size, 1)
            self._laid_out[size] = graph
        return self._laid_out[size]

    def _passing(self, track: Graph, seed: int, options: Mapping[str, Any]) -> Graph:
        rng, problems, fault = Random(seed), list[Problem](), ""
        for _ in range(self._attempts):
            try:
                graph = self._attempt(track, options, rng)
                found = checks.problems(CustomBoard(graph))
            except SchemaError as error:  # such as a space to go to that this track lacks
                fault = fault or Message(Reworded(f"{error.key}: "), error.message)
                continue
            if not found:
                return graph
            problems = problems or found
        if problems:
            tried = f"none of {self._attempts} variants of {self._label} passes. The first"
            raise CheckError(tried, tuple(problems))
        opening = f"{self._label} has no variant with these options. "
        raise UnmetError(Message(Reworded(opening, "no board has these options: "), fault))

    def _attempt(self, track: Graph, options: Mapping[str, Any], rng: Random) -> Graph:
        graph = track.copy() if self.source.keys.length is None else self._new_track(options, rng)
        graph.graph.update(copy.deepcopy(graph.graph))  # so that no two boards share a table
        graph.graph.pop(ATTRIBUTE, None)  # a head start suits only the board that it was found for
        for kind, count in wanted_counts(self.source, options).items():
            graph.graph["spaces"][kind]["count"] = count
        scatter(graph, rng)
        return graph

    def _new_track(self, options: Mapping[str, Any], rng: Random) -> Graph:
        source, length, forks = self.source, options[LENGTH], options[FORKS]
        graph = graph_of(random_paths(length, forks, source.keys.loop, rng))
        graph.graph.update(source.graph.graph, length=length, forks=forks)
        placed_anew = {PLAIN, *counts_of(source.keys)}
        for space, node in source.nodes.items():
            if (kind := node["kind"]) in placed_anew or (
                kind in (START, FINISH) and space not in graph
            ):
                continue
            if space not in graph:
                raise SchemaError(
                    f"spaces.{kind}.at",
                    f"a track of {length} spaces has no space {quoted(space)}. "
                    "Give this kind a count instead, or make the track longer.",
                )
            graph.nodes[space]["kind"] = kind
        for space in source.keys.pinned or ():
            if space not in graph:
                fault = f"a track of {length} spaces has no space {quoted(space)} to pin."
                raise SchemaError("placed.pinned", f"{fault} Unpin it, or make the track longer.")
            graph.nodes[space].update(
                space_node(graph.nodes[space]["kind"], spot_of(source.nodes[space]))
            )
        mark_ends(graph, source.keys)
        return graph
