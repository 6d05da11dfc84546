"""Whether a Spider-Man board, its maze and its cards are legal and can be won."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from printplay.board.model import Graph, Problem
from printplay.core.feedback import KindName, Message, quoted_kind
from printplay.core.floats import float_sum
from printplay.core.messages import counted, listing
from printplay.games.spider_man.board import WALL, SpiderManBoard
from printplay.games.spider_man.rules import PLAYERS
from printplay.games.spider_man.story import BADDIES, ENTRIES
from printplay.layout.maze import tour_length

FIGHT_ODDS = (Fraction(3, 10), Fraction(6, 10))
LIST_SPREAD = 1.25  # the longest run, as a multiple of the shortest
PENCIL = 7.0  # mm

_HOMES = PLAYERS[-1]


def problems(graph: Graph) -> list[Problem]:
    board = SpiderManBoard(graph)
    ring = (_homes, _feats, _marks, _areas, _points)
    others = (_decks, _odds, _corridors, _repeats, _dice, _runs)
    return [problem for rule in (*ring, *others) for problem in rule(board)]


def _homes(board: SpiderManBoard) -> Iterator[Problem]:
    homes = tuple(board.of_kind("home"))
    if len(homes) != _HOMES:
        message = f"There must be {_HOMES} homes, not {len(homes)}. Change a space's kind."
        yield Problem("homes", message, homes)
    elif len(set(gaps := [b - a for a, b in pairwise([*homes, homes[0] + len(board.ring)])])) > 1:
        message = f"The homes are {listing(gaps)} steps apart. Space them evenly round the ring."
        yield Problem("homes", message, homes)


def _feats(board: SpiderManBoard) -> Iterator[Problem]:
    for kind in ("swinger", "maze"):
        if not board.of_kind(kind):
            fix = Message("Make a space ", quoted_kind(kind), ".")
            yield Problem("no-feat", Message("The ring has no ", KindName(kind), " space. ", fix))


def _marks(board: SpiderManBoard) -> Iterator[Problem]:
    panels = [box for name, box in board.surface.panels.items() if name != "maze"]
    homes = board.of_kind("home")[: 2 * _HOMES]  # a surplus is a problem of its own
    for home in homes:
        others = (mark for other in homes if other != home for mark in board.marks(other))
        spots = [*board.spots, board.web, *others]
        if any(
            min([*map(mark.gap_to, spots), *map(mark.gap_to_box, panels)]) < 0
            for mark in board.marks(home)
        ):
            message = (
                f"The Goblin marks before the home at {home} lie on the maze, the track or a "
                "panel. Make the maze smaller, or move the home outwards."
            )
            yield Problem("goblin-marks", message, (home,))


def _areas(board: SpiderManBoard) -> Iterator[Problem]:
    story, areas = board.story, Counter(space.area for space in board.ring if space.area)
    for area in (area for area, count in areas.items() if count > 1):
        spaces = tuple(n for n, space in enumerate(board.ring, 1) if space.area == area)
        yield Problem(
            "city-area", f"Spaces {listing(spaces)} are both '{area}'. Change one.", spaces
        )
    named = {area: 1 for card in story.chapter_1 for area in (card.rescue, card.crime)}
    named |= {card.scene: 4 for card in story.chapter_4}
    for area, chapter in named.items():
        if area not in areas:
            message = (
                f"A Chapter {chapter} card names '{area}', which is not on the ring. Add that City "
                "Area, or change the card."
            )
            yield Problem("card-place", message)


def _decks(board: SpiderManBoard) -> Iterator[Problem]:
    for chapter, size in enumerate(board.story.deck_sizes, 1):
        if size < PLAYERS[-1]:
            message = (
                f"Chapter {chapter} has {counted(size, 'card')}, and {PLAYERS[-1]} players need "
                "one each. Add more."
            )
            yield Problem("deck-size", message)
    for number, card in enumerate(board.story.chapter_1, 1):
        if card.rescue == card.crime:
            message = (
                f"Card {number} of Chapter 1 has its rescue and its crime both at '{card.crime}'. "
                "Change one."
            )
            yield Problem("same-scene", message)


def _points(board: SpiderManBoard) -> Iterator[Problem]:
    """Points must be collectable: a pawn stops everywhere, so the ring's total must be positive."""
    totals = map(
        float_sum, zip(*(space.mean_points(board.story.dice) for space in board.ring), strict=True)
    )
    for points, kind, total in zip(("Power", "Smart"), ("swinger", "maze"), totals, strict=True):
        if total < 1e-9:
            message = Message(
                f"On balance, the ring gives no {points} points: {total:+.1f} from one stop on ",
                Message("each space. Add ", KindName(kind), " spaces, or raise the bonuses."),
            )
            yield Problem("points", message, tuple(board.of_kind("bonus")))


