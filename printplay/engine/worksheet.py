"""Probability questions about one track, with their answers worked out from it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from printplay.core.i18n import figure, gettext, join_commas, join_or, join_sentences, ngettext


class ProbabilityQuestion(NamedTuple):
    """`grid` is a table of two rolls, if it has one: the faces, then where each pair ends."""

    question: str
    answer: str
    working: str
    grid: Sequence[Sequence[int]] = ()


class Worksheet(NamedTuple):
    rules: str
    questions: Sequence[ProbabilityQuestion]


class TrackWording(NamedTuple):
    """The untranslated messages that depend on what a game calls its spaces.

    `place` and `or_further` have a {number}. The last three are questions.
    """

    place: str
    or_further: str
    not_special: str
    likeliest: str


@dataclass(frozen=True)
class DiceTrack:
    """`counted_to` gives the space that a roll counts to, or None if the pawn stays put.

    `rests` is where a pawn that counts to each space ends up. `kinds` lists the special spaces
    under a phrase such as 'a Ladder space'.
    """

    wording: TrackWording
    faces: Sequence[int]
    goal: int
    counted_to: Callable[[int, int], int | None]
    rests: Sequence[int]
    kinds: Mapping[str, Sequence[int]]

    def after(self, space: int, roll: int) -> int:
        end = None if space == self.goal else self.counted_to(space, roll)
        return space if end is None else self.rests[end]

    def place(self, space: int) -> str:
        return gettext(self.wording.place, number=space) if space else gettext("Start")

    def shortest_routes(self) -> dict[int, list[int]]:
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
    track: DiceTrack, rules: str, solo: float, solo_task: str, solo_note: str = ""
) -> Worksheet:
    """`solo` is the mean turns of the game that `solo_task` asks a pupil to play alone.

    `solo_note` says what that mean assumes, if it is not simply exact.
    """
    opening = gettext("You roll one of {faces}, all equally likely.", faces=join_or(track.faces))
    if tuple(track.faces) == tuple(range(1, len(track.faces) + 1)):
        opening = gettext("Each roll from 1 to {most} is equally likely.", most=len(track.faces))
    questions = [
        *_one_roll(track),
        _two_rolls(track),
        _fewest_rolls(track),
        _mean_turns(solo, solo_task, solo_note),
    ]
    closing = gettext("Give each chance as a fraction.")
    return Worksheet(join_sentences(opening, rules, closing), questions)


def _fewest_rolls(track: DiceTrack) -> ProbabilityQuestion:
    *rolls, last = track.shortest_routes()[track.goal]
    working = gettext("One way is to roll {roll}.", roll=last)
    if rolls:
        working = gettext(
            "One way is to roll {rolls} and then {last}.", rolls=join_commas(rolls), last=last
        )
    return ProbabilityQuestion(
        gettext("What is the **fewest rolls** in which you could get from Start to the finish?"),
        str(len(rolls) + 1),
        working,
    )


def _mean_turns(turns: float, task: str, note: str) -> ProbabilityQuestion:
    answer = gettext("about {number}", number=figure(turns, ".1f"))
    return ProbabilityQuestion(
        join_sentences(task, gettext("Count your turns, lost ones too. What is your **mean**?")),
        answer if turns <= 1e9 else gettext("more than a billion"),
        join_sentences(
            note or gettext("That is the exact mean."),
            gettext("Three games may be far off, so pool the results."),
        ),
    )


def _chance(count: int, out_of: int) -> str:
    least = Fraction(count, out_of)
    return f"{count}/{out_of}" + f" = {least}" * (least.denominator != out_of)


def _one_roll(track: DiceTrack) -> Iterator[ProbabilityQuestion]:
    stands, sides = sorted(track.shortest_routes().keys() - {track.goal}), len(track.faces)

    def asked(space: int, question: str, rolls: Sequence[int]) -> ProbabilityQuestion:
        position = gettext("You are on **{place}**.", place=track.place(space))
        working = gettext("A roll of {rolls}.", rolls=join_or(rolls))
        return ProbabilityQuestion(
            join_sentences(position, question),
            _chance(len(rolls), sides),
            working if rolls else gettext("No roll does."),
        )

    def onto(spaces: Sequence[int], space: int) -> list[int]:
        return [roll for roll in track.faces if track.counted_to(space, roll) in spaces]

    far = min(track.goal, max(2, sorted(track.faces)[sides // 2]))
    further = [roll for roll in track.faces if track.after(0, roll) >= far]
    yield asked(0, gettext(track.wording.or_further, number=far), further)
    kinds = [(phrase, spaces) for phrase, spaces in track.kinds.items() if spaces]
    for phrase, spaces in kinds[:2]:
        space = max(stands, key=lambda space: len(onto(spaces, space)))
        question = gettext("What is the chance that your roll lands on **{kind}**?", kind=phrase)
        yield asked(space, question, onto(spaces, space))
    if special := [number for _, spaces in kinds for number in spaces]:
        space = max(reversed(stands), key=lambda space: len(onto(special, space)))
        safe = [roll for roll in track.faces if roll not in onto(special, space)]
        yield asked(space, gettext(track.wording.not_special), safe)
    wins = {s: [roll for roll in track.faces if track.after(s, roll) == track.goal] for s in stands}
    near = [space for space in stands if wins[space]]
    space = near[len(near) // 2]
    yield asked(space, gettext("What is the chance that you **win** with this roll?"), wins[space])


def _two_rolls(track: DiceTrack) -> ProbabilityQuestion:
    rows = [[track.after(track.after(0, a), b) for b in track.faces] for a in track.faces]
    ends = Counter(end for row in rows for end in row)
    likeliest = [end for end in sorted(ends) if ends[end] == max(ends.values())]
    has_grid = len(track.faces) <= _LARGEST_GRID
    pairs, places = ends[likeliest[0]], join_or(map(track.place, likeliest))
    return ProbabilityQuestion(
        join_sentences(
            gettext("You roll **twice** from Start, and move after each roll."),
            gettext("Fill in the table with where you end up.") if has_grid else "",
            gettext(track.wording.likeliest),
        ),
        gettext("{places}: {chance}", places=places, chance=_chance(pairs, ends.total())),
        ngettext(
            "{count} pair of rolls out of {total} ends there.",
            "{count} pairs of rolls out of {total} end there.",
            pairs,
            total=ends.total(),
        ),
        [track.faces, *rows] if has_grid else (),
    )
