"""The check of a ruleset for traps, endless chains and deadlocks.

The graph of one player's states shows where a flaw may lie. It is reported only once a real game
has been found that gets there. With no such places, the pass is proved. If that graph cannot settle
the matter, the whole game is searched or, if it is too large, sampled.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby

from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.analysis import analysis_of
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.exhaustive import MOST_ACTIONS, line_to_a_standstill
from printplay.engine.ruleset.finder import FlawFinder
from printplay.engine.ruleset.flaws import Flaw
from printplay.engine.ruleset.model import Most, Ruleset
from printplay.engine.ruleset.sampling import sample
from printplay.engine.ruleset.search import Line
from printplay.engine.ruleset.situations import TooManyStatesError


@dataclass
class Findings:
    """`states` counts those of the largest graph that was searched.

    `may_strand` lists the spaces where no rescuer may come, and `unvisited` those whose effect on
    landing is never set off.
    """

    flaws: list[Flaw] = field(default_factory=list)
    is_proved: bool = True
    states: int = 0
    games: int = 0
    unfinished: int = 0
    may_strand: tuple[fx.SpaceId, ...] = ()
    unvisited: tuple[fx.SpaceId, ...] = ()


@lru_cache(maxsize=2)
def check(ruleset: Ruleset) -> Findings:
    """Each way of seating the players is checked. A flaw's line is for `Ruleset.seated`."""
    seatings = [(rules, [*sizes]) for rules, sizes in groupby(ruleset.players, ruleset.seated)]
    if len(seatings) == 1:
        return _check_seating(seatings[0][0])
    each: list[Findings] = []
    for rules, sizes in seatings:
        each.append(_check_seating(replace(rules, players=range(sizes[0], sizes[-1] + 1))))
        if each[-1].flaws:
            return each[-1]
    return Findings(
        is_proved=all(found.is_proved for found in each),
        states=max(found.states for found in each),
        games=sum(found.games for found in each),
        unfinished=sum(found.unfinished for found in each),
        may_strand=tuple(dict.fromkeys(space for found in each for space in found.may_strand)),
        unvisited=tuple(s for s in each[0].unvisited if all(s in f.unvisited for f in each)),
    )


def _check_seating(ruleset: Ruleset) -> Findings:
    """A game is checked with its fewest players, and with two if that is one and they interact."""
    analysis, found = analysis_of(ruleset), Findings()
    rules, allowed = analysis.rules, ruleset.players
    counts = [allowed[0], *[2] * (allowed[0] == 1 < allowed[-1])] if analysis.has_interplay else [1]
    for players in counts:
        is_alone = players == 1 and analysis.has_interplay
        seats = range(allowed[-1] if ruleset.seats_differ and not is_alone else 1)
        graphs = [graph for seat in seats if (graph := analysis.graph(players, seat))]
        fewest = max(players, allowed[0])
        finders = [FlawFinder(rules, graph, fewest, seat) for seat, graph in enumerate(graphs)]
        finders = finders if len(graphs) == len(seats) else []
        _look(finders, found)
        if found.flaws:
            break
        if finders and all(finder.is_conclusive for finder in finders):
            continue
        sizes = allowed[allowed.index(players) :] if players > 1 else [1]
        sizes = allowed if ruleset.seats_differ and not analysis.has_interplay else sizes
        if not (finders and _go_through(rules, sizes, len(graphs[0].situations.at_roll), found)):
            found.is_proved = False
            leads = [line for finder in finders for line in finder.leads]
            openings = dict.fromkeys(Line(size, ()) for size in (players, max(players, len(seats))))
            _sample(rules, [*leads, *openings], found)
        if found.flaws:
            break
    return found


def _look(finders: Sequence[FlawFinder], found: Findings) -> None:
    for finder in finders:
        found.flaws = found.flaws or list(finder.flaws())
    if finders:
        found.states = max(found.states, sum(finder.states for finder in finders))
        found.may_strand = tuple(dict.fromkeys(s for f in finders for s in f.may_strand()))
        unvisited = [finder.unvisited() for finder in finders]
        found.unvisited = tuple(s for s in unvisited[0] if all(s in each for each in unvisited))


def _go_through(rules: CompiledRules, sizes: Sequence[int], each: int, found: Findings) -> bool:
    """Search the whole game for each number of players. `each` is roughly one pawn's states."""
    for players in sizes:
        actions = each ** (players * rules.pawns) * players * len(rules.roll_menu.by_action)
        if actions > MOST_ACTIONS or isinstance(rules.ruleset.goal, Most):
            return False
        try:
            line, states = line_to_a_standstill(rules, players)
        except TooManyStatesError:
            return False
        found.states = max(found.states, states)
        if line:
            _sample(rules, [line], found)  # plays on, to see where the pawns end up
            return bool(found.flaws)
    return True


def _sample(rules: CompiledRules, openings: Sequence[Line], found: Findings) -> None:
    for opening in openings:
        if not found.flaws:
            games, unfinished, flaw = sample(rules, opening)
            found.games, found.unfinished = found.games + games, found.unfinished + unfinished
            found.flaws += [flaw] if flaw else []
