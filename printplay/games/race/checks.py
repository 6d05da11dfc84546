"""Whether a race can always be won."""

from collections.abc import Iterator, Sequence

from printplay.board.head_start import places_ahead
from printplay.board.model import Problem
from printplay.board.winnable import stranded
from printplay.core.feedback import KindName, Message, OptionName, Reworded
from printplay.core.messages import number_ranges
from printplay.games.race.board import CARD, RaceBoard
from printplay.games.race.rules import RaceTrack


def problems(board: RaceBoard) -> list[Problem]:
    # Moves can be followed only once every chain of jumps ends.
    faults = [*_loops(board)] or [*_dead_ends(RaceTrack(board.graph), places_ahead(board.graph))]
    if board.questions and not board.of_kind(CARD):
        fix = Reworded(
            f"Add a line such as: {CARD} = [2, 5, 9]",
            Message("Click a space, and change its “Kind” to ", KindName("question"), "."),
        )
        faults.append(Problem("no-card-space", Message("Nobody would draw a question. ", fix)))
    return faults


def _loops(board: RaceBoard) -> Iterator[Problem]:
    import networkx as nx  # slow to import, and `printplay games` does without it

    jumps = nx.DiGraph(list(board.jumps.items()))
    for group in sorted(nx.weakly_connected_components(jumps), key=min):
        if group <= board.jumps.keys():  # a jump leaves each of them, so they lead into a cycle
            loop = [start for start, *_ in nx.find_cycle(jumps, min(group))]
            way = " to ".join(map(str, [*loop, loop[0]]))
            message = f"The jumps from {way} go round for ever. Remove or move one of them."
            yield Problem("jump-loop", message, tuple(loop))


def _dead_ends(track: RaceTrack, starts: Sequence[int]) -> Iterator[Problem]:
    """Spaces from which no rolls reach the finish. A card does not count as a way out."""
    spaces = range(track.goal)
    rolls = {n: [track.after(n, roll) for roll in track.rolls] for n in spaces}
    card_spaces = (n for n in spaces if track.effects[n] == CARD)
    cards = {n: [track.after(n, card.steps) for card in track.cards] for n in card_spaces}
    stuck = set[int]().union(*(stranded(n, track.goal, rolls, cards) for n in (0, *starts)))
    if not stuck:
        return
    ahead = {max(stuck) + roll for roll in track.rolls}
    if wall := sorted(ahead & track.jumps.keys()):
        message = (
            f"No roll gets past space {number_ranges(wall)}: from space {max(stuck)}, every one "
            "leads back. Remove a jump there, or use a larger die."
        )
        yield Problem("wall", message, tuple(wall))
    else:
        near = sorted(number for number in stuck if number + max(track.rolls) > track.goal)
        message = Message(
            f"A pawn can come to space {number_ranges(near)}, from which no rolls land exactly on "
            "the finish. ",
            Reworded(
                'Put a 1 on the die, or write: finish = "reach"',
                Message("Move a jump near there, or set ", OptionName("finish", "reach"), "."),
            ),
        )
        yield Problem("no-exact-roll", message, tuple(near))
