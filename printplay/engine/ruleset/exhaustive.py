"""Every state of the whole game, with all its players, where there are few enough."""

from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.position import Snapshot
from printplay.engine.ruleset.search import Line, each_action
from printplay.engine.ruleset.situations import TooManyStatesError
from printplay.engine.ruleset.state import State

MOST_ACTIONS = 25_000


def line_to_a_standstill(rules: CompiledRules, players: int) -> tuple[Line | None, int]:
    """The shortest opening after which the game cannot end, if any, and the count of states."""
    game = State(rules, players)
    lines: dict[Snapshot, tuple[int, ...]] = {game.snapshot(): ()}
    queue, can_win, tried = list(lines), list[Snapshot](), 0
    sources: dict[Snapshot, list[Snapshot]] = {}
    for state in queue:
        for action in each_action(game, state, 1):
            if (tried := tried + 1) > MOST_ACTIONS:
                raise TooManyStatesError
            if game.was_cut_short:
                return Line(players, (*lines[state], action)), len(queue)
            if game.winner is not None:
                can_win.append(state)
                continue
            sources.setdefault(reached := game.snapshot(), []).append(state)
            if reached not in lines:
                lines[reached] = (*lines[state], action)
                queue.append(reached)
    for state in can_win:
        if lines.pop(state, None) is not None:
            can_win += sources.get(state, ())
    return next((Line(players, actions) for actions in lines.values()), None), len(queue)
