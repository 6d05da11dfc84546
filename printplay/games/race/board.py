"""A view of a race's graph. Space 0 is Start."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from printplay.board.model import Graph, edges_of_kind
from printplay.board.surface import SurfaceNeeds
from printplay.board.view import BoardView
from printplay.core.items import Item
from printplay.draw.geometry import Size

PLAIN, LADDER, SLIDE = "plain", "ladder", "slide"
LOSE, AGAIN, CARD = EFFECTS = "lose-a-turn", "roll-again", "draw-a-card"
FINISHES = ("exact", "bounce", "reach")
CHANCE_DECK, QUESTION_DECK = DECKS = "chance", "questions"
GRID = "grid"
SIX_SIDED = (1, 2, 3, 4, 5, 6)
FEWEST_SPACES, MOST_SIDES, MOST_JUMPS = 3, 20, 400

NEEDS = SurfaceNeeds(
    panels={
        "title": Size(58, 24),
        "legend": Size(58, 44),
        "rules": Size(68, 84),
        "spinner": Size(60, 60),
        "pawns": Size(170, 20),
    },
    track=("path",),
    optional=("legend", "rules", "spinner", "pawns"),
)
PANELS = {False: ("title", "legend"), True: ("title", "rules", "spinner", "pawns")}


class RaceBoard(BoardView):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        rules = graph.graph
        self.spaces = len(graph) - 1  # not counting Start, so also the number of the finish
        self.die: tuple[int, ...] = tuple(rules["die"])
        self.finish: str = rules["finish"]
        self.deck: str = rules["deck"]
        self.title: str = rules["title"]
        self.track: str = rules["track"]
        self.is_blank: bool = rules["blank"]
        self.is_one_sheet: bool = rules["one_sheet"]

    @cached_property
    def jumps(self) -> dict[int, int]:
        """Where each ladder and slide leads."""
        return dict(sorted(edges_of_kind(self.graph, "jump")))

    @cached_property
    def effects(self) -> dict[int, str]:
        """The kind of each space that does something other than jump."""
        return {n: node["kind"] for n, node in self.nodes.items() if node["kind"] in EFFECTS}

    @cached_property
    def labels(self) -> dict[int, Item]:
        items = {number: item_of(node, "label") for number, node in self.nodes.items()}
        return {number: item for number, item in items.items() if any(item)}

    @cached_property
    def questions(self) -> list[Item]:
        return [item_of(question, "text") for question in self.graph.graph["questions"]]

    def kind(self, number: int) -> str:
        return str(self.nodes[number]["kind"])


def set_label(graph: Graph, number: int, item: Item) -> None:
    """Put the item on that space. An empty item removes the label."""
    node = graph.nodes[number]
    for key in ("label", "answer", "picture"):
        node.pop(key, None)
    node.update(keys_of(item, "label"))


def keys_of(item: Item, prompt: str) -> dict[str, object]:
    """The item as a graph or a file holds it. `prompt` is the key for its text."""
    keys = {prompt: item.prompt, "choices": list(item.choices)}
    return {k: v for k, v in (keys | {"answer": item.answer, "picture": item.picture}).items() if v}


def item_of(keys: Mapping[str, Any], prompt: str) -> Item:
    text, answer, picture = (keys.get(key, "") for key in (prompt, "answer", "picture"))
    return Item(text, answer, picture, tuple(keys.get("choices", ())))
