"""The rules of play, with the dice table in place of the two feats of hand."""

import copy
from collections.abc import Sequence
from enum import Enum, auto
from typing import Self

from printplay.engine.events import LANDS, USES, Listener, ignore
from printplay.engine.state import CHANCE
from printplay.games.spider_man.board import SpiderManBoard
from printplay.games.spider_man.deck import tale_of
from printplay.games.spider_man.story import BLOWS, DIE, SEGMENTS, WINNING_TALLY, Recovery, Rescue
from printplay.themes.theme import default_theme

PLAYERS = range(2, 5)


class Quest(Enum):
    """How far a player has come."""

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


def card_name(chapter: int, card: int) -> str:
    return f"Chapter {chapter}: {tale_of(chapter, card, default_theme('spider-man')).name}"


class State:
    """A game in progress, as a GameState. `cards[seat][chapter]` is an index into that deck."""

    def __init__(self, beat: SpiderManBoard, players: int) -> None:
        self.ring, self.story, self.players = beat.ring, beat.story, players
        self.tell: Listener = ignore
        self.areas = {space.area: place for place, space in enumerate(beat.ring) if space.area}
        self.places = [home - 1 for home in beat.of_kind("home")[:players]]
        self.power, self.smart = [0] * players, [0] * players
        self.quests = [Quest.RESCUE] * players
        self.cards: list[dict[int, int]] = [{} for _ in range(players)]
        self.turns = self.seat = 0
        self.winner: int | None = None
        self.tally = self.spins = 0
        self._ask_to_draw(1)

    @property
    def actor(self) -> int:
        return self.seat if self.step is Step.MOVE else CHANCE

    def actions(self) -> Sequence[int]:
        return self._actions

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise ValueError(f"action {action} is not one of {self._actions}")
        _HANDLERS[self.step](self, action)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.tell = ignore
        twin.places, twin.power, twin.smart = self.places[:], self.power[:], self.smart[:]
        twin.quests, twin.cards = self.quests[:], self.cards[:]
        return twin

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
        """The City Area that the player is heading for. A rescue must be affordable."""
        quest, cards = self.quests[seat], self.cards[seat]
        if quest is Quest.RESCUE and self.has_enough(seat):
            return self.areas[self.story.chapter_1[cards[1]].rescue]
        if quest is Quest.CRIME:
            return self.areas[self.story.chapter_1[cards[1]].crime]
        return self.areas[self.story.chapter_4[cards[4]].scene] if quest is Quest.RACE else None

    def _ask(self, step: Step, actions: Sequence[int] = DIE) -> None:
        self.step, self._actions = step, actions

    def _ask_to_draw(self, chapter: int) -> None:
        self.chapter, taken = chapter, [cards.get(chapter) for cards in self.cards]
        deck = range(self.story.deck_sizes[chapter - 1])
        self._ask(Step.DRAW, [card for card in deck if card not in taken])

    def _draw(self, card: int) -> None:
        seat = self.seat
        self.cards[seat] = {**self.cards[seat], self.chapter: card}
        self.tell(seat, USES, card_name(self.chapter, card))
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
        self.tell(self.seat, "rolls {}", number)
        here, length, target = self.places[self.seat], len(self.ring), self.target(self.seat)
        ends = {(here + number) % length, (here - number) % length}
        if (
            target is not None
            and 0 < min((target - here) % length, (here - target) % length) < number
        ):
            ends.add(target)
        self._ask(Step.MOVE, sorted(ends))

    def _move(self, place: int) -> None:
        seat, space = self.seat, self.ring[place]
        self.places[seat], quest = place, self.quests[seat]
        self.tell(seat, LANDS, place + 1)
        if place == self.target(seat):
            if quest is Quest.CRIME:
                return self._ask_to_draw(2)
            if quest is Quest.RACE:
                return self._fight()
            card = self.story.chapter_1[self.cards[seat][1]]
            self.tell(seat, "makes the rescue")
            self._score(-card.power, -card.smart)
            self.quests[seat] = Quest.CRIME
        elif quest is not Quest.RACE:  # by Chapter 4, points no longer matter
            if space.kind in ("swinger", "maze"):
                return self._ask(Step.FEAT)
            self._score(space.power or 0, space.smart or 0)
        return self._next_turn()

    def _score(self, power: int, smart: int) -> None:
        if power or smart:
            seat = self.seat
            self.power[seat] = max(0, self.power[seat] + power)
            self.smart[seat] = max(0, self.smart[seat] + smart)
            self.tell(seat, "has {} Power and {} Smart", self.power[seat], self.smart[seat])

    def _feat(self, number: int) -> None:
        self.tell(self.seat, "rolls {} on the dice table", number)
        if self.ring[self.places[self.seat]].kind == "swinger":
            self._score(self.story.dice.swing[number - 1], 0)
        else:
            self._score(0, self.story.dice.maze[number - 1])
        self._next_turn()

    def _task(self, number: int) -> None:
        task = self.story.chapter_2[self.cards[self.seat][2]]
        has_won = self.story.dice.table(task.feat)[number - 1] >= task.mark
        self.tell(self.seat, "rolls {} and {}", number, "succeeds" if has_won else "fails")
        self.quests[self.seat] = Quest.UNBEATEN if has_won else Quest.BEATEN
        self._finish_turn(has_won and self.story.reward == "win")

    def _fight(self) -> None:
        self.quests[self.seat], self.tally, self.spins = Quest.FIGHT, 0, 0
        self._ask(Step.SPIN, _SPINNER)

    def _spin(self, segment: int) -> None:
        fight, is_hero = self.story.fight, self.spins % 2
        score = (fight.spider_man if is_hero else fight.goblin)[segment]
        self.tally += score
        side = "Spider-Man" if is_hero else "the Goblin"
        self.tell(self.seat, "spins {:+} for {} (total {:+})", score, side, self.tally)
        self.spins += 1
        if self.spins < 2 * BLOWS:
            return
        if self.tally >= WINNING_TALLY:
            self.quests[self.seat] = Quest.KNOCKOUT
            self._ask(Step.PUNCH)
        else:
            self._next_turn()

    def _punch(self, number: int) -> None:
        self.tell(self.seat, "rolls {} for the knockout", number)
        self._finish_turn(number >= self.story.dice.knockout)

    def _finish_turn(self, has_won: bool) -> None:
        if has_won:
            self.winner = self.seat
            self._ask(Step.OVER, ())
        else:
            self._next_turn()


_HANDLERS = {
    Step.DRAW: State._draw,
    Step.ROLL: State._roll,
    Step.FEAT: State._feat,
    Step.TASK: State._task,
    Step.PUNCH: State._punch,
    Step.MOVE: State._move,
    Step.SPIN: State._spin,
}
