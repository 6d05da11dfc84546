"""Probability questions about one track, with their answers worked out from it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from printplay.core.messages import counted, listing, mean_turns


class ProbabilityQuestion(NamedTuple):
    """`grid` is a table of two rolls, if it has one: the faces, then where each pair ends."""

    question: str
    answer: str
    working: str
    grid: Sequence[Sequence[int]] = ()


class Worksheet(NamedTuple):
    rules: str
    puzzles: Sequence[ProbabilityQuestion]


@dataclass(frozen=True)
class DiceTrack:
    """`counted_to` gives the space that a roll counts to, or None if the pawn stays put.

    `rests` is where a pawn that counts to each space ends up. `kinds` lists the special spaces
    under a phrase such as 'a Ladder space'.
    """

    noun: str
    faces: Sequence[int]
    goal: int
    counted_to: Callable[[int, int], int | None]
    rests: Sequence[int]
    kinds: Mapping[str, Sequence[int]]

    def after(self, space: int, roll: int) -> int:
        end = None if space == self.goal else self.counted_to(space, roll)
        return space if end is None else self.rests[end]

    def place(self, space: int) -> str:
        return f"{self.noun} {space}" if space else "Start"

    def ways(self) -> dict[int, list[int]]:
        """Each space where a pawn can stand, with the fewest rolls that lead there."""
        ways: dict[int, list[int]] = {0: []}
        reached = [0]
        for space in reached:
            for roll in sorted(set(self.faces), reverse=True):
                if (end := self.after(space, roll)) not in ways:
                    ways[end] = [*ways[space], roll]
                    reached.append(end)
        return ways


_LARGEST_GRID = 8


def worksheet_for(
    track: DiceTrack, rules: str, solo: float, played: str, proviso: str = ""
) -> Worksheet:
    """`solo` is a lone player's mean turns, when the game is `played` in that way."""
    opening = f"You roll one of {listing(track.faces, 'or')}, all equally likely."
    if tuple(track.faces) == tuple(range(1, len(track.faces) + 1)):
        opening = f"Each roll from 1 to {len(track.faces)} is equally likely."
    way = track.ways()[track.goal]
    puzzles = [
        *_one_roll(track),
        _two_rolls(track),
        ProbabilityQuestion(
            "What is the **fewest rolls** in which you could get from Start to the finish?",
            str(len(way)),
            f"One way is to roll {listing(way, 'and then')}.",
        ),
        ProbabilityQuestion(
            f"Play three games alone, {played}. Count your turns, lost ones too. "
            "What is your **mean**?",
            mean_turns(solo, 1, "about "),
            f"That is the exact mean{proviso}. Three games may be far off, so pool the results.",
        ),
    ]
    return Worksheet(f"{opening} {rules} Give each chance as a fraction.", puzzles)


def _chance(count: int, out_of: int) -> str:
    least = Fraction(count, out_of)
    return f"{count}/{out_of}" + f" = {least}" * (least.denominator != out_of)


def _one_roll(track: DiceTrack) -> Iterator[ProbabilityQuestion]:
    stands, sides = sorted(track.ways().keys() - {track.goal}), len(track.faces)

    def asked(space: int, words: str, rolls: Sequence[int]) -> ProbabilityQuestion:
        return ProbabilityQuestion(
            f"You are on **{track.place(space)}**. What is the chance that {words}?",
            _chance(len(rolls), sides),
            f"A roll of {listing(rolls, 'or')}." if rolls else "No roll does.",
        )

    def onto(spaces: Sequence[int], space: int) -> list[int]:
        return [roll for roll in track.faces if track.counted_to(space, roll) in spaces]

    far = min(track.goal, max(2, sorted(track.faces)[sides // 2]))
    further = [roll for roll in track.faces if track.after(0, roll) >= far]
    yield asked(0, f"one roll leaves you on {track.noun} {far} **or further**", further)
    kinds = [(phrase, spaces) for phrase, spaces in track.kinds.items() if spaces]
    for phrase, spaces in kinds[:2]:
        space = max(stands, key=lambda space: len(onto(spaces, space)))
        yield asked(space, f"your roll lands on **{phrase}**", onto(spaces, space))
    if special := [number for _, spaces in kinds for number in spaces]:
        space = max(reversed(stands), key=lambda space: len(onto(special, space)))
        safe = [roll for roll in track.faces if roll not in onto(special, space)]
        yield asked(space, f"your roll does **not** land on a special {track.noun}", safe)
    wins = {s: [roll for roll in track.faces if track.after(s, roll) == track.goal] for s in stands}
    near = [space for space in stands if wins[space]]
    yield asked(near[len(near) // 2], "you **win** with this roll", wins[near[len(near) // 2]])


def _two_rolls(track: DiceTrack) -> ProbabilityQuestion:
    rows = [[track.after(track.after(0, a), b) for b in track.faces] for a in track.faces]
    ends = Counter(end for row in rows for end in row)
    likeliest = [end for end in sorted(ends) if ends[end] == max(ends.values())]
    has_grid = len(track.faces) <= _LARGEST_GRID
    how = "Fill in the table with where you end up. " if has_grid else ""
    ways = counted(ends[likeliest[0]], "pair")
    places = listing(map(track.place, likeliest), "or")
    return ProbabilityQuestion(
        f"You roll **twice** from Start, and move after each roll. {how}"
        f"Which {track.noun} are you most likely to be on, and what is the chance?",
        f"{places}: {_chance(ends[likeliest[0]], ends.total())}",
        f"{ways} of rolls out of {ends.total()} end there.",
        [track.faces, *rows] if has_grid else (),
    )