def _odds(board: SpiderManBoard) -> Iterator[Problem]:
    story, (low, high) = board.story, FIGHT_ODDS
    if not low <= story.fight.odds <= high:
        message = (
            f"The chance of winning a fight is {float(story.fight.odds):.1%}. Change the scores in "
            f"'fight' to bring it between {float(low):.0%} and {float(high):.0%}."
        )
        yield Problem("fight-odds", message)
    for number, task in enumerate(story.chapter_2, 1):
        if not 0 < (chance := story.dice.chance(task)) < Fraction(1, 2):
            message = (
                f"Card {number} of Chapter 2 is won {float(chance):.0%} of the time. Change its "
                "'mark', so that it can be won, but less than half the time."
            )
            yield Problem("chapter-2-odds", message)


def _corridors(board: SpiderManBoard) -> Iterator[Problem]:
    if (width := (board.maze.narrowest - WALL) * board.web.size / 2) < PENCIL:
        message = (
            f"The maze's corridors are {width:.1f} mm wide, and a pencil needs {PENCIL:g}. Make "
            "its panel larger, or give it fewer rings."
        )
        yield Problem("maze-narrow", message)


def _lists(board: SpiderManBoard) -> dict[str, tuple[Sequence[int], tuple[int, ...]]]:
    """Each list of entries, by where it is printed, with its space if it has one."""
    ring, cards = enumerate(board.ring, 1), enumerate(board.story.chapter_2, 1)
    return {
        **{f"space {n}": (space.entries, (n,)) for n, space in ring if space.entries},
        **{f"card {n} of Chapter 2": (task.entries, ()) for n, task in cards if task.entries},
    }


def _repeats(board: SpiderManBoard) -> Iterator[Problem]:
    for where, (entries, spaces) in _lists(board).items():
        if twice := [a for a, b in pairwise(entries) if a == b]:
            message = f"The list on {where} has entry {twice[0]} twice in a row. Change one."
            yield Problem("maze-list", message, spaces)


def _dice(board: SpiderManBoard) -> Iterator[Problem]:
    """The dice table must not give a higher score than a player could get by hand."""
    shortest = min((len(entries) for entries, _ in _lists(board).values()), default=ENTRIES)
    for feat, most in (("swing", BADDIES), ("maze", shortest - 1)):
        if (best := max(board.story.dice.table(feat))) > most:
            message = (
                f"The dice table gives {best} for a {feat}, where a player could score only "
                f"{most}. Lower it in 'dice'."
            )
            yield Problem("dice-table", message)


def _runs(board: SpiderManBoard) -> Iterator[Problem]:
    if not len(board.maze.entries) == len(set(board.maze.entries)) == ENTRIES:
        yield Problem("maze-entries", f"The maze needs {ENTRIES} different cells in 'entries'.")
        return
    legs, numbers = board.maze.legs(), range(1, ENTRIES + 1)
    main = max(numbers, key=lambda a: sum((a, b) in legs for b in numbers))
    if lost := [number for number in numbers if (main, number) not in legs]:
        message = f"No way through the maze joins entry {main} to {listing(lost)}. Open a wall."
        yield Problem("maze-entries", message)
    elif lists := _lists(board):
        runs = {where: tour_length(legs, e) * board.web.size / 2 for where, (e, _) in lists.items()}
        easy, hard = min(runs, key=runs.__getitem__), max(runs, key=runs.__getitem__)
        if runs[hard] > runs[easy] * LIST_SPREAD:
            message = (
                f"The list on {easy} is a run of {runs[easy]:.0f} mm, and that on {hard} of "
                f"{runs[hard]:.0f}. Change one, to within {LIST_SPREAD:g} times the other."
            )
            yield Problem("uneven-lists", message, (*lists[easy][1], *lists[hard][1]))
