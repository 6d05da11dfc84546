"""The log of one game: the only place where events are put into words."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from printplay.core.messages import counted
from printplay.engine import events
from printplay.engine.engine import Engine
from printplay.engine.events import Event
from printplay.engine.names import Names
from printplay.engine.simulate import SimulationConfig, play_out
from printplay.engine.state import CHANCE

SpaceNamer = Callable[[int | str], str]

_ROLL_NOTES = {
    "": "",
    "hide": " and hides",
    "extra die": " on the extra die",
    "dice table": " on the dice table",
    "success": " and succeeds",
    "failure": " and fails",
    "knockout": " for the knockout",
}
_CARD_VERBS = {
    "drawn": "draws",
    "dealt": "is dealt",
    "stolen": "steals",
    "copied": "names",
    "destination": "takes the Destination card",
}
_HAPPENINGS = {
    "blocked": "stays put",
    "right": "answers rightly",
    "wrong": "answers wrongly",
    "rested": "is rested",
    "targeted": "is its target",
    "freed": "frees the rear piece",
    "fetched": "is fetched",
    "revealed": "shows the Destination card",
    "held": "must wait",
    "released": "is free again",
    "rescued": "makes the rescue",
}
_MOVE_VERBS = {
    events.Landed: "goes to",
    events.Left: "leaves",
    events.Passed: "passes",
    events.SentTo: "is put on",
}
_PHRASES: Mapping[type[Event], Callable[[Any], str]] = {
    events.Rolled: lambda e: f"rolls {e.number}{_ROLL_NOTES[e.note]}",
    events.RolledTwo: lambda e: f"rolls {e.first} and {e.second}",
    events.RolledEffect: lambda e: f"gets '{e.effect}'",
    events.Spun: lambda e: f"spins {e.number}{' in the battle' if e.in_battle else ''}",
    events.SpunScore: lambda e: f"spins {e.score:+} for {e.side} (total {e.total:+})",
    events.Moved: lambda e: f"moves the {e.piece}",
    events.Picked: lambda e: f"picks a {e.piece}",
    events.Used: lambda e: f"uses {e.feature}",
    events.GotCard: lambda e: f"{_CARD_VERBS[e.how]} {e.card}",
    events.TurnedUp: lambda e: f"turns up {e.card}",
    events.Called: lambda e: f"calls {e.call}",
    events.CountsChanged: lambda e: "has " + " and ".join(f"{n} {name}" for name, n in e.counts),
    events.LostToken: lambda e: f"loses a {e.token}",
    events.Attacked: lambda e: f"battles player {e.rival + 1}",
    events.WonBattle: lambda e: f"wins it with {e.score}",
    events.Happened: lambda e: _HAPPENINGS[e.what],
    events.LostTurn: lambda e: "loses the turn",
    events.Won: lambda e: f"wins by {e.ending}",
}


def describe(event: Event, name_of: SpaceNamer) -> str:
    """The event as a phrase that follows "Player 1"."""
    if isinstance(event, events.Landed | events.Left | events.Passed | events.SentTo):
        return f"{_MOVE_VERBS[type(event)]} {name_of(event.space)}"
    return _PHRASES[type(event)](event)


def phrase(event: Event, names: Names) -> str:
    """As `describe`, in the kit's words. It is empty for an event that a log leaves out."""
    if (own := names.phrase(event)) is not None:
        return own
    match event:
        case events.GotCard() | events.TurnedUp():
            event = replace(event, card=names.card(event.card) if event.card else "a card")
        case events.Moved() | events.Picked():
            event = replace(event, piece=names.piece(event.piece))
    return describe(event, names.space)


def game_log(engine: Engine[Any], config: SimulationConfig, name_of: SpaceNamer) -> list[str]:
    """The first game that a playtest would play, with a line for each turn."""
    state, turns = engine.start(config.players), dict[int, list[Event]]()
    state.emit = lambda event: turns.setdefault(state.turns, []).append(event)
    play_out(engine, state, config, 0)
    lines, victory = [], "wins"
    in_round = 1 if engine.is_simultaneous else config.players
    for turn, happened in turns.items():
        if not turn:
            lines.append("Setting up")
        elif (turn - 1) % in_round == 0:
            lines.append(f"Round {(turn - 1) // in_round + 1}")
        if isinstance(happened[-1], events.Won):
            victory = describe(happened.pop(), name_of)
        sentences = (
            ("The caller" if seat == CHANCE else f"Player {seat + 1}")
            + f" {', '.join(describe(event, name_of) for event in own)}."
            for seat, own in groupby(happened, key=lambda event: event.seat)
        )
        lines.append(f"  {' '.join(sentences)}")
    if state.winner is None:
        return [*lines, f"Nobody has won after {counted(config.round_limit, 'round')}."]
    return [*lines, f"Player {state.winner + 1} {victory}."]
