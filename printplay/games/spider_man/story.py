"""The numbers that belong to one board: its Chapter cards, its fight spinner and its dice table.

A layout file and the graph hold them under the same keys.
"""

from collections import Counter
from fractions import Fraction
from typing import Annotated

import msgspec

from printplay.board.limits import SchemaError, require_known

ENTRIES, BADDIES = 8, 4
SEGMENTS, BLOWS = 8, 3  # of the fight spinner, and for each side in a fight
WINNING_TALLY = 1
DIE = (1, 2, 3, 4, 5, 6)
AREAS = ("harbour", "park", "museum", "bank", "subway", "lab", "stadium", "zoo", "fair", "hospital")
FEATS = ("swing", "maze")
REWARDS = ("skip", "win")

_MOST_CARDS = msgspec.Meta(max_length=18)
_Points = Annotated[int, msgspec.Meta(ge=0, le=30)]
_Scores = Annotated[
    tuple[Annotated[int, msgspec.Meta(ge=-9, le=9)], ...],
    msgspec.Meta(min_length=SEGMENTS, max_length=SEGMENTS),
]
_Table = Annotated[
    tuple[Annotated[int, msgspec.Meta(ge=0, le=9)], ...],
    msgspec.Meta(min_length=len(DIE), max_length=len(DIE)),
]
Entries = Annotated[
    tuple[Annotated[int, msgspec.Meta(ge=1, le=ENTRIES)], ...],
    msgspec.Meta(min_length=2, max_length=6),
]


class Rescue(msgspec.Struct, frozen=True):
    rescue: str
    crime: str
    power: _Points
    smart: _Points


class Ambush(msgspec.Struct, frozen=True, omit_defaults=True):
    """One feat, against a mark. A run through the maze has its own `entries`."""

    feat: str
    mark: _Points
    entries: Entries | None = None


class Recovery(msgspec.Struct, frozen=True):
    power: _Points
    smart: _Points


class Showdown(msgspec.Struct, frozen=True):
    scene: str


class Dice(msgspec.Struct, frozen=True):
    """What each roll scores in place of a feat, and the least roll that knocks the Goblin out."""

    swing: _Table
    maze: _Table
    knockout: Annotated[int, msgspec.Meta(ge=DIE[0], le=DIE[-1])]

    def table(self, feat: str) -> tuple[int, ...]:
        return self.swing if feat == "swing" else self.maze

    def chance(self, task: Ambush) -> Fraction:
        return Fraction(sum(score >= task.mark for score in self.table(task.feat)), len(DIE))


class Fight(msgspec.Struct, frozen=True, rename="kebab"):
    """Each side's score on each segment of the spinner."""

    goblin: _Scores
    spider_man: _Scores

    @property
    def odds(self) -> Fraction:
        """The exact chance of winning one fight."""
        ways = Counter([0])
        for scores in (self.goblin, self.spider_man) * BLOWS:
            before, ways = ways, Counter()
            for tally, count in before.items():
                for score in scores:
                    ways[tally + score] += count
        return Fraction(sum(n for tally, n in ways.items() if tally >= WINNING_TALLY), ways.total())


def _key(name: str) -> str:
    return name.replace("_", "-")


class Story(msgspec.Struct, frozen=True, rename=_key):
    """`reward` is for winning Chapter 2: it may skip Chapter 3, or win the game."""

    dice: Dice
    fight: Fight
    chapter_1: Annotated[list[Rescue], _MOST_CARDS]
    chapter_2: Annotated[list[Ambush], _MOST_CARDS]
    chapter_3: Annotated[list[Recovery], _MOST_CARDS]
    chapter_4: Annotated[list[Showdown], _MOST_CARDS]
    reward: str = REWARDS[0]

    @property
    def deck_sizes(self) -> tuple[int, ...]:
        return len(self.chapter_1), len(self.chapter_2), len(self.chapter_3), len(self.chapter_4)


def require_known_words(story: Story) -> None:
    require_known("story.reward", "reward", story.reward, REWARDS)
    for n, card in enumerate(story.chapter_1):
        require_known(f"story.chapter-1[{n}].rescue", "area", card.rescue, AREAS)
        require_known(f"story.chapter-1[{n}].crime", "area", card.crime, AREAS)
    for n, task in enumerate(story.chapter_2):
        require_known(f"story.chapter-2[{n}].feat", "feat", task.feat, FEATS)
        if (task.feat == "maze") != (task.entries is not None):
            message = (
                "must have 'entries', such as [1, 5, 2, 7, 4], if its feat is maze, else none."
            )
            raise SchemaError(f"story.chapter-2[{n}]", message)
    for n, showdown in enumerate(story.chapter_4):
        require_known(f"story.chapter-4[{n}].scene", "area", showdown.scene, AREAS)
