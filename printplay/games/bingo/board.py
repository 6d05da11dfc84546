"""Bingo's graph. A node is a call or a card, and edges lead from a call to the cards it marks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from printplay.board.limits import SchemaError
from printplay.board.model import Graph, SpaceId
from printplay.board.schema import BoardSchema, Edge, Key, Kind
from printplay.core.items import Item
from printplay.draw.spots import SQUARE
from printplay.games.bingo import odds
from printplay.games.bingo.calls import answers_of, calls_of
from printplay.games.bingo.grid import FREE, FULL, Card, Grid
from printplay.games.classroom.pairs import ATTRIBUTES, items_of, piece_graph

FEWEST_CARDS, USUAL_CARDS, MOST_CARDS = 2, 30, 120
CALL, CARD = "call", "card"

GridSize = Literal[3, 4, 5]
Win = Literal["line", "full"]
PerSheet = Literal[2, 4] | None


def call_id(index: int) -> SpaceId:
    return f"{CALL} {index + 1}"


def bingo_graph(
    items: Sequence[Item], grid: Grid, cards: Sequence[Card], per_sheet: int | None, title: str = ""
) -> Graph:
    """A card's node is its number. Its `squares` are pairs' numbers, with 0 for a free centre."""
    pieces: list[tuple[SpaceId, str, dict[str, object]]] = [
        (number, CARD, {"squares": [pair + 1 for pair in card]})
        for number, card in enumerate(cards, 1)
    ]
    pieces += [(call_id(index), CALL, {}) for index in range(len(items))]
    keys = {"size": grid.size, "free": grid.has_free_centre, "win": grid.win}
    return piece_graph(items, pieces, title, per_sheet=per_sheet, **keys)


class BingoBoard:
    """A read-only view. Pairs and cards are counted from 0."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.items = graph, items_of(graph)
        self.grid = Grid(graph.graph["size"], graph.graph["free"], graph.graph["win"])
        self.per_sheet: int | None = graph.graph["per_sheet"]
        self.calls = calls_of(self.items)
        self.printed: list[Card] = [  # the pair whose answer is on each square
            tuple(number - 1 for number in node["squares"])
            for node in graph.nodes.values()
            if node["kind"] == CARD
        ]

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """The answer of each call. Pairs that share an answer have the same."""
        return tuple(answers_of(self.calls))

    @cached_property
    def answers(self) -> list[int]:
        return sorted(set(self.covers))

    @cached_property
    def cards(self) -> list[Card]:
        return [tuple(n if n == FREE else self.covers[n] for n in card) for card in self.printed]

    @cached_property
    def ways(self) -> odds.Cards:
        return tuple(tuple(self.grid.ways_to_win(card)) for card in self.cards)

    @cached_property
    def spread(self) -> dict[int, int]:
        """How many cards each answer is on."""
        uses = Counter(answer for card in self.cards for answer in set(card))
        return {answer: uses[answer] for answer in self.answers}

    @property
    def first_win(self) -> odds.Odds:
        return odds.first_win(self.covers, self.ways)

    @property
    def first_full_card(self) -> odds.Odds:
        """Roughly, for a game that goes on after its first line."""
        grid = self.grid._replace(win=FULL)
        cards = tuple(tuple(grid.ways_to_win(card)) for card in self.cards)
        return odds.simulated(self.covers, cards, 400)


def _marks(graph: Graph) -> Iterator[Edge]:
    board = BingoBoard(graph)
    for number, card in enumerate(map(set, board.cards), 1):
        yield from ((call_id(n), number) for n, answer in enumerate(board.covers) if answer in card)


def require_centre(size: int, is_free: bool) -> None:
    if is_free and size % 2 == 0:
        raise SchemaError("free", "needs a middle square. Remove it, or make the size 3 or 5.")


def require_card(key: str, squares: Sequence[int], grid: Grid, pairs: int) -> None:
    if len(squares) != grid.size**2:
        raise SchemaError(
            key,
            f"has {len(squares)} squares, and a card of {grid.name} has {grid.size**2}. "
            "Mend it, or remove 'cards' to have them dealt afresh.",
        )
    for place, number in enumerate(squares):
        if grid.has_free_centre and place == len(squares) // 2:
            if number:
                raise SchemaError(key, f"has {number} in its free centre. Write 0 there.")
        elif not 1 <= number <= pairs:
            raise SchemaError(
                key,
                f"has {number}, but the pairs are numbered from 1 to {pairs}. "
                "Mend it, or remove 'cards' to have them dealt afresh.",
            )


def _validate(graph: Graph) -> None:
    board = BingoBoard(graph)
    require_centre(board.grid.size, board.grid.has_free_centre)
    usual = bingo_graph(board.items, board.grid, board.printed, board.per_sheet)
    if list(graph.nodes.items()) != list(usual.nodes.items()) or len(board.printed) > MOST_CARDS:
        raise SchemaError("cards", "must be numbered from 1, and be followed by the calls.")
    for card in board.printed:
        require_card("cards", [pair + 1 for pair in card], board.grid, len(board.calls))


SCHEMA = BoardSchema(
    {CARD: Kind("#", (SQUARE,)), CALL: Kind("?", (SQUARE,))},
    {"marks": _marks},
    keys={"squares": Key(CARD, list[int])},
    attributes=ATTRIBUTES | {"size": GridSize, "free": bool, "win": Win, "per_sheet": PerSheet},
    validate=_validate,
    fewest_spaces=1,
    has_surface=False,
)
