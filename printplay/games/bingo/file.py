"""A bingo layout file: the pairs, the grid, and each card's squares."""

from printplay.board.limits import SchemaError, require_at_most
from printplay.board.model import Graph
from printplay.board.toml_text import labelled_list, toml_keys
from printplay.core.tomlfile import TomlFile
from printplay.games.bingo import board as graphs
from printplay.games.bingo.board import FEWEST_CARDS, MOST_CARDS, USUAL_CARDS
from printplay.games.bingo.calls import answers_of, calls_of
from printplay.games.bingo.dealing import deal
from printplay.games.bingo.grid import Card, Grid, roomiest
from printplay.games.classroom.file import ListKeys, pair_lines, read_items


class Keys(ListKeys, kw_only=True, rename="kebab"):
    """`cards` lists each card's squares, or is how many to deal from the seed."""

    size: graphs.GridSize | None = None
    free: bool = False
    win: graphs.Win = "line"
    per_sheet: graphs.PerSheet = None
    cards: int | list[list[int]] = USUAL_CARDS


def read(source: TomlFile) -> Graph:
    layout = source.convert(Keys)
    items = read_items(layout, source)
    answers = sorted(set(answers_of(calls_of(items))))
    grid = roomiest(len(answers), layout.free, layout.win)
    grid = grid._replace(size=layout.size or grid.size)
    graphs.require_centre(grid.size, layout.free)
    if isinstance(layout.cards, int):
        cards = _dealt(answers, grid, layout.cards, layout.seed or 0)
    else:
        require_at_most("cards", len(layout.cards), "cards", MOST_CARDS)
        for index, squares in enumerate(layout.cards):
            graphs.require_card(f"cards[{index}]", squares, grid, len(items))
        cards = [tuple(number - 1 for number in squares) for squares in layout.cards]
    return graphs.bingo_graph(items, grid, cards, layout.per_sheet, layout.title.strip())


def _dealt(answers: list[int], grid: Grid, count: int, seed: int) -> list[Card]:
    if not FEWEST_CARDS <= count <= MOST_CARDS:
        raise SchemaError("cards", f"must be from {FEWEST_CARDS} to {MOST_CARDS}.")
    if (needed := grid.answers_needed(count)) > len(answers):
        raise SchemaError(
            "pairs",
            f"has {len(answers)} different answers, and {count} cards of {grid.name} need "
            f"{needed}. Add {needed - len(answers)} more.",
        )
    return deal(answers, grid, count, seed)


def write(graph: Graph) -> str:
    board = graphs.BingoBoard(graph)
    keys = {"size": board.grid.size, "free": board.grid.has_free_centre, "win": board.grid.win}
    keys |= {"per-sheet": board.per_sheet} if board.per_sheet else {}
    cards = {n: graph.nodes[n]["squares"] for n in range(1, len(board.printed) + 1)}
    advice = [
        "# Each card's squares, row by row, as the numbers of pairs. A free centre is 0.",
        f"# To have them dealt afresh, replace the list with: cards = {len(cards)}",
    ]
    lines = [*toml_keys(keys), *pair_lines(graph), "", *advice, *labelled_list("cards", cards)]
    return "\n".join(lines) + "\n"
