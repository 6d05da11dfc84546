"""What makes a race poor to play, though it can be won."""

from collections.abc import Collection, Iterable, Iterator

from printplay.board.model import Problem
from printplay.board.winnable import move_graph, reachable_from
from printplay.core.feedback import KindName, Message, joined
from printplay.core.messages import listing
from printplay.games.race.board import CARD, RaceBoard
from printplay.games.race.rules import RaceTrack

# A lone pawn's mean turns. The classic board of 100 spaces takes 39.
_LONGEST = 200
_LONG, _SHORT = 60, 3  # these are poor only if the track's own length does not explain them
_UNEXPLAINED = 4  # times as long, or as short, as the bare track
_NAMED = 5  # spaces in one warning


def warnings(board: RaceBoard, solo_turns: float) -> Iterator[Problem]:
    yield from _length(board, solo_turns)
    yield from _unused(board, RaceTrack(board.graph))
    if len(set(board.die)) == 1 and not board.of_kind(CARD):
        message = (
            f"Every roll is {board.die[0]}, so every game is the same, and the first player wins. "
            "Give the die different faces."
        )
        yield Problem("no-chance", message)


def _length(board: RaceBoard, turns: float) -> Iterator[Problem]:
    bare = board.spaces * len(board.die) / sum(board.die)
    figure = f"{turns:,.0f}" if turns <= 1e9 else "more than a billion"
    if turns > min(_LONGEST, max(_LONG, bare * _UNEXPLAINED)):
        fix = "Have fewer spaces, or a larger die"
        if turns > 2 * bare and any(end < start for start, end in board.jumps.items()):
            fix = "Have fewer or shorter slides, above all where several lie together"
        yield Problem("too-long", f"A lone player needs {figure} turns on average. {fix}.")
    elif turns < min(_SHORT, bare / _UNEXPLAINED):
        message = (
            f"A lone player needs only {turns:.1f} turns on average, for {board.spaces} spaces. "
            "Have fewer or shorter ladders, or fewer extra rolls."
        )
        yield Problem("too-short", message)


def _unused(board: RaceBoard, track: RaceTrack) -> Iterator[Problem]:
    passed, rolled_to = _landings(track)
    # A card's move takes jumps, and shows a pawn a label, but sets off no other space.
    unused = {*board.effects} - rolled_to | {*board.jumps, *board.labels} - passed
    if not unused:
        return
    each = [Message(f"{n} (", _name(board, n), ")") for n in sorted(unused)]
    more = [f"and {len(each) - _NAMED:,} more"] if each[_NAMED:] else []
    named = joined([*each[:_NAMED], *more], last=", ")
    cards, loss = board.of_kind(CARD), ""
    if cards and unused.issuperset(cards):
        loss = f", so no {'question' if board.questions else 'card'} is ever drawn"
    die = "" if 1 in board.die else f" The die has only {listing(sorted(set(board.die)))}."
    spaces, them = ("spaces", "them") if len(unused) > 1 else ("space", "it")
    message = Message(
        f"No roll can land a pawn on {spaces} ",
        named,
        f"{loss}.{die} Move {them}, or change the die or the jumps.",
    )
    yield Problem("unused-space", message, tuple(sorted(unused)))


def _name(board: RaceBoard, number: int) -> str | KindName:
    return "label" if number in board.labels else KindName(board.kind(number))


def _landings(track: RaceTrack) -> tuple[set[int], set[int]]:
    """The spaces that a pawn can land on or jump through, and those where a roll can leave it."""

    def landings(spaces: Iterable[int], moves: Collection[int]) -> set[int]:
        ends = {track.landings[space][steps] for space in spaces for steps in moves}
        return {end for end in ends if end is not None}

    def after_rolls(spaces: Iterable[int]) -> tuple[set[int], set[int]]:
        """Where rolls from there leave a pawn, and all that it lands on, cards' moves included."""
        rolled = landings(spaces, track.rolls)
        rests = {track.rests[end] for end in rolled}
        return rests, rolled | landings((n for n in rests if track.effects[n] == CARD), card_steps)

    card_steps = {card.steps for card in track.cards}
    turns = {n: [track.rests[end] for end in after_rolls([n])[1]] for n in range(track.goal)}
    rolled_to, landed = after_rolls(reachable_from(0, move_graph(turns)) - {track.goal})
    return {space for end in landed for space in track.route(end)}, rolled_to
