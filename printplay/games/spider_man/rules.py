"""The rules of play. Bots roll on the dice table instead of swinging or running the maze."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

import msgspec

from printplay.board.head_start import first_places, head_start_of
from printplay.board.model import Graph
from printplay.core.i18n import translate_later
from printplay.engine.events import (
    CountsChanged,
    GotCard,
    Happened,
    Landed,
    Rolled,
    SpunScore,
    Used,
    Walked,
)
from printplay.engine.moves import route, successors, walk
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.games.spider_man.deck import tale_of
from printplay.games.spider_man.story import (
    BLOWS,
    DIE,
    SEGMENTS,
    WINNING_TALLY,
    Recovery,
    Rescue,
    Story,
)
from printplay.themes.theme import default_theme

PLAYERS = range(2, 5)
MOST_HEAD_START = 5  # power points


class Quest(Enum):
    """The stage of the story that a player has reached."""

    RESCUE = auto()
    CRIME = auto()
    BEATEN = auto()  # in Chapter 2, and takes a Chapter 3 card next turn
    UNBEATEN = auto()  # and takes a Chapter 4 card
    RECOVER = auto()
    RACE = auto()
    FIGHT = auto()
    KNOCKOUT = auto()


class Step(Enum):
    """What happens next. The comments say what its actions are."""

    DRAW = auto()  # a card of the player's next Chapter
    ROLL = auto()  # a number on the die, as for the next three
    FEAT = auto()
    TASK = auto()
    PUNCH = auto()
    MOVE = auto()  # the space to end on, counted from 0; the only step that a player chooses
    SPIN = auto()  # a segment of the fight spinner
    OVER = auto()


_SPINNER = tuple(range(SEGMENTS))
GOBLIN, HERO = _SIDES = ("the Goblin", "Spider-Man")


@cache
def card_name(chapter: int, card: int) -> str:
    tale = tale_of(chapter, card, default_theme("spider-man"))
    return translate_later("Chapter {number}: {card}", number=chapter, card=tale.name)


def card_key(chapter: int, card: int) -> str:
    """Its name in a view. A large deck has cards that differ, but tell the same tale."""
    return f"{card_name(chapter, card)} (card {card + 1})"


class RingMoves:
    """A board's graph as tables. A place is a space's number less 1."""

    def __init__(self, graph: Graph) -> None:
        import networkx as nx  # slow to import, and `printplay games` does without it

        self.story = msgspec.convert(graph.graph["story"], Story)
        self.head_start = head_start_of(graph)
        self.nodes = [graph.nodes[space] for space in sorted(graph)]
        self.areas = {n["area"]: place for place, n in enumerate(self.nodes) if n.get("area")}
        self.homes = [place for place, node in enumerate(self.nodes) if node["kind"] == "home"]
        ways = self.ways = successors((a - 1, b - 1) for a, b in graph.edges())
        # By place and steps: where a move can end.
        self.ends = [walk(ways, place, DIE[-1]) for place in range(len(ways))]
        # By place and place: the fewest steps between them.
        self.distances: dict[int, dict[int, int]] = {
            a - 1: {b - 1: steps for b, steps in row.items()}
            for a, row in nx.all_pairs_shortest_path_length(graph)
        }


class State(GameState):
    """`cards[seat][chapter]` is an index into that Chapter's deck."""

    def __init__(self, ring: RingMoves, players: int) -> None:
        super().__init__(players, ())
        self.ring, self.story, self.areas = ring, ring.story, ring.areas
        self.places = ring.homes[:players]
        self.power, self.smart = first_places(ring.head_start, players), [0] * players
        self.quests = [Quest.RESCUE] * players
        self.cards: list[dict[int, int]] = [{} for _ in range(players)]
        self.seat = self.tally = self.spins = self._rolled = 0
        self._ask_to_draw(1)

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        _HANDLERS[self.step](self, action)

    def price(self, seat: int) -> Rescue | Recovery | None:
        """The card whose points the player is collecting."""
        if self.quests[seat] is Quest.RESCUE:
            return self.story.chapter_1[self.cards[seat][1]]
        if self.quests[seat] is Quest.RECOVER:
            return self.story.chapter_3[self.cards[seat][3]]
        return None

    def has_enough(self, seat: int) -> bool:
        card = self.price(seat)
        return not card or (self.power[seat] >= card.power and self.smart[seat] >= card.smart)

    def target(self, seat: int) -> int | None:
        """The City Area that the player must reach next: none while they are collecting points."""
        quest, cards = self.quests[seat], self.cards[seat]
        if quest is Quest.RESCUE and self.has_enough(seat):
            return self.areas[self.story.chapter_1[cards[1]].rescue]
        if quest is Quest.CRIME:
            return self.areas[self.story.chapter_1[cards[1]].crime]
        return self.areas[self.story.chapter_4[cards[4]].scene] if quest is Quest.RACE else None

    def _ask(self, step: Step, actions: Sequence[int] = DIE) -> None:
        self.step, self._actions = step, actions
        self.actor = self.seat if step is Step.MOVE else CHANCE

    def _ask_to_draw(self, chapter: int) -> None:
        self.chapter, taken = chapter, [cards.get(chapter) for cards in self.cards]
        deck = range(self.story.deck_sizes[chapter - 1])
        self._ask(Step.DRAW, [card for card in deck if card not in taken])

    def _draw(self, card: int) -> None:
        seat = self.seat
        self.cards[seat] = {**self.cards[seat], self.chapter: card}
        self.emit(Used(seat, card_name(self.chapter, card)))
        if self.is_watched:
            self.emit(GotCard(seat, card_key(self.chapter, card)))
        if self.chapter == 1:  # everyone takes one before the first roll
            if seat + 1 == self.players:
                return self._next_turn()
            self.seat += 1
            return self._ask_to_draw(1)
        if self.chapter == 2:
            return self._ask(Step.TASK)
        self.quests[seat] = Quest.RECOVER if self.chapter == 3 else Quest.RACE
        if self.chapter == 4:
            self.power[seat] = self.smart[seat] = 0
        return self._fight() if self.places[seat] == self.target(seat) else self._ask(Step.ROLL)

    def _next_turn(self) -> None:
        self.turns += 1
        self.seat = (self.seat + 1) % self.players
        quest = self.quests[self.seat]
        if quest is Quest.BEATEN:
            self._ask_to_draw(3)
        elif quest is Quest.UNBEATEN or (quest is Quest.RECOVER and self.has_enough(self.seat)):
            self._ask_to_draw(4)
        elif quest is Quest.FIGHT:
            self._fight()
        else:
            self._ask(Step.PUNCH if quest is Quest.KNOCKOUT else Step.ROLL)

    def _roll(self, number: int) -> None:
        """A pawn moves either way round the ring, and may stop early on its target."""
        self.emit(Rolled(self.seat, number))
        self._rolled, here, target = number, self.places[self.seat], self.target(self.seat)
        ends = set(self.ring.ends[here][number])
        if target is not None and 0 < self.ring.distances[here][target] < number:
            ends.add(target)
        self._ask(Step.MOVE, sorted(ends))

    def _move(self, place: int) -> None:
        seat, space = self.seat, self.ring.nodes[place]
        if self.is_watched:
            self.emit(Walked(seat, 0, tuple(each + 1 for each in self._route(place))))
        self.places[seat], quest = place, self.quests[seat]
        self.emit(Landed(seat, place + 1))
        if place == self.target(seat):
            if quest is Quest.CRIME:
                return self._ask_to_draw(2)
            if quest is Quest.RACE:
                return self._fight()
            card = self.story.chapter_1[self.cards[seat][1]]
            self.emit(Happened(seat, "rescued"))
            self._score(-card.power, -card.smart)
            self.quests[seat] = Quest.CRIME
        elif quest is not Quest.RACE:  # by Chapter 4, points no longer matter
            if space["kind"] in ("swinger", "maze"):
                return self._ask(Step.FEAT)
            self._score(space.get("power", 0), space.get("smart", 0))
        return self._next_turn()

    def _route(self, end: int) -> Sequence[int]:
        ring, start = self.ring, self.places[self.seat]
        is_whole = end in ring.ends[start][self._rolled]
        steps = self._rolled if is_whole else ring.distances[start][end]
        return route(ring.ways, start, end, steps, ring.ways[start])

    def _score(self, power: int, smart: int) -> None:
        if power or smart:
            seat = self.seat
            self.power[seat] = max(0, self.power[seat] + power)
            self.smart[seat] = max(0, self.smart[seat] + smart)
            counts = ("Power", self.power[seat]), ("Smart", self.smart[seat])
            self.emit(CountsChanged(seat, counts))

    def _feat(self, number: int) -> None:
        self.emit(Rolled(self.seat, number, "dice table"))
        if self.ring.nodes[self.places[self.seat]]["kind"] == "swinger":
            self._score(self.story.dice.swing[number - 1], 0)
        else:
            self._score(0, self.story.dice.maze[number - 1])
        self._next_turn()

    def _task(self, number: int) -> None:
        task = self.story.chapter_2[self.cards[self.seat][2]]
        has_won = self.story.dice.table(task.feat)[number - 1] >= task.mark
        self.emit(Rolled(self.seat, number, "success" if has_won else "failure"))
        self.quests[self.seat] = Quest.UNBEATEN if has_won else Quest.BEATEN
        self._finish_turn(has_won and self.story.reward == "win")

    def _fight(self) -> None:
        self.quests[self.seat], self.tally, self.spins = Quest.FIGHT, 0, 0
        self._ask(Step.SPIN, _SPINNER)

    def _spin(self, segment: int) -> None:
        fight, is_hero = self.story.fight, self.spins % 2
        score = (fight.spider_man if is_hero else fight.goblin)[segment]
        self.tally += score
        self.emit(SpunScore(self.seat, score, _SIDES[is_hero], self.tally, segment))
        self.spins += 1
        if self.spins < 2 * BLOWS:
            return
        if self.tally >= WINNING_TALLY:
            self.quests[self.seat] = Quest.KNOCKOUT
            self._ask(Step.PUNCH)
        else:
            self._next_turn()

    def _punch(self, number: int) -> None:
        self.emit(Rolled(self.seat, number, "knockout"))
        self._finish_turn(number >= self.story.dice.knockout)

    def _finish_turn(self, has_won: bool) -> None:
        if has_won:
            self.winner = self.seat
            self._ask(Step.OVER, ())
        else:
            self._next_turn()

    def chance_name(self) -> str:
        if self.step is Step.SPIN:
            return f"Spin for {self.names.piece(_SIDES[self.spins % 2])}"
        return {Step.DRAW: "Draw a card", Step.ROLL: "Roll"}.get(
            self.step, "Roll on the dice table"
        )

    def action_spaces(self, action: int) -> tuple[int, int]:
        return self.places[self.seat] + 1, action + 1

    def _action_name(self, action: int) -> str:
        if self.step is Step.MOVE:
            return f"Go to {self.names.space(action + 1)}"
        if self.step is Step.DRAW:
            return f"Draw {card_name(self.chapter, action)}"
        return f"Spin segment {action + 1}" if self.step is Step.SPIN else f"Roll {action}"

    def _seat_view(self, seat: int) -> SeatView:
        counts = {"Power": self.power[seat], "Smart": self.smart[seat]}
        if self.step is Step.SPIN and seat == self.seat:
            counts["fight total"] = self.tally
        cards = tuple(card_key(*card) for card in self.cards[seat].items())
        return SeatView({"pawn": self.places[seat] + 1}, counts, face_up=cards)


_HANDLERS = {
    Step.DRAW: State._draw,
    Step.ROLL: State._roll,
    Step.FEAT: State._feat,
    Step.TASK: State._task,
    Step.PUNCH: State._punch,
    Step.MOVE: State._move,
    Step.SPIN: State._spin,
}
