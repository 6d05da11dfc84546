"""Bingo's options, and the grid that they ask for."""

from printplay.core.errors import InputError
from printplay.core.feedback import Message, OptionName
from printplay.core.options import Choice, IntRange, Level, Option
from printplay.games.bingo.board import FEWEST_CARDS, MOST_CARDS, USUAL_CARDS
from printplay.games.bingo.grid import FULL, LINE, SIZES, Grid, roomiest
from printplay.games.classroom.game import Options

AUTO = "auto"
SAMPLES = {"3": 15, "4": 24, "5": 40, AUTO: 24}  # pairs, for each size
OPTIONS = (
    Option(
        "size",
        Choice((AUTO, *map(str, SIZES))),
        AUTO,
        "squares along a card's side; auto is the most that the list fills with variety",
        "Squares",
        ((AUTO, "To suit the list"), *((str(size), Grid(size).name) for size in SIZES)),
    ),
    Option("free", Level(1), "no", "a free centre, on a card of size 3 or 5", "Free centre"),
    Option(
        "win",
        Choice((LINE, FULL)),
        LINE,
        "what wins: a line, or a full card",
        "To win",
        ((LINE, "A line"), (FULL, "A full card")),
    ),
    Option(
        "cards",
        IntRange(FEWEST_CARDS, MOST_CARDS),
        USUAL_CARDS,
        "how many cards, unless the number of students is given",
        "Cards",
    ),
    Option(
        "per-sheet",
        Choice((AUTO, "2", "4")),
        AUTO,
        "cards on a sheet; auto is 4 if the answers are short",
        "Cards on a sheet",
        ((AUTO, "To suit the answers"),),
    ),
)


def grid_for(answers: int, options: Options) -> Grid:
    if options["size"] == AUTO:
        return roomiest(answers, bool(options["free"]), options["win"])
    grid = Grid(int(options["size"]), bool(options["free"]), options["win"])
    if grid.has_free_centre and grid.size % 2 == 0:
        free, size = (OptionName(name, plain=f"option {name}") for name in ("free", "size"))
        fault = f"a card of {grid.name} has no middle square. Turn off "
        raise InputError(Message(fault, free, ", or make ", size, " 3 or 5."))
    return grid
