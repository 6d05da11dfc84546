"""One game, told move by move."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from printplay.core.messages import counted
from printplay.engine.engine import Engine
from printplay.engine.events import LANDS, LEAVES, WINS_BY
from printplay.engine.simulate import SimulationConfig, play_out


def game_log(
    table: Engine[Any], config: SimulationConfig, name_of: Callable[[int | str], str]
) -> list[str]:
    """The first game of the sitting, with a line for each turn."""
    state, events, way = table.start(config.players), [], ""

    def listen(seat: int, event: str, /, *details: Any) -> None:
        nonlocal way
        if event == WINS_BY:
            way = f" by {details[0]}"
        else:
            words = event.format(*(map(name_of, details) if event in (LANDS, LEAVES) else details))
            events.append((state.turns, seat, words))

    state.tell = listen
    play_out(table, state, config, 0)
    lines = []
    for turn, told in groupby(events, key=lambda event: event[0]):
        if not turn:
            lines.append("Setting up")
        elif (turn - 1) % config.players == 0:
            lines.append(f"Round {(turn - 1) // config.players + 1}")
        sentences = (
            f"Player {seat + 1} {', '.join(words for *_, words in deeds)}."
            for seat, deeds in groupby(told, key=lambda event: event[1])
        )
        lines.append(f"  {' '.join(sentences)}")
    if state.winner is None:
        return [*lines, f"Nobody has won after {counted(config.round_limit, 'round')}."]
    return [*lines, f"Player {state.winner + 1} wins{way}."]
