"""A race as a ruleset. The cards and the rule sheet print their numbers from here."""

from typing import NamedTuple

from printplay.board.head_start import steps_ahead
from printplay.board.model import Graph, edges_of_kind
from printplay.core.i18n import translate_later
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset import model
from printplay.engine.track import Track
from printplay.games.race.board import AGAIN, EFFECTS, LOSE, QUESTION_DECK, RaceBoard

PLAYERS = range(1, 9)
REWARD = 2  # spaces, for a right answer


class Card(NamedTuple):
    """A card moves its pawn by `steps`, or else has one of the effects that a space can have."""

    key: str
    steps: int = 0
    effect: str = ""


CHANCE_CARDS = (
    *(Card("forward", steps) for steps in (1, 2, 2, 3, 3)),
    *(Card("back", steps) for steps in (-1, -2, -3)),
    *[Card("again", effect=AGAIN)] * 2,
    *[Card("miss", effect=LOSE)] * 2,
)
_ANSWERS = Card("right", REWARD), Card("wrong")
_CARD_NAMES = {"": "a card", AGAIN: "another roll", LOSE: "a lost turn"}
_EFFECTS = {AGAIN: fx.RollAgain(), LOSE: fx.MissTurns(1)}


def ruleset(board: RaceBoard) -> model.Ruleset:
    def does(card: Card) -> fx.Effect:
        return _EFFECTS.get(card.effect) or fx.Steps(card.steps, only_jumps=True)

    is_quiz = board.deck == QUESTION_DECK
    on_card = fx.Ask(board.deck, does(_ANSWERS[0])) if is_quiz else fx.Draw(board.deck)
    effects = {n: _EFFECTS.get(kind, on_card) for n, kind in board.effects.items()}
    effects |= {start: fx.GoTo(end) for start, end in board.jumps.items()}
    cards = tuple(model.Card(_CARD_NAMES[card.effect], does(card)) for card in CHANCE_CARDS)
    return model.Ruleset(
        players=PLAYERS,
        goal=model.Reach(board.spaces),
        roll=model.Faces(board.die),
        spaces={n: model.Space(board.kind(n), effects.get(n)) for n in board.nodes},
        arrows=edges_of_kind(board.graph, "path"),
        head_start=steps_ahead(board.graph),
        finish=board.graph.graph["finish"],
        decks={} if is_quiz else {board.deck: model.Deck(cards)},
    )


def jump_names(board: RaceBoard) -> dict[fx.SpaceId, str]:
    def name(start: int, end: int) -> str:
        if end > start:
            return translate_later("the ladder from {start} to {end}", start=start, end=end)
        return translate_later("the slide from {start} to {end}", start=start, end=end)

    return {start: name(start, end) for start, end in board.jumps.items()}


class RaceTrack(Track):
    """Where each roll and card leads, for a race's own check, warnings and worksheet."""

    def __init__(self, graph: Graph) -> None:
        rules = graph.graph
        self.cards = _ANSWERS if rules["deck"] == QUESTION_DECK else CHANCE_CARDS
        kinds = {space: node["kind"] for space, node in graph.nodes.items()}
        self.effects = {space: kind if kind in EFFECTS else "" for space, kind in kinds.items()}
        card_moves = [card.steps for card in self.cards]
        super().__init__(graph.edges(data="kind"), tuple(rules["die"]), rules["finish"], card_moves)
