"""The rules engines' actions a second, against OpenSpiel's in the same run and on one core.

Both are driven from Python by the same loop, with random play. Setting up each game is timed too.
Run it with `make bench`. It exits with 1 if a target is missed.
"""

import statistics
import sys
import time
from functools import partial
from random import Random

import pyspiel

import printplay
from printplay.games.registry import find_game

RUNS, SECONDS = 25, 0.15
RIVALS = {"choppah": "pig"}
USUAL_RIVAL = "backgammon"


def our_game(table, choice):
    state, actions = table.start(2), 0
    while state.winner is None:
        state.apply(choice(state.actions()))
        actions += 1
    return actions


def their_game(game, choice):
    """Chance is drawn evenly from the legal actions, which is OpenSpiel's fastest way."""
    state, actions = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(choice(state.legal_actions()))
        actions += 1
    return actions


def rate(play, seed):
    choice, actions, start = Random(seed).choice, 0, time.perf_counter()
    while (taken := time.perf_counter() - start) < SECONDS:
        actions += play(choice)
    return actions / taken


def main():
    missed = False
    for info in printplay.list_games():
        if find_game(info.name).is_from_a_list:
            continue
        rival = RIVALS.get(info.name, USUAL_RIVAL)
        table = find_game(info.name).engine(printplay.generate(info.name, seed=1))
        pair = partial(our_game, table), partial(their_game, pyspiel.load_game(rival))
        # Side by side, so that a busy spell slows both alike.
        runs = [[rate(play, run) for play in pair] for run in range(RUNS)]
        ours, theirs = map(statistics.median, zip(*runs, strict=True))
        ratio = statistics.median(mine / other for mine, other in runs)
        verdict = "met" if ratio >= 1 else "MISSED"
        print(f"{info.name:<20}{ours:10,.0f}/s {ratio:5.2f} × {rival} ({theirs:,.0f}/s): {verdict}")
        missed |= ratio < 1
    return missed


if __name__ == "__main__":
    sys.exit(main())
