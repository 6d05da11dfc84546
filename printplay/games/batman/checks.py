"""Whether a Batman board is legal and fair, and can be won without holding a card."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from printplay.board.model import Graph, Problem, SpaceId
from printplay.board.winnable import leading_to, move_graph, named_spaces
from printplay.core.feedback import KindName, Message, quoted_kind
from printplay.core.messages import listing
from printplay.draw.geometry import EPSILON
from printplay.draw.spatial_index import SpatialIndex
from printplay.games.batman import river
from printplay.games.batman.board import BATCAVE, HIDEOUTS, INSTITUTE, PLACES, STARTS, BatmanBoard
from printplay.games.batman.deck import load_deck
from printplay.games.batman.moves import FAR, Moves

# The longest trip on foot, as a multiple of the shortest.
START_SPREAD, TRIP_SPREAD = 1.25, 1.5

_TOUCHING = 1.35  # from centre to centre, in street widths
_MOST_UNJOINED = 20  # that are named; piled-up spaces make millions of pairs
_MOST_ROUTES = 300_000  # a usual map has a few thousand


def problems(graph: Graph) -> list[Problem]:
    board = BatmanBoard(graph)
    if missing := list(_places(board)):
        return missing
    moves = Moves(graph)
    found = [
        *_first_few(_unjoined(board)),
        *river.problems(board),
        *_symbols(board),
        *_go_tos(board),
    ]
    found += _ring(board, graph)
    if tangled := list(_tangled(moves)):
        return found + tangled
    return found + (list(_winnable(moves)) or [*_shortcuts(board, moves), *_trips(moves)])


def _places(board: BatmanBoard) -> Iterator[Problem]:
    deck = load_deck()
    cards = {card.to: card.name for card in deck.cards}
    cards |= {card.hideout: card.villain for card in deck.destinations}
    for place in dict.fromkeys([*PLACES, *filter(None, cards)]):
        if place not in board.spaces:
            why = f"The card '{cards[place]}' names" if place in cards else "The rules need"
            message = f"{why} the place '{place}', which is not on the board. Add it to 'places'."
            yield Problem("card-place" if place in cards else "missing-place", message, (place,))


def _unjoined(board: BatmanBoard) -> Iterator[Problem]:
    """Spaces that touch but have no edge between them, where players would expect to walk."""
    near: dict[SpaceId, set[SpaceId]] = {space: {space} for space in board.spaces}
    for a, b in (*board.links, board.bridge, board.tunnel):
        near[a].add(b)
        near[b].add(a)
    streets = [(name, board.at(name)) for name in board.spaces if name not in PLACES]
    reach = _TOUCHING * board.surface.space
    nearby = SpatialIndex(2 * reach, (at for _, at in streets))
    for index, (a, here) in enumerate(streets):
        for b, there in (streets[n] for n in nearby.around(here, reach) if n > index):
            if math.dist(here, there) < reach - EPSILON and not near[a] & near[b]:
                fix = f"Add [{a}, {b}] to 'streets'"
                yield Problem(
                    "unjoined", f"Spaces {a} and {b} touch, but are not joined. {fix}.", (a, b)
                )


def _first_few(unjoined: Iterator[Problem]) -> Iterator[Problem]:
    yield from islice(unjoined, _MOST_UNJOINED)
    if next(unjoined, None):
        yield Problem("unjoined", "More spaces touch. Mend those above, and check again.")


def _tangled(moves: Moves) -> Iterator[Problem]:
    """Too many routes to play with: moves are found by trying each, and junctions multiply them."""
    if max(map(moves.count_routes, ("shortcut", "boat"))) > _MOST_ROUTES:
        message = (
            f"Spins of up to {max(moves.spinner)} have over {_MOST_ROUTES:,} routes on this map, "
            "which is the limit. Have fewer junctions and shortcuts, or a lower spinner."
        )
        yield Problem("tangled", message)


def _symbols(board: BatmanBoard) -> Iterator[Problem]:
    banks = {board.bank(space) for space in board.of_kind("bat-symbol")}
    for bank in ("west", "east"):
        if bank not in banks:
            message = Message(
                f"The {bank} bank has no ",
                KindName("bat-symbol", "Bat Symbol"),
                ". Make a space there ",
                quoted_kind("bat-symbol"),
                ".",
            )
            yield Problem("bat-symbols", message)


def _go_tos(board: BatmanBoard) -> Iterator[Problem]:
    for name, space in board.spaces.items():
        if space.to is not None and board.spaces[space.to].kind == "go-to":
            message = (
                f"Go To space {name} leads to a Go To space, {space.to}, so players could be sent "
                "round for ever. Change its 'to'."
            )
            yield Problem("go-to-cycle", message, (name, space.to))


def _ring(board: BatmanBoard, graph: Graph) -> Iterator[Problem]:
    loop = list(map(frozenset, pairwise([*board.ring, board.ring[0]])))
    spans = set(map(frozenset, (board.bridge, board.tunnel)))
    joined = set(map(frozenset, board.links))
    if breaks := [step for step in loop if step not in joined | spans]:
        spaces = tuple(sorted(breaks[0]))
        message = f"No street joins {listing(spaces)} on the outer ring. Mend 'ring' or 'streets'."
        yield Problem("ring", message, spaces)
    elif not spans <= set(loop) or len(set(board.ring)) < len(board.ring):
        message = "The outer ring must go round once, by the bridge and the tunnel. Mend 'ring'."
        yield Problem("ring", message, (*board.bridge, *board.tunnel))
    glow = Moves(graph, glow=True)
    if glow.distances(glow.place[INSTITUTE])[glow.place[BATCAVE]] == FAR:
        message = (
            "The outer ring alone must join the Institute to the Batcave, for the glow race. "
            "Join both to spaces of the ring."
        )
        yield Problem("glow-race", message, (INSTITUTE, BATCAVE))


def _winnable(moves: Moves) -> Iterator[Problem]:
    """Cards and battles can leave a piece on any land space, so every one is tried."""
    land = [place for place, kind in enumerate(moves.kinds) if kind != "river"]
    goals = [moves.place[name] for name in (BATCAVE, *HIDEOUTS)]
    steps = moves.distances(goals[0])
    if cut_off := [place for place in land if steps[place] == FAR]:
        named, spaces = named_spaces(moves.spaces, cut_off)
        message = f"Without cards, there is no way between the Batcave and {named}. Add a street."
        yield Problem("unreachable", message, spaces)
        return
    landings = {p: {end for spin in moves.spinner for end in moves.ends(p, spin)} for p in land}
    sent = {p: {moves.go_to.get(end, end) for end in ends} for p, ends in landings.items()}
    with_go_tos = move_graph(sent)
    for goal in goals:
        if stuck := set(land) - leading_to(goal, with_go_tos):
            code, fix = "go-to-wall", "Go To spaces bar the way: make one of them a street"
            if set(land) - leading_to(goal, move_graph(landings)):
                code, fix = "unreachable", "Change the spinner, or add a street"
            named, spaces = named_spaces(moves.spaces, stuck)
            message = f"No spins lead from {named} to {moves.spaces[goal]}. {fix}."
            yield Problem(code, message, spaces)
            return


def _named(space: SpaceId) -> str | KindName:
    return KindName(space) if isinstance(space, str) else str(space)


def _shortcuts(board: BatmanBoard, moves: Moves) -> Iterator[Problem]:
    if not board.shortcuts:
        yield Problem("shortcut", "The shortcut cards have no use. Add a pair to 'shortcuts'.")
    for a, b in board.shortcuts:
        if moves.distances(moves.place[a])[moves.place[b]] < 2:
            message = Message(
                "The shortcut from ",
                _named(a),
                " to ",
                _named(b),
                " saves no step. Join spaces further apart.",
            )
            yield Problem("shortcut", message, (a, b))


def _trips(moves: Moves) -> Iterator[Problem]:
    steps = moves.distances(moves.place[BATCAVE])
    groups: Sequence[tuple[str, Sequence[str], float]] = (
        ("starts", STARTS, START_SPREAD),
        ("hideouts", HIDEOUTS, TRIP_SPREAD),
    )
    for group, places, spread in groups:
        (least, nearest), *_, (most, furthest) = sorted((steps[moves.place[p]], p) for p in places)
        if most > least * spread:
            message = Message(
                Message("On foot, ", KindName(nearest), f" is {least} steps from the "),
                Message(KindName(BATCAVE, "Batcave"), " and ", KindName(furthest), f" is {most}. "),
                f"Move one, so that the furthest is at most {spread:g} times as far as the "
                "nearest.",
            )
            yield Problem(f"uneven-{group}", message, (nearest, furthest))
