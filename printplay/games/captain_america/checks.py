"""Whether a Captain America board is legal and can always be won."""

from collections.abc import Iterator, Sequence

from printplay.board.head_start import places_ahead
from printplay.board.model import Graph, Problem
from printplay.board.winnable import stranded
from printplay.core.messages import listing, number_ranges
from printplay.games.captain_america.board import CaptainAmericaBoard
from printplay.games.captain_america.rules import CaptainAmericaTrack

# A space, and whether the piece on it is held.
_State = tuple[int, bool]


def problems(graph: Graph) -> list[Problem]:
    board, track = CaptainAmericaBoard(graph), CaptainAmericaTrack(graph)
    faults = [*_ends(board)] or [*_greens(board), *_reds(track)]
    # Moves can be followed only once every space leads somewhere.
    return [*_last_stretch(board), *(faults or _exact_spins(track, places_ahead(graph)))]


def warnings(track: CaptainAmericaTrack) -> Iterator[Problem]:
    for red in sorted(track.reds):
        release, usable = track.reds[red], _usable(track, red)
        faults = {
            "not on the spinner": [n for n in release if n not in track.rolls],
            "past the finish": [n for n in release if n in track.rolls and n not in usable],
        }
        for fault, numbers in faults.items():
            if numbers:
                message = (
                    f"Red space {red} has a release number that is {fault}: {listing(numbers)}. "
                    f"Change it to {listing(usable, 'or')}."
                )
                yield Problem("release-number", message, (red,))


def _usable(track: CaptainAmericaTrack, red: int) -> list[int]:
    """The spins that do not overshoot the finish from that space."""
    return sorted({spin for spin in track.rolls if track.landings[red][spin] is not None})


def _ends(board: CaptainAmericaBoard) -> Iterator[Problem]:
    for number, kind, place in ((0, "start", "first"), (board.goal, "finish", "last")):
        if wrong := sorted(set(board.of_kind(kind)) ^ {number}):
            message = (
                f"The {place} space, and no other, must be '{kind}'. "
                f"Change the kind of space {number_ranges(wrong)}."
            )
            yield Problem("ends", message, tuple(wrong))


def _greens(board: CaptainAmericaBoard) -> Iterator[Problem]:
    for green in board.of_kind("green"):
        advance, left = board.spaces[green].advance, board.goal - green
        if not 1 <= advance <= left:
            fault = "does not move a piece forward" if advance < 1 else "overshoots the finish"
            message = (
                f"Green space {green} has an advance of {advance}, which {fault}. "
                f"Give it one from 1 to {left}."
            )
            yield Problem("advance", message, (green,))


def _reds(track: CaptainAmericaTrack) -> Iterator[Problem]:
    for red in sorted(track.reds):
        usable = _usable(track, red)
        if not any(track.frees(red, spin) for spin in usable):
            fix = f"Give it {listing(usable, 'or')}" if usable else "Make it yellow"
            message = (
                f"Red space {red} would hold a piece for ever: it has no release number that is "
                f"on the spinner and does not overshoot the finish. {fix}."
            )
            yield Problem("release", message, (red,))


def _last_stretch(board: CaptainAmericaBoard) -> Iterator[Problem]:
    greens = board.of_kind("green")
    if not greens:
        yield Problem("no-green", "There is no green space. Make one near the finish green.")
    elif reds := [red for red in board.of_kind("red") if red > greens[-1]]:
        message = (
            f"Only yellow spaces may lie between the last green, space {greens[-1]}, and the "
            f"finish, but space {number_ranges(reds)} is red. Make it yellow, or put a green after."
        )
        yield Problem("last-stretch", message, tuple(reds))


def _exact_spins(track: CaptainAmericaTrack, ahead: Sequence[int]) -> Iterator[Problem]:
    def moves(state: _State) -> list[_State]:
        ends = {track.after_spin(state[0], spin, is_held=state[1]) for spin in track.rolls}
        return [(end, end in track.reds) for end in ends - {state[0]}]

    def pushes(state: _State) -> list[_State]:
        number, is_held = state
        if is_held:  # the rear of two held pieces is freed where it stands
            return [(number, False)]
        end = track.rests[track.bounce(number)]
        return [] if end == number else [(end, end in track.reds)]

    states = [(n, is_held) for n in range(track.goal) for is_held in {False, n in track.reds}]
    tables = {s: moves(s) for s in states}, {s: pushes(s) for s in states}
    goal = track.goal, False
    if found := set().union(*(stranded((n, False), goal, *tables) for n in (0, *ahead))):
        stuck = sorted({number for number, _ in found})
        fix = "Put a 1 on the spinner" if 1 not in track.rolls else "Change the spaces after it"
        message = (
            f"A piece can come to space {number_ranges(stuck)}, from which no spins land exactly "
            f"on the finish. {fix}."
        )
        yield Problem("no-exact-spin", message, tuple(stuck))
