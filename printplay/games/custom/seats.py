"""Each player's own start and home lane: the keys `starts`, `homes` and `leave-start`."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from printplay.board.model import Graph, edges_of_kind
from printplay.core.messages import counted, quoted
from printplay.core.toml_lines import KeyPath
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Laps, Reach, Ruleset, Seat
from printplay.games.custom.keys import MOST_PLAYERS, GameKeys

_Faults = Iterator[tuple[KeyPath, str]]


class SeatPaths(NamedTuple):
    """One player's way on to the shared track, and off it to the goal. Either may be empty."""

    start: list[str]
    home: list[str]

    @property
    def own(self) -> list[str]:
        """The spaces that no other player may enter."""
        return [*self.start[:-1], *self.lane]

    @property
    def lane(self) -> list[str]:
        return self.home[1:-1]

    @property
    def arrows(self) -> list[tuple[str, str]]:
        return [*pairwise(self.start), *pairwise(self.home)]


def seat_paths(keys: GameKeys | Mapping[str, Any]) -> list[SeatPaths]:
    """From a game's keys, or its graph's. There are none if all players share the whole board."""
    if isinstance(keys, GameKeys):
        keys = {"starts": keys.starts, "homes": keys.homes}
    pairs = zip_longest(keys.get("starts") or (), keys.get("homes") or ())
    return [SeatPaths(start or [], home or []) for start, home in pairs]


def seats_of(keys: GameKeys, graph: Graph) -> tuple[Seat, ...]:
    first = next(map(str, graph), "")
    return tuple(Seat((seat.start or [first])[0], tuple(seat.own)) for seat in seat_paths(keys))


def shared_track(graph: Graph) -> Graph:
    """The graph without what `starts` and `homes` add to it."""
    seats, shared = seat_paths(graph.graph), graph.copy()
    shared.remove_nodes_from(space for seat in seats for space in seat.own)
    goals = {seat.home[-1] for seat in seats if seat.home}
    shared.remove_nodes_from([goal for goal in goals if not shared.degree[goal]])
    return shared


def seat_faults(keys: GameKeys, graph: Graph, ruleset: Ruleset) -> _Faults:
    yield from _count_faults(keys)
    seats, arrows = seat_paths(keys), edges_of_kind(graph, "path")
    goal, ends = ruleset.goal, [seat.home[-1] for seat in seats if seat.home]
    target = str(goal.space) if isinstance(goal, Reach) else next(iter(ends), "")
    if ends and goal and not isinstance(goal, Reach):
        yield ("board", "homes"), f'lead to a goal. Remove them, or write: win = "reach {target}"'
    owners: dict[str, int] = {}
    for number, seat in enumerate(seats):
        for key, path in (("starts", seat.start), ("homes", seat.home)):
            if not ({*path} <= {*graph} and {*pairwise(path)} <= {*arrows}):
                yield ("board", key, number), "is not a path of the board."
        if seat.home and seat.home[-1] != target:
            message = (
                f"ends on {quoted(seat.home[-1])}. End every lane on the goal, {quoted(target)}."
            )
            yield ("board", "homes", number), message
            continue
        strays = {end for arrow in {*arrows} - {*seat.arrows} for end in arrow} | {target}
        for space in seat.own:
            key = "starts" if space in seat.start else "homes"
            if owners.setdefault(space, number) != number:
                message = f"has {quoted(space)}, which is player {owners[space] + 1}'s. Rename one."
                yield ("board", key, number), message
                break
            if space in strays and not any(space in s.own for s in seats if s is not seat):
                end = "last name is" if key == "starts" else "first and last names are"
                message = (
                    f"would keep {quoted(space)} for one player, but others need it. Only this "
                    f"path's {end} shared, so give the rest new names."
                )
                yield ("board", key, number), message
                break
    if keys.starts and keys.starts[0][:1] != [*graph][:1]:
        yield ("board", "starts", 0), "must begin on the board's first space."
    yield from _rule_faults(ruleset, owners)


def _count_faults(keys: GameKeys) -> _Faults:
    most = keys.players[1]
    for key, paths in (("starts", keys.starts), ("homes", keys.homes)):
        if paths and len(paths) < most:
            message = (
                f"has {counted(len(paths), 'path')}, but the game is for up to {most} players. "
                "Give one for each player, or lower 'players'."
            )
            yield ("board", key), message
        elif paths and len(paths) > MOST_PLAYERS:
            yield ("board", key), f"has paths over the limit of {MOST_PLAYERS}. Have fewer."
    starts, homes = len(keys.starts or ()), len(keys.homes or ())
    if min(starts, homes) >= most and starts != homes:
        message = f"has {counted(homes, 'path')}, and 'starts' has {starts}. Give as many of each."
        yield ("board", "homes"), message


def _rule_faults(ruleset: Ruleset, owners: Mapping[str, int]) -> _Faults:
    first = next(iter(ruleset.spaces), None)
    jumps = {str(each.space) for each in ruleset.effects() if isinstance(each, fx.GoTo)}
    for space in (space for space in owners if space in jumps and space != first):
        seat = ruleset.seats[owners[space]]
        message = (
            f"keeps {quoted(space)} for one player, but an effect sends anyone there. Change it "
            "to a shared space, or to: go to start"
        )
        yield ("board", "starts" if space == seat.start else "homes", owners[space]), message
    if isinstance(ruleset.goal, Laps) and any(seat.start in seat.own for seat in ruleset.seats):
        message = 'must be on the loop in a game of laps. Give one name each, as in: ["1", "11"]'
        yield ("board", "starts"), message
