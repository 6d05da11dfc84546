"""Memory's graph and its check. A node is a card, and edges lead to the cards that it matches."""

from collections.abc import Iterator, Sequence

from printplay.board.limits import SchemaError
from printplay.board.model import Graph, Problem
from printplay.board.schema import BoardSchema, Edge, Kind
from printplay.core.items import Item
from printplay.core.messages import first_few
from printplay.draw.spots import SQUARE
from printplay.games.classroom.pairs import (
    ATTRIBUTES,
    Face,
    Pair,
    items_of,
    pairs_of,
    piece_graph,
    places_in_rows,
)
from printplay.games.classroom.sameness import alike, alike_among

FEWEST_PAIRS, MOST_PAIRS = 3, 48
PROMPT, ANSWER = "prompt", "answer"


def card_graph(items: Sequence[Item], title: str = "") -> Graph:
    """Cards 1 and 2 are the first pair's prompt and answer, and so on."""
    kinds = (PROMPT, ANSWER) * len(items)
    return piece_graph(items, [(n, kind, {}) for n, kind in enumerate(kinds, 1)], title)


def faces_of(graph: Graph) -> dict[int, Face]:
    return dict(enumerate((face for pair in pairs_of(graph) for face in pair), 1))


def crossed(one: Pair, other: Pair) -> str:
    """Prompts and answers are shuffled together, so one may not be mistaken for the other."""
    for asked, given in ((one, other), (other, one)):
        if alike(asked.prompt, given.answer):
            return f"clash, as {given.answer.name} is an answer and {asked.prompt.name} is a prompt"
    return ""


def _matches(graph: Graph) -> Iterator[Edge]:
    """Two cards match if they are like the two halves of any pair, or are like each other."""
    like = alike_among(list(faces_of(graph).values()))
    found = {(a, b) for n in range(len(like)) for a in like[n] for b in like[n ^ 1] | {n}}
    return ((a + 1, b + 1) for a, b in sorted(found) if a != b)


def _validate(graph: Graph) -> None:
    if list(graph.nodes(data="kind")) != list(card_graph(items_of(graph)).nodes(data="kind")):
        raise SchemaError("pairs", "must have two cards each.")


SCHEMA = BoardSchema(
    {PROMPT: Kind("?", (SQUARE,)), ANSWER: Kind("=", (SQUARE,))},
    {"match": _matches},
    attributes=ATTRIBUTES,
    implied=places_in_rows,
    validate=_validate,
    fewest_spaces=2,
    has_surface=False,
)


def problems(graph: Graph) -> list[Problem]:
    count = len(graph) // 2
    if count < FEWEST_PAIRS:
        message = f"Memory needs {FEWEST_PAIRS} pairs. Add {FEWEST_PAIRS - count} more."
        return [Problem("too-few-pairs", message)]
    if count > MOST_PAIRS:
        message = f"Memory takes up to {MOST_PAIRS} pairs. Remove {count - MOST_PAIRS}."
        return [Problem("too-many-pairs", message)]
    faces, found, reported = faces_of(graph), [], set[int]()

    def named(card: int) -> str:
        return f"{faces[card].name} (pair {(card + 1) // 2})"

    for card in graph:
        if len(partners := sorted(graph.successors(card))) > 1 and card not in reported:
            reported.update([card, *partners])
            message = (
                f"The card {named(card)} matches {len(partners)} others: "
                f"{first_few(list(map(named, partners)), ', ')}. Change or remove a pair."
            )
            found.append(Problem("many-partners", message, (card, *partners)))
    return found
