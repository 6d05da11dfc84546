"""Generate many boards of every game, check each, and have random bots play it to a win.

Run it with `make seeds`, or give the number of seeds. It exits with 1 if any seed fails.
"""

import statistics
import sys
from random import Random

import printplay
from printplay.games.registry import find_game
from printplay.play.simulate import play_at_random


def main(seeds=200):
    failed = False
    for info in printplay.list_games():
        rounds = []
        for seed in range(seeds):
            board = printplay.generate(info.name, seed=seed)
            players = info.players[seed % len(info.players)]
            state = find_game(info.name).start(board, players)
            if printplay.check(board) and play_at_random(state, Random(seed)) is not None:
                rounds.append(state.turns / players)
        print(f"{info.name}: {len(rounds)} of {seeds} won, in {statistics.mean(rounds):.0f} rounds")
        failed |= len(rounds) < seeds
    return failed


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
