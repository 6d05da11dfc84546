"""The game that leads to a flaw, told turn by turn."""

from itertools import groupby

from printplay.engine.events import Event
from printplay.engine.log import SpaceNamer, describe
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.search import Line
from printplay.engine.ruleset.state import State

_MOST_TURNS, _MOST_EVENTS = 30, 9


def story(rules: CompiledRules, line: Line, name_of: SpaceNamer, goes_on: bool) -> list[str]:
    """A numbered line for each turn. If the last turn `goes_on` for ever, it trails off."""
    game, turns = State(rules, line.players), dict[int, list[Event]]()
    game.emit = lambda event: turns.setdefault(game.turns, []).append(event)
    for action in line.actions:
        if not game.was_cut_short:
            game.apply(action)
    lines = []
    for turn, events in turns.items():
        trails_off = len(events) > _MOST_EVENTS or (goes_on and turn == max(turns))
        sentences = (
            f"Player {seat + 1} {', '.join(describe(event, name_of) for event in own)}"
            for seat, own in groupby(events[:_MOST_EVENTS], key=lambda event: event.seat)
        )
        lines.append(f"{turn}. {'. '.join(sentences)}{', and so on' * trails_off}.")
    if (left_out := len(lines) - _MOST_TURNS) > 1:
        lines[_MOST_TURNS // 2 : -_MOST_TURNS // 2] = [f"({left_out:,} more turns)"]
    return lines
