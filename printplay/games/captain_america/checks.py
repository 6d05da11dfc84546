"""Whether a Captain America board is legal and can always be won."""

from collections.abc import Iterator

from printplay.board.model import Problem
from printplay.board.winnable import stranded
from printplay.core.messages import listing, number_ranges
from printplay.games.captain_america.board import CaptainAmericaBoard

# A space, and whether the piece on it is held.
_Place = tuple[int, bool]


def problems(course: CaptainAmericaBoard) -> list[Problem]:
    faults = [*_ends(course)] or [*_greens(course), *_reds(course)]
    # Moves can be followed only once every space leads somewhere.
    return [*_last_stretch(course), *(faults or _exact_spins(course))]


def warnings(course: CaptainAmericaBoard) -> Iterator[Problem]:
    for red in course.of_kind("red"):
        release, left = course.spaces[red].release, course.goal - red
        faults = {
            "not on the spinner": [n for n in release if n not in course.spinner],
            "past the finish": [n for n in release if n in course.spinner and n > left],
        }
        for fault, numbers in faults.items():
            if numbers:
                message = (
                    f"Red space {red} has a release number that is {fault}: {listing(numbers)}. "
                    f"Change it to {listing(_usable(course, red), 'or')}."
                )
                yield Problem("release-number", message, (red,))


def _usable(course: CaptainAmericaBoard, red: int) -> list[int]:
    return sorted({spin for spin in course.spinner if red + spin <= course.goal})


def _ends(course: CaptainAmericaBoard) -> Iterator[Problem]:
    for number, kind, place in ((0, "start", "first"), (course.goal, "finish", "last")):
        if wrong := sorted(set(course.of_kind(kind)) ^ {number}):
            message = (
                f"The {place} space, and no other, must be '{kind}'. "
                f"Change the kind of space {number_ranges(wrong)}."
            )
            yield Problem("ends", message, tuple(wrong))


def _greens(course: CaptainAmericaBoard) -> Iterator[Problem]:
    for green in course.of_kind("green"):
        advance, left = course.spaces[green].advance, course.goal - green
        if not 1 <= advance <= left:
            fault = "does not move a piece forward" if advance < 1 else "overshoots the finish"
            message = (
                f"Green space {green} has an advance of {advance}, which {fault}. "
                f"Give it one from 1 to {left}."
            )
            yield Problem("advance", message, (green,))


def _reds(course: CaptainAmericaBoard) -> Iterator[Problem]:
    for red in course.of_kind("red"):
        usable = _usable(course, red)
        if not set(course.spaces[red].release) & set(usable):
            fix = f"Give it {listing(usable, 'or')}" if usable else "Make it yellow"
            message = (
                f"Red space {red} would hold a piece for ever: it has no release number that is "
                f"on the spinner and does not overshoot the finish. {fix}."
            )
            yield Problem("release", message, (red,))


def _last_stretch(course: CaptainAmericaBoard) -> Iterator[Problem]:
    greens = course.of_kind("green")
    if not greens:
        yield Problem("no-green", "There is no green space. Make one near the finish green.")
    elif reds := [red for red in course.of_kind("red") if red > greens[-1]]:
        message = (
            f"Only yellow spaces may lie between the last green, space {greens[-1]}, and the "
            f"finish, but space {number_ranges(reds)} is red. Make it yellow, or put a green after."
        )
        yield Problem("last-stretch", message, tuple(reds))


def _exact_spins(course: CaptainAmericaBoard) -> Iterator[Problem]:
    def landed(number: int) -> _Place:
        while course.spaces[number].kind == "green":
            number += course.spaces[number].advance
        return number, course.spaces[number].kind == "red"

    def moves(place: _Place) -> list[_Place]:
        number, is_held = place
        spins = [s for s in course.spinner if not is_held or s in course.spaces[number].release]
        return [landed(number + spin) for spin in spins if number + spin <= course.goal]

    def pushes(place: _Place) -> list[_Place]:
        number, is_held = place
        if is_held:  # the rear of two held pieces is freed where it stands
            return [(number, False)]
        return [landed(course.bounce(number))] if course.spaces[number].kind == "yellow" else []

    if places := stranded((0, False), (course.goal, False), moves, pushes):
        stuck = sorted({number for number, _ in places})
        fix = "Put a 1 on the spinner" if 1 not in course.spinner else "Change the spaces after it"
        message = (
            f"A piece can come to space {number_ranges(stuck)}, from which no spins land exactly "
            f"on the finish. {fix}."
        )
        yield Problem("no-exact-spin", message, tuple(stuck))
