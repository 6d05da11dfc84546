"""The spaces of a race: the reading of the graph that all else shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from printplay.board.model import Graph, moves_of
from printplay.board.surface import Surface, SurfaceNeeds, add_space, spots_of
from printplay.core.items import Item
from printplay.draw.geometry import Size
from printplay.draw.spots import Spot

PLAIN, LADDER, SLIDE = "plain", "ladder", "slide"
LOSE, AGAIN, CARD = EFFECTS = "lose-a-turn", "roll-again", "draw-a-card"
LETTERS = {
    "start": "S",
    PLAIN: "o",
    LADDER: "+",
    SLIDE: "-",
    LOSE: "L",
    AGAIN: "R",
    CARD: "?",
    "finish": "F",
}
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
)
PANELS = {False: ("title", "legend"), True: ("title", "rules", "spinner", "pawns")}


@dataclass(frozen=True)
class Race:
    """All that a person would write. Space 0 is Start, and `spaces` is the last.

    `effects` gives the kind of each space that has one, but for the feet of `jumps`.
    """

    spaces: int
    die: tuple[int, ...] = SIX_SIDED
    finish: str = "reach"
    jumps: Mapping[int, int] = field(default_factory=dict)
    effects: Mapping[int, str] = field(default_factory=dict)
    deck: str = CHANCE_DECK
    title: str = ""
    labels: Mapping[int, Item] = field(default_factory=dict)
    questions: Sequence[Item] = ()
    track: str = GRID
    is_blank: bool = False
    is_one_sheet: bool = False

    def kind(self, number: int) -> str:
        if number in self.jumps:
            return LADDER if self.jumps[number] > number else SLIDE
        ends = {0: "start", self.spaces: "finish"}
        return ends.get(number) or self.effects.get(number, PLAIN)

    def of_kind(self, kind: str) -> list[int]:
        return [number for number in range(self.spaces + 1) if self.kind(number) == kind]


@dataclass(frozen=True)
class RaceBoard:
    """A race, placed on a board. Space i lies on `spots[i]`."""

    race: Race
    spots: Sequence[Spot]
    surface: Surface

    @classmethod
    def of(cls, graph: Graph) -> "RaceBoard":
        nodes, spots, rules = dict(graph.nodes(data=True)), spots_of(graph), graph.graph
        labels = {n: _item_of(node, "label") for n, node in nodes.items()}
        race = Race(
            len(nodes) - 1,
            tuple(rules["die"]),
            rules["finish"],
            {a: b for a, b, move in moves_of(graph) if move["kind"] == "jump"},
            {n: node["kind"] for n, node in nodes.items() if node["kind"] in EFFECTS},
            rules["deck"],
            rules["title"],
            {number: item for number, item in labels.items() if any(item)},
            [_item_of(question, "text") for question in rules["questions"]],
            rules["track"],
            rules["blank"],
            rules["one_sheet"],
        )
        return cls(race, [spots[number] for number in range(len(nodes))], Surface.of(graph))

    def graph(self) -> Graph:
        race = self.race
        graph = self.surface.empty_graph(
            die=list(race.die),
            finish=race.finish,
            deck=race.deck,
            title=race.title,
            questions=[keys_of(question, "text") for question in race.questions],
            track=race.track,
            blank=race.is_blank,
            one_sheet=race.is_one_sheet,
        )
        for number, spot in enumerate(self.spots):
            words = keys_of(race.labels.get(number, Item()), "label")
            add_space(graph, number, race.kind(number), spot, **words)
        graph.add_edges_from((n, n + 1, {"kind": "path"}) for n in range(race.spaces))
        graph.add_edges_from((a, b, {"kind": "jump"}) for a, b in race.jumps.items())
        return graph


def keys_of(item: Item, prompt: str) -> dict[str, object]:
    """The item in a graph or a file, where `prompt` names its first part."""
    keys = {prompt: item.prompt, "choices": list(item.choices)}
    return {k: v for k, v in (keys | {"answer": item.answer, "picture": item.picture}).items() if v}


def _item_of(keys: Mapping[str, Any], prompt: str) -> Item:
    text, answer, picture = (keys.get(key, "") for key in (prompt, "answer", "picture"))
    return Item(text, answer, picture, tuple(keys.get("choices", ())))
