"""The shape of a bingo card, and what wins on it."""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

SIZES = (3, 4, 5)
LINE, FULL = "line", "full"
FREE = -1  # in a card, the free centre

Card = tuple[int, ...]  # the answer on each square, row by row
Way = frozenset[int]  # answers that win together

_VARIETY = 1.25  # answers for each square, at which cards differ in more than their order
_CHOICE = 3  # possible full cards for each one dealt, so that an even spread can be found


class Grid(NamedTuple):
    size: int
    has_free_centre: bool = False
    win: str = LINE

    @property
    def name(self) -> str:
        return f"{self.size} × {self.size}"

    @property
    def squares(self) -> int:
        """How many hold an answer."""
        return self.size**2 - self.has_free_centre

    def card_of(self, answers: Sequence[int]) -> Card:
        middle = len(answers) // 2
        return (*answers[:middle], *[FREE] * self.has_free_centre, *answers[middle:])

    def ways_to_win(self, card: Card) -> list[Way]:
        """Cards with the same ways are alike, as a card and its mirror image are."""
        places = lines(self.size) if self.win == LINE else [range(len(card))]
        return [frozenset([card[n] for n in each if card[n] != FREE]) for each in places]

    def answers_needed(self, cards: int) -> int:
        """The shortest list that gives so many different cards."""
        count = self.squares
        while self.win == FULL and comb(count, self.squares) < _CHOICE * cards:
            count += 1
        return count


@cache
def lines(size: int) -> Sequence[range]:
    """The squares of each row, each column and the two diagonals."""
    end = size * size
    rows = (range(first, first + size) for first in range(0, end, size))
    columns = (range(first, end, size) for first in range(size))
    return [*rows, *columns, range(0, end, size + 1), range(size - 1, end - 1, size - 1)]


def roomiest(answers: int, has_free_centre: bool, win: str) -> Grid:
    """The largest grid that so many answers fill with variety, or else the smallest."""
    grids = [Grid(size, has_free_centre, win) for size in SIZES if size % 2 or not has_free_centre]
    return max((grid for grid in grids if answers >= _VARIETY * grid.squares), default=grids[0])
