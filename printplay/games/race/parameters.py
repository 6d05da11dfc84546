"""What can change alone in a race: its counts of jumps and special spaces, and its rules."""

from collections.abc import Iterator
from functools import partial
from random import Random

from printplay.board.model import Graph, remove_edges
from printplay.core.items import Item
from printplay.core.messages import listing
from printplay.core.options import Choice, IntRange
from printplay.games.game import Game
from printplay.games.parameters import Change, Faces, Parameter, rule_parameter
from printplay.games.race.board import (
    DECKS,
    EFFECTS,
    FINISHES,
    LADDER,
    MOST_JUMPS,
    MOST_SIDES,
    PLAIN,
    SLIDE,
    RaceBoard,
    set_label,
)
from printplay.games.race.random_jumps import random_jumps
from printplay.games.race.schema import SCHEMA
from printplay.games.recounting import Coverage, Recount, first_passing, spaces_named

_JUMP_TRIES = 6


def parameters(game: Game, race: RaceBoard) -> Iterator[Parameter]:
    for kind, aliases in ((LADDER, ()), (SLIDE, ("snakes", "chutes"))):
        count, set_to = str(len(race.of_kind(kind))), partial(_with_jumps, game, race, kind)
        yield Parameter(f"{kind}s", count, IntRange(0, MOST_JUMPS // 2), set_to, aliases)
    for kind in EFFECTS:
        count, set_to = str(len(race.of_kind(kind))), partial(_with_effects, game, race, kind)
        yield Parameter(kind, count, IntRange(0, race.spaces - 1), set_to)
    yield rule_parameter(
        race.graph, ("die",), Faces(MOST_SIDES), aliases=("dice", "roll", "spinner")
    )
    yield rule_parameter(race.graph, ("finish",), Choice(FINISHES), aliases=("overshoot",))
    yield rule_parameter(race.graph, ("deck",), Choice(DECKS))


def _with_effects(game: Game, race: RaceBoard, kind: str, count: int) -> Change:
    def unlabel(graph: Graph, space: int) -> None:
        set_label(graph, space, Item())

    spared = {*race.labels, *race.jumps.values()}
    graph, what = Recount(game, race.graph, PLAIN, unlabel, spared=spared).to(kind, count)
    return Change(graph, what + _lost_words(race, RaceBoard(graph)))


def _with_jumps(game: Game, race: RaceBoard, kind: str, count: int) -> Change:
    coverage, new = Coverage(race.graph), race
    while (present := len(new.of_kind(kind))) != count:
        choices = (_one_more if count > present else _one_fewer)(new, kind, coverage)
        full = f"it has room for no more than {present}."
        new = RaceBoard(first_passing(game, map(SCHEMA.complete, choices), full))
    jumps = [f"from {a} to {b}" for a, b in sorted(new.jumps.items() ^ race.jumps.items())]
    verb = "added" if len(new.jumps) > len(race.jumps) else "removed"
    what = f"the {spaces_named(kind, jumps)} {'were' if jumps[1:] else 'was'} {verb}"
    return Change(new.graph, what + _lost_words(race, new))


def _one_more(race: RaceBoard, kind: str, coverage: Coverage) -> Iterator[Graph]:
    gaps = coverage.to_add(race.of_kind(PLAIN), race.of_kind(kind), race.jumps)
    for taken in ({*race.effects, *race.labels}, {*race.effects}):
        for space in gaps[:_JUMP_TRIES]:
            rng = Random(f"{kind} {len(race.jumps)} {space}")
            jumps = random_jumps(race, [(space / race.spaces, kind)], rng, taken)
            for foot in jumps.keys() - race.jumps.keys():
                graph = race.graph.copy()
                graph.add_edge(foot, jumps[foot], kind="jump")
                set_label(graph, foot, Item())
                yield graph


def _one_fewer(race: RaceBoard, kind: str, coverage: Coverage) -> Iterator[Graph]:
    for foot in coverage.to_remove(race.of_kind(kind)):
        remove_edges(graph := race.graph.copy(), foot, race.jumps[foot], "jump")
        yield graph


def _lost_words(old: RaceBoard, new: RaceBoard) -> str:
    lost = [space for space in old.labels if space not in new.labels]
    return f", in place of the words on {listing(lost)}" if lost else ""
