"""A game that people play, one action at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from printplay.core.errors import InputError
from printplay.core.messages import counted, unknown
from printplay.engine.bots import BOTS, DEFAULT_BOT
from printplay.engine.events import GotCard, Won
from printplay.engine.log import phrase
from printplay.engine.record import LUCK, Record
from printplay.engine.state import CHANCE, SeatView


@dataclass(frozen=True)
class LogLine:
    """`step` counts the actions so far. `text` follows `seat`, which is -1 for a caller."""

    step: int
    turn: int
    seat: int
    text: str

    def __str__(self) -> str:
        return f"{'The caller' if self.seat == CHANCE else f'Player {self.seat + 1}'} {self.text}."


class Play:
    """A game in progress, from `printplay.start`. Seats are numbered from 0, in order of play.

    Until there is a `winner`, the `actor` takes one of `actions()`. The same seed and `history`
    always give the same game, so a roll that is taken back comes up the same again.
    """

    def __init__(self, record: Record) -> None:
        self._record = record

    def __repr__(self) -> str:
        actor, winner = self._actor, self.winner
        now = f"player {actor + 1} to play" if winner is None else f"won by player {winner + 1}"
        players = counted(self.players, "player")
        return f"<Play: {players}, seed {self.seed}, turn {self._record.state.turns}, {now}>"

    @property
    def players(self) -> int:
        return self._record.players

    @property
    def seed(self) -> int:
        return self._record.seed

    @property
    def history(self) -> tuple[int, ...]:
        """The actions that have been taken."""
        return tuple(self._record.history)

    @property
    def winner(self) -> int | None:
        return self._record.state.winner

    @property
    def actor(self) -> int | None:
        """The seat that takes the next action, or None once the game is over."""
        return self._actor if self.winner is None else None

    @property
    def _actor(self) -> int:
        state = self._record.state
        return state.actor if state.actor != CHANCE else state.roller()

    def actions(self) -> list[int]:
        """What the actor may do. A roll, spin or draw is one action, which the seed decides."""
        return self._record.actions()

    def action_names(self) -> dict[int, str]:
        """A few words for each action. They may name cards in the actor's hand."""
        state = self._record.state
        if state.winner is not None:
            return {}
        if question := self._record.question:
            return {question.right: "Right answer", question.wrong: "Wrong answer"}
        return {LUCK: state.chance_name()} if state.actor == CHANCE else state.action_names()

    def apply(self, action: int) -> None:
        """Take one of `actions()`."""
        self._record.apply(action)

    def undo(self) -> None:
        """Take back the last action."""
        if not self._record.history:
            raise InputError("There is nothing to undo: no action has been taken.")
        self._record.go_to(self._record.history[:-1])

    def copy(self) -> Play:
        """The same game, to play on separately. It has the same luck to come."""
        own = self._record
        record = Record(own.engine, own.names, own.players, own.seed)
        record.go_to(own.history)
        return Play(record)

    def view(self, viewer: int | None = None) -> list[SeatView]:
        """What each seat has. Only the viewer's hand is shown, and the other cards are None."""
        self._require_seat(viewer)
        names = self._record.names
        return [
            SeatView(
                {names.piece(piece): space for piece, space in view.pawns.items()},
                {label: n for name, n in view.counts.items() if (label := names.count(name, n))},
                tuple(card and names.card(card) for card in view.hand),
                tuple(map(names.card, view.face_up)),
            )
            for view in self._record.state.view(viewer)
        ]

    def log(self, viewer: int | None = None) -> list[LogLine]:
        """What has happened. It names no secret card but the viewer's."""
        self._require_seat(viewer)
        return [*latest_lines(self._record, viewer)][::-1]

    def bot_action(self, bot: str = DEFAULT_BOT) -> int:
        """What such a bot would do in the actor's place. It leaves a question to chance."""
        record, state = self._record, self._record.state
        if not isinstance(bot, str) or bot not in BOTS:
            raise InputError(unknown("bot", str(bot), BOTS))
        if state.winner is not None:
            raise InputError(f"The game is over: player {state.winner + 1} has won.")
        rng = Random(f"{self.seed} {len(record.history)}")
        if state.actor == CHANCE:
            return rng.choice(state.actions()) if record.question else LUCK
        return BOTS[bot](record.engine, state, rng)

    def _require_seat(self, viewer: int | None) -> None:
        if viewer is not None and (type(viewer) is not int or not 0 <= viewer < self.players):
            last = self.players - 1
            raise InputError(
                f"The viewer must be a seat from 0 to {last}, or None, not {viewer!r}."
            )


def latest_lines(record: Record, viewer: int | None) -> Iterator[LogLine]:
    """The log backwards, as that seat may see it."""
    state = record.state
    if state.winner is not None and not any(isinstance(e.event, Won) for e in record.entries[-1:]):
        yield LogLine(len(record.history), state.turns, state.winner, "wins")
    for step, turn, event in reversed(record.entries):
        is_hidden = isinstance(event, GotCard) and event.is_secret and event.seat != viewer
        if text := phrase(replace(event, card="") if is_hidden else event, record.names):
            yield LogLine(step, turn, event.seat, text)
